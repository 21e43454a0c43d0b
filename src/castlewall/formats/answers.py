"""A wall that is given apart from its puzzle: an answer grid, or the loop's cells in JSON."""

from itertools import pairwise

from castlewall.errors import PuzzleError
from castlewall.formats import own_json
from castlewall.formats.document import check_length
from castlewall.formats.grids import plain
from castlewall.puzzle import Link, Puzzle
from castlewall.rules import links_on
from castlewall.words import message, plural


def read_wall(puzzle: Puzzle, text: str) -> frozenset[Link]:
    check_length(text)
    lines = text.strip().splitlines()
    if lines and plain.SIZE.fullmatch(lines[0].strip()):
        return plain.read_answer(puzzle, lines)
    if not text.lstrip().startswith(("[", "{")):
        raise PuzzleError(
            message("a wall is JSON, or an answer grid that begins with its height and width")
        )
    if lines[1:] and all(line.startswith("{") for line in lines):
        raise PuzzleError(
            plural(
                "the text holds {count} wall, not one",
                "the text holds {count} walls, not one",
                len(lines),
            )
        )
    match own_json.loads(text):
        case {"solution": list(values)} | list(values):
            cells = [own_json.read_cell(value) for value in values]
            return links_on(puzzle, pairwise(cells + cells[:1] * (cells[:1] != cells[-1:])))
    raise PuzzleError(
        message("a wall in JSON is a list of its cells in order, or has one as 'solution'")
    )
