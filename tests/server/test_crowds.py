"""Visitors who are silent, who send too much, or who all come at once."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from select import select

import pytest

from benchmarks.hostile import Target
from castlewall.server.connections import raise_file_limit
from tests.server.players import Player, answer, eventually, unused_chart
from tests.support.loop import awaited
from tests.support.server import serving

POST = b"POST /app/open HTTP/1.1\r\nhost: localhost\r\ncontent-length: %d\r\n\r\n"


def connect(stack, server, start):
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
    with suppress(ConnectionError):
        connection.sendall(start)
    return connection


def is_closed(connection):
    try:
        return bool(select([connection], [], [], 0)[0]) and not connection.recv(2**16)
    except ConnectionError:
        return True


@pytest.mark.slow
def test_a_silent_or_dripping_connection_is_closed_within_45_seconds(server):
    head, whole = b"GET / HTTP/1.1\r\nx: ", b"GET /healthz HTTP/1.1\r\nhost: localhost\r\n\r\n"
    with ExitStack() as stack:
        silent = [connect(stack, server, start) for start in (b"", b"GET / HT", POST % 9)]
        dripping = [connect(stack, server, start) for start in (head, POST % 999, whole + head)]
        began = time.monotonic()
        while not all(map(is_closed, silent + dripping)):
            assert time.monotonic() < began + 45
            for connection in dripping:
                with suppress(ConnectionError):
                    connection.sendall(b" ")
            time.sleep(1)
        assert time.monotonic() > began + 25


def test_silent_connections_make_way_when_files_run_out(arrive):
    limited = ("bash", "-c", 'ulimit -n 300 && exec "$@"', "-", sys.executable, "-m", "castlewall")
    with serving(command=limited, stderr=subprocess.PIPE) as server, ExitStack() as stack:
        player, silent = arrive(server), []
        for _ in range(8):
            silent += [connect(stack, server, b"GET / HT") for _ in range(50)]
            assert player.get("/").is_success
        assert is_closed(silent[0])
        assert not is_closed(silent[-1])
    with server.process.stderr as complaints:
        assert complaints.read() == ""


def test_large_requests_that_never_end_take_only_so_much_memory(server, guest):
    with ExitStack() as stack:
        sent = [connect(stack, server, POST % 2**21 + b" " * 2_000_000) for _ in range(30)]
        (refused, *_), _, _ = select(sent, [], [], 20)
        assert refused.recv(12) == b"HTTP/1.1 503"
        guest.ask("/app/deal", {"level": 1})
    large = b'{"level": 1}'.ljust(2_000_000)
    eventually(lambda: guest.post("/app/deal", content=large).is_success)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's table of sockets")
def test_48_mb_of_large_requests_are_held_and_no_more():
    def is_read():
        """Nothing that was sent still lies in the system."""
        rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
        ours = [row for row in rows if f":{server.port:04X}" in row[1] + row[2]]
        return all(row[4] == "00000000:00000000" for row in ours if row[3] == "01")

    def status(size):
        return player.post("/app/deal", content=b'{"level": 1}'.ljust(size)).status_code

    with serving() as server, Player(server) as player, ExitStack() as stack:
        for _ in range(24):
            connect(stack, server, POST % 2**21 + b" " * (2**21 - 2**12))
        eventually(is_read)
        assert (status(24 * 2**12), status(24 * 2**12 + 1)) == (200, 503)


@pytest.mark.slow
def test_2000_finishes_at_once_are_all_stored(servers):
    async def main():
        for n in range(2000):
            await targets[n % 2].ask(f"/app/charts/{chart.id}/start", {}, n)
        path, wall = f"/app/charts/{chart.id}/finish", {"walls": answer(chart.puzzle)}
        return await asyncio.gather(*(targets[n % 2].ask(path, wall, n) for n in range(2000)))

    raise_file_limit()
    chart = unused_chart()
    targets = [Target(each.port, each.processes()[0], each.database) for each in servers]
    answers = awaited(main())
    assert {each.status for each in answers} == {200}
    assert {json.loads(each.body)["attempt"]["cause"] for each in answers} == {None}
