"""What goes wrong on a running server, and what it costs."""

import json
import signal
import socket
import subprocess
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from select import select

import psutil
import pytest

from tests.server.players import answer, endless, eventually, link_of, unused_chart
from tests.support.server import Server, serving


@pytest.fixture(scope="module")
def patient():
    """A server whose solver would not give up before any test does."""
    with serving(workers=1, solve_seconds=600) as server:
        yield server


def send_endless(server):
    """Closing the connection abandons the request."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    body = json.dumps({"puzzle": link_of(endless())})
    connection.request("POST", "/api/v1/solve", body, {"content-type": "application/json"})
    return closing(connection)


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def workers(server):
    """They are forked by a child of the server."""
    own, *others = server.processes()
    return set(others) - set(own.children())


def hard_at_work(server):
    with suppress(psutil.NoSuchProcess):
        return next((w for w in workers(server) if w.cpu_times().user > 0.2), None)


@pytest.mark.slow
def test_an_abandoned_request_stops_costing_cpu(patient):
    with send_endless(patient):
        worker = eventually(lambda: hard_at_work(patient))
    eventually(lambda: not alive(worker))


def test_a_request_outlives_the_worker_that_was_killed_under_it(patient):
    with send_endless(patient):
        first = eventually(lambda: hard_at_work(patient))
        first.kill()
        eventually(lambda: not alive(first))
        second = eventually(lambda: hard_at_work(patient))
    eventually(lambda: not alive(second))


def test_every_process_of_the_engine_can_be_killed(patient, arrive):
    player = arrive(patient)
    player.ask("/api/v1/levels/1/board")
    engine = [p for p in patient.processes()[1:] if "forkserver" in " ".join(p.cmdline())]
    assert len(engine) >= 2
    for process in engine:
        process.kill()
    eventually(lambda: not any(map(alive, engine)))
    player.ask("/api/v1/levels/1/board")


def test_a_full_queue_says_when_to_come_back_and_pages_go_on(patient, arrive):
    with ExitStack() as stack:
        waiting = {
            c.sock: c for c in (stack.enter_context(send_endless(patient)) for _ in range(40))
        }
        (answered, *_), _, _ = select(list(waiting), [], [], 60)
        refused = waiting[answered].getresponse()
        assert (refused.status, refused.headers["retry-after"]) == (503, "5")
        assert "busy" in json.load(refused)["detail"]
        arrive(patient).ask("/app/atlas")
    eventually(lambda: arrive(patient).get("/api/v1/levels/1/board").status_code == 200)


def test_postgresql_that_is_away_costs_only_the_records(cluster, postgresql_servers, arrive):
    ann, bob = map(arrive, postgresql_servers)
    chart, other = unused_chart().id, unused_chart().id
    ann.start(chart)
    with cluster.away():
        assert ann.ask("/healthz") == {"status": "ok", "records": "away"}
        atlas = ann.ask("/app/atlas")
        assert (atlas["reachable"], len(atlas["charts"])) == (False, 96 + 64)
        assert not ann.ask("/app/daily")["reachable"]
        assert bob.start(other)["attempt"]["cause"] == "unreachable"
        board = bob.ask("/api/v1/levels/1/board")
        assert bob.ask("/api/v1/solve", {"puzzle": board["url"]})["verdict"] == "unique"
        refused = ann.post(f"/app/charts/{chart}/finish", json={"walls": answer(ann.puzzle)})
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "5")
    assert ann.finish(chart)["record"]["yours"]
    assert bob.sees(chart)["record"]


def test_a_server_starts_without_its_database_and_finds_it_later(tmp_path, arrive, chart):
    (blocked := tmp_path / "records.sqlite3").mkdir()
    with serving(database=blocked) as server:
        player = arrive(server)
        assert not player.ask("/app/atlas")["reachable"]
        blocked.rmdir()
        eventually(lambda: player.ask("/app/atlas")["reachable"])
        assert player.solve(chart)["record"]["yours"]


@pytest.mark.slow
@pytest.mark.parametrize("how", ["ctrl-c", "terminate", "kill"])
def test_no_process_is_left_behind(how):
    with (
        serving(solve_seconds=600, ready_boards=1, stderr=subprocess.PIPE) as server,
        send_endless(server),
        server.process.stderr as complaints,
    ):
        eventually(lambda: hard_at_work(server))
        family = server.processes()
        if how == "ctrl-c":
            server.stop(signal.SIGINT)  # a terminal sends it to the whole group
            assert server.process.returncode == 0
        else:
            getattr(server.process, how)()
        eventually(lambda: not any(map(alive, family)))
        assert "Traceback" not in complaints.read()


def test_a_busy_port_gets_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        server = Server(port=port, database=tmp_path / "records.sqlite3", stderr=subprocess.PIPE)
        _, message = server.process.communicate(timeout=60)
    assert server.process.returncode == 2
    assert message.startswith(f"castlewall: port {port} is in use")
    assert message.count("\n") == 1
