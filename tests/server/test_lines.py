"""Live connections: who may open one, and what each limit says."""

import asyncio
import sys
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from castlewall.puzzle import Puzzle
from castlewall.server.codes import is_code, new_code
from castlewall.server.rooms import lines
from tests.server.players import eventually
from tests.support.live import Connection, Seated, post_board, share, wall
from tests.support.loop import awaited
from tests.support.server import serving

PUZZLE = Puzzle(6, 6, {})
ANYWHERE = "/app/live/together/none"
PING = '{"type": "ping"}'
WITH_LOW_LIMITS = """
from castlewall.cli import main
from castlewall.server import connections
from castlewall.server.rooms import lines, shared_board, together
connections.REQUEST_SECONDS, lines.SILENT_SECONDS = 2, 15
lines.MOST_FROM_AN_ADDRESS, lines.MOST_LINES, together.MOST_IN_A_DAY = 2, 3, 2
shared_board.MOST_MOVES, shared_board.MOST_CHANGES = 3, 2
main()
"""


def from_address(address):
    return {"additional_headers": {"x-forwarded-for": address}}


def test_codes_are_long_and_survive_a_chat_app():
    codes = {new_code() for _ in range(1000)}
    assert len(codes) == 1000
    assert all(is_code(code) and code.isalnum() for code in codes)
    assert len(set("".join(codes))) == 62


def test_only_our_own_pages_may_open_a_line(server):
    for origin in ("http://other.example", "null", f"{server.url}0"):
        with pytest.raises(InvalidStatus, match="403"):
            Connection(server, ANYWHERE, origin=origin)
    with Connection(server, ANYWHERE, origin=server.url) as line:
        line.send("ping")
        assert line.next("pong")


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        *((text, "JSON object") for text in ("", "{", "[]", '{"type": 1}', b"\xff", "[" * 60_000)),
        ('{"type": "hello"}', "player"),
        (PING.ljust(2**16 + 1), "64 KB"),
    ],
    ids=range(8),
)
def test_a_bad_message_ends_the_line_with_the_cause(server, sent, cause):
    with Connection(server, ANYWHERE) as line:
        line.socket.send(sent)
        refusal = line.next("refused")
        assert cause in refusal["detail"] and refusal["final"]
        with pytest.raises(ConnectionClosed):
            line.next()


def test_a_huge_message_is_not_read_and_a_flood_is_stopped(server):
    with Connection(server, ANYWHERE) as line, pytest.raises(ConnectionClosed):
        line.socket.send("x" * (lines.LARGEST_FRAME + 1))
        line.next()
    with Connection(server, f"{ANYWHERE}?language=de") as line:
        line.socket.send("{")
        assert "must be" not in line.next("refused")["detail"]
    with Connection(server, ANYWHERE) as line:
        for kilobytes in [64] * 9 + [14]:  # each counts as one more than that, so 600 in all
            line.socket.send(PING.ljust(1024 * kilobytes))
            assert line.next("pong")
        line.send("ping")
        refusal = line.next("refused")
        assert "600 in 10 s" in refusal["detail"] and not refusal["final"]


class Socket:
    """Its reader takes all that it is sent, or nothing."""

    def __init__(self, reads):
        self.scope, self.path_params = {"type": "websocket"}, {}
        self.headers = self.query_params = {}
        self.reads, self.taken = reads, 0

    async def accept(self):
        pass

    async def receive(self):
        await asyncio.Future()

    async def send_text(self, _text):
        if not self.reads:
            await asyncio.Future()
        self.taken += 1


def test_a_slow_reader_is_cut_off_and_holds_up_no_one():
    async def broadcast():
        sockets, everyone, open_lines = [Socket(False), Socket(True)], [], lines.Lines()

        async def handler(line):
            everyone.append(line)
            await line.receive()

        serving = [asyncio.create_task(open_lines.serve(each, "", handler)) for each in sockets]
        await asyncio.sleep(0)
        for _ in range(100):
            for line in everyone:
                line.send("x" * 2**15)
            await asyncio.sleep(0)
        await asyncio.wait_for(serving[0], 60)
        return serving[1].done(), sockets[1].taken, everyone[0]._outbox.qsize()

    ended, taken, held = awaited(broadcast())
    assert (ended, taken) == (False, 100)
    assert held <= 33


@pytest.mark.slow
def test_each_limit_refuses_with_its_cause():
    with serving(command=(sys.executable, "-c", WITH_LOW_LIMITS)) as server, ExitStack() as stack:

        def sit(address):
            return stack.enter_context(Seated(server, code, **from_address(address)))

        code = share(server, PUZZLE)
        share(server, PUZZLE)
        assert "2 boards in a day" in post_board(server, PUZZLE).json()["detail"]
        ann, silent = sit("192.0.2.1"), sit("192.0.2.1")
        assert "Your address has 2" in sit("192.0.2.1").first["detail"]
        assert sit("192.0.2.2").first["seat"] == 3
        assert "The server has 3" in sit("192.0.2.3").first["detail"]

        writes = [wall((0, n), (0, n + 1)) for n in range(3)]
        assert "2 marks changed" in ann.move(*writes)["detail"]
        assert [ann.move()["type"] for _ in range(3)] == ["move"] * 3
        assert "3 moves" in ann.move()["detail"]

        def silent_one_is_gone():
            ann.send("ping")
            ann.next("pong")
            return silent.socket.close_code

        # So a line that speaks has long outlived the time that a request is given.
        eventually(silent_one_is_gone)
        assert eventually(lambda: sit("192.0.2.1").first.get("seat"))


@pytest.mark.slow
def test_a_class_behind_one_address_fits_and_opening_a_line_counts_as_a_request():
    with serving(rate_limit=None) as server, ExitStack() as stack:
        codes = [share(server, PUZZLE) for _ in range(100)]
        pupils = [stack.enter_context(Seated(server, code)) for code in codes * 2]
        assert all(pupil.move(wall((0, 0), (0, 1)))["type"] == "move" for pupil in pupils)
    with serving(rate_limit="2/hour") as server, ExitStack() as stack:
        options = from_address("192.0.2.1")
        *_, last = (stack.enter_context(Connection(server, ANYWHERE, **options)) for _ in range(3))
        assert "Too many requests" in last.next("refused")["detail"]
