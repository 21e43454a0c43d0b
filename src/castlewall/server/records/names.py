"""What is kept about a player: a name, if they gave one."""

import re
import unicodedata
from itertools import dropwhile

from sqlalchemy import Connection, bindparam, select, update

from castlewall.errors import PuzzleError
from castlewall.server.records.attempts import Player, add_player
from castlewall.server.records.dialects import add_if_missing
from castlewall.server.records.tables import players, removed_names
from castlewall.words import message

MAX_NAME = 24
LONGEST_TYPED = 20 * MAX_NAME  # putting a run of accents in order takes the square of its length

# These would turn round the text that follows the name.
_DIRECTION_CONTROLS = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})
# Letters, symbols and marks that show as nothing: Hangul fillers, variation selectors and such.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]"
)

_NAME = select(players.c.name).where(players.c.id == bindparam("who"))
_RENAME = update(players).where(players.c.id == bindparam("who"))
_REMOVED = select(removed_names.c.name).where(removed_names.c.player == bindparam("who"))


def tidy(text: str) -> str:
    """One spelling for names that look the same."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def checked(text: str) -> str:
    wrong_length = PuzzleError(message("A name has 1 to {most} characters.", most=MAX_NAME))
    if len(text) > LONGEST_TYPED:
        raise wrong_length
    name = tidy(text)
    kinds = {unicodedata.category(character) for character in name}
    directions = {unicodedata.bidirectional(character) for character in name}
    if kinds & {"Cc", "Cs"} or directions & _DIRECTION_CONTROLS:
        raise PuzzleError(message("A name cannot hold control characters."))
    if len(name) > MAX_NAME or not what_shows(name):
        raise wrong_length
    return name


def what_shows(name: str) -> str:
    """The same for names that differ only in case, spaces or what cannot be seen."""
    shown = _BLANKS.sub("", name).casefold()
    letters = [c for c in shown if unicodedata.category(c) not in ("Cf", "Zs")]
    # A mark needs a letter to stand on. There it counts: Hindi and Thai write vowels so.
    return "".join(dropwhile(lambda c: unicodedata.category(c) in ("Me", "Mn"), letters))


def name_of(connection: Connection, player: str) -> str | None:
    name: str | None = connection.scalar(_NAME, {"who": player})
    return name


def set_name(connection: Connection, player: Player, name: str | None) -> None:
    if name and what_shows(name) in connection.scalars(_REMOVED, {"who": player.id}).all():
        raise PuzzleError(message("The host of this server removed that name: choose another."))
    add_player(connection, player)
    connection.execute(_RENAME, {"who": player.id, "name": name})


def remove_name(connection: Connection, name: str) -> int:
    """How many players had it. They cannot take it again."""
    ids = connection.scalars(select(players.c.id).where(players.c.name == name)).all()
    for player in ids:
        add_if_missing(connection, removed_names, player=player, name=what_shows(name))
    connection.execute(update(players).where(players.c.name == name).values(name=None))
    return len(ids)
