"""The text of one puzzle, and which reader takes it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from castlewall.errors import PuzzleError
from castlewall.formats import links, noq, own_json, packs, pzprv3
from castlewall.formats.document import Document, check_length, not_read, one_line, quoted
from castlewall.formats.grids import cspuz, janko, plain, printed
from castlewall.words import message


class PieceKind(Enum):
    LINK = auto()
    JSON = auto()
    PZPRV3 = auto()
    GRID = auto()
    JANKO = auto()
    CSPUZ = auto()
    PRINTED = auto()
    PACKED = auto()  # one board of a pack
    STRAY = auto()


GRIDS = {
    PieceKind.GRID: plain,
    PieceKind.JANKO: janko,
    PieceKind.CSPUZ: cspuz,
    PieceKind.PRINTED: printed,
}


@dataclass(frozen=True, slots=True)
class Piece:
    line: int
    kind: PieceKind
    text: str
    answer: str = ""  # grid text keeps the wall in a second grid
    endless: bool = False  # so long that the search for its end, and for more, was given up
    cover: packs.Cover | None = None  # of the pack that it lies in
    number: int = 0  # in that pack
    title: str = ""  # and author, from the row or the object that it lies in
    author: str = ""
    fault: PuzzleError | None = None  # if it is already known that it cannot be read
    document: Document | None = None  # if it has been read already

    def read(self) -> Document:
        document = self.document or self._read()
        if not (self.title or self.author):
            return document
        puzzle = document.puzzle
        title, author = puzzle.title or one_line(self.title), puzzle.author or one_line(self.author)
        return replace(document, puzzle=replace(puzzle, title=title, author=author))

    def _read(self) -> Document:
        if self.fault:
            raise self.fault
        if self.endless:
            raise PuzzleError(
                message(
                    "{text} begins too much that is not a puzzle, so the rest is not read",
                    text=quoted(self.text),
                )
            )
        check_length(self.text + self.answer)
        match self.kind:
            case PieceKind.LINK:
                return links.read(self.text)
            case PieceKind.JSON:
                return _read_json(own_json.loads(self.text))
            case PieceKind.PZPRV3:
                return pzprv3.read(self.text)
            case PieceKind.PACKED:
                return _read_packed(self.text, self.number)
            case PieceKind.STRAY:
                raise not_read(self.text)
        document: Document = GRIDS[self.kind].read(self.text.split("\n"))
        if not self.answer:
            return document
        return replace(document, walls=plain.read_answer(document.puzzle, self.answer.split("\n")))


def _read_json(data: object) -> Document:
    if isinstance(data, dict) and "param_values" in data:
        return noq.read(data)
    return own_json.read(data)


def _read_packed(text: str, number: int) -> Document:
    try:
        return packs.read_board(own_json.loads(text))
    except PuzzleError as error:
        raise PuzzleError(
            message("board {number} of the pack: {cause}", number=number, cause=error.args[0])
        ) from None
