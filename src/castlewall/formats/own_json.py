"""Our own JSON, the same in files, routes and saves."""

import json
import re
from collections.abc import Sequence
from typing import Any, TypeGuard

from castlewall.errors import PuzzleError
from castlewall.formats.document import Clues, Document, Written, one_line, quoted
from castlewall.puzzle import Cell, Clue, Colour, Direction, Link, Puzzle, place
from castlewall.rules import links_on
from castlewall.words import Message, message

FORMAT = "castlewall"
VERSION = 1

_LAST_COMMA = re.compile(r",\s*+[]}]")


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
    extras = {"walls": document.walls, "gaps": document.gaps, "locks": document.locks}
    data = to_json(document.puzzle) | {key: sorted(each) for key, each in extras.items() if each}
    return Written(json.dumps(data))


def loads(text: str) -> object:
    try:
        return json.loads(text, parse_float=_number, strict=False)
    except json.JSONDecodeError as error:
        # Python points at the comma or at the bracket, by its version.
        comma = text.rfind(",", 0, error.pos + 1)
        if comma >= 0 and (end := _LAST_COMMA.match(text, comma)) and end.end() > error.pos:
            raise PuzzleError(
                message(
                    "the JSON has a comma before a closing bracket, at its line {line}:"
                    " take the comma out",
                    line=text.count("\n", 0, comma) + 1,
                )
            ) from None
        raise PuzzleError(
            message(
                "the JSON is broken at its line {line}, column {column}",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except (ValueError, RecursionError):
        raise PuzzleError(
            message("the JSON is nested too deeply, or has too long a number")
        ) from None


def _number(text: str) -> float:
    """Spreadsheets and data frames write 5 as 5.0."""
    return int(value) if (value := float(text)).is_integer() else value


def is_meant(data: dict[str, Any]) -> bool:
    """Whether it tries to be this format. Other programs have their own `width` and `clues`."""
    if data.get("format") == FORMAT:
        return True
    if not isinstance(clues := data.get("clues"), list):
        return False
    if not clues:
        return "width" in data or "height" in data
    return any(isinstance(clue, dict) and "cell" in clue for clue in clues)


def from_json(data: object) -> Puzzle:
    return read(data).puzzle


def read(data: object) -> Document:
    if not isinstance(data, dict):
        raise PuzzleError(message("a puzzle in JSON is an object with a width, a height and clues"))
    if (name := data.get("format", FORMAT)) != FORMAT:
        raise PuzzleError(
            message("the JSON is of the format {text}, not 'castlewall'", text=quoted(name))
        )
    if (version := field(data, "version", int, VERSION)) != VERSION:
        raise PuzzleError(
            message(
                "the JSON is of version {found}, and this release reads {known}",
                found=version,
                known=VERSION,
            )
        )
    width, height = field(data, "width", int), field(data, "height", int)
    clues = Clues()
    for entry in field(data, "clues", list):
        _read_clue(entry, clues)
    title, author = (one_line(field(data, key, str, "")) for key in ("title", "author"))
    puzzle = Puzzle(width, height, clues.found, title, author)
    walls, gaps = (_read_links(puzzle, field(data, key, list, [])) for key in ("walls", "gaps"))
    return Document(
        puzzle, walls, gaps - walls, clues.notes, _read_locks(puzzle, data.get("locks"))
    )


def _read_locks(puzzle: Puzzle, value: object) -> frozenset[Cell]:
    """Other programs have been free to use this field, so what names no clue is passed over."""
    named = {tuple(each) for each in value if _is_cell(each)} if isinstance(value, list) else set()
    return frozenset(cell for cell in puzzle.clues if cell in named)


def field(data: dict[str, Any], key: str, kind: type, default: object = None) -> Any:
    value = default if data.get(key) is None else data[key]
    if type(value) is not kind:
        needs = {
            int: message("the JSON needs a whole number for '{key}'", key=key),
            str: message("the JSON needs text for '{key}'", key=key),
            list: message("the JSON needs a list for '{key}'", key=key),
        }
        raise _needs(needs[kind], value)
    return value


def _needs(need: Message, value: object) -> PuzzleError:
    """Says what is needed, and what stands there instead if anything does."""
    if value is None:
        return PuzzleError(need)
    if isinstance(value, str):
        return PuzzleError(message("{need}, not the text {text}", need=need, text=quoted(value)))
    return PuzzleError(message("{need}, not {text}", need=need, text=quoted(value)))


def _read_clue(entry: object, clues: Clues) -> None:
    if not isinstance(entry, dict):
        raise PuzzleError(message("a clue in JSON is an object, not {text}", text=quoted(entry)))
    cell = read_cell(entry.get("cell"))
    if cell in clues.found:
        raise PuzzleError(message("the clue at {place} is given twice", place=place(cell)))
    colour, arrow = _word(entry.get("colour")), entry.get("arrow")
    if colour not in list(Colour):
        need = message(
            "the clue at {place} needs a 'colour': white, grey or black", place=place(cell)
        )
        raise _needs(need, colour)
    if arrow is None:
        arrow = {}
    # A misspelt key, passed over, would leave a different puzzle.
    if (
        not isinstance(arrow, dict)
        or {*entry} - {"cell", "colour", "arrow"}
        or {*arrow} - {"direction", "number"}
    ):
        raise PuzzleError(
            message(
                "the clue at {place} may have only a cell, a colour"
                " and an arrow with a direction and a number",
                place=place(cell),
            )
        )
    direction, number = _word(arrow.get("direction")), arrow.get("number")
    if direction not in [None, *Direction]:
        need = message(
            "the clue at {place} needs a 'direction': up, down, left or right", place=place(cell)
        )
        raise _needs(need, direction)
    if number is not None and type(number) is not int:
        raise PuzzleError(
            message(
                "the clue at {place} needs a whole number, not {text}",
                text=quoted(number),
                place=place(cell),
            )
        )
    clues.add(cell, Colour(str(colour)), Direction(direction) if direction else None, number)


def _word(value: Any) -> Any:
    return value.strip().lower().replace("gray", "grey") if isinstance(value, str) else value


def _is_cell(value: object) -> TypeGuard[Sequence[int]]:
    return (
        isinstance(value, list | tuple)
        and len(value) == 2
        and all(type(n) is int and abs(n) < 10**9 for n in value)
    )


def read_cell(value: object) -> Cell:
    if not _is_cell(value):
        raise PuzzleError(
            message("a cell in JSON is [row, column], not {text}", text=quoted(value))
        )
    return value[0], value[1]


def _read_links(puzzle: Puzzle, values: list[object]) -> frozenset[Link]:
    return links_on(puzzle, map(_read_pair, values))


def _read_pair(value: object) -> tuple[Cell, Cell]:
    match value:
        case [a, b]:
            return read_cell(a), read_cell(b)
    raise PuzzleError(message("a link in JSON is a pair of cells, not {text}", text=quoted(value)))
