"""Reading a puzzle from any format, and writing it in one."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import partial

from castlewall.errors import PuzzleError, PuzzleWarning
from castlewall.formats import grid, own_json, penpa, puzzlink, pzprv3
from castlewall.formats.batch import Kind, split
from castlewall.formats.document import Document, Written, check_length
from castlewall.puzzle import Puzzle, Solution, check_puzzle

__all__ = [
    "Document",
    "Format",
    "Written",
    "convert",
    "export",
    "parse",
    "read",
    "read_all",
    "write",
]

_NOTHING = "there is no puzzle in the text"


class Format(StrEnum):
    PUZZLINK = "puzzlink"
    PZPRV3 = "pzprv3"
    PENPA = "penpa"
    PENPA_EDIT = "penpa-edit"
    GRID = "grid"
    JSON = "json"


def parse(text: str) -> Puzzle:
    """The puzzle in a puzz.link URL, a Penpa+ link, a pzprv3 file, grid text, or our link or JSON.

    Raises PuzzleError, naming the cause, unless the text holds exactly one sound puzzle. What is
    passed over, such as a variant's extra rules, is told in a PuzzleWarning.
    """
    if not isinstance(text, str):
        raise TypeError(f"parse() takes a link or a file's text, not {type(text).__name__}")
    document = read(text)
    _warn(document.notes)
    return document.puzzle


def convert(puzzle: Puzzle, to: str = "puzzlink", *, timeout: float = 10) -> str:
    """The puzzle as puzzlink, pzprv3, penpa, penpa-edit, grid or json.

    What the format cannot hold is told in a PuzzleWarning. A penpa link checks the answer, if
    within `timeout` seconds it is proved to be the only one.
    """
    check_puzzle(puzzle)
    if to not in tuple(Format):
        raise PuzzleError(f"the formats are {', '.join(Format)}, not {to!r}")
    written = export(Document(puzzle), Format(to), timeout)
    _warn(written.notes)
    return written.text


def _warn(notes: tuple[str, ...]) -> None:
    for note in notes:
        warnings.warn(note, PuzzleWarning, stacklevel=3)


def read(text: str) -> Document:
    """The one puzzle of a text, with its drawing and notes. Words round it are passed over."""
    check_length(text)
    pieces = split(text)
    puzzles = [piece for piece in pieces if piece.kind is not Kind.STRAY] or pieces
    if len(puzzles) != 1:
        raise PuzzleError(
            f"the text holds {len(puzzles)} puzzles, not one" if puzzles else _NOTHING
        )
    document = puzzles[0].read()
    if stray := [piece.line for piece in pieces if piece is not puzzles[0]]:
        note = f"Line {stray[0]} is not part of the puzzle, and is ignored."
        return replace(document, notes=(*document.notes, note))
    return document


def read_all(text: str) -> Iterator[Document | PuzzleError]:
    """Each puzzle of a text in turn, or in its place why it cannot be read. Never nothing."""
    pieces = split(text)
    if not pieces:
        yield PuzzleError(_NOTHING)
    for piece in pieces:
        try:
            yield piece.read()
        except PuzzleError as error:
            yield PuzzleError(f"line {piece.line}: {error}") if len(pieces) > 1 else error


def write(document: Document, to: Format, solution: Solution | None = None) -> Written:
    """The document as text. Given the puzzle's only solution, a Penpa+ link checks the answer.

    Raises PuzzleError where the format could hold only a different puzzle.
    """
    writers: dict[Format, Callable[[Document], Written]] = {
        Format.PUZZLINK: puzzlink.write,
        Format.PZPRV3: pzprv3.write,
        Format.PENPA: partial(penpa.write_solve, solution=solution),
        Format.PENPA_EDIT: penpa.write_edit,
        Format.GRID: grid.write,
        Format.JSON: own_json.write,
    }
    return writers[to](document)


def export(document: Document, to: Format, timeout: float) -> Written:
    """As `write`, first looking for the answer where the format can check it."""
    if to is not Format.PENPA:
        return write(document, to)
    from castlewall.exact import Verdict, solve  # the other formats need no solver

    result = solve(document.puzzle, timeout)
    return write(document, to, result.solution if result.verdict is Verdict.UNIQUE else None)
