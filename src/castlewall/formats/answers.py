"""A wall that is given apart from its puzzle: alone, or drawn on a board of the same size."""

import re
from itertools import pairwise

from castlewall.errors import PuzzleError
from castlewall.formats import own_json
from castlewall.formats.batch import split
from castlewall.formats.document import check_length
from castlewall.formats.grids import plain, walls
from castlewall.formats.pieces import PieceKind
from castlewall.puzzle import Link, Puzzle
from castlewall.rules import links_on
from castlewall.words import message, plural

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[][])')
_FORMS = message(
    "a wall is a board with the wall drawn, a list of its cells in JSON,"
    " or an answer grid that begins with its height and width"
)


def read_wall(puzzle: Puzzle, text: str) -> frozenset[Link]:
    check_length(text)
    lines = text.strip().splitlines()
    if lines[1:] and all(line.startswith("{") for line in lines):
        raise _several(len(lines))
    if _JSON.match(text) and (wall := _in_json(puzzle, own_json.loads(text))) is not None:
        return wall
    pieces = [piece for piece in split(text) if piece.kind is not PieceKind.STRAY]
    if pieces[1:]:
        raise _several(len(pieces))
    if not pieces:
        raise PuzzleError(_FORMS)
    [piece], lines = pieces, pieces[0].text.split("\n")
    if piece.kind is PieceKind.GRID and plain.is_answer(lines):
        return plain.read_answer(puzzle, lines)
    if piece.kind is PieceKind.JSON and piece.fault:
        raise PuzzleError(_FORMS)
    document = piece.read()
    walls.check_fit(puzzle, document.puzzle.width, document.puzzle.height)
    if not (wall := document.walls or document.answer):
        raise PuzzleError(message("the text holds a board with no wall on it"))
    return wall


def _in_json(puzzle: Puzzle, data: object) -> frozenset[Link] | None:
    match data:
        case {"solution": list(values)} | list(values):
            cells = [own_json.read_cell(value) for value in values]
            return links_on(puzzle, pairwise(cells + cells[:1] * (cells[:1] != cells[-1:])))
        case {"steps": list(steps)} if all(isinstance(step, dict) for step in steps):
            drawn = (pair for step in steps for pair in own_json.field(step, "walls", list, []))
            return links_on(puzzle, drawn)
    return None


def _several(count: int) -> PuzzleError:
    return PuzzleError(
        plural(
            "the text holds {count} wall, not one", "the text holds {count} walls, not one", count
        )
    )
