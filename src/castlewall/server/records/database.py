"""The connection to a database that may be away at any moment, and all that differs by its kind."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from castlewall.server.options import CannotServe
from castlewall.server.records.tables import attempts

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger(__name__)

CONNECTIONS = 4
PATIENCE = 3  # seconds, for a connection or a lock
MIGRATION_LOCK = 0xCA571E


class DatabaseAway(Exception):
    """The message says why, for the operator."""


def _away(error: sa.exc.DBAPIError) -> DatabaseAway:
    return DatabaseAway(str(error.orig).partition("\n")[0])


def database_url(text: str) -> sa.URL:
    """The URL that a path or a URL stands for."""
    if "://" not in text:
        return sa.URL.create("sqlite", database=str(Path(text).expanduser()))
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise CannotServe("the database URL cannot be read") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise CannotServe("the database is a file, a sqlite:///file or a postgresql:// URL")
    return url


class Database:
    def __init__(self, path_or_url: str) -> None:
        url = database_url(path_or_url)
        self.file = Path(url.database) if url.drivername == "sqlite" and url.database else None
        self._engine = _connect(url)
        self._threads = ThreadPoolExecutor(CONNECTIONS, "database")
        self._migrating = Lock()
        self._migrated = False
        self._away = False
        self._waiting = 0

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
        """Do the work in one transaction, off the event loop."""

        def transact() -> T:
            with self.transaction() as connection:
                return work(connection, *args, **kwargs)

        # While it is away one request at a time looks for it, and the others are spared the wait.
        if self._away and self._waiting:
            raise DatabaseAway("it did not answer a moment ago")
        self._waiting += 1
        try:
            async with asyncio.timeout(2 * PATIENCE):
                result = await asyncio.wrap_future(self._threads.submit(transact))
        except (DatabaseAway, TimeoutError) as error:
            reason = str(error) or "it does not answer"
            self._report(away=True, news=f"The database is away, and records with it: {reason}")
            raise DatabaseAway(reason) from error
        finally:
            self._waiting -= 1
        self._report(away=False, news="The database is back.")
        return result

    async def answers(self) -> bool:
        try:
            await self.run(now)
        except DatabaseAway:
            return False
        return True

    def holds_records(self) -> bool:
        """Whether a server has used it. Unlike a transaction, this makes no tables."""
        try:
            return sa.inspect(self._engine).has_table(attempts.name)
        except sa.exc.DBAPIError as error:
            raise _away(error) from error

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._engine.dispose()

    def _report(self, *, away: bool, news: str) -> None:
        if away != self._away:
            self._away = away
            log.warning(news)

    def _migrate(self) -> None:
        with self._migrating:
            if self._migrated:
                return
            if self.file:
                self.file.parent.mkdir(parents=True, exist_ok=True)
            with self._engine.begin() as connection:
                _lock_out_other_servers(connection)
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


def _connect(url: sa.URL) -> sa.Engine:
    if url.drivername == "sqlite":
        return sa.create_engine(url, connect_args={"timeout": PATIENCE})
    patience = {"connect_timeout": str(PATIENCE), "tcp_user_timeout": str(PATIENCE * 1000)}
    try:
        return sa.create_engine(url.set(query={**patience, **url.query}), pool_pre_ping=True)
    except ImportError:
        raise CannotServe(
            "PostgreSQL needs its driver: pip install 'castlewall[postgresql]'"
        ) from None


def _lock_out_other_servers(connection: sa.Connection) -> None:
    if connection.dialect.name == "sqlite":
        # Readers then never wait for a writer. Of two servers that switch at once one is turned
        # away, which is no loss: the mode is kept in the file.
        with suppress(sa.exc.OperationalError):
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))


def now(connection: sa.Connection) -> int:
    """Milliseconds since 1970, by the one clock that all servers of this database share."""
    if connection.dialect.name == "sqlite":
        return time.time_ns() // 10**6
    clock = sa.select(sa.func.clock_timestamp(type_=sa.DateTime))
    return int(connection.execute(clock).scalar_one().timestamp() * 1000)


def add_if_missing(connection: sa.Connection, table: sa.Table, **row: object) -> bool:
    """Whether the row was new."""
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    statement = insert(table).on_conflict_do_nothing().returning(*table.primary_key)
    return connection.execute(statement, row).first() is not None
