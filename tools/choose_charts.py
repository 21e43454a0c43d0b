"""Choose the atlas from many generated boards, as an editor would.

    python -m tools.choose_charts > src/castlewall/charts/atlas.jsonl

Records hang on the charts' ids, so the released file stays as it is even if this comes to deal
other boards. Use it to add a shelf.
"""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from castlewall.charts.atlas import Chart, chart_line
from castlewall.exact import Verdict, solve
from castlewall.generator import Board, generate
from castlewall.generator.kinds import Symmetry
from castlewall.logic import Tier, opening
from castlewall.logic.direct import sweep
from castlewall.puzzle import ORIENTATIONS, Colour, Link, Solution

SHELVES = {(4, 4): 8, (5, 4): 16, (5, 5): 24, (6, 5): 48}
CANDIDATES = 50  # for each chart


class Variety(NamedTuple):
    tier: Tier
    grey: bool = False
    symmetry: Symmetry | None = None
    colour_only: bool = False  # whether some clue must have no number


VARIETIES = (
    Variety(Tier.DIRECT),
    Variety(Tier.DIRECT, grey=True),
    Variety(Tier.BOTTLENECK),
    Variety(Tier.DIRECT, colour_only=True),
    Variety(Tier.WHAT_IF),
    Variety(Tier.DIRECT, symmetry=Symmetry.HALF),
    Variety(Tier.BOTTLENECK, grey=True),
    Variety(Tier.DIRECT, grey=True, colour_only=True),
    Variety(Tier.WHAT_IF, grey=True),
    Variety(Tier.BOTTLENECK, symmetry=Symmetry.HALF),
    Variety(Tier.BOTTLENECK, colour_only=True),
)


def shelf(size: tuple[int, int], count: int) -> Iterator[Chart]:
    name, seeds = "{}x{}".format(*size), iter(range(10**9))
    loops: set[tuple[Link, ...]] = set()
    for number, variety in zip(range(1, count + 1), cycle(VARIETIES)):
        fresh: list[Board] = []
        while not fresh:
            dealt = (_deal(size, variety, next(seeds)) for _ in range(CANDIDATES))
            fresh = [b for b in dealt if _suits(b, variety) and shape(b.solution) not in loops]
        best = max(fresh, key=appeal)
        assert solve(best.puzzle).verdict == Verdict.UNIQUE
        loops.add(shape(best.solution))
        yield Chart(f"{name}-{number:02}", name, best.puzzle)


def _deal(size: tuple[int, int], variety: Variety, seed: int) -> Board:
    return generate(
        size=size, tier=variety.tier, seed=seed, grey=variety.grey, symmetry=variety.symmetry
    )


def _suits(board: Board, variety: Variety) -> bool:
    return not variety.colour_only or any(not clue.arrow for clue in board.puzzle.clues.values())


def shape(answer: Solution) -> tuple[Link, ...]:
    """The same for a loop however it is turned or mirrored."""
    puzzle = answer.puzzle
    images = (
        Solution(puzzle, tuple(way.cell(c, puzzle.width, puzzle.height) for c in answer.cells))
        for way in ORIENTATIONS
    )
    return min(tuple(sorted(image.links)) for image in images)


def appeal(board: Board) -> float:
    """High for a board that opens slowly, takes some thought, mixes its clues and is all used."""
    position, clues = opening(board.puzzle), board.puzzle.clues.values()
    sweep(position)
    at_a_glance = len(position.walls) / len(board.solution.cells)
    rounds = sum(1 for _ in iter(lambda: sweep(position), False))
    colours = {clue.colour for clue in clues}
    numbers = {clue.arrow.number for clue in clues if clue.arrow}
    mix = len(colours) + (Colour.WHITE in colours) + len(numbers) / 2
    rows, columns = map(set, zip(*board.solution.cells, strict=True))
    unused = board.puzzle.height - len(rows) + board.puzzle.width - len(columns)
    return min(rounds, 6) / 2 + mix - 2 * unused - 10 * max(at_a_glance, 0.25)


if __name__ == "__main__":
    for board_size, charts_on_it in SHELVES.items():
        for chart in shelf(board_size, charts_on_it):
            print(chart_line(chart), flush=True)
