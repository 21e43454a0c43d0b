"""`castlewall analyse`."""

from dataclasses import asdict
from typing import Annotated, Any

import typer

from castlewall.cli.difficulty import rated
from castlewall.cli.inputs import JsonOption, PuzzleArguments, each_document
from castlewall.cli.solve import TimeoutOption, result_json, show_result
from castlewall.cli.terminal import board_text, cell_names, print_json, say
from castlewall.deadline import Deadline
from castlewall.puzzle import Link, Puzzle
from castlewall.service import Call
from castlewall.service.operations import analyse as analysing
from castlewall.workshop import Analysis, Part
from castlewall.workshop.analysis import USUAL
from castlewall.workshop.clash import with_only
from castlewall.workshop.deduction import Deduction

_CUT_SHORT = {
    Part.VERDICT: "how many answers there are",
    Part.DEDUCTION: "how much further deduction gets",
    Part.SHARED: "all that the answers share",
    Part.CLASH: "a smallest set of clues that clash",
    Part.SPARE: "all that could go",
}


def analyse(
    puzzles: PuzzleArguments,
    spare: Annotated[
        bool, typer.Option("--spare", help="Also find the clues, numbers and colours that can go.")
    ] = False,
    timeout: TimeoutOption = 60,
    json: JsonOption = False,
) -> None:
    """Tell a setter about a draft: its answers, its clashes, its difficulty and its hardest step.

    \b
    Examples:
      castlewall analyse 'https://puzz.link/p?castle/4/4/e10.j'
      castlewall analyse draft.txt --spare --json
    """
    parts = (*USUAL, Part.SPARE) if spare else USUAL
    for document in each_document(puzzles):
        deadline = Deadline(timeout)
        asked = analysing.AnalyseRequest(document.puzzle, frozenset(parts), timeout)
        analysis = analysing.analyse.run(asked, Call(timeout))
        if json:
            print_json(_as_json(document.puzzle, analysis))
        else:
            _tell(document.puzzle, analysis, deadline)


def _as_json(puzzle: Puzzle, analysis: Analysis) -> dict[str, object]:
    line = result_json(puzzle, analysis) | {"unknown": analysis.unknown, "clash": analysis.clash}
    for name in (Part.DEDUCTION, Part.SHARED, Part.SPARE):
        part = getattr(analysis, name)
        line[name] = part and asdict(part, dict_factory=_with_links_in_order)
    return line


def _with_links_in_order(fields: list[tuple[str, Any]]) -> dict[str, Any]:
    return {name: sorted(value) if type(value) is frozenset else value for name, value in fields}


def _tell(puzzle: Puzzle, analysis: Analysis, deadline: Deadline) -> None:
    show_result(puzzle, analysis)
    if shared := analysis.shared:
        _show("Every answer has this wall:", puzzle, shared.walls, "No link is in every answer.")
    if analysis.clash:
        say(f"These clues clash: {cell_names(analysis.clash)}\n")
        say(f"{board_text(with_only(puzzle, analysis.clash), set())}\n")
    elif analysis.clash is not None:
        say("The board is too narrow for a loop.\n")
    if analysis.deduction:
        if analysis.deduction.grade:
            say(rated(puzzle, deadline))
        _tell_deduction(puzzle, analysis.deduction)
    if spare := analysis.spare:
        say("Any one of these could go:")
        for kind, cells in asdict(spare).items():
            say(f"  {kind}: {cell_names(cells) or 'none'}")
    for part in analysis.unknown:
        say(f"Not known in the time: {_CUT_SHORT[part]}.")
    say()  # or a board at the end would run on into the next puzzle's


def _tell_deduction(puzzle: Puzzle, deduction: Deduction) -> None:
    if deduction.undecided:
        heading = f"Deduction gets this far, and leaves {deduction.undecided} links open:"
        _show(heading, puzzle, deduction.walls, "Deduction draws no wall.")
    if deduction.opening:
        cells = sorted({cell for link in deduction.opening for cell in link})
        say(f"Opening: wall at {cell_names(cells)}")
    if step := deduction.hardest:
        length = f" through {len(step.links)} links" if step.links else ""
        plain = ", if no pattern is used" if step.tier == "what-if" else ""
        between = cell_names(step.cells) or "none"
        say(f"Hardest step{plain}: a {step.tier}{length}, between {between}")


def _show(heading: str, puzzle: Puzzle, walls: frozenset[Link], if_none: str) -> None:
    say(f"{heading}\n\n{board_text(puzzle, walls)}\n" if walls else if_none)
