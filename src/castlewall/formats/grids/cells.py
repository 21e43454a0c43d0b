"""The one reader of a grid's rows, and the vocabularies that it knows."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from castlewall.errors import PuzzleError
from castlewall.formats.document import Clues, Document, quoted
from castlewall.puzzle import (
    MAX_SIDE,
    Cell,
    Colour,
    Direction,
    Puzzle,
    check_size,
    place,
    size_text,
)
from castlewall.words import message, plural

Rows = list[list[str]]

MOST_LINES = 4 * MAX_SIDE  # more than the tallest board and its answer


@dataclass(frozen=True, slots=True)
class Vocabulary:
    """How one source spells a cell, in lower case."""

    empty: str
    clue: re.Pattern[str]  # with the groups colour, number and way
    colours: Mapping[str, Colour]
    ways: Mapping[str, Direction]
    examples: tuple[str, str]

    def spells(self, word: str) -> bool:
        return word == self.empty or bool(self.clue.fullmatch(word))


def _colours(white: str, black: str, grey: str) -> dict[str, Colour]:
    return {white: Colour.WHITE, black: Colour.BLACK, grey: Colour.GREY}


def _ways(up_down_left_right: str) -> dict[str, Direction]:
    return dict(zip(up_down_left_right, Direction, strict=True))


JANKO = Vocabulary(
    "-",
    re.compile(r"(?![nswe]?$)(?P<number>[0-9]{0,9})(?P<way>[nswe]?)(?P<colour>[ox]?)"),
    _colours("o", "x", ""),
    _ways("nswe"),
    ("4so", "x"),
)
GM_PUZZLES = Vocabulary(
    ".",
    re.compile(r"(?![udlr]$)(?P<colour>[wb]?)(?P<number>[0-9]{0,9})(?P<way>[udlr]?)"),
    _colours("w", "b", ""),
    _ways("udlr"),
    ("w4d", "b"),
)
CSPUZ = Vocabulary(
    "...",
    re.compile(r"(?P<way>[\^v<>?])(?:(?P<number>[0-9]{1,9})|\?)(?P<colour>[io?])"),
    _colours("i", "o", "?"),
    _ways("^v<>"),
    ("v4i", "??o"),
)
PRINTED = Vocabulary(
    ".",
    re.compile(r"(?=[wbg0-9])(?P<colour>[wbg]?)(?P<number>[0-9]{0,9})(?P<way>[↑↓←→^v<>]?)"),
    _colours("w", "b", "g") | {"": Colour.GREY},
    _ways("↑↓←→") | _ways("^v<>"),
    ("W4↓", "B"),
)


def words_of(line: str) -> list[str]:
    """A row's cells. Word processors turn dots into an ellipsis, and a hyphen into a dash."""
    return line.lower().replace("…", "...").replace("–", "-").split()


def read(rows: Rows, width: int, height: int, vocabulary: Vocabulary) -> Document:
    check_size(width, height)
    for number, row in enumerate(rows[:height], 1):
        if len(row) != width:
            raise PuzzleError(
                plural(
                    "row {row} of the grid has {count} cell, not {width}",
                    "row {row} of the grid has {count} cells, not {width}",
                    len(row),
                    row=number,
                    width=width,
                )
            )
    if len(rows) != height:
        raise PuzzleError(
            plural(
                "the grid has {count} row, and its first line says {height}",
                "the grid has {count} rows, and its first line says {height}",
                len(rows),
                height=height,
            )
        )
    clues = Clues()
    for cell, word in filled(rows, vocabulary.empty):
        if not (parts := vocabulary.clue.fullmatch(word)):
            numbered, bare = vocabulary.examples
            raise PuzzleError(
                message(
                    "{text} at {place} is not a clue such as {numbered}, {bare} or {empty}",
                    text=quoted(word),
                    place=place(cell),
                    numbered=numbered,
                    bare=bare,
                    empty=vocabulary.empty,
                )
            )
        count = int(parts["number"]) if parts["number"] else None
        clues.add(
            cell, vocabulary.colours[parts["colour"]], vocabulary.ways.get(parts["way"]), count
        )
    return Document(Puzzle(width, height, clues.found), notes=clues.notes)


def read_unsized(rows: Rows, vocabulary: Vocabulary) -> Document:
    """Rows that nothing counts. Most boards are square, so any other may have lost some."""
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    document = read(rows, width, len(rows), vocabulary)
    if width == len(rows):
        return document
    note = message(
        "The text states no size, and is read as {size}: see that no row is missing.",
        size=size_text(width, len(rows)),
    )
    return replace(document, notes=(*document.notes, note))


def filled(rows: Rows, empty: str) -> Iterator[tuple[Cell, str]]:
    for r, row in enumerate(rows):
        yield from (((r, c), word) for c, word in enumerate(row) if word != empty)
