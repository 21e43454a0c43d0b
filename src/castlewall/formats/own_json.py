"""Our own JSON, the same in files, routes and saves."""

import json
from typing import Any

from castlewall.errors import PuzzleError
from castlewall.formats.document import Clues, Document, Written, one_line, quoted
from castlewall.puzzle import Cell, Clue, Colour, Direction, Link, Puzzle, place
from castlewall.rules import links_on

FORMAT = "castlewall"
VERSION = 1

_KINDS = {int: "a whole number", str: "text", list: "a list", dict: "an object"}


def to_json(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "width": puzzle.width,
        "height": puzzle.height,
        "clues": [_clue_to_json(cell, clue) for cell, clue in puzzle.clues.items()],
        "title": puzzle.title,
        "author": puzzle.author,
    }


def _clue_to_json(cell: Cell, clue: Clue) -> dict[str, Any]:
    data: dict[str, Any] = {"cell": list(cell), "colour": clue.colour.value}
    if clue.arrow:
        data["arrow"] = {"direction": clue.arrow.direction.value, "number": clue.arrow.number}
    return data


def write(document: Document) -> Written:
    drawing = {"walls": sorted(document.walls), "gaps": sorted(document.gaps)}
    data = to_json(document.puzzle) | {key: links for key, links in drawing.items() if links}
    return Written(json.dumps(data))


def loads(text: str) -> object:
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        where = f"its line {error.lineno}, column {error.colno}"
        raise PuzzleError(f"the JSON is broken at {where}: {error.msg}") from None
    except (ValueError, RecursionError):
        raise PuzzleError("the JSON is nested too deeply, or has too long a number") from None


def _number(text: str) -> float:
    """Spreadsheets and data frames write 5 as 5.0."""
    return int(value) if (value := float(text)).is_integer() else value


def from_json(data: object) -> Puzzle:
    return read(data).puzzle


def read(data: object) -> Document:
    if not isinstance(data, dict):
        raise PuzzleError("a puzzle in JSON is an object with a width, a height and clues")
    if (name := data.get("format", FORMAT)) != FORMAT:
        raise PuzzleError(f"the JSON is of the format {quoted(name)}, not '{FORMAT}'")
    if (version := _field(data, "version", int, VERSION)) != VERSION:
        raise PuzzleError(f"the JSON is of version {version}, and this release reads {VERSION}")
    width, height = _field(data, "width", int), _field(data, "height", int)
    clues = Clues()
    for entry in _field(data, "clues", list):
        _read_clue(entry, clues)
    title, author = (one_line(_field(data, key, str, "")) for key in ("title", "author"))
    puzzle = Puzzle(width, height, clues.found, title, author)
    walls, gaps = (_read_links(puzzle, _field(data, key, list, [])) for key in ("walls", "gaps"))
    return Document(puzzle, walls, gaps - walls, clues.notes)


def _field(data: dict[str, Any], key: str, kind: type, default: object = None) -> Any:
    value = default if data.get(key) is None else data[key]
    if type(value) is not kind:
        raise PuzzleError(f"the JSON needs {_KINDS[kind]} for '{key}'{_instead(value)}")
    return value


def _instead(value: object) -> str:
    if value is None:
        return ""
    return f", not {'the text ' * isinstance(value, str)}{quoted(value)}"


def _read_clue(entry: object, clues: Clues) -> None:
    if not isinstance(entry, dict):
        raise PuzzleError(f"a clue in JSON is an object, not {quoted(entry)}")
    cell = read_cell(entry.get("cell"))
    where = f"the clue at {place(cell)}"
    if cell in clues.found:
        raise PuzzleError(f"{where} is given twice")
    colour, arrow = entry.get("colour"), entry.get("arrow")
    if colour not in list(Colour):
        raise PuzzleError(f"{where} needs a 'colour': white, grey or black{_instead(colour)}")
    if arrow is None:
        arrow = {}
    # A misspelt key, passed over, would leave a different puzzle.
    if (
        not isinstance(arrow, dict)
        or {*entry} - {"cell", "colour", "arrow"}
        or {*arrow} - {"direction", "number"}
    ):
        raise PuzzleError(
            f"{where} may have only a cell, a colour and an arrow with a direction and a number"
        )
    direction, number = arrow.get("direction"), arrow.get("number")
    if direction not in [None, *Direction]:
        raise PuzzleError(
            f"{where} needs a 'direction': up, down, left or right{_instead(direction)}"
        )
    if number is not None and type(number) is not int:
        raise PuzzleError(f"{where} needs a whole number, not {quoted(number)}")
    clues.add(cell, Colour(str(colour)), Direction(direction) if direction else None, number)


def read_cell(value: object) -> Cell:
    match value:
        case [int(row), int(column)] if all(
            type(n) is int and abs(n) < 10**9 for n in (row, column)
        ):
            return row, column
    raise PuzzleError(f"a cell in JSON is [row, column], not {quoted(value)}")


def _read_links(puzzle: Puzzle, values: list[object]) -> frozenset[Link]:
    return links_on(puzzle, map(_read_pair, values))


def _read_pair(value: object) -> tuple[Cell, Cell]:
    match value:
        case [a, b]:
            return read_cell(a), read_cell(b)
    raise PuzzleError(f"a link in JSON is a pair of cells, not {quoted(value)}")
