"""Finds the boards of one picture."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from castlewall.deadline import NEVER, Deadline
from castlewall.errors import PuzzleError
from castlewall.puzzle import Cell, Puzzle, check_size
from castlewall.scanning.clues import GridReading, read_clues
from castlewall.scanning.grey import Box, Grey
from castlewall.scanning.lattice import Lattice, Ruling, lattices, snapped
from castlewall.scanning.margins import without
from castlewall.scanning.outlines import Candidate, outlines
from castlewall.scanning.perspective import MARGIN, Corners, Point, View, is_convex, sides_of
from castlewall.words import message

_DOUBTFUL = 0.9
_FEWEST_UNSURE, _MOST_UNSURE = 3, 12
_STRAIGHTENED = 900  # pixels a side, at most

Source = Callable[[float, float], Point]  # from a part of the picture to the whole


@dataclass(frozen=True, slots=True)
class Sighting:
    """A board as it was read, and where in its picture."""

    puzzle: Puzzle
    corners: Corners
    unsure: tuple[Cell, ...]  # the least sure first
    dark: bool  # so black and white may be the other way round
    has_wall: bool


def find_boards(picture: Grey, deadline: Deadline = NEVER) -> list[Sighting]:
    """In reading order."""
    found: list[Sighting] = []
    if min(picture.width, picture.height) < 8:
        return found
    for outline in deadline.over(outlines(picture)):
        if any(_covers(_box(each), outline.box) for each in found):
            continue
        board = _board_in(picture, outline, deadline)
        if board and not any(_covers(_box(each), _box(board)) for each in found):
            found.append(board)
    return _in_reading_order(found)


def trace_board(
    picture: Grey, corners: Corners, width: int, height: int, deadline: Deadline = NEVER
) -> Sighting:
    """Whatever can be read in a grid that a person has marked out."""
    check_size(width, height)
    inside = all(
        -picture.width < 4 * x < 5 * picture.width and -picture.height < 4 * y < 5 * picture.height
        for x, y in corners
    )
    if not (inside and is_convex(corners)):
        raise PuzzleError(message("the four corners must go round the board, in order"))
    across, down = sides_of(corners)
    cell = round(
        max(16, min(max(across / width, down / height), 40, _STRAIGHTENED / max(width, height)))
    )
    view = View(corners, cell * width, cell * height)
    straight = view.straightened(picture)
    lattice = snapped(straight, (Ruling(MARGIN, cell, width), Ruling(MARGIN, cell, height)))
    return _sighting(read_clues(straight, lattice, deadline), lattice, view.source)


def _board_in(picture: Grey, outline: Candidate, deadline: Deadline) -> Sighting | None:
    without_numbers = None
    for straight, found, source in _views(picture, outline):
        for rank, whole in enumerate(found):
            clues = read_clues(straight, whole, deadline)
            if (lattice := without(clues.margins, whole)) != whole:
                clues = read_clues(straight, lattice, deadline)
            if clues.is_castle_wall and clues.numbers:
                return _sighting(clues, lattice, source)
            if clues.is_castle_wall and not rank:
                without_numbers = without_numbers or _sighting(clues, lattice, source)
    return without_numbers


def _views(picture: Grey, outline: Candidate) -> Iterator[tuple[Grey, list[Lattice], Source]]:
    if outline.slant:
        across, down = sides_of(outline.slant)
        scale = min(1, _STRAIGHTENED / max(across, down))
        view = View(outline.slant, max(8, round(across * scale)), max(8, round(down * scale)))
        straight = view.straightened(picture)
        yield straight, lattices(straight, 1.4, is_cut=False), view.source
    left, top, right, bottom = outline.box
    is_cut = min(left, top, picture.width - right, picture.height - bottom) < 0
    straight = picture.cropped(outline.box)
    yield straight, lattices(straight, 1.15, is_cut), lambda x, y: (left + x, top + y)


def _sighting(clues: GridReading, lattice: Lattice, source: Source) -> Sighting:
    (left, right), (top, bottom) = ((lines.first, lines.at(lines.cells)) for lines in lattice)
    corners = source(left, top), source(right, top), source(right, bottom), source(left, bottom)
    ranked = sorted(clues.sure, key=lambda c: (clues.sure[c] - 0.02 * (c in clues.puzzle.clues), c))
    doubtful = sum(sure < _DOUBTFUL for sure in clues.sure.values())
    count = min(max(doubtful, min(_FEWEST_UNSURE, len(clues.puzzle.clues))), _MOST_UNSURE)
    return Sighting(clues.puzzle, corners, tuple(ranked[:count]), clues.dark, clues.has_wall)


def _box(board: Sighting) -> Box:
    xs, ys = zip(*board.corners, strict=True)
    return round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys))


def _covers(box: Box, other: Box) -> bool:
    """Most of the other."""
    across = min(box[2], other[2]) - max(box[0], other[0])
    down = min(box[3], other[3]) - max(box[1], other[1])
    return across > 0 and 2 * across * down > (other[2] - other[0]) * (other[3] - other[1])


def _in_reading_order(boards: list[Sighting]) -> list[Sighting]:
    ordered: list[Sighting] = []
    while boards:
        _, top, _, bottom = min(map(_box, boards), key=lambda box: box[1])
        row = [board for board in boards if _box(board)[1] <= (top + bottom) / 2]
        ordered += sorted(row, key=_box)
        boards = [board for board in boards if board not in row]
    return ordered
