"""A board as shapes: the one drawing that SVG, PNG and print all show."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from castlewall.pictures.shapes import Area, Digits, Point, Shape, Strokes, box
from castlewall.puzzle import Arrow, Cell, Clue, Colour, Link, Puzzle, Solution


@dataclass(frozen=True, slots=True)
class Palette:
    field: str
    grid: str
    ink: str
    black: str
    grey: str
    wall: str
    inside: str


WHITE = "#ffffff"
SCREEN = Palette("#f4ecdb", "#cdbb94", "#211f22", "#211f22", "#a9abb0", "#8a2c2a", "#d5ddb0")
PRINT = Palette(WHITE, "#a0a0a0", "#000000", "#000000", "#b4b4b4", "#000000", "#ececec")
INK_SAVING = Palette(WHITE, "#b8b8b8", "#383838", "#747474", "#d8d8d8", "#747474", WHITE)

_INSET = 0.08  # of a clue in its cell, so that neighbours stay apart


def board(
    puzzle: Puzzle,
    style: Palette,
    wall: Solution | Set[Link] = frozenset(),
    gaps: Set[Link] = frozenset(),
) -> Iterator[Shape]:
    width, height = puzzle.width, puzzle.height
    yield Area(box(0, 0, width, height), style.field)
    if isinstance(wall, Solution):
        yield Area(tuple(map(centre, wall.cells)), style.inside)
    across = (((0, row), (width, row)) for row in range(1, height))
    down = (((column, 0), (column, height)) for column in range(1, width))
    yield Strokes((*across, *down), style.grid, 0.02)
    yield Strokes((box(0, 0, width, height),), style.ink, 0.05)
    for cell, clue in puzzle.clues.items():
        yield from clue_shapes(cell, clue, style)
    links = sorted(wall.links if isinstance(wall, Solution) else wall)
    yield Strokes(tuple((centre(a), centre(b)) for a, b in links), style.wall, 0.16, rounded=True)
    yield Strokes(tuple(s for gap in sorted(gaps) for s in _cross(gap)), style.wall, 0.04, True)


def centre(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def _cross(gap: Link) -> Iterator[tuple[Point, Point]]:
    x, y = ((a + b) / 2 for a, b in zip(*map(centre, gap), strict=True))
    return (((x - 0.09, y - slope), (x + 0.09, y + slope)) for slope in (0.09, -0.09))


def clue_shapes(cell: Cell, clue: Clue, style: Palette) -> Iterator[Shape]:
    square = box(cell[1] + _INSET, cell[0] + _INSET, 1 - 2 * _INSET, 1 - 2 * _INSET)
    fills = {Colour.WHITE: WHITE, Colour.GREY: style.grey, Colour.BLACK: style.black}
    yield Area(square, fills[clue.colour])
    yield Strokes((square,), style.ink, 0.055)
    if clue.arrow:
        yield from _count(cell, clue.arrow, WHITE if clue.colour is Colour.BLACK else style.ink)


def _count(cell: Cell, arrow: Arrow, colour: str) -> Iterator[Shape]:
    """The number, with its arrow beside it if upright, or else above it."""
    down, right = arrow.direction.step
    x, y = centre(cell)
    size = min(0.56, (0.8 if down else 1.08) / len(str(arrow.number)))

    def at(along: float, aside: float) -> Point:
        return (
            (x + 0.23 + aside, y + along * down) if down else (x + along * right, y + aside - 0.23)
        )

    foot = (x - 0.12, y + 0.34 * size) if down else (x, y + 0.12 + 0.34 * size)
    yield Digits(arrow.number, foot, size, colour)
    yield Strokes(((at(-0.27, 0), at(0.1, 0)),), colour, 0.055)
    yield Area((at(0.31, 0), at(0.06, 0.1), at(0.06, -0.1)), colour)
