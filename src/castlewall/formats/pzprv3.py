"""pzprv3 files, in many lines, in one, or inside a URL."""

import json
import re
from collections.abc import Iterator
from urllib.parse import unquote

from castlewall.errors import PuzzleError
from castlewall.formats.document import (
    VARIANT,
    WIDE_PUNCTUATION,
    Clues,
    Document,
    Written,
    left_out,
    one_line,
    quoted,
)
from castlewall.formats.puzzlink import COLOURS, DIRECTIONS
from castlewall.puzzle import Cell, Clue, Link, Puzzle, check_size, place
from castlewall.words import Message, message, plural

HEADER = re.compile(r"(?:v:[^/\s]*(?:/|\s+))?pzprv3(?:\.[0-9]+)?\s*(?:/|$)", re.MULTILINE)
MARK = re.compile(r"[?&]((?:v:[^/]*/)?pzprv3(?:\.[0-9]+)?/)")

_ENDING = re.compile(r"(?:info|history):\s*(?=\{)|TrialData|__HISTORY__|http://")
_CELL = re.compile(r"([0-4]),(-1|-|[0-9]{1,9}),([0-24-6])")
_STRING_OR_SLASH = re.compile(r'("(?:[^"\\]|\\.)*+"?)|/')
_TITLE = "Title: "  # the metadata has no title, so ours is the comment's first line


def goes_on(above: str, line: str) -> bool:
    """Whether a line belongs to the same file as the line above it."""
    if above.startswith("v:") and "/" not in above:
        return bool(HEADER.match(line))
    if HEADER.fullmatch(above):
        return bool(re.fullmatch(r"[\w-]+", line))
    # Two numbers are a row of walls, or else the first line of grid text.
    if re.fullmatch(r"[0-9]+\s+[0-9]+", line):
        return set(line.split()) <= {"0", "1"}
    return line[0] in "0123456789-./" or line.startswith(
        ("info:", "history:", "TrialData", "__HISTORY__")
    )


def read_url(text: str) -> Document:
    path = MARK.split(text, maxsplit=1)
    return read(unquote(re.split(f'[&#<>"{WIDE_PUNCTUATION}]', "".join(path[1:]))[0].rstrip(").")))


def read(text: str) -> Document:
    # The JSON at the end may hold slashes, which before it are line breaks.
    board = _ENDING.split(text, maxsplit=1)[0]
    lines = [line.split() for line in re.split("[/\n]", board) if line.strip()]
    variant = lines[0][0].startswith("v:")
    width, height = _read_size(lines[1 + variant : 4 + variant])
    rows = iter(lines[4 + variant :])
    clues = Clues()
    for cell, token in _block(rows, height, width, "clues"):
        _read_cell(cell, token, clues)
    marks = _read_marks(list(rows), width, height)
    title, author, notes = _read_metadata(text[len(board) :])
    return Document(
        Puzzle(width, height, clues.found, title, author),
        frozenset(link for link, mark in marks.items() if mark == "1"),
        frozenset(link for link, mark in marks.items() if mark == "-1"),
        (VARIANT,) * variant + clues.notes + notes,
    )


def _read_size(lines: list[list[str]]) -> tuple[int, int]:
    words = [" ".join(line) for line in lines]
    if words and words[0] != "castle":
        raise PuzzleError(
            message("this is a pzprv3 file of {genre}, not of Castle Wall", genre=quoted(words[0]))
        )
    if len(words) < 3 or not all(re.fullmatch("[0-9]{1,9}", word) for word in words[1:]):
        raise PuzzleError(
            message("the pzprv3 file does not give its height and width after 'castle'")
        )
    height, width = map(int, words[1:])
    check_size(width, height)
    return width, height


def _block(
    rows: Iterator[list[str]], height: int, width: int, name: str
) -> Iterator[tuple[Cell, str]]:
    for r in range(height if width else 0):
        if (row := next(rows, None)) is None:
            raise PuzzleError(_missing(name, r + 1))
        if len(row) != width:
            raise PuzzleError(_ragged(name, r + 1, len(row), width))
        yield from (((r, c), token) for c, token in enumerate(row))


def _missing(name: str, row: int) -> Message:
    return {
        "clues": message(
            "the pzprv3 file is cut short: row {row} of the clues is missing", row=row
        ),
        "across": message(
            "the pzprv3 file is cut short: row {row} of the walls across is missing", row=row
        ),
        "down": message(
            "the pzprv3 file is cut short: row {row} of the walls down is missing", row=row
        ),
    }[name]


