"""The exact solver beside puzzlekit, in one process on one core, and what the command costs.

pip install --group benchmark; CASTLEWALL_CORPUS=FOLDER python -m benchmarks.solver
"""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

from benchmarks.published import published
from castlewall.exact import Verdict, solve
from castlewall.formats import parse

ROUNDS = 3
STARTS = 15
SMALL = "https://puzz.link/p?castle/7/7/c222i232243f243b142i231d10.b211e233"  # needs the SAT solver


def ours(text: str) -> None:
    """From the same text as the peer, and with the proof that there is no other answer."""
    if solve(parse(text)).verdict != Verdict.UNIQUE:
        sys.exit(f"not found unique:\n{text}")


def peer(text: str) -> None:
    import puzzlekit  # not before the command is measured: a child inherits its parent's peak

    result = puzzlekit.solve(text, "castle_wall", solver_options={"num_workers": 1})
    if not result.is_solved:
        sys.exit(f"puzzlekit did not solve:\n{text}")


def command(text: str) -> None:
    arguments = [sys.executable, "-m", "castlewall", "solve", "--json", text]
    subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL)


def seconds(run: Callable[[str], None], text: str) -> float:
    began = time.perf_counter()
    run(text)
    return time.perf_counter() - began


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    texts = [entry["problem"] for entry in published("janko")]
    largest = max(texts, key=len)
    start = median(seconds(command, SMALL) for _ in range(STARTS))
    command(largest)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024

    ours(texts[0])
    peer(texts[0])
    mine, theirs = [], []
    for text in texts:
        mine.append(median(seconds(ours, text) for _ in range(ROUNDS)))
        theirs.append(median(seconds(peer, text) for _ in range(ROUNDS)))

    print(f"| {len(texts)} puzzles | ours, ms | puzzlekit, ms | times faster | aim |")
    print("|---" * 5 + "|")
    at = texts.index(largest)
    for name, a, b, aim in (
        ("median", median(mine), median(theirs), "40"),
        ("total", sum(mine), sum(theirs), "25"),
        ("the largest", mine[at], theirs[at], ""),
    ):
        print(f"| {name} | {1000 * a:.2f} | {1000 * b:.0f} | {b / a:.0f} | {aim} |")
    print(f"\n`castlewall solve` on a 7×7, median of {STARTS}: {start:.3f} s (aim: under 0.2)")
    print(f"`castlewall solve` on the largest, peak memory: {peak:.0f} MB (aim: under 200)")


if __name__ == "__main__":
    main()
