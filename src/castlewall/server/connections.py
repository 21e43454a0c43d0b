"""Connections that are silent, or that send a request drop by drop, are closed."""

import asyncio
import socket
import struct
import sys
import time
from contextlib import suppress
from typing import ClassVar

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

REQUEST_SECONDS = 30  # to send a whole request, or to take more of an answer
MOST_CONNECTIONS = 10_000
SPARE_FILES = 200  # for the workers, the database and modules that load late

_LAST_DATA_RECEIVED = struct.Struct("52xI")  # in Linux's `struct tcp_info`
_CLOCK_TICK = 10  # milliseconds, at most


def raise_file_limit() -> None:
    """Many systems allow 1,024 open files until a program asks for more."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_CONNECTIONS + SPARE_FILES
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard % 2**63), hard))
        files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
        WatchedConnection.most = max(files - SPARE_FILES, files // 2)


class WatchedConnection(H11Protocol):
    """Also notes, as `arrived` in a request's state, when its last byte came."""

    most = MOST_CONNECTIONS
    _awaited: ClassVar[dict["WatchedConnection", asyncio.TimerHandle]] = {}  # the oldest first

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()
        if len(self.connections) > self.most:
            next(iter(self._awaited))._drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def handle_events(self) -> None:
        super().handle_events()
        if self.transport.get_protocol() is not self:
            self._stop_waiting()  # it is a live connection now, which rooms/lines.py watches
        elif self.conn.their_state in (h11.DONE, h11.MUST_CLOSE) and self.scope:
            self.scope["state"].setdefault("arrived", time.monotonic() - self._unread_for())
            self._stop_waiting()
        else:
            self._await_request()

    def _unread_for(self) -> float:
        """The seconds that the request lay in the system while we were busy, which Linux tells."""
        if sys.platform != "linux" or self.scope["method"] != "POST":
            return 0
        info = self.transport.get_extra_info("socket").getsockopt(
            socket.IPPROTO_TCP, socket.TCP_INFO, _LAST_DATA_RECEIVED.size
        )
        (milliseconds,) = _LAST_DATA_RECEIVED.unpack(info)
        return max(0, int(milliseconds) - _CLOCK_TICK) / 1000

    def _await_request(self) -> None:
        if self not in self._awaited:
            self._awaited[self] = self.loop.call_later(REQUEST_SECONDS, self._drop)

    def _stop_waiting(self) -> None:
        if timer := self._awaited.pop(self, None):
            timer.cancel()

    def _drop(self) -> None:
        self._stop_waiting()
        self.transport.abort()
