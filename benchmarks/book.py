"""Books of 100 given puzzles: the whole command, from its start until the file is written.

CASTLEWALL_CORPUS=FOLDER python -m benchmarks.book
"""

import os
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.published import published
from castlewall.formats import convert, parse
from castlewall.generator import LEVELS, generate
from castlewall.puzzle import ORIENTATIONS, Puzzle

COUNT = 100
RUNS = 3
CODES = ("--site", "castle.example.org")


def from_levels() -> list[Puzzle]:
    return [generate(level=seed % len(LEVELS) + 1, seed=seed).puzzle for seed in range(COUNT)]


def from_corpus() -> list[Puzzle]:
    """The published puzzles, and then their mirror images, since a repeat is solved only once."""
    puzzles = [parse(entry["url"]) for entry in published("janko")]
    boards = dict.fromkeys(way.puzzle(puzzle) for way in ORIENTATIONS for puzzle in puzzles)
    return list(islice(boards, COUNT))


def count_in(notes: str, trouble: str) -> int:
    """How many puzzles the command lists as having this trouble."""
    return sum(line.count(",") + 1 for line in notes.splitlines() if trouble in line)


def children_cpu() -> float:
    return os.times().children_user + os.times().children_system


def book_row(name: str, puzzles: list[Puzzle], *options: str) -> None:
    links, runs = "\n".join(map(convert, puzzles)), []
    with TemporaryDirectory() as folder:
        output = Path(folder) / "book.pdf"
        command = [sys.executable, "-m", "castlewall", "book", "-", "-o", str(output), *options]
        cpu_before = children_cpu()
        for _ in range(RUNS):
            began = time.perf_counter()
            done = subprocess.run(command, input=links, capture_output=True, text=True, check=True)
            runs.append((time.perf_counter() - began, done.stderr))
        size = output.stat().st_size / 1000
    slowest, notes = max(runs)
    cpu = (children_cpu() - cpu_before) / RUNS
    left = f"{count_in(notes, 'Not proved')} | {count_in(notes, 'Not rated')}"
    print(f"| {name} | {min(runs)[0]:.1f} | {slowest:.1f} | {cpu:.1f} | {left} | {size:.0f} |")


def main() -> None:
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    books = {"published, 8×8 to 50×50": from_corpus(), "all eight levels": from_levels()}
    times = "best s | worst s | mean CPU s"
    print(f"| {COUNT} puzzles (aim: 5 s) | {times} | not proved | not rated | KB |")
    print("|---" * 7 + "|")
    for name, puzzles in books.items():
        book_row(name, puzzles)
        book_row(f"{name}, with QR codes", puzzles, *CODES)


if __name__ == "__main__":
    main()
