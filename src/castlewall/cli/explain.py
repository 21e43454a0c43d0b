"""`castlewall explain`."""

import shutil
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

import typer
from rich.cells import cell_len

from castlewall import coach, words
from castlewall.cli.difficulty import difficulty_line
from castlewall.cli.inputs import JsonOption, PuzzleArguments, each_document, seconds_option
from castlewall.cli.language import LanguageOption
from castlewall.cli.terminal import board_text, cell_name, cell_names, print_json, say, show_board
from castlewall.line_breaks import lines_of
from castlewall.puzzle import Cell, Link, Puzzle
from castlewall.service import Call
from castlewall.service.operations import explain as explaining
from castlewall.words import message, message_in


def explain(
    puzzles: PuzzleArguments,
    timeout: Annotated[float, seconds_option("The time limit for each puzzle.")] = 300,
    boards: Annotated[
        bool, typer.Option("--boards", help="Show the board after each step that draws wall.")
    ] = False,
    to_the_end: Annotated[
        bool, typer.Option("--to-the-end", help="Where reasoning runs out, search for one link.")
    ] = False,
    json: JsonOption = False,
    lang: LanguageOption = words.ENGLISH,
) -> None:
    """Solve step by step, with the reason for each step.

    \b
    Examples:
      castlewall explain 'https://puzz.link/p?castle/3/3/d10.d'
      castlewall explain --boards puzzle.txt
      castlewall explain --lang ja puzzle.txt
    """
    for document in each_document(puzzles):
        asked = explaining.ExplainRequest(document, to_the_end)
        with words.language(lang):
            explanation = explaining.explain.run(asked, Call(timeout))
            if json:
                print_json({"url": explanation.url, **asdict(explanation)})
            else:
                _tell(document.puzzle, explanation, boards)


def _tell(puzzle: Puzzle, explanation: coach.Explanation, boards: bool) -> None:
    show_board(puzzle)
    counting = message("Rows and columns count from 1: r2c5 is row 2, column 5.")
    say(f"\n{counting}\n")
    walls: set[Link] = set()
    for number, step in enumerate(explanation.steps, 1):
        _tell_step(step, f"{number:>3}. ")
        walls.update(step.walls)
        say(f"\n{board_text(puzzle, walls)}\n" if boards and step.walls else "")
    if not boards:
        say(f"{board_text(puzzle, walls)}\n")
    _paragraph("", explanation.summary)
    if explanation.difficulty:
        _paragraph("", difficulty_line(explanation.difficulty, explanation.techniques))
    say()


def _tell_step(step: coach.Step, label: str) -> None:
    indent = " " * len(label)
    technique = None if step.contradiction else coach.technique_of(step.rule)
    _paragraph(label, f"[{technique.name}] {step.text}" if technique else step.text)
    for link in step.chain:
        _tell_step(link, f"{indent}> ")
    amounts = " ".join(f"{_runs(one.links)} ({one.text})" for one in step.figure.labels)
    for name, written in (
        (message_in("label in a step", "lit"), cell_names(step.rays + step.cells)),
        (message_in("label in a step", "shaded, top left of"), cell_names(step.region)),
        (message_in("label in a step", "dashed, over"), _runs(step.figure.crossed)),
        (message_in("label in a step", "amounts"), amounts),
        (message_in("label in a step", "sum"), step.figure.sum),
        (message_in("label in a step", "wall"), _runs(step.walls)),
        (message_in("label in a step", "no wall"), _runs(step.gaps)),
        (message_in("label in a step", "inside, top left of"), cell_names(step.conclusion.inside)),
        (
            message_in("label in a step", "outside, top left of"),
            cell_names(step.conclusion.outside),
        ),
    ):
        if written:
            _paragraph(f"{indent}  {name}: ", written)


def _runs(links: Sequence[Link]) -> str:
    """Links, with those in a straight run given by its two ends."""
    starts: dict[tuple[Cell, bool], Cell] = {}
    for near, far in sorted(links):
        across = near[0] == far[0]
        starts[far, across] = starts.pop((near, across), near)
    ends = sorted((start, end) for (end, _), start in starts.items())
    return " ".join(f"{cell_name(start)}-{cell_name(end)}" for start, end in ends)


def _paragraph(label: str, text: str) -> None:
    width = min(100, max(60, shutil.get_terminal_size().columns))
    for line in lines_of(text, width - cell_len(label), cell_len):
        say(label + line)
        label = " " * cell_len(label)
