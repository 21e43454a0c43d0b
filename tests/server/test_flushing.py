"""With SQLite, nothing is told before the disk has it, and no other work waits for the disk."""

import asyncio
import os
from contextlib import closing
from threading import Semaphore

import pytest
import sqlalchemy as sa

from castlewall.server.records.database import Database, DatabaseAway
from castlewall.server.records.tables import players
from tests.support.clock import settle, until
from tests.support.loop import awaited


@pytest.fixture
def database(tmp_path):
    """Named by a link, since SQLite keeps its log beside the file itself."""
    (tmp_path / "link").symlink_to(tmp_path / "records")
    with closing(Database(str(tmp_path / "link"))) as database:
        with database.transaction():
            pass
        yield database


@pytest.fixture
def disk(monkeypatch):
    return lambda flush: monkeypatch.setattr(os, "fdatasync", flush, raising=False)


def add(connection, name):
    connection.execute(sa.insert(players), {"id": name})


def count(connection):
    return connection.scalar(sa.select(sa.func.count()).select_from(players))


def test_work_goes_on_during_a_flush_and_is_told_after_the_next(database, disk, tmp_path):
    async def main():
        first = asyncio.create_task(database.run(add, "a"))
        await until(lambda: flushed)
        later = [asyncio.create_task(database.run(add, name)) for name in "bc"]
        later.append(asyncio.create_task(database.run(count)))
        later.append(asyncio.create_task(database.run(reached.append)))
        await until(lambda: reached)
        await settle()
        assert not any(task.done() for task in (first, *later))
        turns.release()
        await first
        await settle()
        assert not any(task.done() for task in later)
        turns.release()
        assert await asyncio.gather(*later) == [None, None, 3, None]
        assert await database.run(count) == 3

    flushed, reached, turns = [], [], Semaphore(0)
    disk(lambda file: flushed.append(os.fstat(file).st_ino) or turns.acquire(timeout=60))
    awaited(main())
    assert flushed == [(tmp_path / "records-wal").stat().st_ino] * 2


def test_a_write_that_the_disk_does_not_take_is_an_outage(database, disk):
    def fail(_file):
        raise OSError("the disk is broken")

    disk(fail)
    with pytest.raises(DatabaseAway, match="broken"), database.transaction() as connection:
        add(connection, "a")
    with pytest.raises(DatabaseAway, match="broken"):
        awaited(database.run(add, "b"))
    disk(os.fsync)
    awaited(database.run(add, "c"))
