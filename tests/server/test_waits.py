"""Each wait and queue that docs/hosting.md limits, just under and just over."""

import asyncio
import socket
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing
from functools import partial
from threading import Event, Semaphore

import httpx
import pytest
import sqlalchemy as sa

from castlewall.charts.atlas import charts
from castlewall.exact import solve
from castlewall.server.app import create_app
from castlewall.server.options import Options
from castlewall.server.pool import lanes
from castlewall.server.pool.queues import PoolBusy
from castlewall.server.rate_limit import RateLimit
from castlewall.server.records import attempts
from castlewall.server.records.database import Database, DatabaseAway
from castlewall.server.refusals import Refused
from castlewall.server.routes import caller, previews
from castlewall.service import Reply
from tests.server.players import eventually
from tests.support.clock import Clock, until
from tests.support.loop import awaited

CHART = charts()[0]


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def database(tmp_path):
    with closing(Database(str(tmp_path / "records.sqlite3"))) as database:
        with database.transaction():
            pass
        yield database


async def ends_after(seconds, task, clock):
    await clock.run_for(seconds - 0.01)
    assert not task.done()
    await clock.run_for(0.02)
    await until(task.done)
    return task.result()


class StuckWorker:
    job_cpu, gives_way = 0, False

    async def run(self, _job, _seconds):
        await asyncio.Event().wait()

    def give_way(self):
        pass


@pytest.mark.parametrize(("cpu", "places", "room", "seconds"), [(0, 2, 32, 10), (1, 1, 4, 20)])
def test_so_many_jobs_wait_so_long_for_a_worker(cpu, places, room, seconds, clock, monkeypatch):
    async def main():
        pool, jobs = lanes.Pool(1), []
        for _ in range(places + room + 1):
            jobs.append(asyncio.create_task(pool.run(int, 3600)))
            await clock.run_for(cpu * lanes.MOMENT)  # after which it is known to be slow
        assert isinstance(jobs.pop().exception(), PoolBusy)
        assert not any(job.done() for job in jobs)
        with pytest.raises(PoolBusy):
            await ends_after(seconds - cpu * lanes.MOMENT, jobs[-1], clock)
        assert all(isinstance(job.exception(), PoolBusy) for job in jobs[places:])

    monkeypatch.setattr(StuckWorker, "job_cpu", cpu)
    monkeypatch.setattr(lanes, "Worker", StuckWorker)
    awaited(main())


@asynccontextmanager
async def visiting(folder):
    app = create_app(Options(database=str(folder / "records.sqlite3"), workers=1))
    try:
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            yield client
    finally:
        app.state.resources.stop_working()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("method", "path", "seconds", "status", "words"),
    [
        ("POST", "/app/nudge", 15 + 10, 422, "takes longer than is allowed"),
        ("GET", "/board/1/3/3/d10.d/", 4, 200, "A Castle Wall puzzle."),
    ],
)
def test_a_worker_that_hangs_is_given_up(method, path, seconds, status, words, tmp_path):
    async def main():
        async with visiting(tmp_path) as client:
            clock = Clock(patch)
            asking = asyncio.create_task(client.request(method, path))
            await until(begun.exists)
            answer = await ends_after(seconds, asking, clock)
        assert (answer.status_code, words in answer.text) == (status, True)

    begun = tmp_path / "begun"
    hang = partial(exec, f"import time; open({str(begun)!r}, 'w').close(); time.sleep(3600)", {})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(caller, "partial", lambda *_, **__: hang)
        awaited(main())


def test_a_database_that_gets_nothing_done_is_waited_for_6_seconds(database, clock):
    async def main():
        waiting = asyncio.create_task(database.run(lambda _: let_go.wait()))
        with pytest.raises(DatabaseAway):
            await ends_after(6, waiting, clock)

    let_go = Event()
    try:
        awaited(main())
    finally:
        let_go.set()


def test_a_database_that_moves_is_waited_for_60_seconds(database, clock):
    async def main():
        queue = [asyncio.create_task(database.run(lambda _: turns.acquire())) for _ in range(12)]
        for ahead in queue[:-1]:
            await clock.run_for(5)
            turns.release()
            await ahead
        with pytest.raises(DatabaseAway):
            await ends_after(5, queue[-1], clock)

    turns = Semaphore(0)
    try:
        awaited(main())
    finally:
        turns.release(12)


def seconds_until_refused(database, statement):
    with pytest.raises(DatabaseAway), database.transaction() as connection:
        began = time.monotonic()
        connection.execute(sa.text(statement))
    return time.monotonic() - began


@pytest.mark.slow
def test_a_lock_is_waited_for_3_seconds_and_a_statement_for_5(database, cluster):
    with closing(sqlite3.connect(database.file)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert 2.9 < seconds_until_refused(database, "DELETE FROM players") < 10
    with closing(Database(cluster.new_database())) as shared, shared.transaction() as other:
        other.execute(sa.text("LOCK TABLE players"))
        assert other.scalar(sa.text("SHOW lock_timeout")) == "3s"
        assert 2.9 < seconds_until_refused(shared, "DELETE FROM players") < 10
        assert seconds_until_refused(shared, "SELECT pg_sleep(7)") > 4.9


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps this limit")
def test_an_answer_that_lies_unread_for_30_seconds_is_dropped(server):
    def is_open():
        held = server.processes()[0].net_connections()
        return any(each.raddr == own and each.status == "ESTABLISHED" for each in held)

    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        own, began = deaf.getsockname(), time.monotonic()
        deaf.sendall(b"GET /app/client/first-board.js HTTP/1.1\r\nhost: localhost\r\n\r\n" * 200)
        eventually(is_open)
        while is_open():
            assert time.monotonic() < began + 75  # Linux looks only when it next probes the peer
            time.sleep(0.5)
    assert time.monotonic() > began + 29


def test_an_address_has_3000_requests_a_minute(monkeypatch):
    now = 0
    monkeypatch.setattr(time, "monotonic", lambda: now)
    limit = RateLimit(Options().rate_limit)
    for _ in range(3000):
        limit.count("192.0.2.1")
    now += 59.99
    with pytest.raises(Refused) as refused:
        limit.count("192.0.2.1")
    assert (refused.value.status, refused.value.retry_after) == (429, 1)
    now += 0.02
    limit.count("192.0.2.1")


@pytest.mark.parametrize(("spare", "cause"), [(-1, "too-fast"), (0, None)])
def test_a_ranked_finish_takes_60_ms_a_link(spare, cause, database, clock, monkeypatch):
    player, solution = attempts.Player("ann"), solve(CHART.puzzle).solution
    times = iter([0, 60 * len(solution.links) + spare])
    monkeypatch.setattr(attempts, "now", lambda _: next(times))
    with database.transaction() as connection:
        attempts.start(connection, player, CHART.id, CHART.puzzle, None)
        wall = attempts.SentWall(solution, None, None, time.monotonic())
        attempts.record_win(connection, player, CHART.id, wall, Options().quickest_link)
        assert attempts.of_player(connection, player.id, [CHART.id])[CHART.id].cause == cause


@pytest.mark.parametrize(("more", "drawings"), [(0, 2), (1, 3)])
def test_16_mb_of_previews_are_kept(more, drawings):
    class Drawer:
        async def perform(self, *_):
            drawn.append(Reply(200, " " * (8 * 2**20 - len("a") + more)))
            return drawn[-1]

    drawn, kept = [], previews._Previews()
    for board in "aba":
        awaited(kept.of(board, Drawer()))
    assert len(drawn) == drawings
