"""Boards that need a technique, and that stay the same when the generator changes."""

from pathlib import Path

from castlewall.teaching import drill_starts
from castlewall.teaching.kept_boards import boards_in

_COMMON = Path(__file__).with_suffix(".jsonl").read_text(encoding="utf-8")


def starts(technique):
    return boards_in(_COMMON, technique) or drill_starts.starts(technique)
