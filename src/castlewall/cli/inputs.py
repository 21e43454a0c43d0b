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
from castlewall.formats.batch import split
from castlewall.formats.pieces import PieceKind
from castlewall.scanning import limits

MAX_FILE_BYTES = 32_000_000

_HELP = "A link, a file, a picture, a PDF, or - for standard input."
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
    if isinstance(given := _content_of(argument), str):
        document = formats.read(given)
    else:
        document, *others = _scanned(given)
        if others:
            raise formats.SeveralPuzzles(f"{argument} shows {len(others) + 1} puzzles, not one")
    for note in document.notes:
        warn(f"note: {note}")
    return document


def _read(arguments: list[str]) -> Iterator[tuple[str, Document | PuzzleError]]:
    for number, argument in enumerate(arguments, 1):
        source = f"argument {number}: " if arguments[1:] else ""
        try:
            given = _content_of(argument)
        except PuzzleError as error:
            yield "", error
            continue
        if given != argument and argument != "-":
            source = f"{argument}: "
        try:
            results = formats.read_all(given) if isinstance(given, str) else _scanned(given)
            yield from ((source, result) for result in results)
        except PuzzleError as error:
            yield source, error


def _scanned(picture: bytes) -> Iterator[Document]:
    from castlewall.scanning.readings import documents_in  # text needs no Pillow

    return documents_in(picture)


def _content_of(argument: str) -> str | bytes:
    """What the file of this name holds or, where there is none, the argument itself."""
    try:
        data = _file_bytes(argument)
        return data if limits.is_picture(data) else _as_text(argument, data)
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
        return _as_text(name, _file_bytes(name))
    except OSError as error:
        raise PuzzleError(f"cannot read the file {name[:200]!r}: {error.strerror}") from None


def _file_bytes(argument: str) -> bytes:
    with nullcontext(sys.stdin.buffer) if argument == "-" else Path(argument).open("rb") as file:
        start = file.read(1024)
        return start + file.read(limits.MAX_BYTES if limits.is_picture(start) else MAX_FILE_BYTES)


def _as_text(argument: str, data: bytes) -> str:
    name = "standard input" if argument == "-" else argument
    if len(data) > MAX_FILE_BYTES:
        raise PuzzleError(f"{name} is too large: 1 MB for one puzzle, and 32 MB for a file of many")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise PuzzleError(f"{name} is not UTF-8 text: save it as UTF-8") from None
