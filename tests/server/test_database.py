"""The database's format. `first_release.sql` is never edited: every release must open it."""

import sqlite3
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
    dump = Path(__file__).with_name("first_release.sql").read_text(encoding="utf-8")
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