def _ragged(name: str, row: int, count: int, width: int) -> Message:
    return {
        "clues": plural(
            "row {row} of the clues has {count} entry, not {width}",
            "row {row} of the clues has {count} entries, not {width}",
            count,
            row=row,
            width=width,
        ),
        "across": plural(
            "row {row} of the walls across has {count} entry, not {width}",
            "row {row} of the walls across has {count} entries, not {width}",
            count,
            row=row,
            width=width,
        ),
        "down": plural(
            "row {row} of the walls down has {count} entry, not {width}",
            "row {row} of the walls down has {count} entries, not {width}",
            count,
            row=row,
            width=width,
        ),
    }[name]


def _read_cell(cell: Cell, token: str, clues: Clues) -> None:
    if token == ".":
        return
    if not (parts := _CELL.fullmatch(token)):
        raise PuzzleError(
            message(
                "{text} at {place} is not direction,number,colour",
                text=quoted(token),
                place=place(cell),
            )
        )
    direction, number, colour = parts.groups()
    if number != "-1":
        count = None if number == "-" else int(number)
        clues.add(cell, COLOURS[int(colour) % 4], DIRECTIONS[int(direction)], count)


def _read_marks(lines: list[list[str]], width: int, height: int) -> dict[Link, str]:
    if not lines:
        return {}
    rows = iter(lines)
    marks = {((r, c), (r, c + 1)): t for (r, c), t in _block(rows, height, width - 1, "across")}
    marks |= {((r, c), (r + 1, c)): t for (r, c), t in _block(rows, height - 1, width, "down")}
    for (cell, _), token in marks.items():
        if token not in ("1", "0", "-1"):
            raise PuzzleError(
                message(
                    "the wall at {place} is {text}, not 1, 0 or -1",
                    text=quoted(token),
                    place=place(cell),
                )
            )
    if extra := next(rows, None):
        raise PuzzleError(
            message(
                "the pzprv3 file goes on after its last row: {text}", text=quoted(" ".join(extra))
            )
        )
    return marks


def _read_metadata(ending: str) -> tuple[str, str, tuple[Message, ...]]:
    if not (start := re.search(r"info:\s*(?=\{)", ending)):
        return "", "", ()
    try:
        # In one line or in a URL, a slash outside the JSON's strings is still a line break.
        info = _STRING_OR_SLASH.sub(lambda part: part[1] or "\n", ending[start.end() :])
        metadata = json.JSONDecoder().raw_decode(info)[0].get("metadata", {})
        author, comment = one_line(metadata.get("author", "")), metadata.get("comment", "")
        first, _, rest = comment.partition("\n")
    except (ValueError, RecursionError, AttributeError, TypeError):
        return "", "", (message("The file's metadata is damaged, and is left out."),)
    title = one_line(first.removeprefix(_TITLE)) if first.startswith(_TITLE) else ""
    source, hard, comment = (
        one_line(str(value or ""))[:200]
        for value in (metadata.get("source"), metadata.get("hard"), rest if title else comment)
    )
    notes = (
        (source, message("The file's source is not kept: {text}", text=source)),
        (hard, message("The file's difficulty is not kept: {text}", text=hard)),
        (comment, message("The file's comment is not kept: {text}", text=comment)),
    )
    return title, author, tuple(note for text, note in notes if text)


def write(document: Document) -> Written:
    puzzle = document.puzzle
    rows, columns = range(puzzle.height), range(puzzle.width)
    marks = dict.fromkeys(document.gaps, "-1") | dict.fromkeys(document.walls, "1")
    blocks = (
        *([_token(puzzle.clues.get((r, c))) for c in columns] for r in rows),
        *([marks.get(((r, c), (r, c + 1)), "0") for c in columns[:-1]] for r in rows),
        *([marks.get(((r, c), (r + 1, c)), "0") for c in columns] for r in rows[:-1]),
    )
    lines = ["pzprv3", "castle", str(puzzle.height), str(puzzle.width)]
    lines += ("".join(f"{token} " for token in row) for row in blocks)
    notes = left_out(document, message("A pzprv3 file"), holds={"names", "drawing"})
    return Written("\n".join(lines + _write_metadata(puzzle)), notes)


def _token(clue: Clue | None) -> str:
    if not clue:
        return "0,-1,0"
    count = f"{DIRECTIONS.index(clue.arrow.direction)},{clue.arrow.number}" if clue.arrow else "0,-"
    return f"{count},{COLOURS.index(clue.colour)}"


def _write_metadata(puzzle: Puzzle) -> list[str]:
    fields = {"author": puzzle.author, "comment": puzzle.title and _TITLE + puzzle.title}
    # pzprjs takes any slash for a line break, and finds the end of this block by counting braces.
    escapes = {ord(sign): f"\\u{ord(sign):04x}" for sign in "/{}"}
    entries = [
        f'  "{key}": {json.dumps(text).translate(escapes)}' for key, text in fields.items() if text
    ]
    return ["", "info:{", ' "metadata": {', ",\n".join(entries), " }", "}"] if entries else []
