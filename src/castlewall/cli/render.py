"""`castlewall render`."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from castlewall.cli.inputs import PuzzleArgument, each_document, one_document, seconds_option
from castlewall.cli.outputs import check_output, make_folder, save
from castlewall.cli.terminal import say, warn
from castlewall.errors import PuzzleError
from castlewall.formats import Document, SeveralPuzzles
from castlewall.pictures.files import (
    LEAST_CELL,
    MAX_PIXELS,
    USUAL_CELL,
    Look,
    PictureFormat,
    check_cell,
)
from castlewall.service.operations.render import RenderRequest, draw

_OUTPUT = "A .svg or .png file, or a folder for many puzzles. Standard output unless given."
_FORMAT = "For a folder or standard output; svg unless given."


def render(
    puzzle: PuzzleArgument,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PATH", help=_OUTPUT)
    ] = None,
    format: Annotated[
        PictureFormat | None, typer.Option(case_sensitive=False, help=_FORMAT)
    ] = None,
    answer: Annotated[
        bool, typer.Option("--answer", help="Solve it, and draw the answer.")
    ] = False,
    style: Annotated[Look, typer.Option(help="The colours.")] = Look.SCREEN,
    cell: Annotated[
        int, typer.Option(metavar="PIXELS", min=LEAST_CELL, help="The side of a cell.")
    ] = USUAL_CELL,
    timeout: Annotated[float, seconds_option("The time to solve each puzzle.")] = 60,
) -> None:
    """Draw a puzzle as SVG or PNG, with any wall that comes with it.

    For a file of many puzzles, give --output a folder: it gets 001.svg, 002.svg and so on.

    \b
    Examples:
      castlewall render 'https://puzz.link/p?castle/3/3/d10.d' --output board.png
      castlewall render puzzle.txt --answer --style print > answer.svg
      castlewall render links.txt --format png --output pictures
    """
    folder = output if output and (output.is_dir() or not output.suffix) else None
    if output and not folder:
        check_output(output, *(f".{each}" for each in ([format] if format else PictureFormat)))
        format = PictureFormat(output.suffix[1:].lower())
    kind = format or PictureFormat.SVG

    def picture(document: Document, label: str = "") -> bytes:
        check_cell(document.puzzle, cell, MAX_PIXELS, "--cell")
        drawn = draw(RenderRequest(document, kind, answer, style, cell), timeout)
        for note in drawn.notes:
            warn(f"note: {label}{note}")
        return drawn.file

    if folder:
        _fill(folder, puzzle, kind, picture)
    elif output:
        save(output, picture(_the_only(puzzle)))
    else:
        sys.stdout.buffer.write(picture(_the_only(puzzle)) + b"\n" * (kind is PictureFormat.SVG))


def _the_only(argument: str) -> Document:
    try:
        return one_document(argument)
    except SeveralPuzzles as error:
        raise PuzzleError(f"{error}: give --output a folder for their pictures") from None


def _fill(
    folder: Path, argument: str, kind: PictureFormat, picture: Callable[[Document, str], bytes]
) -> None:
    """A puzzle that cannot be read or drawn is reported, and costs the others nothing."""
    written = number = 0
    try:
        for number, document in enumerate(each_document([argument]), 1):
            try:
                file = picture(document, f"puzzle {number}: ")
            except PuzzleError as error:
                warn(f"puzzle {number}: {error}")
                continue
            make_folder(folder)
            save(folder / f"{number:03}.{kind}", file)
            written += 1
    finally:
        if written:
            say(f"Wrote {written} picture{'s' * (written > 1)} in {folder}.")
    if written < number:
        raise typer.Exit(2)
