"""The players' moves on each board, for the host to see. The server never reads them."""

import asyncio
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Annotated

from sqlalchemy import Connection, bindparam, delete, func, insert, select, tuple_, update

from castlewall.errors import PuzzleError
from castlewall.server.quota import Quota
from castlewall.server.records.contest_tables import contest_work, contestants, contests
from castlewall.server.records.database import Database
from castlewall.server.records.dialects import now, rows_at_once
from castlewall.server.rooms.contests.plans import MOST_BOARDS
from castlewall.service.reading import AtMost, Between
from castlewall.words import message

LONGEST = 16_000  # letters, of the moves on one board
MOST_MEGABYTES = 1000  # of all contests
ROW_BYTES = 100  # what a board counts as, besides its moves
GATHER_SECONDS = 0.5
OVERTAKEN_MS = 10_000  # in which a report on a line that has dropped may come after a newer one
AT_ONCE = 2**18  # letters that are written, or handed to the host

_SPELLING = re.compile(r"[0-9A-Za-z/]*")
_KEY = tuple_(contest_work.c.entry, contest_work.c.board)


@dataclass(frozen=True, slots=True)
class BoardWork:
    board: Annotated[int, Between(1, MOST_BOARDS)]
    moves: Annotated[str, AtMost(LONGEST)]
    won: bool  # then nothing replaces it
    steps: Annotated[int, Between(0, 10**6)] = 0


@dataclass(frozen=True, slots=True)
class WorkReport:
    boards: Annotated[tuple[BoardWork, ...], AtMost(MOST_BOARDS)]  # the one in play is last


@dataclass(frozen=True, slots=True)
class _Sent:
    player: str
    address: str
    boards: Sequence[BoardWork]


# By entry and board: the report's number, and the address that it came from.
_Fresh = dict[tuple[int, int], tuple[int, str, BoardWork]]


class WorkWriter:
    """Stores the reports of a whole class in a few transactions a second."""

    def __init__(self, database: Database) -> None:
        self.quota = Quota(MOST_MEGABYTES, total_size)
        self._database = database
        self._stopped = False
        self._gathering: dict[str, tuple[list[_Sent], asyncio.Task[None]]] = {}

    async def write(self, code: str, player: str, address: str, report: WorkReport) -> None:
        """Past the quota it is dropped: the round itself does not depend on it."""
        if not all(_SPELLING.fullmatch(each.moves) for each in report.boards):
            raise PuzzleError(message("Moves are spelt in letters and digits."))
        if self._stopped or self.quota.room(address) <= 0:
            return
        if code not in self._gathering:
            self._gathering[code] = [], asyncio.create_task(self._write_soon(code))
        batch, written = self._gathering[code]
        batch.append(_Sent(player, address, report.boards))
        await asyncio.shield(written)

    def stop(self) -> None:
        """The server need not wait for reports, as a page sends all of them again."""
        self._stopped = True

    async def _write_soon(self, code: str) -> None:
        await asyncio.sleep(GATHER_SECONDS)
        batch, _ = self._gathering.pop(code)
        while batch:
            part, letters = [], 0
            while batch and letters < AT_ONCE:
                part.append(sent := batch.pop(0))
                letters += sum(ROW_BYTES + len(each.moves) for each in sent.boards)
            for address, size in (await self._database.run(_store, code, part)).items():
                self.quota.grow(address, size)


def _store(connection: Connection, code: str, batch: Sequence[_Sent]) -> Counter[str]:
    """Gives the bytes that each address has added."""
    count, grown = sum(len(sent.boards) for sent in batch), Counter[str]()
    begun = update(contests).where(contests.c.code == code, contests.c.started.is_not(None))
    counting = begun.values(reports=contests.c.reports + count)
    contest = connection.execute(counting.returning(contests.c.reports, contests.c.boards)).first()
    if not contest:
        return grown
    entered = select(contestants.c.player, contestants.c.id).where(
        contestants.c.contest == code,
        contestants.c.player.in_({sent.player for sent in batch}),
        ~contestants.c.removed,
    )
    ids = dict(rows_at_once(connection, entered))
    works = [(sent, each) for sent in batch if sent.player in ids for each in sent.boards]
    fresh: _Fresh = {}
    for report, (sent, each) in enumerate(works, contest.reports - count + 1):
        if each.board <= contest.boards:
            key = ids[sent.player], each.board
            rivals = [each, fresh[key][2]] if key in fresh else [each]
            fresh[key] = report, sent.address, max(rivals, key=lambda one: (one.won, one.steps))
    _replace(connection, code, fresh, grown)
    return grown


def _replace(connection: Connection, code: str, fresh: _Fresh, grown: Counter[str]) -> None:
    here, columns = contest_work.c.contest == code, contest_work.c["won", "steps", "arrived"]
    kept = select(*_KEY.clauses, *columns, func.length(contest_work.c.moves))
    arrivals, reordered = dict.fromkeys(fresh, now(connection)), []
    found = rows_at_once(connection, kept.where(here, _KEY.in_(fresh)))
    for entry, board, won, steps, arrived, size in found:
        report, address, each = fresh[key := (entry, board)]
        if won or (each.steps < steps and arrivals[key] < arrived + OVERTAKEN_MS):
            reordered.append({"whose": entry, "which": board, "report": report})
            del fresh[key]
            continue
        grown[address] -= ROW_BYTES + size
        if steps == each.steps:  # a page that was reloaded is no less stuck
            arrivals[key] = arrived
    rows = []
    for (entry, board), (report, address, each) in fresh.items():
        grown[address] += ROW_BYTES + len(each.moves)
        row = {"contest": code, "entry": entry, "report": report, "arrived": arrivals[entry, board]}
        rows.append(row | asdict(each))
    if rows:
        connection.execute(delete(contest_work).where(here, _KEY.in_(fresh)))
        connection.execute(insert(contest_work), rows)
    if reordered:
        one = tuple_(bindparam("whose"), bindparam("which")) == _KEY
        connection.execute(update(contest_work).where(here, one), reordered)


def since(connection: Connection, code: str, report: int) -> dict[str, object]:
    """What has come after that report, as [report, entry, board, moves, milliseconds ago].

    With `more`, ask again from the last.
    """
    later = (contest_work.c.contest == code, contest_work.c.report > report)
    sizes = select(contest_work.c.report, func.length(contest_work.c.moves)).where(*later)
    waiting = sorted(rows_at_once(connection, sizes.order_by(contest_work.c.report).limit(1000)))
    last, letters = report, 0
    while waiting and letters < AT_ONCE:
        last, size = waiting.pop(0)
        letters += 3 * ROW_BYTES + size
    age = now(connection) - contest_work.c.arrived
    wanted = select(*contest_work.c["report", "entry", "board", "moves"], age)
    found = rows_at_once(connection, wanted.where(*later, contest_work.c.report <= last))
    return {"work": sorted(found), "more": bool(waiting)}


def total_size(connection: Connection) -> int:
    return connection.scalar(select(func.sum(ROW_BYTES + func.length(contest_work.c.moves)))) or 0
