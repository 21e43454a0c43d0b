"""Engine calls that take several steps, put together so that one trip to a worker does them."""

from dataclasses import dataclass, replace

from castlewall import exact, formats
from castlewall.errors import PuzzleError
from castlewall.formats import Document, Format, Written
from castlewall.formats.batch import Kind, split


@dataclass(frozen=True, slots=True)
class Judged:
    document: Document
    result: exact.Result
    others: int = 0


def solve_text(text: str, seconds: float) -> Judged:
    document = formats.read(text)
    return Judged(document, exact.solve(document.puzzle, timeout=seconds))


def open_text(text: str, index: int, seconds: float) -> Judged:
    """One of the puzzles that can be read. Those that cannot are told of in a note."""
    if sum(piece.kind is not Kind.STRAY for piece in split(text)) > 1:
        documents, notes = _readable(text)
    else:
        documents, notes = [formats.read(text)], []
    if index >= len(documents):
        raise PuzzleError(f"the text has no puzzle {index + 1}: it holds {len(documents)}")
    document = replace(documents[index], notes=(*documents[index].notes, *notes))
    return Judged(document, exact.solve(document.puzzle, timeout=seconds), len(documents) - 1)


def _readable(text: str) -> tuple[list[Document], list[str]]:
    found = list(formats.read_all(text))
    documents = [each for each in found if isinstance(each, Document)]
    errors = [each for each in found if isinstance(each, PuzzleError)]
    if not documents:
        raise errors[0]
    more = f" (and {len(errors) - 1} more)" if errors[1:] else ""
    return documents, [f"Left out, {error}{more}." for error in errors[:1]]


def write_all(document: Document, seconds: float) -> dict[Format, Written | PuzzleError]:
    written: dict[Format, Written | PuzzleError] = {}
    for to in Format:
        try:
            written[to] = formats.export(document, to, seconds)
        except PuzzleError as error:
            written[to] = error
    return written
