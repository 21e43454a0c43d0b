"""The answer to a puzzle in any format, and whether it is the only one."""

from dataclasses import dataclass

from castlewall import exact
from castlewall.formats import Document, puzzlink
from castlewall.puzzle import Puzzle
from castlewall.service.operation import Call, found_board, operation
from castlewall.words import Message


@dataclass(frozen=True, slots=True)
class SolveRequest:
    puzzle: Document


@dataclass(frozen=True, slots=True, kw_only=True)
class Judged(exact.Result):
    url: str
    puzzle: Puzzle
    notes: tuple[Message, ...]  # from reading the text


@operation(seconds=lambda options: options.solve_seconds, helps_with=found_board)
def solve(asked: SolveRequest, call: Call) -> Judged:
    puzzle, notes = asked.puzzle.puzzle, asked.puzzle.notes
    found, url = exact.solve(puzzle, call.seconds), puzzlink.url(puzzle)
    return Judged(found.verdict, found.solution, found.other, url=url, puzzle=puzzle, notes=notes)
