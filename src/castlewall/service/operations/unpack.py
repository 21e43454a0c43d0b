"""A pack, or any text of puzzles, as a pack to play, with each board's answers counted."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import Verdict, solve
from castlewall.formats import Document, packs
from castlewall.formats.batch import cover_of
from castlewall.puzzle import Puzzle
from castlewall.service.operation import Call, operation
from castlewall.service.reading import Between
from castlewall.service.texts import left_out, readable
from castlewall.words import Message, message

MAX_NOTES = 5  # of each kind
FIRST_TURN = 0.25  # seconds


@dataclass(frozen=True, slots=True)
class UnpackRequest:
    text: str
    index: Annotated[int, Between(0, 10**6)] = 0  # of the first puzzle to take


@dataclass(frozen=True, slots=True)
class PackBoard:
    puzzle: Puzzle
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Unpacked:
    id: str  # the same for the same pack, however it came
    title: str
    author: str
    about: str
    boards: tuple[PackBoard, ...]
    notes: tuple[Message, ...]


@operation(
    seconds=lambda options: options.solve_seconds,
    helps_with=lambda _, found: [board.puzzle for board in found.boards],
)
def unpack(asked: UnpackRequest, call: Call) -> Unpacked:
    deadline = Deadline(call.seconds)
    errors: list[PuzzleError] = []
    end = asked.index + packs.MAX_BOARDS
    documents = list(islice(readable(asked.text, errors), asked.index, end + 1))
    notes = left_out(errors, MAX_NOTES)
    if documents[packs.MAX_BOARDS :]:
        documents.pop()
        notes.append(
            message(
                "A pack holds {most} boards, so those after puzzle {number} are left out.",
                most=packs.MAX_BOARDS,
                number=end,
            )
        )
    notes += islice(_remarks(documents), MAX_NOTES)
    cover, puzzles = cover_of(asked.text) or packs.Cover(), [each.puzzle for each in documents]
    name = hashlib.sha256(packs.write(cover, puzzles).encode()).hexdigest()[:12]
    verdicts = verdicts_of(puzzles, deadline)
    boards = tuple(PackBoard(puzzle, verdicts[puzzle]) for puzzle in puzzles)
    return Unpacked(name, cover.title, cover.author, cover.about, boards, tuple(notes))


def _remarks(documents: Sequence[Document]) -> Iterator[Message]:
    if any(document.walls or document.gaps for document in documents):
        yield message("A pack holds bare boards, so the walls that came with them are left out.")
    for number, document in enumerate(documents, 1):
        for note in document.notes:
            yield message("Puzzle {number}: {note}", number=number, note=note)


def verdicts_of(puzzles: Sequence[Puzzle], deadline: Deadline) -> dict[Puzzle, Verdict]:
    """Each gets a short turn before any gets a long one: one stubborn board holds up no other."""
    verdicts = dict.fromkeys(puzzles, Verdict.UNKNOWN)
    for turn in (FIRST_TURN, 10 * FIRST_TURN):
        for puzzle, verdict in verdicts.items():
            if verdict is Verdict.UNKNOWN and deadline.remaining:
                verdicts[puzzle] = solve(puzzle, min(turn, deadline.remaining)).verdict
    return verdicts
