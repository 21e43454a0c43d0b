"""What the lines above a grid say of it: its genre, its title and its author."""

from collections.abc import Mapping
from dataclasses import replace

from castlewall.errors import PuzzleError
from castlewall.formats.document import VARIANT, Document, one_line, quoted
from castlewall.words import message


def check_genre(fields: Mapping[str, str]) -> None:
    if (genre := _genre(fields)) and "castlewall" not in _letters(genre):
        raise PuzzleError(
            message("this is the text of a {genre} puzzle, not of Castle Wall", genre=quoted(genre))
        )


def described(document: Document, fields: Mapping[str, str]) -> Document:
    """The document with its names, and a note if it has more than the usual rules."""
    if not fields:
        return document
    title = one_line(fields.get("title") or fields.get("theme", ""))
    puzzle = replace(document.puzzle, title=title, author=one_line(fields.get("author", "")))
    rules = _letters(fields.get("variation") or fields.get("variant", ""))
    varies = rules not in ("", "standard") or _letters(_genre(fields)) not in ("", "castlewall")
    return replace(document, puzzle=puzzle, notes=(VARIANT,) * varies + document.notes)


def _genre(fields: Mapping[str, str]) -> str:
    return fields.get("genre") or fields.get("puzzle", "")


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))
