"""A board as our commands print it, with any wall, or as people type it with dots.

 ┌───────┐  B0↓         .   .   .  B0v
 │       │              .   W   .   .
 │   W   │   ·          .   .   .  G2<
 │       │
 └───────┘  G2←

Cells are told by their order and by the length of a stretch of wall, and not by their place in the
line, since chat apps and web pages squeeze spaces.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from castlewall.errors import PuzzleError
from castlewall.formats import links
from castlewall.formats.document import Document
from castlewall.formats.grids import cells
from castlewall.formats.grids.cells import PRINTED
from castlewall.puzzle import Direction, Link, Puzzle, link, place
from castlewall.words import message

JOINTS = "·╵╷│╴┘┐┤╶└┌├─┴┬┼"  # by bits: up 1, down 2, left 4, right 8

_WAYS = {
    joint: [way for at, way in enumerate(Direction) if bits >> at & 1]
    for bits, joint in enumerate(JOINTS)
}
_EXCERPT = "These clues clash:"  # `analyse` then prints those alone, which is no puzzle
_LABEL = r"[WBGwbg](?:[0-9]{1,9}[↑↓←→^v<>])?|[0-9]{1,9}[↑↓←→]"
_MARK = re.compile(rf"{_LABEL}|[.{JOINTS.replace('─', '')}]")
_WORD = re.compile(rf"(?:{_MARK.pattern})(?:─++(?:{_MARK.pattern}))*+(?!\S)")
_BARS = re.compile(r"[│\s]+")
FIRST_LINE = (
    rf"{_EXCERPT}|{_WORD.pattern}[^\S\n]*+$"
    # Nothing says how many rows there are, so one with a slip in it must still count as a row.
    rf"|(?:\S{{1,9}}[^\S\n]++){{0,2}}{_WORD.pattern}[^\S\n]++{_WORD.pattern}(?!.*[{links.SIGNS}])"
)


def goes_on(lines: list[str], line: str, _begins_another: bool) -> bool:
    words = line[:2000].split()
    spelt = sum(bool(_WORD.fullmatch(word)) for word in words)
    is_row = 2 * spelt >= len(words) and not any(sign in line for sign in links.SIGNS)
    return is_row and len(lines) <= cells.MOST_LINES


def lines_a_row(lines: list[str]) -> int:
    """Two, if a line of wall stands between the first rows."""
    return 2 if lines[1:] and _BARS.fullmatch(lines[1]) else 1


def is_one(lines: list[str]) -> bool:
    """A line of dots, or a column of letters, is more likely part of some words."""
    text = "\n".join(lines)
    if _EXCERPT in lines[0]:
        return False
    if len(lines) == 1:
        return "·" in text and bool(re.search("[WBG]", text)) and goes_on([], text, False)
    return len(text.split()) > len(lines) or not text.isascii()


class _Shown(NamedTuple):
    """One cell of a line."""

    mark: str
    middle: int  # its place in the line
    goes_right: bool


def read(lines: list[str]) -> Document:
    longest = max(map(len, _MARK.findall("\n".join(lines))), default=1)
    pitch = 2 * max(longest // 2, 1) + 2
    rows: list[list[_Shown]] = []
    below: dict[int, str] = {}  # the line between a row and the next
    for line in lines:
        if rows and _BARS.fullmatch(line) and len(rows) - 1 not in below:
            below[len(rows) - 1] = line
        else:
            rows.append(list(_row(line, pitch)))
    words = [["." if one.mark in _WAYS else one.mark.lower() for one in row] for row in rows]
    document = cells.read_unsized(words, PRINTED)
    return replace(document, walls=frozenset(_walls(document.puzzle, rows, below)))


def _row(line: str, pitch: int) -> Iterator[_Shown]:
    for word in re.finditer(r"\S+", line):
        if not _WORD.fullmatch(word[0]):
            yield _Shown(word[0], word.start(), False)
            continue
        marks = _MARK.finditer(line, *word.span())
        shown = [_Shown(mark[0], (mark.start() + mark.end() - 1) // 2, True) for mark in marks]
        for near, far in pairwise(shown):
            yield near
            passed = round((far.middle - near.middle) / pitch) - 1
            yield from [near._replace(mark="─")] * passed
        yield shown[-1]._replace(goes_right=False)


def _walls(puzzle: Puzzle, rows: list[list[_Shown]], below: dict[int, str]) -> Iterator[Link]:
    for row, column in puzzle.cells():
        shown = rows[row][column]
        ways = list(_WAYS.get(shown.mark, ()))
        if shown.goes_right:
            ways.append(Direction.RIGHT)
        # Two clues hide the wall between them, but for its bar.
        if {(row, column), (row + 1, column)} <= puzzle.clues.keys():
            ways += [Direction.DOWN] * below.get(row, "").startswith("│", shown.middle)
        for way in ways:
            if not puzzle.holds(far := (row + way.step[0], column + way.step[1])):
                raise PuzzleError(
                    message(
                        "the wall leaves the board at {place}, so part of the board is missing",
                        place=place((row, column)),
                    )
                )
            yield link((row, column), far)
