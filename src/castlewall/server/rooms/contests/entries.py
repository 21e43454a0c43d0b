"""The players of a contest: their names, their finishes and their order."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Row,
    bindparam,
    case,
    func,
    insert,
    select,
    update,
)

from castlewall.server.records import names
from castlewall.server.records.contest_tables import contest_boards, contestants, not_erased
from castlewall.server.records.dialects import as_text, rows_at_once
from castlewall.server.refusals import Refused
from castlewall.server.rooms.contests import rounds
from castlewall.server.rooms.contests.rounds import Phase, Round
from castlewall.words import message

MOST_PLAYERS = 300
MOST_ENTRIES = 1000  # with those who were removed
MOST_REMOVALS = 2  # after which only the host can put a player back

_FLAGS = ("false", "true")

# What every player runs is built once, since building a statement costs more than running it.
_HERE = contestants.c.contest == bindparam("code")
_OF_PLAYER = select(contestants).where(_HERE, contestants.c.player == bindparam("who"))
_NAMED = select(contestants.c.id).where(_HERE, contestants.c.plain_name == bindparam("plain"))
_COUNTS = select(func.count(), func.count().filter(~contestants.c.removed)).where(_HERE)
_ADD = insert(contestants).returning(contestants)
_SET = (
    update(contestants)
    .where(_HERE, contestants.c.id == bindparam("number"), not_erased)
    .returning(contestants)
)
_BOARD = select(as_text(contest_boards.c.puzzle)).where(
    contest_boards.c.contest == bindparam("code"), contest_boards.c.number == bindparam("number")
)


@dataclass(frozen=True, slots=True)
class Entry:
    id: int  # by which all others know the player
    name: str
    renamed: bool  # by the host, who has the last word
    removed: bool
    helped: bool
    finishes: dict[int, int]  # milliseconds from the start, by the board's number
    removals: int = 0

    @property
    def time(self) -> int:
        return max(self.finishes.values(), default=0)

    @property
    def score(self) -> tuple[int, int]:
        """The lower the better."""
        return -len(self.finishes), self.time


@dataclass(frozen=True, slots=True)
class ContestWin:
    board: int
    arrived: float  # by `time.monotonic`


def of_player(connection: Connection, code: str, player: str) -> Entry | None:
    row = connection.execute(_OF_PLAYER, {"code": code, "who": player}).first()
    return _entry(row) if row else None


def of_contest(connection: Connection, code: str) -> list[Entry]:
    """Those who are not removed, in the order in which they joined."""
    rows = _rows(connection, code, ~contestants.c.removed)
    return [
        Entry(number, name, bool(renamed), bool(removed), bool(helped), _times(json.loads(text)), n)
        for number, name, n, renamed, removed, helped, text in rows
    ]


def roll(connection: Connection, code: str) -> str:
    """As JSON, all who have joined, in that order. Of a name that was removed, a letter is left."""
    told = (
        f'{{"id":{number},"name":{json.dumps(f"{name[0]}…" if removed else name)},'
        f'"removed":{_FLAGS[removed]},"helped":{_FLAGS[helped]},"finishes":{finishes}}}'
        for number, name, _, _, removed, helped, finishes in _rows(connection, code, not_erased)
    )
    return f"[{','.join(told)}]"


def removed_from(connection: Connection, code: str) -> list[tuple[int, bool]]:
    """Each one's id, and whether they may come back under another name."""
    which = (contestants.c.contest == code, contestants.c.removed, not_erased)
    found = rows_at_once(connection, select(*contestants.c["id", "removals"]).where(*which))
    return sorted((number, removals < MOST_REMOVALS) for number, removals in found)


def count_late(connection: Connection, code: str) -> int:
    which = (contestants.c.contest == code, contestants.c.late, ~contestants.c.removed)
    return connection.execute(select(func.count()).where(*which)).scalar_one()


def ranked(entries: Sequence[Entry], *, practice: bool = False) -> list[tuple[int | None, Entry]]:
    """Most boards first, then the earliest last finish. It takes one board to have a place.

    Practice has no places, and keeps the order of joining.
    """
    present = [each for each in entries if not each.removed]
    if practice:
        return [(None, each) for each in present]
    places: dict[tuple[int, int], int] = {}
    return [
        (places.setdefault(each.score, n) if each.finishes else None, each)
        for n, each in enumerate(sorted(present, key=lambda each: each.score), 1)
    ]


def join(connection: Connection, code: str, player: str, name: str) -> Entry:
    """Joining again changes the name, and lets a player back in whose name was removed."""
    contest = rounds.change(connection, code)
    known = of_player(connection, code, player)
    if known and not known.removed:
        return _change_name(connection, contest, known, name)
    if contest.phase is Phase.OVER:
        raise Refused(409, message("The round is over."))
    number = _check_room(connection, code) + 1
    if known:
        return _come_back(connection, code, known, name)
    if number > MOST_ENTRIES:
        why = message("This contest has had its limit of {most} names.", most=MOST_ENTRIES)
        raise Refused(409, why)
    flags = dict.fromkeys(("renamed", "removed", "helped"), False)
    row = {"contest": code, "id": number, "player": player, "finishes": {}, **flags}
    return _entry(connection.execute(_ADD, row | _naming(connection, code, number, name)).one())


