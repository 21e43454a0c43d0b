"""The collection: full-size fixed boards, whose ids and clues never change.

tools/choose_collection.py made and chose them. They are ranked as the atlas's charts are.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from castlewall.generator.atlas import Chart, charts
from castlewall.generator.clue_rows import ClueRow, clues_of, rows_of
from castlewall.puzzle import Puzzle

SHELF = "collection"


@dataclass(frozen=True, slots=True)
class NamedChart(Chart):
    name: str  # a castle's, and so the same in every language
    difficulty: int  # as the coach rated it
    theme: str | None
    symmetry: str | None
    technique: str | None  # that it features


@cache
def collection() -> tuple[NamedChart, ...]:
    """From the easiest to the hardest."""
    lines = (files(__package__) / "collection.jsonl").read_text(encoding="utf-8").splitlines()
    return tuple(_chart(*json.loads(line)) for line in lines)


def every_chart() -> tuple[Chart, ...]:
    """All the fixed boards that have records."""
    return *charts(), *collection()


def collection_line(chart: NamedChart) -> str:
    """A chart as collection.jsonl has it."""
    kind = [chart.theme, chart.symmetry, chart.technique]
    line = [chart.id, chart.name, chart.difficulty, kind, chart.puzzle.width, rows_of(chart.puzzle)]
    return json.dumps(line, separators=(",", ":"), ensure_ascii=False)


def _chart(
    id_: str, name: str, difficulty: int, kind: list[str | None], side: int, clues: list[ClueRow]
) -> NamedChart:
    return NamedChart(id_, SHELF, Puzzle(side, side, clues_of(clues)), name, difficulty, *kind)
