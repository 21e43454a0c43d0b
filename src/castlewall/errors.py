"""What goes wrong in ways that a user can mend. Each message names the cause.

An error is given a `words.Message`, so `str(error)` is in the language of whoever reads it.
"""

import warnings
from collections.abc import Iterable


class PuzzleError(ValueError):
    """A puzzle cannot be read, made or written as asked."""


class OperatorError(Exception):
    """A server, or its records, cannot be used as its operator asks. It is told in English."""


class PuzzleWarning(UserWarning):
    """A puzzle was read or written, but something in it could not be carried over."""


def warn_caller(notes: Iterable[object]) -> None:
    """From a public call, whose caller is beyond the check of its arguments."""
    for note in notes:
        warnings.warn(str(note), PuzzleWarning, stacklevel=4)
