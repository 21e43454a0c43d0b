"""Help that has been given, kept until the database has it. No hint waits long for that."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from sqlalchemy import Connection

from castlewall.formats import own_json
from castlewall.puzzle import Puzzle
from castlewall.server.records import atlas, attempts, contest_help, daily
from castlewall.server.records.database import Database, DatabaseAway
from castlewall.service.fingerprints import fingerprint

# Past the first, only boards known to be ranked are noted. The second holds 30 MB.
MOST_UNKNOWN, MOST = 10_000, 100_000
BATCH = 100
RETRY_SECONDS = 1

Notes = dict[tuple[str, str], float]  # when each player first had help with each fingerprint


class HelpLog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._notes: Notes = {}
        self._writing: asyncio.Task[None] | None = None

    def note(self, player: str, boards: Collection[str], ranked: Collection[str]) -> None:
        """Any of the boards may be a daily one that only the database knows."""
        for board in boards:
            if len(self._notes) < (MOST if board in ranked else MOST_UNKNOWN):
                self._notes.setdefault((player, board), time.monotonic())
        self._start_writing()

    async def write(self, player: str, boards: Collection[str]) -> None:
        """For help that is given only once the database has it. If this fails, nothing is kept."""
        await self._database.run(_store, {(player, board): time.monotonic() for board in boards})

    def holds(self, player: str, board: str) -> bool:
        return (player, board) in self._notes

    async def written(self, seconds: float) -> bool:
        """Whether, within this time, the database has all that is noted."""
        if self._notes:
            await asyncio.wait([self._start_writing()], timeout=seconds)
        return not self._notes

    async def keep_written(self) -> None:
        while True:
            await self.written(RETRY_SECONDS)
            await asyncio.sleep(RETRY_SECONDS)

    def _start_writing(self) -> asyncio.Task[None]:
        if not self._writing or self._writing.done():
            self._writing = asyncio.create_task(self._write())
        return self._writing

    async def _write(self) -> None:
        with suppress(DatabaseAway):
            while batch := dict(islice(self._notes.items(), BATCH)):
                await self._database.run(_store, batch)
                for key in batch:
                    del self._notes[key]


def _store(connection: Connection, notes: Notes) -> None:
    for (player, board), when in notes.items():
        contest_help.note(connection, player, board, when)
        if chart := atlas.by_fingerprint().get(board):
            attempts.note_help(connection, player, chart.id, chart.puzzle, when)
            continue
        today = daily.daily_id(daily.today())
        for name, text in attempts.dailies_at_stake(connection, player, today).items():
            puzzle, known = _with_fingerprint(text)
            if known == board:
                attempts.note_help(connection, player, name, puzzle, when)


@lru_cache(maxsize=64)  # every hint on any board is compared with today's
def _with_fingerprint(text: str) -> tuple[Puzzle, str]:
    puzzle = own_json.from_json(own_json.loads(text))
    return puzzle, fingerprint(puzzle)
