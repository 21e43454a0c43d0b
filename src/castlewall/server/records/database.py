"""The connection to a database that may be slow, away or full at any moment."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from castlewall.server.records import dialects
from castlewall.server.records.tables import attempts, players
from castlewall.server.records.threads import Threads
from castlewall.server.shares import ADDRESS

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

CONNECTIONS = 4  # to PostgreSQL. SQLite has one writer at a time, and more would only compete.
SILENCE = 2 * dialects.PATIENCE  # seconds with no work done, after which it counts as away
LONGEST_WAIT = 60  # seconds, in a queue that does move
FILE_CHECK_SECONDS = 0.05
FILE_CHECK_SHARE = 0.1  # of the time, however often it is asked for


class DatabaseAway(Exception):
    """The message says why, for the operator."""


def _away(error: sa.exc.DBAPIError) -> DatabaseAway:
    return DatabaseAway(str(error.orig).partition("\n")[0])


class Database:
    def __init__(self, path_or_url: str) -> None:
        url = dialects.database_url(path_or_url)
        self.file = Path(url.database) if url.drivername == "sqlite" and url.database else None
        self._engine = dialects.connect(url)
        self._threads = Threads(1 if self.file else CONNECTIONS, "database")
        self._migrating = Lock()
        self._migrated = False
        self._present = asyncio.Event()
        self._present.set()
        self._waiting = 0
        self._last_done = -float("inf")
        self._checking: asyncio.Task[bool] | None = None
        self._next_file_check = -float("inf")

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        try:
            self._migrate()
            with self._engine.begin() as connection:
                yield connection
        except sa.exc.DBAPIError as error:
            self._migrated = False  # it may come back restored from an older backup
            raise _away(error) from error
        except OSError as error:
            raise DatabaseAway(str(error)) from error

    async def run(
        self, work: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do the work in one transaction, off the event loop. Addresses take turns."""
        return await self._run(lambda connection: work(connection, *args, **kwargs), first=False)

    async def run_first(self, work: Callable[[sa.Connection], T]) -> T:
        """Ahead of all work that waits. One such at a time leaves the rest their turns."""
        return await self._run(work, first=True)

    async def _run(self, work: Callable[[sa.Connection], T], *, first: bool) -> T:
        def transact() -> T:
            with self.transaction() as connection:
                result = work(connection)
            self._last_done = time.monotonic()
            return result

        # While it is away one request at a time looks for it, and the others wait only briefly.
        if self._waiting and not self._present.is_set():
            try:
                await asyncio.wait_for(self._present.wait(), 1)
            except TimeoutError:
                raise DatabaseAway("it did not answer a moment ago") from None
        self._waiting += 1
        try:
            result = await self._in_turn(transact, first=first)
        except DatabaseAway as error:
            self._report(away=True, news=f"The database is away, and records with it: {error}")
            raise
        finally:
            self._waiting -= 1
        self._report(away=False, news="The database is back.")
        return result

    async def is_sound(self, seconds: float) -> bool:
        """Whether it can store a record. All who ask at once share one trial."""
        if not self._checking or self._checking.done():
            self._checking = asyncio.create_task(self._check())
        checking, began = self._checking, time.monotonic()
        await asyncio.wait([checking], timeout=seconds)
        return checking.result() if checking.done() else self._last_done > began

    def holds_records(self) -> bool:
        """Whether a server has used it. Unlike a transaction, this makes no tables."""
        try:
            return sa.inspect(self._engine).has_table(attempts.name)
        except sa.exc.DBAPIError as error:
            raise _away(error) from error

    def close(self) -> None:
        self._threads.close()
        self._engine.dispose()

    async def _in_turn(self, transact: Callable[[], T], *, first: bool) -> T:
        """A long queue is no outage for as long as it moves."""
        began = time.monotonic()
        done = asyncio.wrap_future(self._threads.submit(transact, ADDRESS.get(), first=first))
        try:
            while not done.done():
                end = min(max(began, self._last_done) + SILENCE, began + LONGEST_WAIT)
                if end <= time.monotonic():
                    raise DatabaseAway("it does not answer")
                await asyncio.wait([done], timeout=end - time.monotonic())
            return done.result()
        finally:
            done.cancel()

    async def _check(self) -> bool:
        if self.file and self.file.is_file() and (trouble := await self._check_file(self.file)):
            self._report(away=True, news=f"The database is away, and records with it: {trouble}")
            return False
        try:
            await self.run(self._try_writing)
        except DatabaseAway:
            return False
        return True

    async def _check_file(self, file: Path) -> str | None:
        """In a thread of its own, so that no record waits for it."""
        await asyncio.sleep(self._next_file_check - time.monotonic())
        began = time.monotonic()
        trouble = await asyncio.to_thread(dialects.trouble_with_file, file, FILE_CHECK_SECONDS)
        took = min(time.monotonic() - began, FILE_CHECK_SECONDS)
        self._next_file_check = began + took / FILE_CHECK_SHARE
        return trouble

    def _try_writing(self, connection: sa.Connection) -> None:
        nobody = secrets.token_hex(8)
        connection.execute(sa.insert(players).values(id=nobody))
        connection.execute(sa.delete(players).where(players.c.id == nobody))

    def _report(self, *, away: bool, news: str) -> None:
        if away == self._present.is_set():
            (self._present.clear if away else self._present.set)()
            log.warning(news)

    def _migrate(self) -> None:
        with self._migrating:
            if self._migrated:
                return
            if self.file:
                self.file.parent.mkdir(parents=True, exist_ok=True)
            with self._engine.begin() as connection:
                dialects.lock_for_migration(connection)
                _upgrade(connection)
            self._migrated = True


def _upgrade(connection: sa.Connection) -> None:
    # Loaded here, off the event loop, so that the first page does not wait for it.
    from alembic import command, config, util

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", f"{__package__}:migrations")
    try:
        command.upgrade(settings, "head")
    except util.CommandError as error:
        raise DatabaseAway("a newer release of Castle Wall has upgraded it") from error
