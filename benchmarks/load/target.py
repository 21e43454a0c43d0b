"""A server under test, and single requests to it."""

import asyncio
import json
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
from websockets.asyncio.client import connect

from benchmarks.load.visitor import unpacked


@dataclass(frozen=True)
class Answer:
    status: int
    sent: float
    seconds: float
    body: bytes

    def json(self) -> Any:
        return json.loads(unpacked(self.body))


@dataclass(frozen=True)
class Target:
    port: int
    process: psutil.Process
    database: Path

    async def ask(self, path: str, body: Any = None, who: int = 0, address: int = 0) -> Answer:
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nhost: localhost\r\n"
            f"connection: close\r\naccept-encoding: gzip\r\ncontent-length: {len(data)}\r\n"
            f"cookie: castlewall_player={who:022}\r\n"
            f"x-forwarded-for: 2001:db8:{address:x}::1\r\n\r\n"  # as a proxy would say it
        )
        began = time.perf_counter()
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            writer.write(head.encode() + data)
            sent = time.perf_counter()
            start, _, content = (await reader.read()).partition(b"\r\n\r\n")
        return Answer(int(start.split()[1]), sent, time.perf_counter() - began, content)

    def open_line(self, path: str, address: int, who: int = 0) -> connect:
        return connect(
            f"ws://127.0.0.1:{self.port}{path}",
            additional_headers={
                "x-forwarded-for": f"2001:db8:{address:x}::1",
                "cookie": f"castlewall_player={who:022}",
            },
            proxy=None,
            open_timeout=None,
            close_timeout=0,
        )

    def cpu(self) -> float:
        """Seconds that the main process has used, in all its threads."""
        return float(sum(self.process.cpu_times()[:2]))

    async def until_idle(self) -> None:
        before = -1.0
        while (now := self.cpu()) > before + 0.015:
            before = now
            await asyncio.sleep(0.15)

    async def longest(self, during: "asyncio.Future[Any]", path: str, body: Any = None) -> str:
        """What an ordinary player meets meanwhile."""
        seconds, memory = [0.0], [0]
        while not during.done():
            answer = await self.ask(path, body)
            assert answer.status == 200, answer
            seconds.append(answer.seconds)
            memory.append(self.process.memory_info().rss)
            await asyncio.sleep(0.1)
        return f"{path} took at most {1000 * max(seconds):.0f} ms, server {max(memory) >> 20} MB"
