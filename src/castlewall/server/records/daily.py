"""The daily board: made ahead, stored, and from then on the same on every server."""

import asyncio
import logging
import math
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import partial

from sqlalchemy import Connection

from castlewall.charts.daily import current_days, daily_board
from castlewall.puzzle import Puzzle
from castlewall.server.pool.lanes import Pool
from castlewall.server.records import attempts
from castlewall.server.records.database import Database, DatabaseAway
from castlewall.service.fingerprints import fingerprint

log = logging.getLogger(__name__)

FIRST_DAY = date(2026, 1, 1)
DAY = timedelta(days=1)
BOARD_SECONDS = 120
LOOK_AHEAD_EVERY = 600  # seconds


def today() -> date:
    """In UTC."""
    return datetime.now(UTC).date()


def today_of(claimed: str) -> date:
    """A player's own date is believed if it is the date anywhere on Earth."""
    return next((day for day in current_days() if str(day) == claimed), today())


def days_at_stake() -> list[date]:
    """Those that can be ranked somewhere, and the next."""
    days = current_days()
    return [*days, days[-1] + DAY]


def seconds_left(day: date) -> int:
    end = datetime.combine(day + DAY, time(), UTC)
    return max(0, math.ceil((end - datetime.now(UTC)).total_seconds()))


def daily_id(day: date) -> str:
    return f"daily-{day}"


def day_of(chart: str) -> date | None:
    with suppress(ValueError):
        day = date.fromisoformat(chart.removeprefix("daily-"))
        return day if daily_id(day) == chart else None
    return None


class Dailies:
    def __init__(self, pool: Pool, database: Database) -> None:
        self._pool = pool
        self._database = database
        self._made: dict[date, asyncio.Task[Puzzle]] = {}
        self._stored: dict[date, tuple[Puzzle, str]] = {}  # the recent ones, with fingerprints
        self._unstored: dict[date, str] = {}  # fingerprints of those made with the database away

    def has(self, board: str) -> bool:
        """Whether this is the fingerprint of a recent board."""
        stored = (known for _, known in self._stored.values())
        return board in stored or board in self._unstored.values()

    async def board(self, day: date, whose: Mapping[str, str] | None = None) -> Puzzle:
        """The stored board if there is one: another release might make a different one."""
        with suppress(DatabaseAway):
            if stored := await self._fetch(day):
                return stored
        made = await self._make(day, whose)
        with suppress(DatabaseAway):
            return self._keep(day, await self._database.run(_store, daily_id(day), made))
        self._unstored[day] = fingerprint(made)
        return made

    async def released(self, day: date, address: str) -> Puzzle:
        """A current board, or a past day's, which is made in the asker's share of the workers."""
        if day >= current_days()[0]:
            return await self.board(day)
        # With the database away, a board that was made anew might not be the stored one.
        whose = {"address": address, "operation": "deal"}
        return await self._fetch(day) or await self.board(day, whose)

    async def keep_ahead(self) -> None:
        while True:
            try:
                for day in (today(), *days_at_stake()):
                    await self.board(day)
                with suppress(DatabaseAway):
                    await self._fetch(_oldest_kept())  # an attempt at it may still be ranked
            except Exception:
                log.exception("Could not make the daily board ahead.")
            await asyncio.sleep(LOOK_AHEAD_EVERY)

    async def _fetch(self, day: date) -> Puzzle | None:
        if day in self._stored:
            return self._stored[day][0]
        stored = await self._database.run(attempts.stored_chart, daily_id(day))
        return stored and self._keep(day, stored)

    def _keep(self, day: date, puzzle: Puzzle) -> Puzzle:
        self._unstored.pop(day, None)
        known = self._stored | {day: (puzzle, fingerprint(puzzle))}
        self._stored = {other: kept for other, kept in known.items() if other >= _oldest_kept()}
        return puzzle

    async def _make(self, day: date, whose: Mapping[str, str] | None) -> Puzzle:
        """All who ask at once share one job, which goes on if some of them leave."""
        first = current_days()[0]
        self._made = {
            other: task for other, task in self._made.items() if other >= first or not task.done()
        }
        if day not in self._made:
            self._made[day] = asyncio.create_task(self._generate(day, whose))
            self._made[day].add_done_callback(partial(self._forget_failure, day))
        return await asyncio.shield(self._made[day])

    def _forget_failure(self, day: date, task: asyncio.Task[Puzzle]) -> None:
        if task.cancelled() or task.exception():
            self._made.pop(day, None)

    async def _generate(self, day: date, whose: Mapping[str, str] | None) -> Puzzle:
        return (await self._pool.run(partial(daily_board, day), BOARD_SECONDS, whose)).puzzle


def _oldest_kept() -> date:
    return current_days()[0] - DAY


def _store(connection: Connection, chart: str, puzzle: Puzzle) -> Puzzle:
    """Another server may have been quicker, and then its board is the one."""
    attempts.store_chart(connection, chart, puzzle)
    return attempts.stored_chart(connection, chart) or puzzle
