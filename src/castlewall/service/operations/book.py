"""A PDF book of new boards, or of the user's own puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Annotated

from castlewall import books
from castlewall.books.entries import check_count
from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.generator.setting import Board, Recipe, set_board, without_repeats
from castlewall.pictures.print.contents import BookEntry, Layout
from castlewall.puzzle import Puzzle
from castlewall.service.operation import Call, operation
from castlewall.service.operations.deal import FreePlay, LevelNumber
from castlewall.service.reading import AtMost, Seed
from castlewall.service.texts import left_out, readable
from castlewall.words import Message, message

MAX_PUZZLES = 200
MAX_LEFT_OUT = 20  # that get a note each
_THINKING_SHARE = 0.8  # of the time: printing needs the rest


@dataclass(frozen=True, slots=True)
class BookRequest(Layout):
    """One of `levels`, `free_play` and `text` says where the boards come from."""

    levels: Annotated[tuple[LevelNumber, ...], AtMost(MAX_PUZZLES)] = ()
    free_play: FreePlay | None = None
    text: str | None = None
    count: int = books.USUAL_COUNT  # of each level
    seed: Seed | None = None
    qr: bool = False  # codes that play each board on this site


@dataclass(frozen=True, slots=True)
class MadeBook:
    pdf: bytes
    notes: tuple[Message, ...]  # for its maker
    answered: tuple[Puzzle, ...] = field(repr=False)  # the user's own, with answers at the back


@operation(seconds=50, helps_with=lambda _, made: made.answered)
def book(asked: BookRequest, call: Call) -> MadeBook:
    entries, notes = gather(asked, call)
    printed = books.print_book(entries, asked, call.site if asked.qr else None)
    answered = () if asked.text is None else tuple(entry.puzzle for entry in entries)
    return MadeBook(printed.pdf, (*notes, *printed.notes), answered)


def gather(asked: BookRequest, call: Call) -> tuple[list[BookEntry], list[Message]]:
    """The book's boards, and notes from reading them."""
    if [bool(asked.levels), bool(asked.free_play), asked.text is not None].count(True) != 1:
        raise PuzzleError(
            message("a book is made from levels, from free play or from your own puzzles")
        )
    try:
        if asked.text is None:
            return _new(asked, Deadline(call.seconds)), []
        return _own(asked.text, call.seconds * _THINKING_SHARE)
    except TimeoutError:
        raise PuzzleError(
            message("that book takes too long: ask for fewer or smaller boards")
        ) from None


def _new(asked: BookRequest, deadline: Deadline) -> list[BookEntry]:
    def deal(recipe: Recipe, first: int, count: int) -> Iterator[Board]:
        boards = (set_board(recipe, seed, deadline) for seed in range(first, first + count))
        return without_repeats(boards, recipe, deadline)

    runs = [(asked.free_play or FreePlay()).choices(level) for level in asked.levels or [None]]
    return books.new_entries(runs, asked.count, asked.seed, deal, MAX_PUZZLES)


def _own(text: str, seconds: float) -> tuple[list[BookEntry], list[Message]]:
    errors: list[PuzzleError] = []
    found = readable(text, errors)
    documents = list(islice(found, MAX_PUZZLES))
    check_count(len(documents) + sum(1 for _ in found), MAX_PUZZLES)
    notes = left_out(errors, MAX_LEFT_OUT) + [
        message("Puzzle {number}: {note}", number=number, note=note)
        for number, document in enumerate(documents, 1)
        for note in document.notes
    ]
    entries = books.given_entries([document.puzzle for document in documents], seconds)
    if not all(entry.rating or entry.remark for entry in entries):
        raise TimeoutError  # a slow device must not print another book than a quick one
    return entries, notes
