"""What every reader gives and every writer takes, and the judgements that they share."""

import re
import unicodedata
from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache

from castlewall.errors import PuzzleError
from castlewall.puzzle import (
    Arrow,
    Cell,
    Clue,
    Colour,
    Direction,
    Link,
    Puzzle,
    check_number,
    place,
)
from castlewall.words import Message, message, plural

MAX_BYTES = 1_000_000

# For a character class: quotes, and the marks that Japanese and Chinese put straight after a link.
WIDE_PUNCTUATION = r"\u2019\u201d\u00bb\u3000-\u3003\u3008-\u3011\uff01-\uff0f\uff1a-\uff1f"

VARIANT = message("This puzzle is marked as a variant, with extra rules that are not applied here.")


@dataclass(frozen=True, slots=True)
class Document:
    """A puzzle, what has been drawn on it, and what its reader has to say."""

    puzzle: Puzzle
    walls: frozenset[Link] = frozenset()
    gaps: frozenset[Link] = frozenset()
    notes: tuple[Message, ...] = ()
    locks: frozenset[Cell] = frozenset()  # clues that a setter wants kept
    answer: frozenset[Link] = frozenset()  # a publisher's, which a player must not be shown


@dataclass(frozen=True, slots=True)
class Written:
    """A puzzle as text, and what that text could not hold."""

    text: str
    notes: tuple[Message, ...] = ()


class Clues:
    """Clues as a reader meets them, whose number or arrow may be missing."""

    def __init__(self) -> None:
        self.found: dict[Cell, Clue] = {}
        self._bare_arrows: list[Cell] = []

    def add(
        self, cell: Cell, colour: Colour, direction: Direction | None, number: int | None
    ) -> None:
        if number is None:
            self.found[cell] = _clue(colour, None, 0)
            if direction:
                self._bare_arrows.append(cell)
            return
        check_number(cell, number)
        if not direction:
            raise PuzzleError(
                message(
                    "the number {number} at {place} has no arrow", number=number, place=place(cell)
                )
            )
        self.found[cell] = _clue(colour, direction, number)

    @property
    def notes(self) -> tuple[Message, ...]:
        if not self._bare_arrows:
            return ()
        at = some(self._bare_arrows)
        return (
            message("An arrow with no number says nothing, and is left out at {place}.", place=at),
        )


@lru_cache(maxsize=1000)
def _clue(colour: Colour, direction: Direction | None, number: int) -> Clue:
    """Boards repeat a few clues, and making each anew is much of the work of reading."""
    return Clue(colour, Arrow(direction, number) if direction else None)


def some(cells: list[Cell]) -> Message:
    """The first of these cells, and how many more there are."""
    if not (more := len(cells) - 1):
        return place(cells[0])
    return plural(
        "{place} (and {count} more)", "{place} (and {count} more)", more, place=place(cells[0])
    )


def quoted(text: object) -> str:
    """A short piece of the input, fit to stand in a message."""
    words = str(text)
    return repr(words if len(words) <= 30 else words[:30] + "…")


def not_read(text: str) -> PuzzleError:
    return PuzzleError(
        message(
            "{text} is not a puzzle in a form that is read. These are read: puzz.link and Penpa+"
            " links, pzprv3 files, grid text, our own links, JSON and printed boards, and any"
            " table or JSON that holds those",
            text=quoted(text),
        )
    )


def one_line(text: str) -> str:
    """A title or a name, without terminal colours, control characters or lone surrogates."""
    plain = re.sub(r"\x1b\[[0-9;]*m", "", unicodedata.normalize("NFC", text))
    return re.sub("[\x00-\x1f\x7f-\xa0\u2028\u2029\ud800-\udfff]+", " ", plain).strip()


def check_length(text: str) -> None:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise PuzzleError(message("the text of one puzzle may be 1 MB at most"))


def left_out(
    document: Document, name: Message, holds: Set[str] = frozenset()
) -> tuple[Message, ...]:
    """Notes on what the named format has no place for. It may hold `names` and a `drawing`."""
    title = "names" not in holds and bool(document.puzzle.title)
    author = "names" not in holds and bool(document.puzzle.author)
    wall = "drawing" not in holds and bool(document.walls or document.gaps)
    notes = {
        (True, False, False): message("{name} has no place for the title.", name=name),
        (False, True, False): message("{name} has no place for the author.", name=name),
        (False, False, True): message("{name} has no place for the wall drawn so far.", name=name),
        (True, True, False): message("{name} has no place for the title or the author.", name=name),
        (True, False, True): message(
            "{name} has no place for the title or the wall drawn so far.", name=name
        ),
        (False, True, True): message(
            "{name} has no place for the author or the wall drawn so far.", name=name
        ),
        (True, True, True): message(
            "{name} has no place for the title or the author or the wall drawn so far.", name=name
        ),
    }
    locks = message("{name} has no place for the locks on clues.", name=name)
    return tuple(
        filter(None, (notes.get((title, author, wall)), locks if document.locks else None))
    )
