"""The atlas: fixed charts, whose ids and boards never change. tools/choose_charts.py chose them."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from castlewall.charts.clue_rows import ClueRow, clues_of, rows_of
from castlewall.puzzle import Puzzle


@dataclass(frozen=True, slots=True)
class Chart:
    id: str
    shelf: str
    puzzle: Puzzle


@cache
def charts() -> tuple[Chart, ...]:
    lines = (files(__package__) / "atlas.jsonl").read_text(encoding="utf-8").splitlines()
    return tuple(_chart(*json.loads(line)) for line in lines)


def chart_line(chart: Chart) -> str:
    """A chart as atlas.jsonl has it."""
    return json.dumps([chart.id, rows_of(chart.puzzle)])


def _chart(name: str, clues: list[ClueRow]) -> Chart:
    shelf = name.partition("-")[0]
    width, height = map(int, shelf.split("x"))
    return Chart(name, shelf, Puzzle(width, height, clues_of(clues)))
