"""Reading a puzzle from any format, and writing it in one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import chain, islice

from castlewall.errors import PuzzleError, warn_caller
from castlewall.formats import own_json, penpa, puzzlink, pzprv3
from castlewall.formats.batch import split
from castlewall.formats.document import Document, Written, check_length
from castlewall.formats.grids import plain
from castlewall.formats.pieces import PieceKind
from castlewall.puzzle import Puzzle, Solution, check_puzzle
from castlewall.rules import breaches
from castlewall.words import message, plural

__all__ = [
    "Document",
    "Format",
    "SeveralPuzzles",
    "Written",
    "convert",
    "export",
    "parse",
    "parse_many",
    "read",
    "read_all",
    "write",
]

MAX_FAILURES = 10_000  # in a row, in one text

_NOTHING = message("there is no puzzle in the text")


class SeveralPuzzles(PuzzleError):
    """A text holds more than the one puzzle that was expected."""


class Format(StrEnum):
    PUZZLINK = "puzzlink"
    PZPRV3 = "pzprv3"
    PENPA = "penpa"
    PENPA_EDIT = "penpa-edit"
    GRID = "grid"
    JSON = "json"


def parse(text: str) -> Puzzle:
    """The puzzle in a link, a pzprv3 file, grid text or JSON, whose format it tells by itself.

    Raises PuzzleError, naming the cause, unless the text holds exactly one sound puzzle. What is
    passed over, such as a variant's extra rules, is told in a PuzzleWarning.
    """
    if not isinstance(text, str):
        raise TypeError(f"parse() takes a link or a file's text, not {type(text).__name__}")
    document = read(text)
    warn_caller(document.notes)
    return document.puzzle


def parse_many(text: str) -> list[Puzzle]:
    """Every puzzle of a text, in order, in any mix of formats.

    Raises PuzzleError, naming the line and the cause, if one is damaged or there is none. Words
    between the puzzles, and all else that is passed over, are told in a PuzzleWarning.
    """
    if not isinstance(text, str):
        raise TypeError(f"parse_many() takes a file's text, not {type(text).__name__}")
    puzzles, notes = [], []
    for piece in split(text):
        if piece.kind is PieceKind.STRAY:
            notes.append(message("Line {line} is not a puzzle, and is ignored.", line=piece.line))
            continue
        try:
            document = piece.read()
        except PuzzleError as error:
            cause = error.args[0]
            raise PuzzleError(
                message("line {line}: {cause}", line=piece.line, cause=cause)
            ) from None
        puzzles.append(document.puzzle)
        notes += (message("Line {line}: {note}", line=piece.line, note=n) for n in document.notes)
    if not puzzles:
        raise PuzzleError(_NOTHING)
    warn_caller(notes)
    return puzzles


def convert(puzzle: Puzzle, to: str = "puzzlink", *, timeout: float | None = 10) -> str:
    """The puzzle as puzzlink, pzprv3, penpa, penpa-edit, grid or json.

    What the format cannot hold is told in a PuzzleWarning. A penpa link checks the answer, if
    within `timeout` seconds it is proved to be the only one.
    """
    check_puzzle(puzzle)
    if to not in tuple(Format):
        raise PuzzleError(
            message(
                "the formats are {choices}, not {value}", choices=", ".join(Format), value=repr(to)
            )
        )
    written = export(Document(puzzle), Format(to), timeout, answer_check=True)
    warn_caller(written.notes)
    return written.text


def read(text: str) -> Document:
    """The one puzzle of a text, with its drawing and notes. Words round it are passed over."""
    check_length(text)
    pieces = list(split(text))
    puzzles = [piece for piece in pieces if piece.kind is not PieceKind.STRAY] or pieces
    if len(puzzles) != 1:
        raise (SeveralPuzzles if puzzles else PuzzleError)(
            plural(
                "the text holds {count} puzzle, not one",
                "the text holds {count} puzzles, not one",
                len(puzzles),
            )
            if puzzles
            else _NOTHING
        )
    document = puzzles[0].read()
    if stray := [piece.line for piece in pieces if piece is not puzzles[0]]:
        note = message("Line {line} is not part of the puzzle, and is ignored.", line=stray[0])
        return replace(document, notes=(*document.notes, note))
    return document


def read_all(text: str) -> Iterator[Document | PuzzleError]:
    """Each puzzle of a text in turn, or in its place why it cannot be read. Never nothing."""
    pieces = split(text)
    if not (first := list(islice(pieces, 2))):
        yield PuzzleError(_NOTHING)
    failures = 0
    for piece in chain(first, pieces):
        try:
            if failures == MAX_FAILURES:
                raise PuzzleError(
                    message("too much in a row is not a puzzle, so the rest is not read")
                )
            document = piece.read()
        except PuzzleError as error:
            located = message("line {line}: {cause}", line=piece.line, cause=error.args[0])
            yield PuzzleError(located) if first[1:] else error
            if (failures := failures + 1) > MAX_FAILURES:
                return
        else:
            failures = 0
            yield document


def write(document: Document, to: Format, solution: Solution | None = None) -> Written:
    """The document as text. Given the puzzle's only solution, a Penpa+ link checks the answer.

    Raises PuzzleError where the format could hold only a different puzzle.
    """
    writers: dict[Format, Callable[[Document], Written]] = {
        Format.PUZZLINK: puzzlink.write,
        Format.PZPRV3: pzprv3.write,
        Format.PENPA: partial(penpa.write_solve, solution=solution),
        Format.PENPA_EDIT: penpa.write_edit,
        Format.GRID: plain.write,
        Format.JSON: own_json.write,
    }
    return writers[to](document)


def export(
    document: Document,
    to: Format,
    timeout: float | None,
    *,
    with_wall: bool = False,
    answer_check: bool = False,
) -> Written:
    """What is given to a user. This alone decides whether a wall or an answer goes into it.

    An `answer_check` is for a Penpa+ link to solve, and whoever decodes the link can read it.
    """
    bare = replace(document, walls=frozenset(), gaps=frozenset())
    if to is not Format.PENPA:
        return write(document if with_wall else bare, to)
    notes = []
    if with_wall and document.walls and not breaches(document.puzzle, document.walls):
        with_wall = False
        notes.append(
            message("The wall is the whole answer, so it is left out of a link for solving.")
        )
    solution = _only_answer(document.puzzle, timeout) if answer_check else None
    if answer_check and not solution:
        notes.append(
            message("The Penpa+ link has no answer check: that needs a proved, single answer.")
        )
    written = write(document if with_wall else bare, to, solution)
    return Written(written.text, (*written.notes, *notes))


def _only_answer(puzzle: Puzzle, timeout: float | None) -> Solution | None:
    from castlewall.exact import Verdict, solve  # nothing else here needs the solver

    result = solve(puzzle, timeout)
    return result.solution if result.verdict is Verdict.UNIQUE else None
