"""The text of janko.at: lines of `key value`, then sections such as `problem`, then `end`."""

import re

from castlewall.errors import PuzzleError
from castlewall.formats.document import Document, quoted
from castlewall.formats.grids import cells, heading, walls
from castlewall.formats.grids.cells import JANKO, Rows, words_of
from castlewall.words import message, plural

# People copy it from any of these lines.
FIRST_LINE = r"(?i:\[?(?:begin|setup|problem)\]?|puzzle[ \t]+castle[ -]?wall)\s*$"

_SECTION = re.compile(r"(?i)\[?(begin|setup|problem|solution|moves|end)\]?")
_KEYS = {"puzzle", "variant", "title", "author", "solver", "source", "info", "mail", "rights"}


def goes_on(lines: list[str], line: str, begins_another: bool) -> bool:
    above, here = _section(lines[-1]), _section(line)
    if above == "end" or here == "begin":
        return False
    if here == "problem":
        return "problem" not in map(_section, lines)
    key = line.split(maxsplit=1)[0].lower()
    if key == "puzzle":
        return len(lines) < len(_KEYS) and "problem" not in map(_section, lines)
    # Such a line may hold a link, which is where the puzzle came from and not another puzzle.
    return not begins_another or bool(here) or key in _KEYS


def is_one(lines: list[str]) -> bool:
    """A word such as `problem` may just be a word."""
    return len(lines) > 1


def read(lines: list[str]) -> Document:
    fields, sections = _parts(lines)
    heading.check_genre(fields)
    if not (rows := sections.get("problem")):
        raise PuzzleError(message("the text has no rows under a line 'problem'"))
    width, height = _side(fields, "cols", len(rows[0])), _side(fields, "rows", len(rows))
    if len(rows) != height:
        raise PuzzleError(
            plural(
                "the problem has {count} row, not {height}",
                "the problem has {count} rows, not {height}",
                len(rows),
                height=height,
            )
        )
    if fields.keys() & {"size", "rows", "cols"} or list(sections)[-1] != "problem":
        board = cells.read(rows, width, height, JANKO)
    else:
        board = cells.read_unsized(rows, JANKO)
    document = heading.described(board, fields)
    return walls.with_published(document, sections.get("solution", []), walls.read_both_ways)


def _section(line: str) -> str:
    return found[1].lower() if (found := _SECTION.fullmatch(line.strip())) else ""


def _parts(lines: list[str]) -> tuple[dict[str, str], dict[str, Rows]]:
    """The fields, and the rows of the first section of each name."""
    fields: dict[str, str] = {}
    sections: dict[str, Rows] = {}
    rows: Rows | None = None
    for line in lines:
        if name := _section(line):
            rows = None if name in ("begin", "setup") else []
            sections.setdefault(name, rows if rows is not None else [])
        elif rows is None:
            key, *value = line.split(maxsplit=1)
            fields[key.lower()] = "".join(value).strip()
        else:
            rows.append(words_of(line))
    return fields, sections


def _side(fields: dict[str, str], key: str, seen: int) -> int:
    if (text := fields.get(key, fields.get("size"))) is None:
        return seen
    if not re.fullmatch("[0-9]{1,9}", text):
        raise PuzzleError(
            message("the size of a board is a whole number, not {text}", text=quoted(text))
        )
    return int(text)
