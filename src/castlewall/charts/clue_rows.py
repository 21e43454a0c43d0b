"""Clues as the package's data has them: row, column, colour, and any direction and number."""

from typing import Any

from castlewall.puzzle import Arrow, Cell, Clue, Puzzle

ClueRow = list[Any]


def rows_of(puzzle: Puzzle) -> list[ClueRow]:
    return [
        [*cell, clue.colour, *((arrow.direction, arrow.number) if (arrow := clue.arrow) else ())]
        for cell, clue in puzzle.clues.items()
    ]


def clues_of(rows: list[ClueRow]) -> dict[Cell, Clue]:
    return {
        (row, column): Clue(colour, Arrow(*arrow) if arrow else None)
        for row, column, colour, *arrow in rows
    }
