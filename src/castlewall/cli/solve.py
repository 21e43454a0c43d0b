"""`castlewall solve`."""

from typing import Annotated

from castlewall.cli.inputs import JsonOption, PuzzleArguments, each_document, seconds_option
from castlewall.cli.terminal import board_text, print_json, say, show_board
from castlewall.exact import Result, Verdict
from castlewall.formats.puzzlink import url
from castlewall.puzzle import Puzzle, place
from castlewall.service import Call
from castlewall.service.operations import solve as solving

TimeoutOption = Annotated[float, seconds_option("The time limit for each puzzle, or inf.")]


def solve(puzzles: PuzzleArguments, timeout: TimeoutOption = 60, json: JsonOption = False) -> None:
    """Find the answer and prove it the only one, or show that there are none or several.

    \b
    Examples:
      castlewall solve 'https://puzz.link/p?castle/3/3/d10.d'
      castlewall solve links.txt --timeout 5 --json
      castlewall solve - < puzzle.txt
    """
    for document in each_document(puzzles):
        result = solving.solve.run(solving.SolveRequest(document), Call(timeout))
        if json:
            print_json(result_json(document.puzzle, result))
        else:
            show_result(document.puzzle, result)


def result_json(puzzle: Puzzle, result: Result) -> dict[str, object]:
    return {
        "url": url(puzzle),
        "verdict": result.verdict,
        "solution": result.solution and result.solution.cells,
        "other": result.other and result.other.cells,
        "differences": sorted(result.differences),
    }


def show_result(puzzle: Puzzle, result: Result) -> None:
    show_board(puzzle, result.solution)
    if result.other:
        say(f"\nor\n\n{board_text(puzzle, result.other.links)}")
    say(f"\n{result.verdict.capitalize()}: {_meaning(result)}.\n")


def _meaning(result: Result) -> str:
    match result.verdict:
        case Verdict.UNIQUE:
            return "this is the only answer"
        case Verdict.MULTIPLE:
            links, start = len(result.differences), place(min(result.differences)[0])
            return f"these two answers differ in {links} links, from {start}"
        case Verdict.NONE:
            return "no wall fits these clues"
    if result.solution:
        return "this is an answer, but the time ran out in the search for another"
    return "the time ran out before an answer was found or ruled out"
