"""The errors that a request can cause, and the one sentence that answers each."""

from castlewall.errors import PuzzleError
from castlewall.words import message

REFUSABLE = (PuzzleError, TimeoutError, MemoryError)


def refusal_of(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return str(message("That takes longer than is allowed here."))
    if isinstance(error, MemoryError):
        return str(message("That takes more memory than there is."))
    # An error is worded to follow the command's name and a colon. Here it stands alone.
    text = str(error)
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", "?", "。")) else str(message("{sentence}.", sentence=text))
