"""Live connections: JSON objects both ways over a WebSocket, within limits.

The other end is client/platform/live.js. A line that is refused is first told why, as
`{"type": "refused", "detail": "One sentence.", "final": false}`; unless that is final, the
client comes back by itself.
"""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from castlewall import words
from castlewall.errors import PuzzleError
from castlewall.server.refusals import RETRY_SOON, Refused, as_refused, language_of
from castlewall.server.shares import within_share
from castlewall.service.refusals import REFUSABLE, refusal_of
from castlewall.service.writing import write_json
from castlewall.words import message

log = logging.getLogger(__name__)

MOST_LINES = 5_000
MOST_FROM_AN_ADDRESS = 1_000
LARGEST_MESSAGE = 64 * 1024
LARGEST_FRAME = 2 * LARGEST_MESSAGE  # beyond this the library closes the line unread, with 1009
MOST_MESSAGES, RATE_SECONDS = 600, 10  # each full kilobyte of a message counts as one more
MOST_UNSENT = 2**20  # characters that wait for a slow reader
SILENT_SECONDS = 90  # a tab in the background may get to ping only once a minute
PARTING_SECONDS = 2

_PONG = write_json({"type": "pong"})


class LineClosed(Exception):
    """The other end has gone, or does not take what it is sent."""


class Line:
    def __init__(self, socket: WebSocket, address: str) -> None:
        self.address = address
        self.language = language_of(socket)
        self.params: dict[str, str] = socket.path_params
        self._socket = socket
        self._inbox: asyncio.Queue[dict[str, Any] | Exception] = asyncio.Queue(4)
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._unsent = 0
        self._ended: Exception | None = None
        self._counted, self._counted_since = 0, time.monotonic()

    @property
    def cookies(self) -> dict[str, str]:
        return self._socket.cookies

    def send(self, value: object) -> None:
        """Never waits. Text is taken to be JSON already, so that news for many is encoded once."""
        if self._unsent > MOST_UNSENT:
            return self.end(LineClosed())
        text = value if isinstance(value, str) else write_json(value)
        self._unsent += len(text)
        return self._outbox.put_nowait(text)

    async def receive(self) -> dict[str, Any]:
        """The next message, which has a `type`. Raises whatever has ended the line."""
        received = self._ended or await self._inbox.get()
        if isinstance(received, Exception):
            raise received
        return received

    def end(self, why: Exception) -> None:
        """From outside its handler, whose `receive` then raises this."""
        self._ended = self._ended or why
        if self._inbox.empty():
            self._inbox.put_nowait(self._ended)

    async def _read(self) -> None:
        try:
            while True:
                async with asyncio.timeout(SILENT_SECONDS):
                    event = await self._socket.receive()
                if event["type"] == "websocket.disconnect":
                    raise LineClosed
                received = self._admit(event.get("bytes") or (event.get("text") or "").encode())
                if received["type"] == "ping":
                    self.send(_PONG)
                else:
                    await self._inbox.put(received)
                await asyncio.sleep(0)  # a burst of messages is not read in one step
        except (LineClosed, TimeoutError):
            await self._inbox.put(LineClosed())
        except (Refused, PuzzleError) as error:
            await self._inbox.put(error)

    def _admit(self, data: bytes) -> dict[str, Any]:
        if len(data) > LARGEST_MESSAGE:
            raise Refused(413, message("A message is larger than the limit of 64 KB."))
        if time.monotonic() > self._counted_since + RATE_SECONDS:
            self._counted, self._counted_since = 0, time.monotonic()
        self._counted += 1 + len(data) // 1024
        if self._counted > MOST_MESSAGES:
            why = message(
                "Too many messages: the limit is {most} in {seconds} s.",
                most=MOST_MESSAGES,
                seconds=RATE_SECONDS,
            )
            raise Refused(429, why, RETRY_SOON)
        with suppress(ValueError, RecursionError):
            received = json.loads(data)
            if isinstance(received, dict) and isinstance(received.get("type"), str):
                return received
        raise PuzzleError(message("A message must be a JSON object with a type."))

    async def _write(self) -> None:
        while True:
            text = await self._outbox.get()
            with suppress(WebSocketDisconnect, RuntimeError):  # `_read` hears that it has gone
                await self._socket.send_text(text)
            self._unsent -= len(text)
            self._outbox.task_done()

    async def _serve(self, handler: Callable[["Line"], Awaitable[None]]) -> None:
        chores = [asyncio.create_task(within_share(chore)) for chore in (self._read, self._write)]
        try:
            try:
                await handler(self)
            except LineClosed:
                return
            except Exception as error:
                self.send(_refusal(error))
            with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
                async with asyncio.timeout(PARTING_SECONDS):
                    await self._outbox.join()
                    await self._socket.close()
        finally:
            for chore in chores:
                chore.cancel()


class Lines:
    """All that are open at this server."""

    def __init__(self) -> None:
        self._open: Counter[str] = Counter()

    async def serve(
        self, socket: WebSocket, address: str, handler: Callable[[Line], Awaitable[None]]
    ) -> None:
        if refused := self._lack_of_room(address):
            return await turn_away(socket, refused)
        self._open[address] += 1
        try:
            return await _accept(socket, address, handler)
        finally:
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]

    def _lack_of_room(self, address: str) -> Refused | None:
        if self._open[address] >= MOST_FROM_AN_ADDRESS:
            why = message(
                "Your address has {most} live connections, which is the limit.",
                most=MOST_FROM_AN_ADDRESS,
            )
            return Refused(429, why, RETRY_SOON)
        if self._open.total() >= MOST_LINES:
            why = message(
                "The server has {most} live connections, which is its limit.", most=MOST_LINES
            )
            return Refused(503, why, RETRY_SOON)
        return None


async def turn_away(socket: WebSocket, refused: Refused) -> None:
    """A browser hides a refused handshake from its page, so the line is opened to say why."""

    async def refuse(_line: Line) -> None:
        raise refused

    await _accept(socket, "", refuse)


async def _accept(
    socket: WebSocket, address: str, handler: Callable[[Line], Awaitable[None]]
) -> None:
    try:
        await socket.accept()
    except OSError:
        return
    line = Line(socket, address)
    with words.language(line.language):
        await line._serve(handler)


def _refusal(error: Exception) -> dict[str, object]:
    if isinstance(error, REFUSABLE):
        return {"type": "refused", "detail": refusal_of(error), "final": True}
    refused = as_refused(error)
    if failed := refused.status == 500:
        log.error("A live connection failed.", exc_info=error)
    final = not (failed or refused.retry_after)
    return {"type": "refused", "detail": str(refused.why), "final": final}
