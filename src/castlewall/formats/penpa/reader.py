"""Reading Penpa+ links: the board, its names and the wall drawn so far."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from castlewall.errors import PuzzleError
from castlewall.formats.document import VARIANT, Document, quoted, some
from castlewall.formats.penpa.clues import Layer, read_clues
from castlewall.formats.penpa.envelope import RULES, read_name, unpack
from castlewall.formats.penpa.lattice import CROSS, Lattice
from castlewall.puzzle import Link, Puzzle, check_size

# After `p=` there may also be a plain puzz.link URL, which is not for this reader.
MARK = re.compile(r"^(?!.*[#?&]p=http)(?:p=|(?:.*[#?&])?m=(?:edit|solve)\b|.*penpa.{0,40}[#?]p=)")

_OTHER_DRAWING = (
    "numberS",
    "thermo",
    "arrows",
    "direction",
    "squareframe",
    "polygon",
    "wall",
    "cage",
    "killercages",
    "nobulbthermo",
    "freeline",
    "freelineE",
)


def read(text: str) -> Document:
    data = re.search(r"(?:^|[#?&]|&amp;)p=(.*)", text)
    lines = unpack(unquote(data[1]) if data else "").split("\n")
    if lines[0][:1].isdigit():
        raise PuzzleError(
            "this is a first-generation Penpa link: open it in Penpa+ and share it anew"
        )
    try:
        return _read_lines(lines + [""] * 19)
    except PuzzleError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        # Layers are free-form JSON, and any part of one may have the wrong shape.
        raise PuzzleError("the Penpa+ link is damaged: it unpacks, but not to a board") from None


def _read_lines(lines: list[str]) -> Document:
    header = lines[0].split(",") + [""] * 19
    tags = json.loads(lines[17] or "[]")
    if tags and "castlewall" not in tags:
        raise PuzzleError(f"this Penpa+ link is tagged {quoted(tags[0])}, not Castle Wall")
    lattice, blank = _read_board(header, json.loads(lines[5]))
    problem, answer = json.loads(lines[3]), json.loads(lines[4] or "{}")
    tints = json.loads(lines[14]).get("surface", {}) if lines[13] == "1" else {}
    clues, notes = read_clues(Layer(problem, lattice, blank), tints)
    title, author = header[15].removeprefix("Title:"), header[16].removeprefix("Author:")
    puzzle = Puzzle(blank.width, blank.height, clues, read_name(title), read_name(author))
    marks = problem.get("line", {}) | answer.get("line", {})
    walls = frozenset(s for s in _links(puzzle) if marks.get(lattice.line(s), CROSS) != CROSS)
    gaps = frozenset(s for s in _links(puzzle) if marks.get(lattice.midpoint(s)) == CROSS)
    if len(marks) > len(walls) + len(gaps):
        notes.append("Lines that do not join neighbouring cells are left out.")
    return Document(puzzle, walls, gaps - walls, (*_doubts(header, tags, problem), *notes))


def _read_board(header: list[str], steps: list[int]) -> tuple[Lattice, Puzzle]:
    """The lattice, and an empty board of the cells that the link lists, which leave out margins."""
    if header[0] != "square":
        raise PuzzleError(f"this Penpa+ link has a {quoted(header[0])} grid, not a square one")
    columns, rows = int(header[1]), int(header[2])
    if min(columns, rows) < 1 or not all(type(step) is int for step in steps):
        raise ValueError
    points = {Lattice(columns, rows, (0, 0)).cell(point) for point in accumulate(steps)}
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    check_size(right - left + 1, bottom - top + 1)
    blank = Puzzle(right - left + 1, bottom - top + 1, {})
    if holes := [(r, c) for r, c in blank.cells() if (r + top, c + left) not in points]:
        raise PuzzleError(f"the Penpa+ board is not a rectangle: it has no cell at {some(holes)}")
    return Lattice(columns, rows, (top, left)), blank


def _links(puzzle: Puzzle) -> Iterator[Link]:
    for r, c in puzzle.cells():
        yield from (((r, c), other) for other in ((r, c + 1), (r + 1, c)) if puzzle.holds(other))


def _doubts(header: list[str], tags: list[str], problem: dict[str, Any]) -> list[str]:
    """What may make this another puzzle than its clues say."""
    marked = tags or any(problem.get(key) for key in ("surface", "lineE"))
    doubts = {
        VARIANT: len(tags) > 1,
        "Nothing in the link says Castle Wall, and it may be another kind of puzzle.": not marked,
        "The link's own text of the rules is not kept; the usual rules apply.": header[18]
        not in ("", RULES),
        "The setter's lines are read as wall drawn so far, not as clues.": problem.get("line"),
        "Drawing that is no part of a clue is left out.": any(map(problem.get, _OTHER_DRAWING)),
        "Penpa+ shows this board turned or mirrored; it is read as stored.": header[4:7]
        != ["0", "1", "1"],
    }
    return [note for note, applies in doubts.items() if applies]
