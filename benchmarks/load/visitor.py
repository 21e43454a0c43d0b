"""One browser's requests, timed. It has to cost far less than the server, whose cores it shares."""

import asyncio
import gzip
import json
import random
import re
import time
from collections import defaultdict
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.client import connect

from castlewall.server.served_files import PREFIX

PAUSE = (5, 25)  # seconds between a player's requests: quicker than people solve
CLASS = 30  # players behind one address
PATIENCE = 30  # seconds

FIRST_PAGE = [
    PREFIX + name
    for name in (
        *("icon.svg", "client.css", "main.js", "platform/words.js", "first-board.js", "start.js"),
        *("features/levels/levels.css", "features/levels/castle.css", "play/play.css"),
    )
]


class Failed(Exception):
    """The server has refused a player, who then gives up."""


@dataclass
class Run:
    port: int
    arrivals: float  # seconds over which the players come
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: list[str] = field(default_factory=list)

    def note(self, kind: str, began: float) -> None:
        self.times[kind].append(1000 * (time.perf_counter() - began))

    def start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        async def watched() -> None:
            try:
                await work
            except* Exception as failures:
                self.errors += map(repr, failures.exceptions)

        return asyncio.create_task(watched())


class Visitor:
    def __init__(self, run: Run, number: int) -> None:
        self.run, self.number, self.dice = run, number, random.Random(number)
        # The address is given as a proxy would give it.
        self._headers = {"x-forwarded-for": f"2001:db8:{number // CLASS:x}::1"}
        self._copy: dict[str, Any] = {}  # what it knows of the server's copy of its progress
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def arrive(self) -> None:
        await self.pause((0, self.run.arrivals))
        for path in ["/", *FIRST_PAGE]:
            await self.fetch("pages", path)
        await self.fetch("copies", "/app/copy", {})

    async def keep(self, name: str, letters: int, won: bool = True) -> None:
        """Has a record of this size copied."""
        change = {"name": name, "text": self.dice.randbytes(letters // 2).hex(), "won": won}
        while True:
            mark = self.dice.randbytes(8).hex()
            body = {**self._copy, "mark": mark, "changes": [change]}
            now = await self.ask("copies", "/app/copy", body)
            self._copy = {"copy": now["copy"], "revision": now["revision"], "marks": [now["mark"]]}
            if now["mark"] == mark:
                return

    async def link_with(self, other: "Visitor") -> None:
        invitation = await self.ask("copies", "/app/devices/invite", {})
        for step in ("look", "join"):
            await other.fetch("copies", f"/app/devices/{step}", invitation)

    async def pause(self, seconds: tuple[float, float] = PAUSE) -> None:
        self.hang_up()  # the server would, meanwhile
        await asyncio.sleep(self.dice.uniform(*seconds))

    def hang_up(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None

    def open_line(self, path: str) -> connect:
        self.hang_up()
        url = f"ws://127.0.0.1:{self.run.port}{path}"
        return connect(url, additional_headers=self._headers, proxy=None, ping_interval=None)

    async def ask(self, kind: str, path: str, body: Any = None) -> Any:
        return json.loads(unpacked(await self.fetch(kind, path, body)))

    async def fetch(self, kind: str, path: str, body: Any = None) -> bytes:
        method, text = ("GET", "") if body is None else ("POST", json.dumps(body))
        fixed = {"host": "localhost", "accept-encoding": "gzip", "content-length": len(text)}
        headers = "".join(f"{name}: {value}\r\n" for name, value in (fixed | self._headers).items())
        began = time.perf_counter()
        async with asyncio.timeout(PATIENCE):
            self._streams = self._streams or await asyncio.open_connection(
                "127.0.0.1", self.run.port
            )
            reader, writer = self._streams
            writer.write(f"{method} {path} HTTP/1.1\r\n{headers}\r\n{text}".encode())
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            content = await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
        if (status := head.split()[1]) != "200":
            raise Failed(f"{kind}: {status}")
        self.run.note(kind, began)
        if cookies := re.findall("set-cookie: (castlewall_(?:player|device)=[^;]+)", head):
            self._headers["cookie"] = "; ".join(cookies)
        return content


def unpacked(content: bytes) -> bytes:
    return gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
