"""A proxy on this machine that drops, hangs and slows the connections to a host of ours.

with poor_line(host) as line:
    line.plan(seed=1, within=9_000_000)
    page.goto(f"{line.url}/")
"""

import random
import socket
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Lock, Thread

SLOW = 50_000  # bytes a second, which is 400 kbit/s


class Line(ThreadingTCPServer):
    """Its troubles are timed by the bytes that the host has sent, and so by no machine's speed."""

    daemon_threads, request_queue_size = True, 128

    def __init__(self, host):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target = ("127.0.0.1", host.port)
        self.origin = f"http://127.0.0.1:{self.server_address[1]}"
        self.url = host.url.replace(host.origin, self.origin)
        self.sent = 0
        self.ahead = []  # (bytes sent, trouble, seconds), the soonest first
        self._until = dict.fromkeys(("drop", "hang", "slow"), 0)
        self._open, self._lock = set(), Lock()

    def plan(self, seed, within, count=6):
        dice = random.Random(seed)
        # As many among the small files at the start as among the large ones.
        moments = sorted(int(within ** dice.uniform(0.78, 1)) for _ in range(count))
        troubles = dice.sample((list(self._until) * count)[:count], count)
        self.ahead = [
            (at, it, dice.uniform(1, 3)) for at, it in zip(moments, troubles, strict=True)
        ]

    def begin(self, trouble, seconds=float("inf")):
        """A drop breaks every connection. A hang holds their bytes back until it is over."""
        self._until[trouble] = time.monotonic() + seconds
        if trouble == "drop":
            _close(*self._open.copy())

    def mend(self):
        self._until = dict.fromkeys(self._until, 0)

    def has(self, trouble):
        return time.monotonic() < self._until[trouble]

    def carry(self, browser):
        if self.has("drop"):
            return
        with socket.create_connection(self.target) as host:
            for each in (browser, host):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._open.add(browser)
            Thread(target=self._pump, args=(browser, host, False), daemon=True).start()
            self._pump(host, browser, True)
            self._open.discard(browser)

    def _pump(self, source, sink, counts):
        with suppress(OSError):
            while chunk := source.recv(16_384):
                if counts:
                    self._count(len(chunk))
                while self.has("hang"):
                    time.sleep(0.05)
                sink.sendall(chunk)
        _close(source, sink)

    def _count(self, size):
        with self._lock:
            self.sent += size
            if self.ahead and self.sent >= self.ahead[0][0]:
                self.begin(*self.ahead.pop(0)[1:])
            if self.has("slow"):
                time.sleep(size / SLOW)


class _Connection(BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            self.server.carry(self.request)


def _close(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)


@contextmanager
def poor_line(host):
    with Line(host) as line:
        Thread(target=line.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield line
        finally:
            line.mend()
            line.begin("drop")
            line.shutdown()
