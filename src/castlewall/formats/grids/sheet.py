"""Grid text that has been through a spreadsheet: tabs or commas between cells, and some blank."""

import csv
import re
from itertools import islice

from castlewall.formats.grids import walls
from castlewall.formats.grids.cells import JANKO, MOST_LINES, words_of
from castlewall.puzzle import MAX_SIDE

FIRST_LINE = r'[,;]*+"?[0-9]{1,3}"?(?:[\t,;] ?"?[0-9]{1,3}| [0-9]{1,3}"?[,;])[\t",; ]*+$'

_SIZE = re.compile(r'([\t,;]*+) *+"?([0-9]{1,3})[\t,; "]++([0-9]{1,3})[\t,; "]*+$', re.MULTILINE)
_LINE = re.compile(r"\n(.{0,5000}+)$", re.MULTILINE)


def grid_at(text: str, start: int) -> tuple[list[str], int] | None:
    """The lines of plain grid text for the sheet that begins here, if one does, and its end."""
    size = _SIZE.match(text, start)
    if not (size and (delimiter := re.search("[\t,;]", size[0].lstrip()))):
        return None
    margin, height, width, end = len(size[1]), int(size[2]), int(size[3]), size.end()
    rows: list[list[str]] = []
    for line in islice(_LINE.finditer(text, end), MOST_LINES):
        if not line[1].strip(" "):
            continue
        [cells] = csv.reader([line[1]], delimiter=delimiter[0])
        row = [" ".join(words_of(cell)) for cell in cells]
        if len(rows) == height or any(row[:margin]) or not _is_row(row[margin:]):
            break
        rows.append(row[margin:])
        end = line.end()
    words = {word for row in rows for word in row}
    if width > MAX_SIDE or "." in words or not (words == {""} or any(map(_is_cell, words))):
        return None
    # Where empty cells are spelt out, a short row has lost a cell that may be anywhere.
    least = 0 if JANKO.empty in words else width
    return [f"{height} {width}", *(_spelt(row, width, least) for row in rows)], end


def _is_cell(word: str) -> bool:
    """Not a bare number, of which any other table is full."""
    return bool(JANKO.spells(word) or walls.BOTH_WAYS.fullmatch(word)) and not word.isdigit()


def _is_row(row: list[str]) -> bool:
    """One with a slip in it counts, but not the words or the size that may follow the last."""
    filled = [word for word in row if word]
    if not row[1:]:
        return all(map(_is_cell, filled))
    return not any(" " in word for word in filled) and (
        not filled[1:] or any(map(_is_cell, filled))
    )


def _spelt(row: list[str], width: int, least: int) -> str:
    if any(row[width:]):  # more cells than the size says, or several tabs between two
        return " ".join(filter(None, row) if not least else (word or JANKO.empty for word in row))
    padded = row[:width] + [""] * (least - len(row))
    return " ".join(word or JANKO.empty for word in padded)
