"""Tells all who watch a contest how it stands.

However many watch and however fast they finish, a server reads and writes out the standings once
for all of them. It tells a few at a time and rests between, so that other requests are not held up.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

from sqlalchemy import Connection

from castlewall.server.records.database import Database, DatabaseAway
from castlewall.server.rooms.contests import entries, rounds
from castlewall.server.rooms.contests.rounds import Phase, Round
from castlewall.server.rooms.lines import Line
from castlewall.server.rooms.news import News
from castlewall.service.writing import write_json

REST = 0.1  # seconds
AT_ONCE = 20  # lines that are told between two rests
SHORT_REST = 0.005  # at the start and the end, which should reach everyone together
RETRY_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Snapshot:
    contest: Round
    taken: float  # by `time.monotonic`
    state: str  # as JSON
    boards: str | None  # as JSON, from the start on

    @property
    def elapsed(self) -> int | None:
        if self.contest.elapsed is None:
            return None
        return self.contest.elapsed + round(1000 * (time.monotonic() - self.taken))

    def text(self, *, with_boards: bool, **more: object) -> str:
        """Browsers are told the time that has passed, so their own clocks may be wrong."""
        head = write_json({"type": "contest", "elapsed": self.elapsed, **more}).removesuffix("}")
        boards = f',"boards":{self.boards}' if with_boards and self.boards else ""
        return f'{head},"state":{self.state}{boards}}}'


def snapshot(connection: Connection, code: str, last: Snapshot | None = None) -> Snapshot:
    """What has not changed since the last one is not read again."""
    contest, taken = rounds.find(connection, code), time.monotonic()
    if last and (last.contest.version, last.contest.phase) == (contest.version, contest.phase):
        return Snapshot(contest, taken, last.state, last.boards)
    everyone = entries.of_contest(connection, code)
    removed = entries.removed_from(connection, code)
    state = {
        "version": contest.version,
        "phase": contest.phase,
        "title": contest.title,
        "count": contest.boards,
        "length": contest.length,
        "practice": contest.practice,
        "short_code": contest.short_code,
        "made": contest.made,
        "missed": contest.missed,
        "late": entries.count_late(connection, code),
        "solved": sum(len(entry.finishes) for entry in everyone),
        # In practice, nobody is told how far another has come.
        "players": [
            (entry.id, entry.name, place, entry.time, sorted(entry.finishes))
            if place
            else (entry.id, entry.name, None, 0, [])
            for place, entry in entries.ranked(everyone, practice=contest.practice)
        ],
        "removed": [number for number, _ in removed],
        "barred": [number for number, may_come_back in removed if not may_come_back],
    }
    boards = (last.boards if last else None) or rounds.boards_of(connection, contest)
    return Snapshot(contest, taken, write_json(state), boards)


class Feed:
    """One contest, for those who watch it on this server."""

    def __init__(self, database: Database, code: str) -> None:
        self.lines: set[Line] = set()
        self.latest: Snapshot | None = None
        self._database, self._code = database, code
        self._changed, self._urgent = asyncio.Event(), asyncio.Event()

    def add(self, line: Line) -> None:
        self.lines.add(line)
        if self.latest:
            line.send(self.latest.text(with_boards=True))

    def hear(self, news: dict[str, object] | None) -> None:
        self._changed.set()
        if news and news.get("urgent"):
            self._urgent.set()

    async def run(self) -> None:
        while True:
            self._changed.clear()
            self._urgent.clear()
            try:
                await self._tell(await self._database.run(snapshot, self._code, self.latest))
            except DatabaseAway:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            except Exception as error:  # the contest is gone, or each line reports a bug
                self.latest = None
                for line in list(self.lines):
                    line.end(error)
            await _until(self._urgent, REST)
            await _until(self._changed, self._seconds_left())

    async def _tell(self, found: Snapshot) -> None:
        before, self.latest = self.latest, found
        if before and before.state == found.state:
            return
        can_wait = before and before.contest.phase == found.contest.phase
        lines = list(self.lines)
        for first in range(0, len(lines), AT_ONCE):
            if first and can_wait:
                left = self._seconds_left()
                await _until(self._urgent, REST if left is None else min(REST, left))
            elif first:
                await asyncio.sleep(SHORT_REST)
            text = found.text(with_boards=not (before and before.boards))
            for line in lines[first : first + AT_ONCE]:
                line.send(text)

    def _seconds_left(self) -> float | None:
        if self.latest and self.latest.contest.phase is Phase.RUNNING:
            return max(self.latest.contest.length - (self.latest.elapsed or 0), 0) / 1000
        return None


class Feeds:
    def __init__(self, database: Database, news: News) -> None:
        self._database, self._news = database, news
        self._feeds: dict[str, Feed] = {}
        self._endings: dict[str, ExitStack] = {}

    def announce(self, code: str, *, urgent: bool = False) -> None:
        """Call it once a change is stored. Urgent news cuts a feed's rest short."""
        self._news.publish(_topic(code), {"urgent": urgent})

    def latest(self, code: str) -> Snapshot | None:
        """It may be a moment old."""
        return self._feeds[code].latest if code in self._feeds else None

    @contextmanager
    def watching(self, code: str, line: Line) -> Iterator[None]:
        feed = self._feeds.get(code) or self._open(code)
        feed.add(line)
        try:
            yield
        finally:
            feed.lines.discard(line)
            if not feed.lines:
                del self._feeds[code]
                self._endings.pop(code).close()

    def _open(self, code: str) -> Feed:
        feed = self._feeds[code] = Feed(self._database, code)
        ending = self._endings[code] = ExitStack()
        ending.callback(self._news.listen(_topic(code), feed.hear))
        ending.callback(asyncio.create_task(feed.run()).cancel)
        return feed


def _topic(code: str) -> str:
    return f"contest {code}"


async def _until(event: asyncio.Event, seconds: float | None) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
