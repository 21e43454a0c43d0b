"""A board as an SVG picture."""

from collections.abc import Set
from html import escape

from castlewall.pictures.board import SCREEN, Palette, board
from castlewall.pictures.shapes import TYPEFACE, Area, Digits, Point, Shape, Strokes, box
from castlewall.puzzle import Link, Puzzle, Solution, size_text
from castlewall.words import message

MARGIN = 0.125  # cells


def svg(
    puzzle: Puzzle,
    wall: Solution | Set[Link] = frozenset(),
    gaps: Set[Link] = frozenset(),
    *,
    style: Palette = SCREEN,
    cell_pixels: int = 40,
) -> str:
    width, height = puzzle.width + 2 * MARGIN, puzzle.height + 2 * MARGIN
    name = puzzle.title or f"Castle Wall, {size_text(puzzle.width, puzzle.height)}"
    if puzzle.author:
        name = str(message("{title} by {author}", title=name, author=puzzle.author))
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img"'
            f' width="{round(width * cell_pixels)}" height="{round(height * cell_pixels)}"'
            f' viewBox="{_at((-MARGIN, -MARGIN))} {_at((width, height))}"'
            f' font-family="\'{TYPEFACE}\', sans-serif" font-weight="600" text-anchor="middle">',
            f"<title>{escape(''.join(c if c.isprintable() else ' ' for c in name))}</title>",
            _element(Area(box(-MARGIN, -MARGIN, width, height), style.field)),
            *filter(None, map(_element, board(puzzle, style, wall, gaps))),
            "</svg>",
        )
    )


def _element(shape: Shape) -> str:
    match shape:
        case Area(corners, colour):
            return f'<path d="{_path(corners)}" fill="{colour}"/>'
        case Strokes(strokes, colour, width, rounded):
            pen = f'stroke="{colour}" stroke-width="{_length(width)}"'
            pen += ' stroke-linecap="round"' if rounded else ""
            return (
                f'<path d="{"".join(map(_path, strokes))}" fill="none" {pen}/>' if strokes else ""
            )
        case Digits(number, (x, y), size, colour):
            where = f'x="{_length(x)}" y="{_length(y)}"'
            return f'<text {where} font-size="{_length(size)}" fill="{colour}">{number}</text>'


def _path(points: tuple[Point, ...]) -> str:
    return "M" + "L".join(map(_at, points)) + ("Z" if points[0] == points[-1] else "")


def _at(point: Point) -> str:
    return " ".join(map(_length, point))


def _length(cells: float) -> str:
    return f"{cells * 100:g}"  # browsers set text badly at sizes below one unit