def _change_name(connection: Connection, contest: Round, entry: Entry, name: str) -> Entry:
    if contest.phase is not Phase.WAITING or names.checked(name) == entry.name:
        return entry
    if entry.renamed:
        raise Refused(409, message("The host has chosen your name, so ask the host to change it."))
    naming = _naming(connection, contest.code, entry.id, name)
    return _set(connection, contest.code, entry.id, **naming)


def _come_back(connection: Connection, code: str, entry: Entry, name: str) -> Entry:
    if entry.removals >= MOST_REMOVALS:
        _refuse_removed(entry)
    naming = _naming(connection, code, entry.id, name)
    if naming["plain_name"] == names.what_shows(entry.name):
        raise Refused(409, message("The host has removed that name. Give another."))
    return _set(connection, code, entry.id, removed=False, renamed=False, **naming)


def rename(connection: Connection, contest: Round, number: int, name: str) -> None:
    naming = _naming(connection, contest.code, number, name)
    _set(connection, contest.code, number, renamed=True, **naming)


def set_removed(connection: Connection, contest: Round, number: int, removed: bool) -> None:
    """Their finishes are kept, so a slip of the host's can be put right."""
    if not removed:
        _check_room(connection, contest.code)
    step = case((contestants.c.removed == removed, 0), else_=1 if removed else -1)
    counting = _SET.values(removals=contestants.c.removals + step)
    _set(connection, contest.code, number, counting, removed=removed)


def board_to_check(connection: Connection, code: str, player: str, win: ContestWin) -> str:
    """As JSON, and only for a player in play: what is wrong with a wall tells of the clues."""
    _timed(connection, rounds.find(connection, code), player, win)
    board: str | None = connection.scalar(_BOARD, {"code": code, "number": win.board})
    if not board:
        raise Refused(404, message("The contest has no such board."))
    return board


def record_win(connection: Connection, code: str, player: str, win: ContestWin) -> int | None:
    """The board's time, to the first arrival of a wall that has passed its check.

    None if that was after the end, which the host is told.
    """
    contest = rounds.change(connection, code)
    entry, took = _timed(connection, contest, player, win)
    if took >= contest.length:
        _set(connection, code, entry.id, late=True)
        return None
    _set(connection, code, entry.id, finishes=entry.finishes | {win.board: took})
    return took


def _timed(
    connection: Connection, contest: Round, player: str, win: ContestWin
) -> tuple[Entry, int]:
    waited = round(1000 * (time.monotonic() - win.arrived))
    if contest.elapsed is None:
        raise rounds.not_started()
    if not (entry := of_player(connection, contest.code, player)):
        raise Refused(403, message("Give your name first."))
    _refuse_removed(entry)
    return entry, entry.finishes.get(win.board, max(contest.elapsed - waited, 0))


def _check_room(connection: Connection, code: str) -> int:
    """How many have ever joined."""
    ever, present = connection.execute(_COUNTS, {"code": code}).one()
    if present >= MOST_PLAYERS:
        why = message("This contest is full: it takes {most} players.", most=MOST_PLAYERS)
        raise Refused(409, why)
    return ever


def _naming(connection: Connection, code: str, number: int, typed: str) -> dict[str, str]:
    name = names.checked(typed)
    plain = names.what_shows(name)
    if set(connection.scalars(_NAMED, {"code": code, "plain": plain})) - {number}:
        raise Refused(409, message("Someone here has that name already: add a letter to it."))
    return {"name": name, "plain_name": plain}


def _refuse_removed(entry: Entry) -> None:
    if entry.removed:
        raise Refused(403, message("The host has removed you from this contest."))


def _rows(connection: Connection, code: str, which: ColumnElement[bool]) -> list[Any]:
    """The finishes are left as JSON: reading them all would cost more than the rest."""
    columns = contestants.c["id", "name", "removals", "renamed", "removed", "helped"]
    query = select(*columns, as_text(contestants.c.finishes).label("finishes"))
    return sorted(rows_at_once(connection, query.where(contestants.c.contest == code, which)))


def _set(
    connection: Connection, code: str, number: int, change: Executable = _SET, /, **values: object
) -> Entry:
    if not (row := connection.execute(change, {"code": code, "number": number, **values}).first()):
        raise Refused(404, message("The contest has no such player."))
    return _entry(row)


def _entry(row: Row[Any]) -> Entry:
    finishes = _times(row.finishes)
    return Entry(row.id, row.name, row.renamed, row.removed, row.helped, finishes, row.removals)


def _times(stored: dict[str, int]) -> dict[int, int]:
    return {int(board): took for board, took in stored.items()}
