"""The parts that live as long as the server does."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from castlewall.server.daily import Dailies
from castlewall.server.engine import Engine
from castlewall.server.options import Options
from castlewall.server.records.database import Database
from castlewall.server.stock import Stock


class Services:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.database = Database(options.database)
        self.engine = Engine(options.workers)
        self.stock = Stock(options.ready_boards)
        self.dailies = Dailies(self.engine, self.database)

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        """Nothing here is waited for, so pages are served whatever state the database is in."""
        chores: list[asyncio.Task[object]] = [asyncio.create_task(self.database.answers())]
        if self.options.ready_boards:
            chores += map(asyncio.create_task, (self.stock.keep_full(), self.dailies.keep_ahead()))
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            self.engine.close()
            self.database.close()
