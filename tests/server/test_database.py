"""The database's format. Every release must open those of tests/released/."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command, config
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from castlewall import rules
from castlewall.charts.atlas import charts
from castlewall.exact import solve
from castlewall.puzzle import Solution
from castlewall.server.records import (
    attempts,
    contest_tables,  # noqa: F401
    copies,
    dialects,
    erasure,
    expiry,
    linking,
    names,
    ranking,
    room_tables,  # noqa: F401
    tables,
)
from castlewall.server.records.database import Database, DatabaseAway
from castlewall.server.rooms.contests import rounds, short_codes

RELEASED = Path(__file__).parents[1] / "released"
SECRETS = json.loads((RELEASED / "cookies-and-codes.json").read_text(encoding="utf-8"))


def restored(folder, *changes, version=1):
    dump = (RELEASED / f"database-{version}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(folder / "records.sqlite3")) as connection:
        connection.executescript("\n".join([dump, *changes]))
    return closing(Database(str(folder / "records.sqlite3")))


@pytest.fixture
def version():
    return 1


@pytest.fixture(params=["sqlite", "postgresql"])
def released(request, tmp_path, version):
    """A release's database. PostgreSQL gets the tables of that time, and the same rows."""
    with restored(tmp_path, version=version) as database:
        if request.param == "sqlite":
            yield database
            return
    url = request.getfixturevalue("cluster").new_database()
    source = sa.create_engine(f"sqlite:///{database.file}", poolclass=sa.NullPool)
    target = sa.create_engine(dialects.database_url(url), poolclass=sa.NullPool)
    with source.begin() as old, target.begin() as new:
        settings = config.Config(attributes={"connection": new})
        settings.set_main_option("script_location", "castlewall.server.records:migrations")
        command.upgrade(settings, f"{version:04}")
        (found := sa.MetaData()).reflect(old)
        for each in found.sorted_tables:
            rows = [row._asdict() for row in old.execute(each.select())]
            if rows and each.name != "alembic_version":
                new.execute(sa.Table(each.name, sa.MetaData(), autoload_with=new).insert(), rows)
    with closing(Database(url)) as database:
        yield database


def test_a_database_of_the_first_release_opens(released):
    with released.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
        assert expiry.prune(connection) == 0
        times = [(time.name, time.milliseconds) for time in ranking.ranking(connection, "4x4-01")]
        assert times == [("Åsa 王", 9_250), (None, 31_000)]
        helped = attempts.of_player(connection, "c" * 32, ["4x4-01"])["4x4-01"]
        assert (helped.cause, helped.milliseconds) == ("help", 4_000)
        daily = attempts.stored_chart(connection, "daily-2026-12-21")
        mine = attempts.of_player(connection, "a" * 32, ["daily-2026-12-21"])["daily-2026-12-21"]
        assert rules.check(daily, Solution(daily, tuple(mine.solution)).links) == []


@pytest.mark.parametrize("version", [5])
def test_an_erasure_can_be_taken_back_after_an_upgrade(released):
    player = linking.Device(SECRETS["player"], "").player
    with released.transaction() as connection:
        erasure.take_back(connection, player, SECRETS["receipt"])
        assert ranking.records(connection)["4x4-01"].name == "Zoë"


@pytest.mark.parametrize("version", [6])
def test_a_copy_and_its_devices_open(released, monkeypatch):
    monkeypatch.setattr(expiry, "from_now", lambda later: later)  # or the link would have expired
    own, new = linking.Device(SECRETS["player"], SECRETS["device"]), linking.Device("a", "b")
    with released.transaction() as connection:
        found = copies.exchange(connection, own.player, own.id, copies.Exchange(), 0)
        assert linking.join(connection, new, SECRETS["code"], "")[0] == own.token
    records = dict(json.loads(found.records))
    assert found.state.linked and records.pop("drafts/gone") is None
    stored = json.loads((RELEASED / "browser-release-3.json").read_text(encoding="utf-8"))
    assert records == {n: stored[f"castlewall/{n}"] for n in ("solves/level-1", "drafts/pewmqz")}


def test_what_nobody_can_come_back_to_is_pruned(released, monkeypatch):
    def ids_after(milliseconds):
        with monkeypatch.context() as later:
            later.setattr(expiry, "from_now", lambda _: int(1000 * time.time()) + milliseconds)
            expiry.prune(connection)
        ids = set(connection.scalars(sa.select(tables.attempts.c.player)))
        assert set(connection.scalars(sa.select(tables.players.c.id))) == ids
        return ids - {"a" * 32, "b" * 32, "c" * 32}

    chart = charts()[5]
    with released.transaction() as connection:
        for name in ("gone", "back", "quick"):
            attempts.start(connection, attempts.Player(name, False), chart.id, chart.puzzle, None)
        expiry.renew(connection, "back")
        wall = attempts.SentWall(solve(chart.puzzle).solution, None, None, time.monotonic())
        attempts.record_win(connection, attempts.Player("quick", False), chart.id, wall, 0)
        names.set_name(connection, attempts.Player("quick", False), "Quick")
        assert ids_after(expiry.HOUR - 60_000) == {"gone", "back", "quick"}
        assert ids_after(expiry.HOUR + 60_000) == ids_after(400 * expiry.DAY) == {"back", "quick"}
        assert ids_after(402 * expiry.DAY) == {"quick"}
        assert ranking.records(connection)[chart.id].name == "Quick"
        assert len(ranking.ranking(connection, "4x4-01")) == 2


def test_a_time_runs_to_the_arrival_and_late_news_of_help_still_counts(released):
    chart, player = charts()[5], attempts.Player("new")
    solution = solve(chart.puzzle).solution
    with released.transaction() as connection:
        attempts.start(connection, player, chart.id, chart.puzzle, None)
        earlier = tables.attempts.c.started - 100_000
        connection.execute(tables.attempts.update().values(started=earlier))
        now = time.monotonic()
        wall = attempts.SentWall(solution, None, None, arrived=now - 40)
        attempts.record_win(connection, player, chart.id, wall, 0)
        assert 59_000 < ranking.records(connection)[chart.id].milliseconds < 70_000
        attempts.note_help(connection, player.id, {chart.id: chart.puzzle}, when=now - 20)
        assert chart.id in ranking.records(connection)
        attempts.note_help(connection, player.id, {chart.id: chart.puzzle}, when=now - 60)
        assert chart.id not in ranking.records(connection)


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
import time
from castlewall.server.records.database import Database
for line in sys.stdin:
    with Database(line.strip()).transaction():
        print("open", flush=True)
"""


@pytest.mark.slow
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


@pytest.mark.parametrize("version", [4])
def test_an_older_contest_gets_a_short_code_and_stays_a_race(released):
    with released.transaction() as connection:
        (contest,) = rounds.every(connection)
    assert short_codes.read(contest.short_code) == contest.short_code
    assert (contest.practice, contest.missed, contest.made > 0) == (False, 0, True)
