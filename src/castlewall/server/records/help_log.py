"""Help that has been given, kept until the database has it. No hint waits long for that."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Connection

from castlewall.formats import own_json
from castlewall.puzzle import Puzzle
from castlewall.server.records import atlas, attempts, contest_help, daily
from castlewall.server.records.database import Database, DatabaseAway
from castlewall.service.fingerprints import fingerprint

# Past the first, only boards known to be ranked are noted. The second holds 30 MB.
MOST_UNKNOWN, MOST = 10_000, 100_000
RETRY_SECONDS = 1


@dataclass(frozen=True, slots=True)
class _Note:
    player: str
    boards: list[str]  # fingerprints
    when: float  # by `time.monotonic`
    answers: bool = True  # False if the boards were only seen, as every contestant sees them


class HelpLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._held: Counter[tuple[str, str]] = Counter()  # by player and board
        self._writing: set[asyncio.Task[bool]] = set()
        self._failed: deque[_Note] = deque()

    def note(
        self, player: str, boards: Collection[str], ranked: Collection[str], *, answers: bool
    ) -> asyncio.Task[bool]:
        """Any of the boards may be a daily one that only the database knows.

        They are written in the turns of the caller's address. The task tells whether that worked.
        """
        most = {board: MOST if board in ranked else MOST_UNKNOWN for board in boards}
        kept = [board for board in most if len(self._held) < most[board]]
        self._held.update((player, board) for board in kept)
        whole = {*kept} >= {*ranked}
        note = _Note(player, kept, time.monotonic(), answers)
        writing = asyncio.create_task(self._try(note, whole))
        self._writing.add(writing)
        writing.add_done_callback(self._writing.discard)
        return writing

    async def write(self, player: str, boards: Collection[str]) -> None:
        """For help that is given only once the database has it. If this fails, nothing is kept."""
        await self._database.run(_store, _Note(player, list(boards), time.monotonic()))

    def holds(self, player: str, board: str) -> bool:
        return (player, board) in self._held

    async def flush(self) -> None:
        """Tries once more to write all that is noted."""
        if self._writing:
            await asyncio.wait(self._writing)
        # One stays in the queue until it is written, in case this is cancelled.
        with suppress(DatabaseAway):
            while self._failed:
                await self._database.run(_store, self._failed[0])
                self._let_go(self._failed.popleft())

    async def keep_written(self) -> None:
        while True:
            await self.flush()
            await asyncio.sleep(RETRY_SECONDS)

    async def _try(self, note: _Note, whole: bool) -> bool:
        try:
            await self._database.run(_store, note)
        except DatabaseAway:
            self._failed.append(note)
            return False
        self._let_go(note)
        return whole

    def _let_go(self, note: _Note) -> None:
        for board in note.boards:
            self._held[key := (note.player, board)] -= 1
            if not self._held[key]:
                del self._held[key]


def _store(connection: Connection, note: _Note) -> None:
    if note.answers:
        contest_help.note(connection, note.player, note.boards, note.when)
    if charts := charts_among(connection, note.player, note.boards):
        attempts.note_help(connection, note.player, charts, note.when)


def charts_among(connection: Connection, player: str, boards: list[str]) -> dict[str, Puzzle]:
    """By id, the charts and the daily boards at stake that have one of these fingerprints."""
    charts = filter(None, map(atlas.by_fingerprint().get, boards))
    found = {chart.id: chart.puzzle for chart in charts}
    days = list(map(daily.daily_id, daily.days_at_stake()))
    for chart, text in attempts.dailies_at_stake(connection, player, days).items():
        puzzle, known = _with_fingerprint(text)
        if known in boards:
            found[chart] = puzzle
    return found


@lru_cache(maxsize=64)  # every hint on any board is compared with the current ones
def _with_fingerprint(text: str) -> tuple[Puzzle, str]:
    puzzle = own_json.from_json(own_json.loads(text))
    return puzzle, fingerprint(puzzle)
