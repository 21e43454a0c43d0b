"""What one visitor can do to the others. Each case has a server of its own, on loopback.

python -m benchmarks.load --hostile [CASE]...
"""

import asyncio
import json
import socket
import sqlite3
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing, suppress

from benchmarks.load.floods import costs, floods
from benchmarks.load.target import Answer, Target
from castlewall import exact
from castlewall.charts.atlas import charts
from castlewall.formats import own_json, puzzlink
from castlewall.generator import generate
from castlewall.server.connections import raise_file_limit
from tests.support.tough import unsettleable

BOARD = {"puzzle": own_json.to_json(generate(level=4, seed=1).puzzle)}


def _statuses(answers: list[Answer]) -> dict[int, int]:
    return dict(Counter(answer.status for answer in answers))


async def bodies(target: Target) -> str:
    """Bad requests of nearly 2 MB, four of each at once."""
    zeros, lists = b"0," * 900_000 + b"0", b"[]," * 650_000 + b"[]"
    start = json.dumps(BOARD).encode()[:-1]
    bad = {
        "/app/analyse": start + b',"parts":[%b]}' % zeros,
        "/app/nudge": start + b',"crosses":[%b]}' % zeros,
        "/app/deal": b"[" * 2_000_000,
        "/api/v1/solve": b'{"puzzle":[%b]}' % lists,
        "/app/charts/4x4-01/finish": b'{"walls":[%b]}' % lists,
    }
    sent = asyncio.gather(*(target.ask(*each, address=1) for each in [*bad.items()] * 4))
    return f"{await target.longest(sent, '/')}; refusals {_statuses(await sent)}"


async def silence(target: Target) -> str:
    """A thousand connections that send half a line."""
    with ExitStack() as stack:
        began = time.perf_counter()
        for _ in range(1000):
            last = stack.enter_context(socket.create_connection(("127.0.0.1", target.port), 60))
            last.sendall(b"GET / HT")

        def until_closed() -> None:
            with suppress(ConnectionError):
                last.recv(1)

        closed = asyncio.ensure_future(asyncio.to_thread(until_closed))
        others = await target.longest(closed, "/")
        await closed
        return f"{others}; closed after {time.perf_counter() - began:.0f} s"


async def hard_work(target: Target) -> str:
    """Thirty clients keep sending a puzzle that cannot be finished, from many addresses or one."""
    hard = {"puzzle": puzzlink.url(unsettleable(21))}
    answers: list[Answer] = []

    async def pester(address: int) -> None:
        end = time.monotonic() + 12
        while time.monotonic() < end:
            answers.append(await target.ask("/api/v1/solve", hard, address=address))

    lines = []
    for whence, addresses in (("30 addresses", range(1, 31)), ("the player's own", [0] * 30)):
        crowd = asyncio.gather(*map(pester, addresses))
        lines.append(f"from {whence}: {await target.longest(crowd, '/app/nudge', BOARD)}")
        await crowd
    waited = max(answer.seconds for answer in answers)
    return f"{'; '.join(lines)}; they got {_statuses(answers)} within {waited:.0f} s"


async def rush(target: Target) -> str:
    """2,000 players finish at once."""
    chart = charts()[0]
    solution = exact.solve(chart.puzzle).solution
    assert solution
    path, wall = f"/app/charts/{chart.id}", {"walls": sorted(solution.links)}
    started = []
    for player in range(2000):
        await target.ask(f"{path}/start", {}, player, player)
        started.append(time.perf_counter())
    sent = time.perf_counter()
    answers = await asyncio.gather(*(target.ask(f"{path}/finish", wall, n, n) for n in range(2000)))
    added = max(
        answer.json()["attempt"]["milliseconds"] / 1000 - (answer.sent - start)
        for answer, start in zip(answers, started, strict=True)
        if answer.status == 200
    )
    took = time.perf_counter() - sent
    return f"{_statuses(answers)} in {took:.1f} s; a time grew by at most {added:.2f} s"


async def frozen(target: Target) -> str:
    """Another program holds the database's lock."""
    with closing(sqlite3.connect(target.database)) as other:
        other.execute("BEGIN EXCLUSIVE")
        start = asyncio.ensure_future(target.ask("/app/charts/4x4-01/start", {}))
        return await target.longest(start, "/app/nudge", BOARD)


CASES: dict[str, Callable[[Target], Awaitable[str]]] = {
    case.__name__: case for case in (bodies, silence, hard_work, rush, frozen, costs, floods)
}


def try_case(name: str, target: Target) -> str:
    async def warmed_up() -> str:
        await asyncio.gather(target.ask("/healthz"), target.ask("/app/nudge", BOARD))
        return await CASES[name](target)

    raise_file_limit()
    return asyncio.run(warmed_up())
