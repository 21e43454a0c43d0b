"""What the dearest requests cost the server's main process, and what a flood of them does."""

import asyncio
import json
import multiprocessing
import secrets
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

import psutil
from websockets.exceptions import ConnectionClosed

from benchmarks.load import dearest
from benchmarks.load.dearest import VETERAN, Request, Talk
from benchmarks.load.target import Target
from castlewall import exact
from castlewall.charts.atlas import charts
from castlewall.formats import own_json, puzzlink
from tests.support.live import wall

CONNECTIONS, SECONDS = 100, 3
FLOODS = (
    *("qr", "see a board", "share marks", "see a contest", "contest finish", "players", "atlas"),
    *("helped", "render", "health", "level", "sit at 20,000 moves", "two largest moves"),
    *("590 cursors", "watch a contest", "get a whole copy", "change a copy"),
    *("work", "largest reports"),
)

_addresses = count(1)


async def _try(target: Target, asked: Request | Talk, address: int) -> int:
    """Gives the status."""
    if isinstance(asked, Request):
        return (await target.ask(asked.path, asked.body, VETERAN, address)).status
    async with target.open_line(asked.path, address, VETERAN) as line:
        await line.send(json.dumps({"type": "hello", "player": f"{secrets.randbelow(2)}"}))
        await line.recv()
        messages = [
            each | {"id": secrets.token_hex(6)} if each["type"] == "move" else each
            for each in asked.messages
        ]
        for message in (*messages, {"type": "ping"}):
            await line.send(json.dumps(message))
        awaited = {"pong", *(message["id"] for message in messages if "id" in message)}
        while awaited:
            head = (await line.recv(decode=True))[:80]  # reading it all would cost this program
            awaited = {word for word in awaited if word not in head}
    return 200


async def costs(target: Target) -> str:
    """Milliseconds of the main process's processor time, for each request alone."""

    async def cost(work: Callable[[], Awaitable[object]]) -> float:
        await work()  # the first time fills caches
        await target.until_idle()
        began, cpu, times = time.monotonic(), target.cpu(), 0
        while not times or (times < 20 and time.monotonic() < began + 0.5):
            await work()
            times += 1
        await target.until_idle()  # some work goes on after the answer
        return 1000 * (target.cpu() - cpu) / times

    async def checked(asked: Request | Talk) -> None:
        status = await _try(target, asked, next(_addresses))
        assert status == (asked.status if isinstance(asked, Request) else 200), (status, asked.path)

    async def erase_and_take_back() -> None:
        receipt = (await target.ask("/app/forget", {}, VETERAN)).json()
        assert (await target.ask("/app/remember", receipt, VETERAN)).status == 200

    found = {
        name: await cost(partial(checked, asked))
        for name, asked in dearest.prepare(target.database).items()
    }
    found["erase and take back"] = await cost(erase_and_take_back)
    return "".join(
        f"\n  {found[name]:6.1f} ms  {name}" for name in sorted(found, key=found.__getitem__)
    )


async def floods(target: Target) -> str:
    """One address repeats a dear request on 100 connections, while a player goes on playing."""
    prepared, lines = dearest.prepare(target.database), []
    # The flood has a process of its own, so that the player never waits for this program.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as flooder:
        await asyncio.wrap_future(flooder.submit(_flood, target.port, Request("/"), 0, 0))
        for name in FLOODS:
            play = await _player(target)
            flood = flooder.submit(_flood, target.port, prepared[name], next(_addresses), SECONDS)
            waits = await play(asyncio.wrap_future(flood))
            await target.until_idle()
            verdict = "met" if max(waits.values()) < 0.1 else "MISSED"
            most = ", ".join(f"{kind} {1000 * seconds:3.0f}" for kind, seconds in waits.items())
            lines.append(f"\n  {name:20} longest waits in ms: {most}; under 100: {verdict}")
    return "".join(lines)


def _flood(port: int, asked: Request | Talk, address: int, seconds: float) -> None:
    target = Target(port, psutil.Process(), Path())

    async def repeat() -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    # A large body may be refused before it is all sent.
                    with suppress(ConnectionClosed, ConnectionError):
                        if await _try(target, asked, address) == 429:
                            return

    async def from_all() -> None:
        await asyncio.gather(*(repeat() for _ in range(CONNECTIONS)))

    asyncio.run(from_all())


async def _player(target: Target) -> Callable[[asyncio.Future[None]], Awaitable[dict[str, float]]]:
    """Sits down. What it gives plays until a flood is over, and tells its longest waits."""
    chart, address = charts()[0], next(_addresses)
    solution = exact.solve(chart.puzzle).solution
    assert solution
    made = await target.ask("/app/together", {"puzzle": own_json.to_json(chart.puzzle)})
    line = await target.open_line(f"/app/live/together/{made.json()['code']}", address)
    await line.send(json.dumps({"type": "hello", "player": "player"}))

    async def ask(path: str, body: object = None) -> None:
        assert (await target.ask(path, body, 1000 + address, address)).status == 200

    async def move() -> None:
        name, writes = secrets.token_hex(6), [wall(*min(solution.links))]
        await line.send(json.dumps({"type": "move", "id": name, "kind": "draw", "writes": writes}))
        while name not in await line.recv(decode=True):
            pass

    acts: dict[str, Callable[[], Awaitable[None]]] = {
        "page": partial(ask, "/"),
        "move": move,
        "finish": partial(ask, f"/app/charts/{chart.id}/finish", {"walls": sorted(solution.links)}),
        "solve": partial(ask, "/api/v1/solve", {"puzzle": puzzlink.url(chart.puzzle)}),
    }

    async def play(flood: asyncio.Future[None]) -> dict[str, float]:
        waits = dict.fromkeys(acts, 0.0)
        async with line:
            while not flood.done():
                for kind, act in acts.items():
                    await asyncio.sleep(0.02)
                    began = time.perf_counter()
                    await act()
                    waits[kind] = max(waits[kind], time.perf_counter() - began)
        flood.result()
        return waits

    await acts["solve"]()
    return play
