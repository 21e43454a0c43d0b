"""A database that is slow, away, full or damaged costs only the records, and forgets no help."""

import asyncio
import resource
import sqlite3
import time
from contextlib import closing

import pytest
import sqlalchemy as sa

from castlewall.formats import own_json
from castlewall.generator import generate
from castlewall.server.records import database as databases
from castlewall.server.records import dialects
from castlewall.server.records.database import Database, DatabaseAway
from tests.server.players import eventually, link_of, unused_chart
from tests.support.loop import awaited
from tests.support.server import serving


def test_help_is_kept_while_the_database_is_away(cluster, postgresql_servers, arrive):
    here, there = postgresql_servers
    chart, daily = unused_chart().id, arrive(here).ask("/app/daily")["id"]
    browser, regular = arrive(here), arrive(here)
    attempts = {browser: chart, regular: daily}
    for player, name in attempts.items():
        player.start(name)
    with cluster.away():
        for player in attempts:
            player.ask("/app/solve", {"puzzle": link_of(player.puzzle)})
    browser.move_to(there)  # which was told nothing, like a server that has been restarted
    for player, name in attempts.items():
        finished = player.finish(name)
        assert finished["attempt"]["cause"] == "help"
        assert not (finished["record"] or {}).get("yours")  # other tests play the same daily board


@pytest.mark.slow
def test_the_public_routes_give_a_player_no_help_that_a_restart_could_forget(cluster, arrive):
    chart, database = unused_chart().id, cluster.new_database()
    with serving(database=database) as server:
        helped, refused, stranger = (arrive(server) for _ in range(3))
        eventually(lambda: stranger.ask("/healthz")["records"] == "ok")
        for player in (helped, refused):
            player.start(chart)
        asked = {"puzzle": link_of(helped.puzzle)}
        helped.ask("/api/v1/solve", asked)
        with cluster.away():
            for route in ("solve", "explain"):
                answer = refused.post(f"/api/v1/{route}", json=asked)
                assert (answer.status_code, list(answer.json())) == (503, ["detail"])
            assert stranger.ask("/api/v1/solve", asked)["verdict"] == "unique"
            server.stop()
    with serving(database=database) as server:
        for player, cause in ((helped, "help"), (refused, None)):
            player.move_to(server)
            eventually(lambda player=player: player.ask("/healthz")["records"] == "ok")
            assert player.finish(chart)["attempt"]["cause"] == cause


def test_a_locked_database_holds_up_no_hint_and_learns_of_help_later(sqlite_servers, arrive, chart):
    player, level = arrive(sqlite_servers[0]), own_json.to_json(generate(level=1, seed=1).puzzle)
    puzzle = player.start(chart)["puzzle"]
    player.ask("/app/nudge", {"puzzle": level})
    with closing(sqlite3.connect(sqlite_servers[0].database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for board in (level, puzzle):
            answer = player.post("/app/nudge", json={"puzzle": board})
            assert answer.is_success
            assert answer.elapsed.total_seconds() < dialects.PATIENCE
    eventually(lambda: player.sees(chart)["attempt"]["cause"] == "help")


def test_a_queue_that_moves_is_no_outage_and_one_that_stands_is(monkeypatch, tmp_path):
    async def main():
        await database.run(dialects.now)
        monkeypatch.setattr(databases, "SILENCE", 0.6)
        await asyncio.gather(*(database.run(lambda _: time.sleep(0.03)) for _ in range(40)))
        with pytest.raises(DatabaseAway, match="does not answer"):
            await database.run(lambda _: time.sleep(2))

    with closing(Database(str(tmp_path / "records.sqlite3"))) as database:
        awaited(main())


def test_a_statement_gives_up_on_another_connections_lock(cluster, monkeypatch):
    monkeypatch.setattr(dialects, "PATIENCE", 1)
    with closing(Database(cluster.new_database())) as database, database.transaction() as other:
        assert other.scalar(sa.text("SHOW statement_timeout")) == "5s"
        other.execute(sa.text("LOCK TABLE players"))
        with pytest.raises(DatabaseAway, match="lock timeout"), database.transaction() as ours:
            ours.execute(sa.text("SELECT * FROM players"))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits a running process")
def test_health_tells_of_a_file_that_cannot_grow_or_is_damaged(arrive, chart):
    def records():
        return player.ask("/healthz")["records"]

    with serving() as server:
        player = arrive(server)
        eventually(lambda: records() == "ok")
        player.solve(chart)
        before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, before[1]))
        assert records() == "away"
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
        eventually(lambda: records() == "ok")
        with closing(sqlite3.connect(server.database)) as other:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            find = "SELECT rootpage FROM sqlite_master WHERE name = 'attempts'"
            (page,) = other.execute(find).fetchone()
        with server.database.open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"\xff" * 4096)
        assert records() == "away"
