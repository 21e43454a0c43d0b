"""A grid under a line that gives its size.

The puzzlekit data set writes `H W` and janko.at's words. GM Puzzles writes `W H` and its own, under
lines such as `Author: …`.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain

from castlewall.errors import PuzzleError
from castlewall.formats import links
from castlewall.formats.document import Document, Written, left_out, some
from castlewall.formats.grids import cells, heading, sheet, walls
from castlewall.formats.grids.cells import GM_PUZZLES, JANKO, Rows, words_of
from castlewall.puzzle import Clue, Colour, Link, Puzzle
from castlewall.words import message

_KEY = r"(?i:title|author|genre|variation|theme|entry|solution|solving\stimes|status)"
_FIELD = re.compile(rf"({_KEY})\s*:(.*)")
_MOST_FIELDS = 9
SIZE = re.compile(r"[0-9]{1,9}\s+[0-9]{1,9}")
FIRST_LINE = (
    rf"{SIZE.pattern}\s*$|{sheet.FIRST_LINE}|{_KEY}\s*:(?!.*(?:{links.OF_A_PUZZLE.pattern}))"
)

_LETTERS = {value: letter for letter, value in (*JANKO.colours.items(), *JANKO.ways.items())}


def goes_on(lines: list[str], line: str, begins_another: bool) -> bool:
    """Whether a line is one more of a grid, even a row too many, and not words under it."""
    if len(lines) > cells.MOST_LINES or not _begins_well(lines):
        return False
    fields = _fields(lines)
    if len(lines) == len(fields):
        if field := _FIELD.fullmatch(line):
            is_new = " ".join(field[1].lower().split()) not in fields
            return is_new and ("genre" in fields or not links.OF_A_PUZZLE.search(line))
        return bool(SIZE.fullmatch(line))
    [first] = words_of(line.split(maxsplit=1)[0])
    if begins_another:
        return False
    if JANKO.spells(first) or GM_PUZZLES.spells(first) or walls.BOTH_WAYS.fullmatch(first):
        return True
    size, *rows = lines[len(fields) : len(fields) + 2]
    if _is_gm(fields, [words_of(row[:500]) for row in rows]):
        return len(lines) - len(fields) <= int(size.split()[1]) or bool(
            walls.ONWARD.fullmatch(line.lower())
        )
    return len(lines) - len(fields) <= int(size.split()[0])


def is_one(lines: list[str]) -> bool:
    """Lines such as `Author: …` are only words unless a grid follows."""
    return len(lines) > len(_fields(lines)) and _begins_well(lines)


def _begins_well(lines: list[str]) -> bool:
    """Two numbers and a comma that began no sheet begin nothing."""
    return bool(SIZE.fullmatch(first := lines[0].strip()) or _FIELD.fullmatch(first))


def read(lines: list[str]) -> Document:
    fields = _fields(lines)
    heading.check_genre(fields)
    size, *body = lines[len(fields) :]
    first, second = map(int, size.split())
    rows = [words_of(line) for line in body]
    if _is_gm(fields, rows):
        return heading.described(_read_gm(body, first, second), fields)
    return heading.described(cells.read(rows, second, first, JANKO), fields)


def _fields(lines: list[str]) -> dict[str, str]:
    fields = {}
    for line in lines[:_MOST_FIELDS]:
        if not (field := _FIELD.fullmatch(line.strip())):
            break
        fields[" ".join(field[1].lower().split())] = field[2].strip()
    return fields


def _is_gm(fields: dict[str, str], rows: Rows) -> bool:
    """By most of its words, or by its heading if they do not tell."""
    words = Counter(chain.from_iterable(rows)).items()
    lead = sum(times * (GM_PUZZLES.spells(word) - JANKO.spells(word)) for word, times in words)
    return lead > 0 if lead else "genre" in fields


def _read_gm(lines: list[str], width: int, height: int) -> Document:
    rows = [_gm_row(line, width) for line in lines[:height]]
    rest = [words_of(line) for line in lines[height:]]
    is_answer = all(len(row) == 1 and walls.ONWARD.fullmatch(row[0]) for row in rest)
    document = cells.read(rows if is_answer else rows + rest, width, height, GM_PUZZLES)
    if unwritten := [cell for cell, word in cells.filled(rows, GM_PUZZLES.empty) if not word]:
        note = message("A gap in a row is read as a grey clue at {place}.", place=some(unwritten))
        document = replace(document, notes=(*document.notes, note))
    return walls.with_published(document, rest, walls.read_onward)


def _gm_row(line: str, width: int) -> list[str]:
    """A grey clue with no number is written as nothing at all, between two spaces."""
    words, with_gaps = words_of(line), line.lower().split(" ")
    return with_gaps if len(words) < width == len(with_gaps) else words


def is_answer(lines: list[str]) -> bool:
    """Whether a grid holds a wall, as `se`, `ns` and so on, and not clues."""
    rows = lines[len(_fields(lines)) + 1 :]
    words = (word for row in rows for word in words_of(row) if word != JANKO.empty)
    return bool(walls.BOTH_WAYS.fullmatch(next(words, "")))


def read_answer(puzzle: Puzzle, lines: list[str]) -> frozenset[Link]:
    size, *rows = filter(None, map(words_of, lines[len(_fields(lines)) :]))
    height, width = map(int, size)
    walls.check_fit(puzzle, width, height)
    return walls.read_both_ways(puzzle, rows)


def write(document: Document) -> Written:
    puzzle = document.puzzle
    # Such a clue blocks its cell, so leaving it out would make a different puzzle.
    if plain := [cell for cell, clue in puzzle.clues.items() if clue == Clue(Colour.GREY)]:
        raise PuzzleError(
            message(
                "grid text cannot hold the grey clue with no number at {place}", place=some(plain)
            )
        )
    rows = (
        " ".join(_token(puzzle.clues.get((row, column))) for column in range(puzzle.width))
        for row in range(puzzle.height)
    )
    text = "\n".join((f"{puzzle.height} {puzzle.width}", *rows))
    return Written(text, left_out(document, message("Grid text")))


def _token(clue: Clue | None) -> str:
    if not clue:
        return "-"
    count = f"{clue.arrow.number}{_LETTERS[clue.arrow.direction]}" if clue.arrow else ""
    return count + _LETTERS[clue.colour]
