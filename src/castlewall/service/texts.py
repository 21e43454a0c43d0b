"""A text of many puzzles, of which some may not be readable."""

from collections.abc import Iterator

from castlewall import formats
from castlewall.errors import PuzzleError
from castlewall.formats import Document
from castlewall.words import Message, message, plural


def readable(text: str, errors: list[PuzzleError]) -> Iterator[Document]:
    """One at a time, since a short link can be a large board. The rest are added to `errors`."""
    nothing = True
    for found in formats.read_all(text):
        if isinstance(found, Document):
            nothing = False
            yield found
        else:
            errors.append(PuzzleError(*found.args))  # without the frames that it was raised in
    if nothing:
        raise errors[0]


def left_out(errors: list[PuzzleError], most: int) -> list[Message]:
    notes = [message("Left out, {cause}.", cause=error) for error in errors[:most]]
    if more := len(errors[most:]):
        notes.append(plural("{count} more is left out.", "{count} more are left out.", more))
    return notes
