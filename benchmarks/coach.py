"""How fast the coach explains, nudges and deals drills, and how often it needs a what-if.

CASTLEWALL_CORPUS=FOLDER CASTLEWALL_RELEASE=FOLDER python -m benchmarks.coach [PART...]
"""

import os
import re
import resource
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from typing import TypeVar

from benchmarks.published import published
from benchmarks.release import BesideRelease
from castlewall.coach import TECHNIQUES, Sheet, explain, rate
from castlewall.formats import parse
from castlewall.generator import LEVELS, generate
from castlewall.logic import canonical_orientation
from castlewall.puzzle import ORIENTATIONS, Puzzle
from castlewall.service import Call
from castlewall.service.operations.nudge import NudgeRequest, nudge
from castlewall.service.writing import fields_of
from castlewall.teaching.drill_starts import starts
from castlewall.teaching.drills import drill

T = TypeVar("T")

BOARDS = 20
DRILLS = 10
SIDES = {"10": (10, 10), "up to 14": (1, 14), "15 to 49": (15, 49), "50": (50, 50)}


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """In CPU time, which a busy machine changes least."""
    began = time.process_time()
    return work(), time.process_time() - began


def explanations() -> None:
    puzzles = [parse(entry["problem"]) for entry in published("janko")]
    runs = [(max(p.width, p.height), *timed(partial(explain, p))) for p in puzzles]
    print("| longer side | boards | solved | median s | slowest s | median steps | longest chain |")
    print("|---" * 7 + "|")
    for name, (low, high) in SIDES.items():
        solves = [told for side, told, _ in runs if low <= side <= high]
        seconds = [took for side, _, took in runs if low <= side <= high]
        print(
            f"| {name} | {len(solves)} | {sum(told.solved for told in solves)} "
            f"| {median(seconds):.3f} | {max(seconds):.2f} "
            f"| {median(len(told.steps) for told in solves):.0f} "
            f"| {max(told.longest_chain for told in solves)} |"
        )
    most = max(len(step.walls) for _, told, _ in runs for step in told.steps)
    print(f"\nThe most links that one step draws: {most}")


def chains_of(url: str) -> list[int]:
    return [step.chain_length for step in explain(parse(url)).steps if step.chain]


def what_ifs() -> None:
    """Beside the last release."""
    both = BesideRelease()
    puzzles = {one["url"]: parse(one["url"]) for one in published("janko")}
    area = {url: puzzle.width * puzzle.height for url, puzzle in puzzles.items()}
    sets = {
        "published, up to 400 cells": [url for url, cells in area.items() if cells <= 400],
        "machine-made": [one["url"] for one in published("hard")],
    }
    print("\n| boards | version | with no what-if | steps inside what-ifs | longest chain |")
    print("|---" * 5 + "|")
    for name, urls in sets.items():
        for version, side in (("this", both.ours), ("the release", both.release)):
            solves = [side.call(chains_of, url) for url in urls]
            chains = [length for solve in solves for length in solve]
            print(
                f"| {name} | {version} | {solves.count([])} of {len(urls)} | {sum(chains)} "
                f"| {max(chains, default=0)} |"
            )
    times = both.seconds(chains_of, max(area, key=area.__getitem__), rounds=2)
    print(f"\nThe 50×50 takes {times.ours:.1f} s, {times.ours / times.release:.2f}× the release")


def difficulty() -> None:
    runs = [timed(partial(rate, parse(entry["problem"]))) for entry in published("janko")]
    spread = Counter(rating.difficulty for rating, _ in runs if rating)
    print("\nPublished puzzles of difficulty 1 to 10:", *(spread[n] for n in range(1, 11)))
    print(f"Rating one takes {1000 * median(took for _, took in runs):.0f} ms at the median")
    for level in LEVELS:
        ratings = (rate(generate(level=level.number, seed=s).puzzle) for s in range(BOARDS + 1))
        print(f"Level {level.number}: median {median(r.difficulty for r in ratings if r)}")


def limits() -> None:
    """Boards on which reasoning runs out, or time does."""
    (full,) = (parse(one["text"]) for one in published("links") if one["verdict"] is None)
    notes = Path(os.environ["CASTLEWALL_CORPUS"], "README.md").read_text(encoding="utf-8")
    (counts_only,) = re.findall(r"`(castle/10/10/.+?)`", notes)
    for puzzle, ways in ((parse(counts_only), ORIENTATIONS[::3]), (full, ORIENTATIONS[:1])):
        runs = [timed(partial(explain, way.puzzle(puzzle), to_the_end=True)) for way in ways]
        steps = runs[0][0].steps
        print(
            f"\n{puzzle.width}×{puzzle.height} to the end: {max(t for _, t in runs):.1f} s at "
            f"worst, {len(steps)} steps, {sum(step.rule == 'search' for step in steps)} by search"
        )
    _, took = timed(partial(explain, Puzzle(100, 100, {}), 4))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"An empty 100×100 with a limit of 4 s: {took:.1f} s, and {peak:.0f} MB so far at most")


def nudges() -> None:
    """Every nudge of a solve by nudges alone, as the server gives it: with the answer to find."""
    seconds = []
    for seed in range(BOARDS):
        puzzle, sheet = generate(level=8, seed=seed).puzzle, Sheet()
        while True:
            asked = NudgeRequest(**fields_of(sheet), puzzle=puzzle)
            told, took = timed(partial(nudge.run, asked, Call(60)))
            if told.kind != "step":
                break
            seconds.append(took)
            sheet = Sheet(sheet.walls + told.target.walls)
    figures = median(seconds), quantiles(seconds, n=100)[-1], max(seconds)
    print(f"\n{len(seconds)} nudges on {BOARDS} level 8 boards")
    print("median {:.0f} ms, 99% {:.0f} ms, slowest {:.0f} ms".format(*(1000 * s for s in figures)))


def drills() -> None:
    """Boards count as one if they are the same when turned. Kept ones are `drill_starts`."""
    kept = [one.puzzle for technique in TECHNIQUES for one in starts(technique)]
    likeness_heads = "clues shared with a kept board, median | most"
    print(f"\n| drill | median s | slowest s | different, of {DRILLS} | {likeness_heads} |")
    print("|---" * 6 + "|")
    for technique in TECHNIQUES:
        runs = [timed(partial(drill, technique, seed)) for seed in range(DRILLS)]
        seconds, puzzles = [took for _, took in runs], [one.answer.puzzle for one, _ in runs]
        different = {canonical_orientation(puzzle).puzzle(puzzle) for puzzle in puzzles}
        shared = [max(likeness(puzzle, other) for other in kept) for puzzle in puzzles]
        print(
            f"| {technique} | {median(seconds):.2f} | {max(seconds):.2f} | {len(different)} "
            f"| {median(shared):.0%} | {max(shared):.0%} |"
        )


def likeness(puzzle: Puzzle, other: Puzzle) -> float:
    """The share of its clues that the other has in the same cells, however that is turned."""
    turned = (way.puzzle(other).clues.items() for way in ORIENTATIONS)
    return max(len(puzzle.clues.items() & clues) for clues in turned) / len(puzzle.clues)


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    runs = limits, explanations, what_ifs, difficulty, nudges, drills
    parts = {run.__name__: run for run in runs}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
