"""The workshop on published puzzles up to 12×12: setting them clue by clue, and finishing them.

CASTLEWALL_CORPUS=FOLDER python -m benchmarks.workshop
"""

import os
import time
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from statistics import median

from benchmarks.published import published
from castlewall.errors import PuzzleWarning
from castlewall.exact import solve
from castlewall.formats import parse
from castlewall.logic import Tier, grade
from castlewall.puzzle import Clue, Colour, Puzzle
from castlewall.workshop import Cause, FinishError, Part, analyse, finish
from castlewall.workshop.analysis import USUAL

SIDE = 12
VERDICT_SECONDS = 1
ANALYSIS_SECONDS = 5
FINISH_SECONDS = 10
PROVED = (Cause.TWIN, Cause.TOO_HARD)


def puzzles() -> list[Puzzle]:
    links = [entry["url"] for entry in published("janko")]
    links += [entry["same_as"] for entry in published("links") if entry["verdict"] != "refused"]
    return [p for p in dict.fromkeys(map(parse, links)) if max(p.width, p.height) <= SIDE]


def drafts(finished: Iterable[Puzzle], order: Random | None = None) -> Iterator[Puzzle]:
    """Each puzzle from the empty board on, with its clues in reading order or in a random one."""
    for puzzle in finished:
        clues = list(puzzle.clues.items())
        if order:
            order.shuffle(clues)
        for placed in range(len(clues) + 1):
            yield Puzzle(puzzle.width, puzzle.height, dict(clues[:placed]))


def nearly_empty(side: int, dice: Random) -> Iterator[Puzzle]:
    for count in range(10):
        cells = [(dice.randrange(1, side - 1), dice.randrange(1, side - 1)) for _ in range(count)]
        yield Puzzle(side, side, {cell: Clue(dice.choice(list(Colour))) for cell in cells})


def analysis_row(name: str, boards: Iterable[Puzzle], parts: tuple[Part, ...] = ()) -> None:
    times, misses = [], 0
    for board in boards:
        began = time.perf_counter()
        found = analyse(board, ANALYSIS_SECONDS if parts else VERDICT_SECONDS, parts=parts)
        times.append(1000 * (time.perf_counter() - began))
        misses += bool(found.unknown)
    print(f"| {name} | {len(times)} | {median(times):.1f} | {max(times):.0f} | {misses} |")


def finish_row(name: str, requests: list[tuple[Puzzle, Tier]]) -> None:
    times, outcomes = [], Counter[str]()
    for puzzle, tier in requests:
        answer = solve(puzzle).solution
        assert answer
        blank, began = Puzzle(puzzle.width, puzzle.height, {}), time.perf_counter()
        try:
            board = finish(blank, tier, loop=answer.links, seed=1, timeout=FINISH_SECONDS)
        except FinishError as error:
            outcomes["proved" if error.cause in PROVED else "given up"] += 1
            continue
        times.append(time.perf_counter() - began)
        result = solve(board.puzzle)
        assert (result.verdict, result.solution) == ("unique", board.solution)
        assert (board.solution.links, grade(board.puzzle).tier) == (answer.links, tier)
    done = f"{len(times)} of {len(requests)} | {outcomes['proved']} | {outcomes['given up']}"
    print(f"| {name} | {done} | {median(times):.2f} | {max(times):.2f} |")


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    warnings.simplefilter("ignore", PuzzleWarning)  # some links are marked as variants
    small, dice = puzzles(), Random(1)
    unique = [puzzle for puzzle in small if solve(puzzle).verdict == "unique"]
    print("| analysis | boards | median ms | worst ms | unknown |\n|---|---|---|---|---|")
    analysis_row("verdict, clues in reading order (aim: 20, 1000)", drafts(small))
    analysis_row("verdict, clues in random order (aim: 20, 1000)", drafts(small, dice))
    for side in (12, 30, 100):
        analysis_row(f"verdict, nearly empty {side}×{side}", nearly_empty(side, dice))
    analysis_row("usual parts, every fifth draft", list(drafts(small, dice))[::5], USUAL)
    analysis_row("spare clues, finished puzzles", unique, (Part.SPARE,))

    print("\n| finish from the loop | done | proved impossible | given up | median s | worst s |")
    print("|---" * 6 + "|")
    finish_row("at the puzzle's own tier (aim: 9 in 10)", [(p, grade(p).tier) for p in unique])
    for tier in (Tier.DIRECT, Tier.BOTTLENECK, Tier.WHAT_IF):
        finish_row(f"at {tier}", [(puzzle, tier) for puzzle in unique])


if __name__ == "__main__":
    main()
