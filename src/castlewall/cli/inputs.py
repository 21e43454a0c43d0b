"""How every command takes its puzzles: each argument is a link, a file or `-`."""

import math
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any

import typer

from castlewall import formats
from castlewall.cli.terminal import warn
from castlewall.errors import PuzzleError
from castlewall.formats import Document
from castlewall.formats.batch import PieceKind, split

MAX_FILE_BYTES = 32_000_000

_HELP = "A link, a file, or - for standard input."
PuzzleArgument = Annotated[str, typer.Argument(metavar="PUZZLE", help=_HELP)]
PuzzleArguments = Annotated[
    list[str], typer.Argument(metavar="PUZZLE...", help=f"{_HELP} A file may hold many puzzles.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each puzzle.")]


def seconds_option(text: str) -> Any:
    return typer.Option(metavar="SECONDS", min=0, callback=_check_seconds, help=text)


def _check_seconds(seconds: float | None) -> float | None:
    if seconds and math.isnan(seconds):  # it passes any test of range
        raise typer.BadParameter("nan is not a number of seconds.")
    return seconds


def each_document(arguments: list[str]) -> Iterator[Document]:
    """Every puzzle that can be read. The rest are reported, and end the command with exit 2."""
    refused = False
    for source, result in _read(arguments):
        if isinstance(result, PuzzleError):
            warn(f"{source}{result}")
            refused = True
        else:
            for note in result.notes:
                warn(f"note: {source}{note}")
            yield result
    if refused:
        raise typer.Exit(2)


def one_document(argument: str) -> Document:
    """The puzzle of a command that takes just one."""
    document = formats.read(text_of(argument))
    for note in document.notes:
        warn(f"note: {note}")
    return document


def _read(arguments: list[str]) -> Iterator[tuple[str, Document | PuzzleError]]:
    for number, argument in enumerate(arguments, 1):
        source = f"argument {number}: " if arguments[1:] else ""
        try:
            text = text_of(argument)
        except PuzzleError as error:
            yield "", error
            continue
        if text != argument and argument != "-":
            source = f"{argument}: "
        yield from ((source, result) for result in formats.read_all(text))


def text_of(argument: str) -> str:
    """What the file of this name holds or, where there is none, the argument itself."""
    try:
        return _file_text(argument)
    except OSError as error:
        if any(piece.kind is not PieceKind.STRAY for piece in split(argument)) or "\n" in argument:
            return argument
        raise PuzzleError(
            f"{argument[:200]!r} is not a puzzle link, and cannot be read as a file:"
            f" {error.strerror}"
        ) from None


def file_text(name: str) -> str:
    """What a file, or standard input, holds."""
    try:
        return _file_text(name)
    except OSError as error:
        raise PuzzleError(f"cannot read the file {name[:200]!r}: {error.strerror}") from None


def _file_text(argument: str) -> str:
    with nullcontext(sys.stdin.buffer) if argument == "-" else Path(argument).open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    name = "standard input" if argument == "-" else argument
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError(f"{name} is too large: 1 MB for one puzzle, and 32 MB for a file of many")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise PuzzleError(f"{name} is not UTF-8 text: save it as UTF-8") from None
