"""How fast boards are made, beside Pearl from Simon Tatham's puzzles, and how they look.

python -m benchmarks.generator    (Debian: apt install sgt-puzzles)
"""

import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks.statistics_of_boards import tuned_on
from castlewall.coach import explain
from castlewall.generator import LEVELS, Board, generate

BOARDS = 200
SHARES = ("clues", "white clues", "numbered clues", "zeros", "wall", "cells that the wall misses")
FREE_PLAY = (((17, 17), "bottleneck", 20), ((14, 14), "what-if", 20), ((20, 20), "what-if", 20))


def pearl() -> float:
    """Its median time for a tricky 10×10."""
    program = shutil.which("sgt-pearl", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    if not program:
        sys.exit("sgt-pearl is not installed")
    command = [program, "--generate", "100", "--time-generation", "10x10dt#1"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return median(float(line.split()[-1]) for line in lines if line.startswith("Pearl"))


def timed(make: Callable[..., Board], count: int) -> tuple[list[Board], list[float]]:
    boards, seconds = [], []
    for seed in range(count):
        began = time.perf_counter()
        boards.append(make(seed=seed))
        seconds.append(time.perf_counter() - began)
    return boards, seconds


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    peer = pearl()
    print(f"Pearl 10×10 tricky, median of 100: {1000 * peer:.0f} ms\n")
    print("| level | median ms | × Pearl | slowest ms | × Pearl |\n|---|---|---|---|---|")
    dealt = {}
    for level in LEVELS:
        dealt[level.number], seconds = timed(partial(generate, level=level.number), BOARDS)
        cells = (f"{1000 * s:.0f} | {s / peer:.2f}" for s in (median(seconds), max(seconds)))
        print(f"| {level.number} | {' | '.join(cells)} |")

    print("\n| free play | boards | median s | × Pearl | slowest s |\n|---|---|---|---|---|")
    for (width, height), tier, count in FREE_PLAY:
        _, seconds = timed(partial(generate, size=(width, height), tier=tier), count)
        times = f"{median(seconds):.2f} | {median(seconds) / peer:.1f} | {max(seconds):.2f}"
        print(f"| {width}×{height} {tier} | {count} | {times} |")
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")

    print("\n| level | clues % | white % | numbered % | zeros % | wall % | missed % | steps |")
    print("|---" * 8 + "|")
    for number, boards in dealt.items():
        steps = median(len(explain(board.puzzle).steps) for board in boards[:100])
        measured = [tuned_on(board.solution) for board in boards]
        shares = [100 * median(each[name] for each in measured) for name in SHARES]
        print(f"| {number} | " + " | ".join(f"{x:.0f}" for x in (*shares, steps)) + " |")


if __name__ == "__main__":
    main()
