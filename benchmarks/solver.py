"""The exact solver beside puzzlekit, in one process on one core, and what the command costs.

pip install --group benchmark; CASTLEWALL_CORPUS=FOLDER python -m benchmarks.solver

With the argument `whole-board` it runs only the part that needs no peer. With `release` it compares
with the checkout in CASTLEWALL_RELEASE, and needs no peer either.
"""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

from benchmarks.published import published
from benchmarks.release import BesideRelease
from castlewall.exact import Verdict, solve
from castlewall.formats import parse
from castlewall.puzzle import ORIENTATIONS, Puzzle
from tests.support.full_boards import full_board, off_by_one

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


def whole_board() -> None:
    """Boards of 17×17 whose numbers add up to their free cells."""
    (full,) = (parse(one["text"]) for one in published("links") if one["verdict"] is None)
    moves = (None, ((3, 0), (0, 5)), ((3, 0), (6, 0)), ((3, 0), (7, 0)))
    made = [full_board(16, seed, moved) for seed in range(2) for moved in moves]
    boards = [("published", full), *(("made", one) for one in made)]
    turned = [(source, way.puzzle(one)) for source, one in boards for way in ORIENTATIONS]
    times: dict[tuple[str, Verdict], list[float]] = {}
    for source, puzzle in turned + [("one number changed", one) for one in off_by_one(full)]:
        began = time.process_time()
        verdict = solve(puzzle, 60).verdict
        times.setdefault((source, verdict), []).append(time.process_time() - began)
    print("| 17×17 | verdict | runs | median s | slowest s |")
    print("|---" * 5 + "|")
    for (source, verdict), took in times.items():
        print(f"| {source} | {verdict} | {len(took)} | {median(took):.2f} | {max(took):.2f} |")
    print()


def solved(puzzle: Puzzle) -> None:
    solve(puzzle)


def beside_release() -> None:
    both, texts = BesideRelease(), [entry["problem"] for entry in published("janko")]
    print(f"| {len(texts)} puzzles, times as fast as the release | median | least | total |")
    print("|---" * 4 + "|")
    for name, run, given in (("from text", ours, texts), ("solving", solved, map(parse, texts))):
        times = [both.seconds(run, one, rounds=3 * ROUNDS) for one in given]
        ratios = [took.release / took.ours for took in times]
        total = sum(took.release for took in times) / sum(took.ours for took in times)
        print(f"| {name} | {median(ratios):.2f} | {min(ratios):.2f} | {total:.2f} |")


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    if sys.argv[1:] == ["release"]:
        beside_release()
        return
    whole_board()
    if sys.argv[1:] == ["whole-board"]:
        return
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
