"""The boards of a contest, read and checked. Workers do this, so nothing of the web is here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

from castlewall import formats, rules
from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import Verdict
from castlewall.formats import own_json
from castlewall.formats.document import one_line
from castlewall.puzzle import Link, Puzzle
from castlewall.service.fingerprints import fingerprint
from castlewall.service.operations.unpack import verdicts_of
from castlewall.service.reading import AtMost, Between, read_json
from castlewall.service.writing import write_json
from castlewall.words import message

MOST_BOARDS = 30
LONGEST_SIDE = 40  # so that any wall fits in a small request
MOST_CLUES = 5000  # on all the boards, so that they fit in one live message
MOST_MINUTES = 600
LONGEST_TITLE = 80


@dataclass(frozen=True, slots=True)
class NewContest:
    text: str  # puzzles, in any format
    minutes: Annotated[int, Between(1, MOST_MINUTES)]
    title: Annotated[str, AtMost(LONGEST_TITLE)] = ""
    practice: bool = False


@dataclass(frozen=True, slots=True)
class PlannedBoard:
    puzzle: str  # as our own JSON
    verdict: Verdict
    fingerprint: str


@dataclass(frozen=True, slots=True)
class Plan:
    title: str
    minutes: int
    boards: Sequence[PlannedBoard]
    practice: bool = False


@dataclass(frozen=True, slots=True)
class _Drawn:
    walls: tuple[Link, ...]


def plan(request: bytes, seconds: float) -> Plan:
    deadline, asked = Deadline(seconds), read_json(NewContest, request)
    puzzles = list(_boards(asked.text))
    verdicts = verdicts_of(puzzles, deadline)
    boards = [PlannedBoard(write_json(each), verdicts[each], fingerprint(each)) for each in puzzles]
    return Plan(one_line(asked.title), asked.minutes, boards, asked.practice)


def check_wall(board: str, request: bytes) -> None:
    """Refuses the request's `walls` unless they are an answer of this board."""
    puzzle = own_json.from_json(own_json.loads(board))
    if breaches := rules.breaches(puzzle, read_json(_Drawn, request).walls):
        raise PuzzleError(breaches[0].message)


def _boards(text: str) -> Iterator[Puzzle]:
    """All of them or a refusal: a round that lacks a board is not the one that its host chose."""
    clues = 0
    for number, found in enumerate(formats.read_all(text), 1):
        if isinstance(found, PuzzleError):
            why = message("Board {number} cannot be read: {cause}.", number=number, cause=found)
            raise PuzzleError(why)
        if number > MOST_BOARDS:
            raise PuzzleError(message("A contest has {most} boards at most.", most=MOST_BOARDS))
        if max(found.puzzle.width, found.puzzle.height) > LONGEST_SIDE:
            why = message(
                "Board {number} is too large for a contest, where a side has {most} cells at most.",
                number=number,
                most=LONGEST_SIDE,
            )
            raise PuzzleError(why)
        if (clues := clues + len(found.puzzle.clues)) > MOST_CLUES:
            raise PuzzleError(message("A contest has {most} clues at most.", most=MOST_CLUES))
        yield found.puzzle
