"""A picture of a puzzle, with the wall that comes with it or with its answer."""

from dataclasses import dataclass, field

from castlewall.errors import PuzzleError
from castlewall.formats import Document
from castlewall.pictures.files import USUAL_CELL, Look, PictureFormat, check_cell, picture_file
from castlewall.puzzle import Puzzle, Solution
from castlewall.service.operation import Call, operation
from castlewall.words import Message, message

MAX_PIXELS = 5000  # a side, which holds the largest board at the usual size
DRAWING_SECONDS = 30  # on top of the solver's time


@dataclass(frozen=True, slots=True)
class RenderRequest:
    puzzle: Document
    format: PictureFormat = PictureFormat.SVG
    answer: bool = False
    style: Look = Look.SCREEN
    cell: int = USUAL_CELL


@dataclass(frozen=True, slots=True)
class Rendered:
    file: bytes
    media_type: str
    notes: tuple[Message, ...]
    answered: tuple[Puzzle, ...] = field(repr=False)


@operation(
    seconds=lambda options: options.solve_seconds + DRAWING_SECONDS,
    helps_with=lambda _, made: made.answered,
)
def render(asked: RenderRequest, call: Call) -> Rendered:
    check_cell(asked.puzzle.puzzle, asked.cell, MAX_PIXELS)
    return draw(asked, call.seconds - DRAWING_SECONDS)


def draw(asked: RenderRequest, seconds: float) -> Rendered:
    """At any size: the command allows more than a server does."""
    puzzle, look = asked.puzzle.puzzle, (asked.format, asked.style, asked.cell)
    if not asked.answer:
        file = picture_file(puzzle, asked.puzzle.walls, asked.puzzle.gaps, *look)
        return Rendered(file, asked.format.media_type, (), ())
    solution, notes = _answer(puzzle, seconds)
    file = picture_file(puzzle, solution, frozenset(), *look)
    return Rendered(file, asked.format.media_type, notes, (puzzle,))


def _answer(puzzle: Puzzle, seconds: float) -> tuple[Solution, tuple[Message, ...]]:
    from castlewall.exact import Verdict, solve  # most pictures need no solver

    result = solve(puzzle, seconds)
    if result.verdict is Verdict.NONE:
        raise PuzzleError(message("this puzzle has no answer to draw"))
    if not result.solution:
        raise PuzzleError(message("no answer was found in {seconds} s", seconds=f"{seconds:g}"))
    if result.other:
        return result.solution, (message("This is not the only answer."),)
    if result.verdict is Verdict.UNKNOWN:
        return result.solution, (message("This is perhaps not the only answer."),)
    return result.solution, ()
