"""The picture beside a shared link: the bare board, in the middle of a wide card."""

from dataclasses import replace

from castlewall.pictures.board import SCREEN
from castlewall.pictures.svg import MARGIN, svg
from castlewall.puzzle import Puzzle

WIDTH, HEIGHT = 1200, 630
_BOARD = 570  # pixels, so that an app that cuts out a square still shows it whole


def card(puzzle: Puzzle) -> str:
    across, down = puzzle.width + 2 * MARGIN, puzzle.height + 2 * MARGIN
    cell = int(_BOARD / max(across, down))
    left, top = round((WIDTH - across * cell) / 2), round((HEIGHT - down * cell) / 2)
    board = svg(replace(puzzle, title="", author=""), cell_pixels=cell)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        f'<rect width="100%" height="100%" fill="{SCREEN.field}"/>'
        f'<g transform="translate({left} {top})">{board}</g></svg>'
    )
