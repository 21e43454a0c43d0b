"""The parts that live as long as the server does."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from castlewall.server.copy_limits import CopyLimits
from castlewall.server.options import Options
from castlewall.server.pool.lanes import Pool
from castlewall.server.pool.ready_boards import ReadyBoards
from castlewall.server.records import atlas, erasure, expiry, linking, shared_boards
from castlewall.server.records.daily import Dailies
from castlewall.server.records.database import Database
from castlewall.server.records.help_log import HelpLog
from castlewall.server.rooms.contests import outages, rounds, short_codes
from castlewall.server.rooms.contests.feeds import Feeds
from castlewall.server.rooms.contests.work import WorkWriter
from castlewall.server.rooms.lines import Lines
from castlewall.server.rooms.news import News
from castlewall.server.rooms.together import Together


class Resources:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.database = Database(options.database)
        self.pool = Pool(options.workers)
        self.ready_boards = ReadyBoards(options.ready_boards)
        self.dailies = Dailies(self.pool, self.database)
        self.help_log = HelpLog(self.database)
        self.copy_limits = CopyLimits(options.copies_megabytes)
        self.lines = Lines()
        self.news = News(self.database, options.database)
        self.together = Together(self.database, self.news)
        self.contests = Feeds(self.database, self.news)
        self.new_contests = rounds.daily_limit()
        self.typed_codes = short_codes.Tries()
        self.work = WorkWriter(self.database)
        atlas.by_fingerprint()  # worked out now, so that no request waits for it
        self._chores: list[asyncio.Task[None]] = []

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        """Nothing here is waited for, so pages are served whatever state the database is in."""
        prunings = [expiry.prune, erasure.prune, linking.prune, shared_boards.prune, rounds.prune]
        prunings += [self.copy_limits.recount, self.work.quota.recount]
        chores = [expiry.keep_pruned(self.database, prune) for prune in prunings]
        chores.append(self.help_log.keep_written())
        if self.options.rooms:
            chores.append(self.news.keep_listening())
            chores.append(outages.keep_attending(self.database, self.contests))
        if self.options.ready_boards:
            chores += [self.ready_boards.keep_full(), self.dailies.keep_ahead()]
        self._chores = list(map(asyncio.create_task, chores))
        try:
            yield
        finally:
            self.stop_working()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.help_log.flush(), 1)
            self.database.close()

    def stop_working(self) -> None:
        for chore in self._chores:
            chore.cancel()
        self.work.stop()
        self.pool.close()
