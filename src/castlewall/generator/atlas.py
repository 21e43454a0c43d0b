"""The atlas: fixed charts, whose ids and boards never change. tools/choose_charts.py chose them."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle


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
    clues = [
        [*cell, clue.colour, *((arrow.direction, arrow.number) if (arrow := clue.arrow) else ())]
        for cell, clue in chart.puzzle.clues.items()
    ]
    return json.dumps([chart.id, clues])


def _chart(name: str, clues: list[tuple[int, int, str] | tuple[int, int, str, str, int]]) -> Chart:
    shelf = name.partition("-")[0]
    width, height = map(int, shelf.split("x"))
    board = {
        (clue[0], clue[1]): Clue(
            Colour(clue[2]), Arrow(Direction(clue[3]), clue[4]) if len(clue) == 5 else None
        )
        for clue in clues
    }
    return Chart(name, shelf, Puzzle(width, height, board))
