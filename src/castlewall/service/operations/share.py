"""A board as our own link, and in every other format."""

from dataclasses import dataclass

from castlewall import formats
from castlewall.errors import PuzzleError
from castlewall.formats import Document, Format, own_link
from castlewall.puzzle import Cell, Link, Puzzle
from castlewall.rules import links_on
from castlewall.service.operation import Call, asked_board, operation, while_a_player_waits
from castlewall.service.refusals import refusal_of
from castlewall.words import Message


@dataclass(frozen=True, slots=True)
class ShareRequest:
    puzzle: Puzzle
    walls: tuple[Link, ...] = ()
    gaps: tuple[Link, ...] = ()
    locks: frozenset[Cell] = frozenset()  # of a draft's clues
    with_wall: bool = False
    answer_check: bool = False  # in the Penpa+ link


@dataclass(frozen=True, slots=True)
class Export:
    text: str | None  # None: the format cannot hold this board, and the notes say why
    notes: tuple[Message | str, ...]


@dataclass(frozen=True, slots=True)
class Exports:
    link: str
    formats: dict[Format, Export]


@operation(seconds=while_a_player_waits, helps_with=asked_board)  # its links lead to any solver
def share(asked: ShareRequest, call: Call) -> Exports:
    walls, gaps = (links_on(asked.puzzle, links) for links in (asked.walls, asked.gaps))
    locks = asked.locks.intersection(asked.puzzle.clues)
    document = Document(asked.puzzle, walls, gaps - walls, locks=locks)
    exports = {to: _export(asked, document, to, call.seconds) for to in Format}
    return Exports(own_link.url(asked.puzzle, call.site), exports)


def _export(asked: ShareRequest, document: Document, to: Format, seconds: float) -> Export:
    try:
        written = formats.export(
            document, to, seconds, with_wall=asked.with_wall, answer_check=asked.answer_check
        )
    except PuzzleError as error:
        return Export(None, (refusal_of(error),))
    return Export(written.text, written.notes)
