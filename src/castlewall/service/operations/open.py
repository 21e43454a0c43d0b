"""One of the puzzles of a text, ready to play."""

from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from castlewall import formats
from castlewall.errors import PuzzleError
from castlewall.exact import Verdict, solve
from castlewall.formats import Document
from castlewall.formats.batch import cover_of, split
from castlewall.formats.pieces import PieceKind
from castlewall.puzzle import Cell, Link, Puzzle, Solution
from castlewall.service.operation import Call, found_board, operation, while_a_player_waits
from castlewall.service.reading import Between
from castlewall.service.texts import left_out, readable
from castlewall.words import Message, message


@dataclass(frozen=True, slots=True)
class OpenRequest:
    text: str
    index: Annotated[int, Between(0, 10**6)] = 0  # among those that can be read


@dataclass(frozen=True, slots=True)
class Opened:
    puzzle: Puzzle
    walls: frozenset[Link]
    gaps: frozenset[Link]
    locks: frozenset[Cell]
    notes: tuple[Message, ...]
    verdict: Verdict
    solution: Solution | None  # if it is the only one
    others: int
    is_pack: bool  # even if it has only this board


@operation(seconds=while_a_player_waits, helps_with=found_board)
def open(asked: OpenRequest, call: Call) -> Opened:
    document, count, unread = _chosen(asked.text, asked.index)
    result = solve(document.puzzle, call.seconds)
    return Opened(
        document.puzzle,
        document.walls,
        document.gaps,
        document.locks,
        (*document.notes, *unread),
        result.verdict,
        result.solution if result.verdict is Verdict.UNIQUE else None,
        count - 1,
        cover_of(asked.text) is not None,
    )


def _chosen(text: str, index: int) -> tuple[Document, int, list[Message]]:
    """The puzzle, how many there are, and a note of any that cannot be read."""
    errors: list[PuzzleError] = []
    many = any(islice((piece for piece in split(text) if piece.kind is not PieceKind.STRAY), 1, 2))
    chosen, count = None, 0
    for count, document in enumerate(readable(text, errors) if many else [formats.read(text)], 1):
        if count == index + 1:
            chosen = document
    if not chosen:
        missing = {"number": index + 1, "count": count}
        raise PuzzleError(message("the text has no puzzle {number}: it holds {count}", **missing))
    return chosen, count, left_out(errors, most=1)
