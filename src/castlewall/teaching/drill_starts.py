"""Boards that need a rare technique, from which drills set out. A tool chooses them."""

from castlewall.puzzle import Solution
from castlewall.teaching.kept_boards import kept

FILE = "drill_starts.jsonl"


def starts(technique: str) -> tuple[Solution, ...]:
    return kept(FILE, technique)
