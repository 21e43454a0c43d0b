"""What every reader gives and every writer takes, and the judgements that they share."""

import re
import unicodedata
from dataclasses import dataclass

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

MAX_BYTES = 1_000_000

VARIANT = "This puzzle is marked as a variant, with extra rules that are not applied here."


@dataclass(frozen=True, slots=True)
class Document:
    """A puzzle, what has been drawn on it, and what its reader has to say."""

    puzzle: Puzzle
    walls: frozenset[Link] = frozenset()
    gaps: frozenset[Link] = frozenset()
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Written:
    """A puzzle as text, and what that text could not hold."""

    text: str
    notes: tuple[str, ...] = ()


class Clues:
    """Clues as a reader meets them, whose number or arrow may be missing."""

    def __init__(self) -> None:
        self.found: dict[Cell, Clue] = {}
        self._bare_arrows: list[Cell] = []

    def add(
        self, cell: Cell, colour: Colour, direction: Direction | None, number: int | None
    ) -> None:
        if number is None:
            self.found[cell] = Clue(colour)
            if direction:
                self._bare_arrows.append(cell)
            return
        check_number(cell, number)
        if not direction:
            raise PuzzleError(f"the number {number} at {place(cell)} has no arrow")
        self.found[cell] = Clue(colour, Arrow(direction, number))

    @property
    def notes(self) -> tuple[str, ...]:
        if not self._bare_arrows:
            return ()
        return (
            f"An arrow with no number says nothing, and is left out at {some(self._bare_arrows)}.",
        )


def some(cells: list[Cell]) -> str:
    """The first of these cells, and how many more there are."""
    return place(cells[0]) + (f" (and {len(cells) - 1} more)" if cells[1:] else "")


def quoted(text: object) -> str:
    """A short piece of the input, fit to stand in a message."""
    words = str(text)
    return repr(words if len(words) <= 30 else words[:30] + "…")


def one_line(text: str) -> str:
    """A title or a name, without terminal colours, control characters or lone surrogates."""
    plain = re.sub(r"\x1b\[[0-9;]*m", "", unicodedata.normalize("NFC", text))
    return re.sub("[\x00-\x1f\x7f-\xa0\u2028\u2029\ud800-\udfff]+", " ", plain).strip()


def check_length(text: str) -> None:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise PuzzleError("the text of one puzzle may be 1 MB at most")


def left_out(document: Document, holder: str, *, holds_names: bool = False) -> tuple[str, ...]:
    """A note for a format that has no place for a drawing, or for a title and an author."""
    parts = {
        "the title": document.puzzle.title and not holds_names,
        "the author": document.puzzle.author and not holds_names,
        "the wall drawn so far": document.walls or document.gaps,
    }
    lost = [name for name, present in parts.items() if present]
    return (f"{holder} has no place for {' or '.join(lost)}.",) if lost else ()
