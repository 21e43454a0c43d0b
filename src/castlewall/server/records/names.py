"""What is kept about a player: a name, if they gave one."""

import unicodedata

from sqlalchemy import Connection, delete, select, update

from castlewall.server.records.database import add_if_missing
from castlewall.server.records.tables import attempts, players

MAX_NAME = 24

# These would turn round the text that follows the name.
_DIRECTION_CONTROLS = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


def tidy(text: str) -> str:
    """One spelling for names that look the same."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def checked(text: str) -> str:
    name = tidy(text)
    kinds = {unicodedata.category(character) for character in name}
    directions = {unicodedata.bidirectional(character) for character in name}
    if kinds & {"Cc", "Cs"} or directions & _DIRECTION_CONTROLS:
        raise ValueError("a name cannot hold control characters")
    if len(name) > MAX_NAME or kinds <= {"Cf", "Mn", "Zs"}:
        raise ValueError(f"a name has 1 to {MAX_NAME} characters")
    return name


def name_of(connection: Connection, player: str) -> str | None:
    name: str | None = connection.scalar(select(players.c.name).where(players.c.id == player))
    return name


def set_name(connection: Connection, player: str, name: str | None) -> None:
    add_if_missing(connection, players, id=player)
    connection.execute(update(players).where(players.c.id == player).values(name=name))


def remove_name(connection: Connection, name: str) -> int:
    """How many players had it."""
    removal = update(players).where(players.c.name == name).values(name=None)
    return connection.execute(removal).rowcount


def forget(connection: Connection, player: str) -> None:
    connection.execute(delete(attempts).where(attempts.c.player == player))
    connection.execute(delete(players).where(players.c.id == player))
