"""A table at the start of a text, as a spreadsheet saves or copies it, or in Markdown."""

import csv
import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, takewhile, zip_longest
from typing import NamedTuple

from castlewall.formats import values
from castlewall.formats.pieces import Piece, PieceKind

_DELIMITERS = "\t;,|"
_MOST_ABOVE = 100  # rows before the first puzzle
_COMMENTS = ("# ", "// ", "```")
_LINE = re.compile(r".*\n|.+")
_ONLY_COLUMN = re.compile(r"(?i)(?:puzzle[ _]?)?(?:link|url|puzzle)s?")


class _Row(NamedTuple):
    line: int
    text: str  # of that line
    cells: list[str]
    end: int  # in the text


def in_table(
    text: str, split: values.Split, other_form: re.Pattern[str]
) -> Generator[Piece, None, int]:
    """Yields its puzzles, and returns where it ends: at 0, if there is no table.

    There is none if a line down to its first puzzle begins an `other_form`.
    """
    for delimiter in _DELIMITERS if "\n" in text else ():
        header: list[str] = []
        rows = _rows(text, delimiter)
        for row in islice(rows, _MOST_ABOVE):
            if other_form.match(row.text):
                break  # with another delimiter, that line may lie within a cell
            holding = (at for at, cell in enumerate(row.cells) if values.in_text(cell, split))
            if (column := next(holding, None)) is None:
                # Rows may be ragged, but a header is never narrower than a title above it.
                header = row.cells if len(row.cells) >= len(header) else header
            elif _is_table(header, row.cells, column, delimiter):
                rest = takewhile(lambda row: not other_form.match(row.text), rows)
                return (yield from _body(header, chain([row], rest), column, split))
            else:
                break
    return 0


def _is_table(header: list[str], cells: list[str], column: int, delimiter: str) -> bool:
    """Rows of links under no header are read as any other lines."""
    if len(header) >= len(cells) > 1:
        return True
    if not cells[1:] and delimiter != _DELIMITERS[-1]:
        return False  # another may part it
    return "\n" in cells[column] or (len(header) == 1 and bool(_ONLY_COLUMN.fullmatch(header[0])))


def _body(
    header: list[str], rows: Iterable[_Row], column: int, split: values.Split
) -> Generator[Piece, None, int]:
    end = 0
    for row in rows:
        if end and len(row.cells) == 1 and "\n" not in row.cells[0]:
            break
        end, cell = row.end, "".join(row.cells[column : column + 1])
        found = values.in_record(zip_longest(header, row.cells, fillvalue=""), split)
        if not found and cell and row.cells != header:
            found = list(split(cell)) or [Piece(row.line, PieceKind.STRAY, cell)]
        yield from (replace(piece, line=row.line) for piece in found)
    return end


def _rows(text: str, delimiter: str) -> Iterator[_Row]:
    """As far as the text can be read as a table."""
    taken: list[re.Match[str]] = []

    def lines() -> Iterator[str]:
        for line in _LINE.finditer(text):
            taken.append(line)
            yield line[0]

    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, strict=True)
    with suppress(csv.Error):
        for cells in reader:
            number, first = reader.line_num - len(taken) + 1, taken[0][0].strip()
            is_blank = not any(cell.strip("-: \t") for cell in cells)  # or a rule, in Markdown
            filled = (
                [] if is_blank or first.startswith(_COMMENTS) else [cell.strip() for cell in cells]
            )
            yield _Row(number, first, filled, taken[-1].end())
            taken.clear()
