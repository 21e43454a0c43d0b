"""The collection: full-size fixed boards, whose ids and clues never change.

tools/choose_collection.py made and chose them. They are ranked as the atlas's charts are.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from castlewall.charts.atlas import Chart, charts
from castlewall.charts.clue_rows import ClueRow, clues_of, rows_of
from castlewall.puzzle import Puzzle

SHELF = "collection"


@dataclass(frozen=True, slots=True)
class NamedChart(Chart):
    name: str  # a castle's, and so the same in every language
    difficulty: int  # as the coach rates it: tools/rate_collection.py keeps these two true
    effort: float
    theme: str | None
    symmetry: str | None
    technique: str | None  # that it features


@cache
def collection() -> tuple[NamedChart, ...]:
    """From the least effort to the most, which is not the order of their ids."""
    lines = (files(__package__) / "collection.jsonl").read_text(encoding="utf-8").splitlines()
    named = (_chart(*json.loads(line)) for line in lines)
    return tuple(sorted(named, key=lambda chart: chart.effort))


def techniques_needed() -> dict[str, list[str]]:
    """By id, the hardest first. tools/rate_collection.py keeps these true too."""
    text = (files(__package__) / "collection_techniques.json").read_text(encoding="utf-8")
    return {id_: rules.split() for id_, rules in json.loads(text).items()}


def every_chart() -> tuple[Chart, ...]:
    """All the fixed boards that have records."""
    return *charts(), *collection()


def collection_line(chart: NamedChart) -> str:
    """A chart as collection.jsonl has it."""
    kind = [chart.theme, chart.symmetry, chart.technique]
    rating = [chart.difficulty, chart.effort]
    line = [chart.id, chart.name, rating, kind, chart.puzzle.width, rows_of(chart.puzzle)]
    return json.dumps(line, separators=(",", ":"), ensure_ascii=False)


def _chart(
    id_: str,
    name: str,
    rating: tuple[int, float],
    kind: list[str | None],
    side: int,
    clues: list[ClueRow],
) -> NamedChart:
    return NamedChart(id_, SHELF, Puzzle(side, side, clues_of(clues)), name, *rating, *kind)
