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
        self._chores: list[asyncio.Task[object]] = []

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        """Nothing here is waited for, so pages are served whatever state the database is in."""
        self._chores.append(asyncio.create_task(self.database.answers()))  # which migrates it
        if self.options.ready_boards:
            self._chores.append(asyncio.create_task(self.stock.keep_full()))
            self._chores.append(asyncio.create_task(self.dailies.keep_ahead()))
        try:
            yield
        finally:
            self.stop_working()
            self.database.close()

    def stop_working(self) -> None:
        for chore in self._chores:
            chore.cancel()
        self.engine.close()
