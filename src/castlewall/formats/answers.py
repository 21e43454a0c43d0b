"""A wall that is given apart from its puzzle: an answer grid, or the loop's cells in JSON."""

from itertools import pairwise

from castlewall.errors import PuzzleError
from castlewall.formats import grid, own_json
from castlewall.formats.document import Document, check_length
from castlewall.puzzle import Link, Puzzle
from castlewall.rules import links_on


def read_wall(puzzle: Puzzle, text: str) -> frozenset[Link]:
    check_length(text)
    lines = text.strip().splitlines()
    if lines and grid.HEADER.fullmatch(lines[0].strip()):
        return grid.with_answer(Document(puzzle), "\n".join(lines)).walls
    if not text.lstrip().startswith(("[", "{")):
        raise PuzzleError("a wall is JSON, or an answer grid that begins with its height and width")
    if lines[1:] and all(line.startswith("{") for line in lines):
        raise PuzzleError(f"the text holds {len(lines)} walls, not one")
    match own_json.loads(text):
        case {"solution": list(values)} | list(values):
            cells = [own_json.read_cell(value) for value in values]
            return links_on(puzzle, pairwise(cells + cells[:1] * (cells[:1] != cells[-1:])))
    raise PuzzleError("a wall in JSON is a list of its cells in order, or has one as 'solution'")
