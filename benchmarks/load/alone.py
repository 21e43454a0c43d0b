"""Players of the levels and the atlas."""

import json
from functools import cache

from benchmarks.load.visitor import Visitor, unpacked
from castlewall import exact
from castlewall.charts.atlas import charts
from castlewall.formats import puzzlink
from castlewall.generator import LEVELS
from castlewall.puzzle import Link
from castlewall.release import SERVICE_WORKER
from tests.support.tough import unsettleable

LINKED = 5  # one player in so many has a second device
SOLVES, BOARD = 5000, 2000  # letters in the record of about a hundred solves, and of one board


@cache
def answers() -> dict[str, list[Link]]:
    solved = {chart.id: exact.solve(chart.puzzle).solution for chart in charts()}
    return {chart: sorted(solution.links) for chart, solution in solved.items() if solution}


async def play(player: Visitor, in_browser: bool, is_new: bool) -> None:
    await player.arrive()
    if is_new:
        await _install(player)
    if is_linked := player.number % LINKED == 0:
        await player.link_with(other := Visitor(player.run, player.number))
        other.hang_up()
    for chart in player.dice.sample(list(answers()), len(answers())):
        if player.dice.random() < 0.5:
            await (_level_in_browser if in_browser else _level)(player)
            await player.keep(f"solves/level-{player.dice.choice(LEVELS).number}", SOLVES)
        else:
            await _chart(player, chart)
            await player.keep("solves/chart", SOLVES)
        if is_linked:
            for _ in range(2):  # as often as a browser may, in the time of a board
                await player.keep(f"games/{chart}", BOARD, won=False)


async def pester(visitor: Visitor) -> None:
    hardest = {"puzzle": puzzlink.url(unsettleable(21))}
    while True:
        await visitor.fetch("hardest", "/api/v1/solve", hardest)


async def _install(player: Visitor) -> None:
    """All that the service worker keeps, and any engine."""
    await player.pause((3, 3))
    script = unpacked(await player.fetch("downloads", f"/{SERVICE_WORKER}")).decode()
    release = json.loads(script.partition("\n")[0].removeprefix("self.RELEASE =").rstrip(";"))
    for path in release["files"] | release["engine"]:
        await player.fetch("downloads", f"/{path.removeprefix('./')}")


async def _level(player: Visitor) -> None:
    board = await player.ask(
        "new puzzle", "/app/deal", {"level": player.dice.choice(LEVELS).number}
    )
    await player.pause()
    drawn = board["solution"][: player.dice.randrange(len(board["solution"]) // 2)]
    walls = [drawn[n : n + 2] for n in range(len(drawn) - 1)]
    await player.fetch("nudges", "/app/nudge", {"puzzle": board["puzzle"], "walls": walls})
    await player.pause()


async def _level_in_browser(player: Visitor) -> None:
    """The server only hears that there was a nudge."""
    await player.pause()
    await player.fetch("nudges", "/app/helped", {"boards": [player.dice.randbytes(8).hex()]})
    await player.pause()


async def _chart(player: Visitor, chart: str) -> None:
    await player.fetch("records", "/app/atlas")
    await player.fetch("records", f"/app/charts/{chart}/start", {})
    await player.pause()
    await player.fetch("records", f"/app/charts/{chart}/finish", {"walls": answers()[chart]})
    await player.fetch("records", "/app/name", {"name": f"Player {player.number}"})
    await player.fetch("records", f"/app/charts/{chart}/top")
    await player.pause()
