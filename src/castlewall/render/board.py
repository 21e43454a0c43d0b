"""A board as shapes: the one drawing that SVG, PNG and print all show."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace

from castlewall.puzzle import Arrow, Cell, Clue, Colour, Link, Puzzle, Solution
from castlewall.render.shapes import Area, Digits, Lines, Point, Shape, box


@dataclass(frozen=True, slots=True)
class Style:
    field: str
    grid: str
    ink: str
    grey: str
    wall: str
    inside: str
    hatched: bool = False  # black clues, which otherwise are solid


WHITE = "#ffffff"
SCREEN = Style("#f4ecdb", "#cdbb94", "#211f22", "#a9abb0", "#8a2c2a", "#d5ddb0")
PRINT = Style(WHITE, "#a0a0a0", "#000000", "#b4b4b4", "#000000", "#ececec")
INK_SAVING = replace(PRINT, grey="#d2d2d2", wall="#505050", inside=WHITE, hatched=True)

_INSET = 0.08  # of a clue in its cell, so that neighbours stay apart


def board(
    puzzle: Puzzle,
    style: Style,
    wall: Solution | Set[Link] = frozenset(),
    gaps: Set[Link] = frozenset(),
) -> Iterator[Shape]:
    width, height = puzzle.width, puzzle.height
    yield Area(box(0, 0, width, height), style.field)
    if isinstance(wall, Solution):
        yield Area(tuple(map(centre, wall.cells)), style.inside)
    across = (((0, row), (width, row)) for row in range(1, height))
    down = (((column, 0), (column, height)) for column in range(1, width))
    yield Lines((*across, *down), style.grid, 0.02)
    yield Lines((box(0, 0, width, height),), style.ink, 0.05)
    for cell, clue in puzzle.clues.items():
        yield from clue_shapes(cell, clue, style)
    links = sorted(wall.links if isinstance(wall, Solution) else wall)
    yield Lines(tuple((centre(a), centre(b)) for a, b in links), style.wall, 0.16, rounded=True)
    yield Lines(tuple(s for gap in sorted(gaps) for s in _cross(gap)), style.wall, 0.04, True)


def centre(cell: Cell) -> Point:
    return cell[1] + 0.5, cell[0] + 0.5


def _cross(gap: Link) -> Iterator[tuple[Point, Point]]:
    x, y = ((a + b) / 2 for a, b in zip(*map(centre, gap), strict=True))
    return (((x - 0.09, y - slope), (x + 0.09, y + slope)) for slope in (0.09, -0.09))


def clue_shapes(cell: Cell, clue: Clue, style: Style) -> Iterator[Shape]:
    left, top, side = cell[1] + _INSET, cell[0] + _INSET, 1 - 2 * _INSET
    square = box(left, top, side, side)
    black = clue.colour is Colour.BLACK
    solid = black and not style.hatched
    yield Area(square, style.ink if solid else style.grey if clue.colour is Colour.GREY else WHITE)
    if black and style.hatched:
        yield Lines(tuple(_hatching(left, top, side)), style.ink, 0.03)
        if clue.arrow:
            yield Area(box(left + 0.12, top + 0.12, side - 0.24, side - 0.24), WHITE)
    yield Lines((square,), style.ink, 0.055)
    if clue.arrow:
        scale = 0.8 if black and style.hatched else 1
        yield from _count(centre(cell), clue.arrow, WHITE if solid else style.ink, scale)


def _hatching(left: float, top: float, side: float) -> Iterator[tuple[Point, Point]]:
    """Crossed diagonals, which read as dark but take a fraction of the ink."""
    for step in range(1, 12):
        near, far = max(0.0, step / 6 - 1) * side, min(1.0, step / 6) * side
        yield (left + near, top + far), (left + far, top + near)
        yield (left + side - near, top + far), (left + side - far, top + near)


def _count(middle: Point, arrow: Arrow, colour: str, scale: float) -> Iterator[Shape]:
    """The number, with its arrow beside it if upright, or else above it."""
    down, right = arrow.direction.step
    size = min(0.58, (0.84 if down else 1.12) / len(str(arrow.number)))

    def at(x: float, y: float) -> Point:
        return middle[0] + x * scale, middle[1] + y * scale

    def on_arrow(along: float, aside: float) -> Point:
        return at(0.25 + aside, along * down) if down else at(along * right, aside - 0.25)

    foot = at(-0.12, 0.34 * size) if down else at(0, 0.12 + 0.34 * size)
    yield Digits(arrow.number, foot, size * scale, colour)
    yield Lines(((on_arrow(-0.28, 0), on_arrow(0.1, 0)),), colour, 0.055 * scale)
    yield Area((on_arrow(0.32, 0), on_arrow(0.06, 0.105), on_arrow(0.06, -0.105)), colour)
