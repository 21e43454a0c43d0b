"""`castlewall render`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from castlewall.cli.inputs import PuzzleArgument, one_document, seconds_option
from castlewall.cli.outputs import check_output, save
from castlewall.cli.terminal import warn
from castlewall.errors import PuzzleError
from castlewall.pictures.board import INK_SAVING, PRINT, SCREEN
from castlewall.pictures.svg import svg
from castlewall.puzzle import Puzzle, Solution

MAX_PIXELS = 8000  # a side


class Look(StrEnum):
    SCREEN = "screen"
    PRINT = "print"
    INK_SAVING = "ink-saving"


_STYLES = {Look.SCREEN: SCREEN, Look.PRINT: PRINT, Look.INK_SAVING: INK_SAVING}
_OUTPUT = "A .svg or .png file. Without it, SVG goes to standard output."


def render(
    puzzle: PuzzleArgument,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=_OUTPUT)
    ] = None,
    answer: Annotated[
        bool, typer.Option("--answer", help="Solve it, and draw the answer.")
    ] = False,
    style: Annotated[Look, typer.Option(help="The colours.")] = Look.SCREEN,
    cell: Annotated[int, typer.Option(metavar="PIXELS", min=8, help="The side of a cell.")] = 48,
    timeout: Annotated[float, seconds_option("The time to solve it.")] = 60,
) -> None:
    """Draw a puzzle as SVG or PNG, with any wall that comes with it.

    \b
    Examples:
      castlewall render 'https://puzz.link/p?castle/3/3/d10.d' --output board.png
      castlewall render puzzle.txt --answer --style print > answer.svg
    """
    if output:
        check_output(output, ".svg", ".png")
    document = one_document(puzzle)
    board = document.puzzle
    if cell > (most := MAX_PIXELS // max(board.width, board.height)):
        raise PuzzleError(f"a picture has {MAX_PIXELS} pixels a side at most: try --cell {most}")
    wall, gaps = (
        (_answer(board, timeout), frozenset()) if answer else (document.walls, document.gaps)
    )
    picture = svg(board, wall, gaps, style=_STYLES[style], cell_pixels=cell)
    if output and output.suffix.lower() == ".png":
        from castlewall.pictures.png import png  # loads the rasteriser

        save(output, png(picture))
    elif output:
        save(output, picture.encode())
    else:
        sys.stdout.buffer.write(f"{picture}\n".encode())


def _answer(puzzle: Puzzle, timeout: float) -> Solution:
    from castlewall.exact import Verdict, solve  # most pictures need no solver

    result = solve(puzzle, timeout)
    if result.verdict is Verdict.NONE:
        raise PuzzleError("this puzzle has no answer to draw")
    if not result.solution:
        raise PuzzleError(f"no answer was found in {timeout:g} seconds: try a longer --timeout")
    if result.verdict is not Verdict.UNIQUE:
        warn(f"note: This is {'not' if result.other else 'perhaps not'} the only answer.")
    return result.solution
