"""Reading Penpa+ links: the board, its names and the wall drawn so far."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from castlewall.errors import PuzzleError
from castlewall.formats.document import VARIANT, Document, quoted, some
from castlewall.formats.penpa.clues import Layer, read_clues
from castlewall.formats.penpa.envelope import RULES, inflate, read_name, unpack
from castlewall.formats.penpa.lattice import CROSS, Lattice
from castlewall.puzzle import Colour, Link, Puzzle, check_size
from castlewall.words import Message, message

# After `p=` there may also be a plain puzz.link URL, which is not for this reader.
MARK = re.compile(r"^(?!.*[#?&]p=http)(?:p=|(?:.*[#?&])?m=(?:edit|solve)\b|.*penpa.{0,40}[#?]p=)")

_UNDERSTOOD = {"surface", "number", "symbol", "line", "lineE", "deletelineE"}
_COLOURS_ON = ("1", "true", '"true"')


def read(text: str) -> Document:
    data = re.search(r"(?:^|[#?&]|&amp;)p=(.*)", text)
    lines = unpack(unquote(data[1]) if data else "").split("\n")
    if lines[0][:1].isdigit():
        raise PuzzleError(
            message("this is a first-generation Penpa link: open it in Penpa+ and share it anew")
        )
    try:
        return _read_lines(lines + [""] * 19)
    except PuzzleError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        # Layers are free-form JSON, and any part of one may have the wrong shape.
        raise PuzzleError(
            message("the Penpa+ link is damaged: it unpacks, but not to a board")
        ) from None


def _read_lines(lines: list[str]) -> Document:
    header = lines[0].split(",") + [""] * 22
    tags = json.loads(lines[17] or "[]")
    if tags and "castlewall" not in tags:
        raise PuzzleError(
            message("this Penpa+ link is tagged {genre}, not Castle Wall", genre=quoted(tags[0]))
        )
    lattice, blank = _read_board(header, json.loads(lines[5]))
    problem, answer = json.loads(lines[3]), json.loads(lines[4] or "{}")
    tints = json.loads(lines[14] or "{}") if lines[13] in _COLOURS_ON else {}
    clues, notes = read_clues(Layer(problem, lattice, blank), Layer(tints, lattice, blank))
    title, author = header[15].removeprefix("Title:"), header[16].removeprefix("Author:")
    puzzle = Puzzle(blank.width, blank.height, clues, read_name(title), read_name(author))
    marks = problem.get("line", {}) | answer.get("line", {})
    walls = frozenset(s for s in _links(puzzle) if marks.get(lattice.line(s), CROSS) != CROSS)
    gaps = frozenset(s for s in _links(puzzle) if marks.get(lattice.midpoint(s)) == CROSS)
    if len(marks) > len(walls) + len(gaps):
        notes.append(message("Lines that do not join neighbouring cells are left out."))
    doubts = (*_genre_doubts(header, tags, puzzle), *_drawing_doubts(header, problem, answer))
    return Document(puzzle, walls, gaps - walls, (*doubts, *notes))


def _read_board(header: list[str], steps: list[int]) -> tuple[Lattice, Puzzle]:
    """The lattice, and an empty board of the cells that the link lists, which leave out margins."""
    if header[0] != "square":
        raise PuzzleError(
            message(
                "this Penpa+ link has a {shape} grid, not a square one", shape=quoted(header[0])
            )
        )
    columns, rows = int(header[1]), int(header[2])
    if min(columns, rows) < 1 or not all(type(step) is int for step in steps):
        raise ValueError
    points = {Lattice(columns, rows, (0, 0)).cell(point) for point in accumulate(steps)}
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    check_size(right - left + 1, bottom - top + 1)
    blank = Puzzle(right - left + 1, bottom - top + 1, {})
    if holes := [(r, c) for r, c in blank.cells() if (r + top, c + left) not in points]:
        raise PuzzleError(
            message(
                "the Penpa+ board is not a rectangle: it has no cell at {place}", place=some(holes)
            )
        )
    return Lattice(columns, rows, (top, left)), blank


def _links(puzzle: Puzzle) -> Iterator[Link]:
    for r, c in puzzle.cells():
        yield from (((r, c), other) for other in ((r, c + 1), (r + 1, c)) if puzzle.holds(other))


def _genre_doubts(header: list[str], tags: list[str], puzzle: Puzzle) -> Iterator[Message]:
    """What may make this another puzzle than its clues say."""
    colours = {clue.colour for clue in puzzle.clues.values()}
    named = "castle" in f"{header[15]} {header[18]}".lower()
    if len(tags) > 1:
        yield VARIANT
    # A Yajilin has the same arrows, on cells that are all grey or all white.
    if not tags and colours == {Colour.GREY}:
        yield message("The link names no genre and has only grey clues, so it may be a Yajilin.")
    elif not (tags or named) and colours <= {Colour.WHITE}:
        yield message("Nothing in the link says Castle Wall, and it may be another kind of puzzle.")
    if header[18] not in ("", RULES):
        yield message("The link's own text of the rules is not kept; the usual rules apply.")


def _drawing_doubts(
    header: list[str], problem: dict[str, Any], answer: dict[str, Any]
) -> Iterator[Message]:
    if problem.get("line"):
        yield message("The setter's lines are read as wall drawn so far, not as clues.")
    if _kinds_drawn(problem) - _UNDERSTOOD or "1" in header[11:15]:  # a Sudoku's diagonals
        yield message("Drawing that is no part of a clue is left out.")
    if _kinds_drawn(answer) - {"line"}:
        yield message("Of the solver's marks, only the wall and the crosses on links are kept.")
    if _has_picture(header):
        yield message("The link's background picture is left out, with any clues that it shows.")
    if header[4:7] != ["0", "1", "1"]:
        yield message("Penpa+ shows this board turned or mirrored; it is read as stored.")


def _kinds_drawn(layer: dict[str, Any]) -> set[str]:
    return {kind for kind, marks in layer.items() if marks and not kind.startswith("command_")}


def _has_picture(header: list[str]) -> bool:
    # The picture is the last field. A comma in the source moves it along, and old links have none.
    with suppress(ValueError, AttributeError, IndexError):
        return bool(json.loads(inflate([*filter(None, header[21:])][-1])).get("url"))
    return False
