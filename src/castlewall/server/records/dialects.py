"""All that differs between SQLite and PostgreSQL."""

import json
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from castlewall.errors import OperatorError

PATIENCE = 3  # seconds, for a connection or a lock
STATEMENT_SECONDS = 5
MIGRATION_LOCK = 0xCA571E
OLDEST_SQLITE = (3, 35)
LEAST_DISK = 2**20  # bytes

_CLOCK = sa.select(sa.func.clock_timestamp(type_=sa.DateTime))


class JsonText(str):
    """For a JSON column, a value that is written out already."""


def as_text(column: sa.Column[Any]) -> sa.ColumnElement[str]:
    """Reads a JSON column and leaves it unparsed, which for a large board is far cheaper."""
    return sa.cast(column, sa.Text)


def _json_of(value: object) -> str:
    return value if isinstance(value, JsonText) else json.dumps(value)


def database_url(text: str) -> sa.URL:
    """The URL that a path or a URL stands for."""
    if "://" not in text:
        return sa.URL.create("sqlite", database=str(Path(text).expanduser()))
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise OperatorError("the database URL cannot be read") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise OperatorError("the database is a file, a sqlite:///file or a postgresql:// URL")
    return url


def connect(url: sa.URL) -> sa.Engine:
    if url.drivername == "sqlite":
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            raise OperatorError(
                f"records need SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}:"
                " use a newer Python, or PostgreSQL with --database"
            )
        return sa.create_engine(url, connect_args={"timeout": PATIENCE}, json_serializer=_json_of)
    patience = {"connect_timeout": str(PATIENCE), "tcp_user_timeout": str(PATIENCE * 1000)}
    try:
        patient = url.set(query={**patience, **url.query})
        engine = sa.create_engine(patient, pool_pre_ping=True, json_serializer=_json_of)
    except ImportError:
        raise OperatorError(
            "PostgreSQL needs its driver: pip install 'castlewall[postgresql]'"
        ) from None
    sa.event.listen(engine, "connect", _set_time_limits)
    return engine


def _set_time_limits(connection: sa.engine.interfaces.DBAPIConnection, _record: object) -> None:
    with closing(connection.cursor()) as cursor:
        cursor.execute(f"SET lock_timeout = '{PATIENCE}s'")
        cursor.execute(f"SET statement_timeout = '{STATEMENT_SECONDS}s'")
    connection.commit()


def lock_for_migration(connection: sa.Connection) -> None:
    """Other servers wait until this transaction ends."""
    if connection.dialect.name == "sqlite":
        # Readers then never wait for a writer. Of two servers that switch at once one is turned
        # away, which is no loss: the mode is kept in the file.
        with suppress(sa.exc.OperationalError):
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")  # tables can be large
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))


def trouble_with_file(file: Path, seconds: float) -> str | None:
    """What is wrong with an SQLite file, as far as can be seen in this time."""
    if shutil.disk_usage(file).free < LEAST_DISK:
        return "its disk is full"
    end = time.monotonic() + seconds
    try:
        # A connection of its own has no sound copies of damaged pages in memory.
        with closing(sqlite3.connect(file, PATIENCE)) as connection:
            connection.set_progress_handler(lambda: time.monotonic() > end, 1000)
            (found,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        return None if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT else str(error)
    return None if found == "ok" else "its file is damaged"


def now(connection: sa.Connection) -> int:
    """Milliseconds since 1970, by the one clock that all servers of this database share."""
    if connection.dialect.name == "sqlite":
        return time.time_ns() // 10**6
    return int(connection.execute(_CLOCK).scalar_one().timestamp() * 1000)


def add_if_missing(connection: sa.Connection, table: sa.Table, **row: object) -> bool:
    """Whether the row was new."""
    return connection.execute(_insert(connection.dialect.name, table), row).first() is not None


def add_those_missing(
    connection: sa.Connection, table: sa.Table, rows: list[dict[str, Any]]
) -> None:
    connection.execute(_insert(connection.dialect.name, table), rows).close()


@cache
def _insert(dialect: str, table: sa.Table) -> sa.Executable:
    insert = sqlite.insert if dialect == "sqlite" else postgresql.insert
    return insert(table).on_conflict_do_nothing().returning(*table.primary_key)


def in_one_row(
    dialect: str, query: "sa.Select[*tuple[Any, ...]]", *, unparsed: bool = False
) -> sa.Executable:
    """All its rows as one JSON list of lists, in any order. With none, it may be null.

    SQLite's driver lets other threads run at every row, and on a busy server waits to get back.
    """
    columns = query.subquery().c
    if dialect == "sqlite":
        rows = sa.func.json_group_array(sa.func.json_array(*columns), type_=sa.JSON)
    else:
        rows = sa.func.json_agg(sa.func.json_build_array(*columns), type_=sa.JSON)
    return sa.select(sa.cast(rows, sa.Text) if unparsed else rows)


def rows_at_once(connection: sa.Connection, query: "sa.Select[*tuple[Any, ...]]") -> list[Any]:
    """By `in_one_row`. SQLite gives a flag as 0 or 1."""
    return connection.scalar(in_one_row(connection.dialect.name, query)) or []
