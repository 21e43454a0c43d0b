"""What a book holds, and how it is to be laid out."""

from dataclasses import dataclass
from enum import StrEnum

from castlewall.coach import Rating
from castlewall.errors import PuzzleError
from castlewall.puzzle import Puzzle, Solution
from castlewall.words import Message, message

COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True, slots=True)
class Layout:
    title: str = "Castle Wall"
    paper: Paper = Paper.A4
    per_page: int = 4
    ink_saving: bool = False

    def __post_init__(self) -> None:
        if self.per_page not in COLUMNS_AND_ROWS:
            raise PuzzleError(
                message(
                    "a page holds 1, 2, 4 or 6 puzzles, not {number}", number=repr(self.per_page)
                )
            )


@dataclass(frozen=True, slots=True)
class BookEntry:
    puzzle: Puzzle
    solution: Solution | None
    rating: Rating | None
    remark: Message | str = ""  # a warning for the reader, such as "Several answers"
    links: tuple[str, ...] = ()  # for the QR code: the first that is short enough to scan


@dataclass(frozen=True, slots=True)
class Printed:
    pdf: bytes
    notes: tuple[Message, ...]
