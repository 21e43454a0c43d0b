"""The JSON of the noq solver, and of early noqx."""

import re
from typing import Any

from castlewall.errors import PuzzleError
from castlewall.formats.document import Clues, Document, quoted
from castlewall.formats.grids.cells import GM_PUZZLES
from castlewall.puzzle import Cell, Colour, Puzzle, place
from castlewall.words import message

_COLOURS = {"w": Colour.WHITE, "b": Colour.BLACK, "g": Colour.GREY}
_NUMBER = re.compile("[0-9]{1,9}")
_POINT = re.compile(r"([0-9]{0,8}[13579]), ?([0-9]{0,8}[13579])")  # even ones are between cells


def read(data: dict[str, Any]) -> Document:
    genre = data.get("puzzle_type") or "castle"  # stored examples name none
    if str(genre).strip().lower() not in ("castle", "castlewall"):
        raise PuzzleError(
            message(
                "this is noq's JSON of a {genre} puzzle, not of Castle Wall", genre=quoted(genre)
            )
        )
    match data:
        case {"param_values": {"r": rows, "c": columns}, "grid": dict(grid)} if all(
            _NUMBER.fullmatch(str(side)) for side in (rows, columns)
        ):
            clues = Clues()
            for point, value in grid.items():
                _read_clue(_read_cell(point), value, clues)
            return Document(Puzzle(int(columns), int(rows), clues.found), notes=clues.notes)
    raise PuzzleError(
        message("noq's JSON needs a 'grid', and the numbers 'r' and 'c' in 'param_values'")
    )


def _read_cell(point: str) -> Cell:
    if not (parts := _POINT.fullmatch(point)):
        raise PuzzleError(
            message("a cell in noq's JSON is two odd numbers, not {text}", text=quoted(point))
        )
    return int(parts[1]) // 2, int(parts[2]) // 2


def _read_clue(cell: Cell, value: object, clues: Clues) -> None:
    match value:
        case [number, "" | "u" | "d" | "l" | "r" as way, "w" | "b" | "g" as colour] if (
            number == "" or _NUMBER.fullmatch(str(number))
        ):
            count = None if number == "" else int(str(number))
            clues.add(cell, _COLOURS[colour], GM_PUZZLES.ways.get(way), count)
        case _:
            raise PuzzleError(
                message(
                    "{text} at {place} is not a number, a direction and a colour",
                    text=quoted(value),
                    place=place(cell),
                )
            )
