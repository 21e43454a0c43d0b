"""Live connections without a browser.

with Seated(server, share(server, puzzle)) as ann:
    ann.move(wall((0, 0), (0, 1)))
"""

import json
import secrets
from contextlib import suppress

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from castlewall.formats import own_json

PATIENCE = 60


def _spot(cell):
    return (2 * cell[0] + 1) * 256 + 2 * cell[1] + 1


def wall(a, b, mark=1):
    """The write that draws a link; with mark 0, that rubs it out."""
    return (_spot(a) + _spot(b)) // 2 * 8 + mark


def cross(cell):
    return _spot(cell) * 8 + 2


def post_board(server, puzzle, writes=()):
    body = {"puzzle": own_json.to_json(puzzle), "writes": list(writes)}
    url = f"{server.url}/app/together"
    return httpx.post(url, json=body, timeout=PATIENCE, trust_env=False, verify=False)


def share(server, puzzle, writes=()):
    """The code of a new shared board."""
    return post_board(server, puzzle, writes).raise_for_status().json()["code"]


class Connection:
    def __init__(self, server, path, **options):
        url = server.url.replace("http", "ws", 1) + path
        options = {"proxy": None, "open_timeout": PATIENCE, "max_queue": None, **options}
        self.socket = connect(url, **options).__enter__()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, kind, /, **more):
        with suppress(ConnectionClosed):  # `next` tells why
            self.socket.send(json.dumps({"type": kind, **more}))

    def next(self, *kinds, **having):
        """The next message of one of these types that has these values. Others are passed over."""
        while True:
            told = json.loads(self.socket.recv(PATIENCE))
            if told["type"] in kinds and having.items() <= told.items():
                return told
            assert told["type"] != "refused", told


class Seated(Connection):
    """`first` is the board as it stood, or the refusal."""

    def __init__(self, server, code, player=None, **options):
        super().__init__(server, f"/app/live/together/{code}", **options)
        self.player = player or secrets.token_urlsafe()
        self.send("hello", player=self.player)
        self.first = self.next("board", "refused")

    def offer(self, *writes, kind="draw", name=None):
        """Sends a move, and gives its id."""
        self.send("move", id=(name := name or secrets.token_hex(6)), kind=kind, writes=writes)
        return name

    def move(self, *writes, **more):
        """Sends a move, and gives the server's answer."""
        return self.next("move", "kept", "declined", id=self.offer(*writes, **more))
