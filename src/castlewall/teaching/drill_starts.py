"""Boards that need a rare technique, from which drills set out: see choose_drill_starts.py."""

from castlewall.puzzle import Solution
from castlewall.teaching.kept_boards import kept

FILE = "drill_starts.jsonl"


def starts(technique: str) -> tuple[Solution, ...]:
    return kept(FILE, technique)
