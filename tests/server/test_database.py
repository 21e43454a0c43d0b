"""The database's format. Every release must open tests/released/database-1.sql."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from castlewall import rules
from castlewall.puzzle import Solution
from castlewall.server.records import attempts, ranking, tables
from castlewall.server.records.database import Database, DatabaseAway


def restored(folder, *changes):
    dump = (Path(__file__).parents[1] / "released" / "database-1.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(folder / "records.sqlite3")) as connection:
        connection.executescript("\n".join([dump, *changes]))
    return closing(Database(str(folder / "records.sqlite3")))


def test_a_database_of_the_first_release_opens(tmp_path):
    with restored(tmp_path) as database, database.transaction() as connection:
        times = [(time.name, time.milliseconds) for time in ranking.ranking(connection, "4x4-01")]
        assert times == [("Åsa 王", 9_250), (None, 31_000)]
        helped = attempts.of_player(connection, "c" * 32, ["4x4-01"])["4x4-01"]
        assert (helped.cause, helped.milliseconds) == ("help", 4_000)
        daily = attempts.stored_chart(connection, "daily-2026-12-21")
        mine = attempts.of_player(connection, "a" * 32, ["daily-2026-12-21"])["daily-2026-12-21"]
        assert rules.check(daily, Solution(daily, tuple(mine.solution)).links) == []


def test_a_database_of_a_later_release_is_left_alone(tmp_path):
    with (
        restored(tmp_path, "UPDATE alembic_version SET version_num = '9999';") as database,
        pytest.raises(DatabaseAway, match="newer release"),
        database.transaction(),
    ):
        pass


def test_the_migrations_make_the_tables_that_the_code_expects(servers):
    with closing(Database(str(servers[0].database))) as database, database.transaction() as link:
        assert compare_metadata(MigrationContext.configure(link), tables.metadata) == []


OPEN_EACH_WHEN_TOLD = """
import sys
from castlewall.server.records.database import Database
for line in sys.stdin:
    with Database(line.strip()).transaction():
        print("open", flush=True)
"""


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_two_processes_migrate_an_empty_database_at_the_same_instant(kind, request, tmp_path):
    if kind == "sqlite":
        databases = [tmp_path / f"{n}.sqlite3" for n in range(20)]
    else:
        databases = [request.getfixturevalue("cluster").new_database() for _ in range(3)]
    command = [sys.executable, "-c", OPEN_EACH_WHEN_TOLD]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as one, subprocess.Popen(command, **pipes) as other:
        for database in databases:
            for process in (one, other):
                print(database, file=process.stdin, flush=True)
            assert one.stdout.readline() == other.stdout.readline() == "open\n"
