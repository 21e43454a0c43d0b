"""The players of a contest: their names, their finishes and their order."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from castlewall.server.records import names
from castlewall.server.records.contest_tables import contest_boards, contestants, not_erased
from castlewall.server.records.dialects import as_text
from castlewall.server.refusals import Refused
from castlewall.server.rooms.contests import rounds
from castlewall.server.rooms.contests.rounds import Phase, Round
from castlewall.words import message

MOST_PLAYERS = 300
MOST_ENTRIES = 1000  # with those who were removed


@dataclass(frozen=True, slots=True)
class Entry:
    id: int  # by which all others know the player
    name: str
    renamed: bool  # by the host, who has the last word
    removed: bool
    helped: bool
    finishes: dict[int, int]  # milliseconds from the start, by the board's number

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
    return _one(connection, code, contestants.c.player == player)


def of_contest(connection: Connection, code: str) -> list[Entry]:
    """Those who are not removed, in the order in which they joined."""
    present = select(contestants).where(contestants.c.contest == code, ~contestants.c.removed)
    return list(map(_entry, connection.execute(present.order_by(contestants.c.id))))


def roll(connection: Connection, code: str) -> list[dict[str, Any]]:
    """All who have joined, in that order, without their finishes."""
    fields = ("id", "name", "removed", "helped")
    everyone = select(*contestants.c[fields]).where(contestants.c.contest == code, not_erased)
    found = connection.execute(everyone.order_by(contestants.c.id))
    return [dict(zip(fields, row, strict=True)) for row in found]


def removed_from(connection: Connection, code: str) -> list[int]:
    which = (contestants.c.contest == code, contestants.c.removed, not_erased)
    return sorted(connection.scalars(select(contestants.c.id).where(*which)))


def ranked(entries: Sequence[Entry]) -> list[tuple[int | None, Entry]]:
    """Most boards first, then the earliest last finish. It takes one board to have a place."""
    order = sorted((each for each in entries if not each.removed), key=lambda each: each.score)
    places: dict[tuple[int, int], int] = {}
    return [
        (places.setdefault(each.score, n) if each.finishes else None, each)
        for n, each in enumerate(order, 1)
    ]


def join(connection: Connection, code: str, player: str, name: str) -> Entry:
    """Joining again changes the name, until the round starts or the host has changed it."""
    contest = rounds.change(connection, code)
    if known := of_player(connection, code, player):
        _refuse_removed(known)
        if contest.phase is not Phase.WAITING or known.renamed:
            return known
        return _set(connection, code, known.id, **_naming(connection, code, known.id, name))
    if contest.phase is Phase.OVER:
        raise Refused(409, message("The round is over."))
    number = _check_room(connection, code) + 1
    if number > MOST_ENTRIES:
        why = message("This contest has had its limit of {most} names.", most=MOST_ENTRIES)
        raise Refused(409, why)
    flags = dict.fromkeys(("renamed", "removed", "helped"), False)
    row = {"contest": code, "id": number, "player": player, "finishes": {}, **flags}
    adding = insert(contestants).returning(contestants)
    return _entry(connection.execute(adding, row | _naming(connection, code, number, name)).one())


def rename(connection: Connection, contest: Round, number: int, name: str) -> None:
    naming = _naming(connection, contest.code, number, name)
    _set(connection, contest.code, number, renamed=True, **naming)


def set_removed(connection: Connection, contest: Round, number: int, removed: bool) -> None:
    """Their finishes are kept, so a slip of the host's can be put right."""
    if not removed:
        _check_room(connection, contest.code)
    _set(connection, contest.code, number, removed=removed)


def board_to_check(connection: Connection, code: str, player: str, win: ContestWin) -> str:
    """As JSON, and only for a win that counts: what is wrong with a wall tells of the clues."""
    _timed(connection, rounds.find(connection, code), player, win)
    which = (contest_boards.c.contest == code, contest_boards.c.number == win.board)
    if not (board := connection.scalar(select(as_text(contest_boards.c.puzzle)).where(*which))):
        raise Refused(404, message("The contest has no such board."))
    return board


def record_win(connection: Connection, code: str, player: str, win: ContestWin) -> int:
    """The board's time, to the first arrival of a wall that has passed its check."""
    entry, took = _timed(connection, rounds.change(connection, code), player, win)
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
    if win.board in entry.finishes:
        return entry, entry.finishes[win.board]
    took = max(contest.elapsed - waited, 0)
    if took >= contest.length:
        why = message("Board {number} came after the end, and does not count.", number=win.board)
        raise Refused(409, why)
    return entry, took


def _check_room(connection: Connection, code: str) -> int:
    """How many have ever joined."""
    counts = select(func.count(), func.count().filter(~contestants.c.removed))
    ever, present = connection.execute(counts.where(contestants.c.contest == code)).one()
    if present >= MOST_PLAYERS:
        why = message("This contest is full: it takes {most} players.", most=MOST_PLAYERS)
        raise Refused(409, why)
    return ever


def _naming(connection: Connection, code: str, number: int, typed: str) -> dict[str, str]:
    name = names.checked(typed)
    plain = names.what_shows(name)
    if _one(connection, code, (contestants.c.plain_name == plain) & (contestants.c.id != number)):
        raise Refused(409, message("Someone here has that name already: add a letter to it."))
    return {"name": name, "plain_name": plain}


def _refuse_removed(entry: Entry) -> None:
    if entry.removed:
        raise Refused(403, message("The host has removed you from this contest."))


def _one(connection: Connection, code: str, which: ColumnElement[bool]) -> Entry | None:
    found = select(contestants).where(contestants.c.contest == code, which)
    row = connection.execute(found).first()
    return _entry(row) if row else None


def _set(connection: Connection, code: str, number: int, **values: object) -> Entry:
    theirs = update(contestants).where(contestants.c.contest == code, contestants.c.id == number)
    changing = theirs.where(not_erased).values(values).returning(contestants)
    if not (row := connection.execute(changing).first()):
        raise Refused(404, message("The contest has no such player."))
    return _entry(row)


def _entry(row: Row[Any]) -> Entry:
    finishes = {int(board): took for board, took in row.finishes.items()}
    return Entry(row.id, row.name, row.renamed, row.removed, row.helped, finishes)
