"""`castlewall check`."""

from dataclasses import asdict
from typing import Annotated

import typer

from castlewall import rules
from castlewall.cli.inputs import JsonOption, PuzzleArguments, each_document, file_text
from castlewall.cli.terminal import print_json, say, show_board, warn
from castlewall.errors import PuzzleError
from castlewall.formats import puzzlink
from castlewall.formats.answers import read_wall

_WALL = (
    "A file, or -, with the wall: an answer grid, or its cells in order as solve --json gives them."
)


def check(
    puzzles: PuzzleArguments,
    wall: Annotated[str | None, typer.Option(metavar="FILE", help=_WALL)] = None,
    json: JsonOption = False,
) -> None:
    """Say whether a drawn wall is an answer and, if not, why.

    The wall comes with the puzzle (pzprv3, Penpa+, JSON, grid text with its answer) or from --wall.

    \b
    Examples:
      castlewall check my-attempt.txt
      castlewall check puzzle.txt --wall answer.txt --json
    """
    if wall == "-" and "-" in puzzles:
        raise PuzzleError("standard input can give the puzzle or the --wall, not both")
    drawn = None if wall is None else file_text(wall)
    refusals: set[str] = set()
    for document in each_document(puzzles):
        puzzle = document.puzzle
        try:
            walls = (
                (document.walls or document.answer) if drawn is None else read_wall(puzzle, drawn)
            )
        except PuzzleError as error:
            if str(error) not in refusals:
                warn(f"--wall: {error}")
            refusals.add(str(error))
            continue
        mistakes = rules.check(puzzle, walls)
        if json:
            found = [asdict(mistake) for mistake in mistakes]
            print_json({"url": puzzlink.url(puzzle), "solved": not mistakes, "mistakes": found})
            continue
        show_board(puzzle, walls)
        say("\nThis wall is not an answer." if mistakes else "\nThis wall is an answer.")
        for mistake in mistakes:
            say(f"- {mistake.text}")
    if refusals:
        raise typer.Exit(2)
