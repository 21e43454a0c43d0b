"""The puzzles of a picture's file, each with a note that tells how far to trust it."""

from collections.abc import Iterator

from castlewall.coach.wording.names import sentences
from castlewall.errors import PuzzleError, warn_caller
from castlewall.exact import Verdict, solve
from castlewall.formats import Document, puzzlink
from castlewall.puzzle import Cell, Puzzle, place, size_text
from castlewall.scanning import limits
from castlewall.scanning.boards import Sighting, find_boards
from castlewall.scanning.clues import swapped
from castlewall.scanning.files import pages_of
from castlewall.scanning.repeats import new_boards
from castlewall.words import Message, message

_SECONDS = 5  # to count a board's answers

_NO_BOARD = message(
    "no Castle Wall board was found: the whole grid must show, upright and sharp, with its clues"
)
_VERDICTS = {
    Verdict.UNIQUE: message("As read, it has one answer."),
    Verdict.MULTIPLE: message("As read, it has several answers, so a clue may be lost or misread."),
    Verdict.NONE: message("As read, it has no answer, so a clue is probably misread."),
    Verdict.UNKNOWN: message("Its answers could not be counted in time."),
}


def read_picture(data: bytes) -> list[Puzzle]:
    """Every puzzle in the bytes of a PNG, JPEG, WebP or PDF file, in reading order.

    Each comes with a PuzzleWarning that names its least sure cells, and tells how many answers it
    has. Raises PuzzleError, naming the cause, if the file cannot be read or shows no board.
    """
    if not isinstance(data, bytes | bytearray | memoryview):
        raise TypeError(f"read_picture() takes a file's bytes, not {type(data).__name__}")
    documents = list(documents_in(bytes(data)))
    warn_caller(note for document in documents for note in document.notes)
    return [document.puzzle for document in documents]


def documents_in(data: bytes) -> Iterator[Document]:
    found: list[Puzzle] = []
    is_pdf = limits.is_pdf(data)
    for page, picture in enumerate(pages_of(data), 1):
        for board in new_boards(find_boards(picture), found if is_pdf else None):
            found.append(board.puzzle)
            yield Document(board.puzzle, notes=(_note(board, len(found), page if is_pdf else 0),))
    if not found:
        raise PuzzleError(_NO_BOARD)


def _note(board: Sighting, number: int, page: int) -> Message:
    puzzle = board.puzzle
    size = size_text(puzzle.width, puzzle.height)
    parts = [
        message(
            "Board {number}, {size}, was read from page {page}.",
            number=number,
            size=size,
            page=page,
        )
        if page
        else message("Board {number}, {size}, was read from a picture.", number=number, size=size),
        _VERDICTS[solve(puzzle, _SECONDS).verdict],
        message(
            "Check the least sure cells: {places}.",
            places=_places(board.unsure),
        ),
    ]
    if board.dark:
        parts.append(
            message(
                "The picture is dark, which may have swapped black and white."
                " The other reading is {url}",
                url=puzzlink.url(swapped(puzzle)),
            )
        )
    return sentences(*parts)


def _places(cells: tuple[Cell, ...]) -> Message:
    """With semicolons, as each has a comma."""
    named = {f"cell{number}": place(cell) for number, cell in enumerate(cells)}
    return Message("; ".join(f"{{{name}}}" for name in named), tuple(named.items()))
