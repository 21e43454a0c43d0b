"""Players who share a board, or are in a contest."""

import asyncio
import json
import secrets
import time
from collections.abc import AsyncIterator

from websockets.asyncio.client import ClientConnection

from benchmarks.load.alone import answers
from benchmarks.load.visitor import Failed, Visitor
from castlewall.charts.atlas import charts
from castlewall.formats import own_json, puzzlink
from tests.support.live import wall

MOVE_EVERY = (0.5, 2.5)  # seconds
CURSORS = 3  # messages for each move
QUIET = 3  # seconds, after which a browser pings
BOARDS = 10  # of a contest
REPORT_EVERY, REPORT_LETTERS = 0.02, 800  # seconds for each player, as a browser does; a 10×10's
LOOK_EVERY = 1.5  # seconds, at the host's page of the class


async def share(players: list[Visitor]) -> None:
    chart = charts()[-1]
    board = {"puzzle": own_json.to_json(chart.puzzle)}
    await players[0].pause((0, 5))
    code = (await players[0].ask("records", "/app/together", board))["code"]
    sent: dict[str, tuple[Visitor, float]] = {}

    async def draw(player: Visitor, line: ClientConnection) -> None:
        while True:
            link = player.dice.choice(answers()[chart.id])
            for _ in range(CURSORS):
                await asyncio.sleep(player.dice.uniform(*MOVE_EVERY) / CURSORS)
                await line.send(json.dumps({"type": "cursor", "cell": link[0]}))
            sent[name := secrets.token_hex(6)] = player, time.perf_counter()
            move = {"id": name, "kind": "draw", "writes": [wall(*link, player.dice.randrange(2))]}
            await line.send(json.dumps({"type": "move", **move}))

    async def sit(player: Visitor) -> None:
        await player.arrive()
        await player.fetch("records", f"/app/together/{code}")
        async with player.open_line(f"/app/live/together/{code}") as line:
            await line.send(json.dumps({"type": "hello", "player": secrets.token_urlsafe()}))
            group.create_task(draw(player, line))
            async for text in _heard(line):
                if (told := json.loads(text))["type"] == "move":
                    mover, began = sent[told["id"]]
                    if mover is not player:
                        player.run.note("moves", began)

    async with asyncio.TaskGroup() as group:
        for player in players:
            group.create_task(sit(player))


async def race(players: list[Visitor]) -> None:
    pack, host = charts()[-BOARDS:], Visitor(players[0].run, players[0].number)
    plan = {"text": "\n".join(puzzlink.url(chart.puzzle) for chart in pack), "minutes": 60}
    made = await host.ask("new contest", "/app/contests", plan)
    path = f"/app/contests/{made['code']}"

    async def solve(player: Visitor) -> None:
        for number, chart in enumerate(pack, 1):
            await player.pause()
            finished = {"board": number, "walls": answers()[chart.id]}
            await player.fetch("records", f"{path}/finish", finished)

    async def draw(player: Visitor, line: ClientConnection) -> None:
        while True:
            await asyncio.sleep(REPORT_EVERY * len(players) * player.dice.uniform(0.5, 1.5))
            moves = secrets.token_hex(REPORT_LETTERS // 2)
            work = {"board": player.dice.randint(1, BOARDS), "moves": moves, "won": False}
            await line.send(json.dumps({"type": "work", "boards": [work]}))

    async def watch() -> None:
        asked = {"secret": made["secret"], "since": 0}
        while True:
            await host.fetch("class", f"{path}/players", asked)
            found = await host.ask("class", f"{path}/work", asked)
            asked["since"] = found["work"][-1][0] if found["work"] else asked["since"]
            await asyncio.sleep(0 if found["more"] else LOOK_EVERY)

    async def enter(player: Visitor) -> None:
        await player.arrive()
        await player.fetch("records", path)
        await player.fetch("records", f"{path}/join", {"name": f"Player {player.number}"})
        async with player.open_line(f"/app/live/contest/{made['code']}") as line:
            async for text in _heard(line):
                if '"boards":' in text:  # reading all the standings would cost this program a core
                    player.run.note("start", started)
                    group.create_task(solve(player))
                    group.create_task(draw(player, line))

    async with asyncio.TaskGroup() as group:
        for player in players:
            group.create_task(enter(player))
        await host.pause((host.run.arrivals + 1,) * 2)
        started = time.perf_counter()
        await host.fetch("records", f"{path}/start", {"secret": made["secret"]})
        await watch()


async def _heard(line: ClientConnection) -> AsyncIterator[str]:
    while True:
        try:
            async with asyncio.timeout(QUIET):
                text = await line.recv(decode=True)
        except TimeoutError:
            await line.send(json.dumps({"type": "ping"}))
            continue
        if text.startswith(('{"type":"refused"', '{"type":"declined"')):
            raise Failed(text)
        yield text
