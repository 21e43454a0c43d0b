"""A board as an SVG or a PNG file."""

from collections.abc import Iterable, Set
from dataclasses import replace
from enum import StrEnum

from castlewall.errors import PuzzleError
from castlewall.pictures.board import INK_SAVING, PRINT, SCREEN
from castlewall.pictures.svg import svg
from castlewall.puzzle import Link, Puzzle, Solution, check_puzzle
from castlewall.rules import links_on
from castlewall.words import message

MAX_PIXELS = 8000  # a side
LEAST_CELL, USUAL_CELL = 8, 48  # pixels


class PictureFormat(StrEnum):
    SVG = "svg"
    PNG = "png"

    @property
    def media_type(self) -> str:
        return {PictureFormat.SVG: "image/svg+xml", PictureFormat.PNG: "image/png"}[self]


class Look(StrEnum):
    SCREEN = "screen"
    PRINT = "print"
    INK_SAVING = "ink-saving"


_PALETTES = {Look.SCREEN: SCREEN, Look.PRINT: PRINT, Look.INK_SAVING: INK_SAVING}


def render(
    puzzle: Puzzle | Solution,
    format: str = "svg",
    *,
    wall: Iterable[Link] | Solution = (),
    style: str = "screen",
    cell: int = USUAL_CELL,
) -> bytes:
    """A puzzle, with any `wall` on it, or a solution, as an "svg" or a "png" file.

    The `style` is "screen", "print" or "ink-saving", and `cell` is the side of a cell in pixels.
    """
    if isinstance(puzzle, Solution):
        return render(puzzle.puzzle, format, wall=puzzle, style=style, cell=cell)
    check_puzzle(puzzle)
    for value, kind in ((format, PictureFormat), (style, Look)):
        if value not in tuple(kind):
            choices = {"choices": ", ".join(kind), "value": repr(value)}
            raise PuzzleError(message("a picture is one of {choices}, not {value}", **choices))
    check_cell(puzzle, cell, MAX_PIXELS)
    links = links_on(puzzle, wall)
    drawn = wall if isinstance(wall, Solution) else links
    return picture_file(puzzle, drawn, frozenset(), PictureFormat(format), Look(style), cell)


def check_cell(puzzle: Puzzle, cell: int, pixels: int, option: str = "cell") -> None:
    if cell < LEAST_CELL:
        raise PuzzleError(message("a cell has {least} pixels a side at least", least=LEAST_CELL))
    if cell > (most := pixels // max(puzzle.width, puzzle.height)):
        values = {"pixels": pixels, "option": option, "most": most}
        raise PuzzleError(
            message("a picture has {pixels} pixels a side at most: try {option} {most}", **values)
        )


def picture_file(
    puzzle: Puzzle,
    wall: Solution | Set[Link],
    gaps: Set[Link],
    format: PictureFormat,
    style: Look,
    cell: int,
) -> bytes:
    palette = _PALETTES[style]
    if format is PictureFormat.SVG:
        return svg(puzzle, wall, gaps, style=palette, cell_pixels=cell).encode()
    from castlewall.pictures.png import png_in_bands  # loads the rasteriser

    def part(top: int, bottom: int) -> str:
        """The rasteriser sets every number that it is given, in view or not."""
        rows = range(top // cell - 1, bottom // cell + 1)
        clues = {at: clue for at, clue in puzzle.clues.items() if at[0] in rows}
        return svg(replace(puzzle, clues=clues), wall, gaps, style=palette, cell_pixels=cell)

    return png_in_bands(part)
