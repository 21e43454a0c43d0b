"""Cutting a text into its puzzles, and handing each to the reader of its format."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from castlewall.errors import PuzzleError
from castlewall.formats import links, noq, own_json, packs, pzprv3
from castlewall.formats.document import MAX_BYTES, Document, check_length, quoted
from castlewall.formats.full_width import narrowed
from castlewall.formats.grids import cspuz, janko, plain
from castlewall.words import message

MAX_LINES = 500_000  # of one value in JSON, or of one pzprv3 file with its history
MAX_PACKS = 20  # in one text: a short link can unpack to 1 MB
MAX_STRAY_LINES = 50_000  # in a row, if some look like the start of a puzzle


class PieceKind(Enum):
    LINK = auto()
    JSON = auto()
    PZPRV3 = auto()
    GRID = auto()
    JANKO = auto()
    CSPUZ = auto()
    PACKED = auto()  # one board of a pack
    STRAY = auto()


_GRIDS = {PieceKind.GRID: plain, PieceKind.JANKO: janko, PieceKind.CSPUZ: cspuz}


@dataclass(frozen=True, slots=True)
class Piece:
    """The text of one puzzle, not yet read."""

    line: int
    kind: PieceKind
    text: str
    answer: str = ""  # grid text keeps the wall in a second grid
    endless: bool = False  # so long that the search for its end, and for more, was given up
    cover: packs.Cover | None = None  # of the pack that it lies in
    number: int = 0  # in that pack
    fault: PuzzleError | None = None  # of a pack that cannot be read

    def read(self) -> Document:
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
                return _read_json(self.text)
            case PieceKind.PZPRV3:
                return pzprv3.read(self.text)
            case PieceKind.PACKED:
                return _read_packed(self.text, self.number)
            case PieceKind.STRAY:
                raise PuzzleError(
                    message(
                        "{text} is not a puzzle: give a puzz.link or Penpa+ link, a pzprv3 file,"
                        " JSON, or grid text that begins with its height and width",
                        text=quoted(self.text),
                    )
                )
        document: Document = _GRIDS[self.kind].read(self.text.split("\n"))
        if not self.answer:
            return document
        return replace(document, walls=plain.read_answer(document.puzzle, self.answer.split("\n")))


_FIRST_LINES = {
    PieceKind.JSON: r'\{|\[\s*(?:[{"]|$)',
    PieceKind.PZPRV3: rf"{pzprv3.HEADER.pattern}|v:[^/\s]*$",
} | {kind: grid.FIRST_LINE for kind, grid in _GRIDS.items()}
_FIRST_LINE = re.compile("|".join(f"(?P<{k.name}>{line})" for k, line in _FIRST_LINES.items()))
_INDENT = r"[^\S\n]*+"
_COMMENT = r"#(?!/board/|/pack/|m=)|//[^\S\n]|```"
_LINE = re.compile(rf"^{_INDENT}(?!{_COMMENT})\S.*", re.MULTILINE)
# Lines that can begin no puzzle. Passing over them all at once keeps a long wrong text cheap.
_MERE_WORDS = re.compile(
    rf"(?:\n{_INDENT}(?!{'|'.join(_FIRST_LINES.values())})[^\n{links.SIGNS}]*+$)*+", re.MULTILINE
)
_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_JSON_RECORD = re.compile(r'\{"(?:format|width|url|id|puzzle_url|puzzlink_url|param_values)"')


@dataclass(slots=True)
class _Block:
    """Lines that belong together. A block that is broken must not swallow the next."""

    number: int
    kind: PieceKind
    lines: list[str] = field(default_factory=list)
    depth: int = 0  # of brackets in JSON
    spacing: int = 0  # from its first line to its second: 2 if every other line is blank
    endless: bool = False

    def add(self, raw: str, gap: int) -> None:
        self.spacing = gap if len(self.lines) == 1 else self.spacing
        # JSON keeps its blank lines, so that a refusal counts lines as an editor does.
        blanks = "\n" * (gap - 1) if self.kind is PieceKind.JSON and self.lines else ""
        self.lines.append(raw if self.kind is PieceKind.GRID else blanks + raw.strip())
        if self.kind in (PieceKind.JSON, PieceKind.PZPRV3):
            bare = _JSON_STRING.sub("", raw)
            self.depth += sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))

    def takes(self, raw: str, gap: int) -> bool:
        line = raw.strip()
        if self.depth > 0 and line[0] == "{":
            new = _JSON_RECORD.match(raw) and self.lines[0][0] != "["
            return not new and self.lines[-1][-1] in ",[:"
        if self.depth > 0:
            return line[0] in '"}[]' or _begins(line) is PieceKind.STRAY
        if self.kind is PieceKind.PZPRV3:
            return not line.startswith("...") and pzprv3.goes_on(self.lines[-1], line)
        if self.kind is PieceKind.CSPUZ and gap > self.spacing > 0:
            return False
        if grid := _GRIDS.get(self.kind):
            return bool(grid.goes_on(self.lines, line, _begins(line) is not PieceKind.STRAY))
        return self.kind is PieceKind.STRAY and _begins(line) is PieceKind.STRAY

    def pieces(self) -> Iterator[Piece]:
        text, grid = "\n".join(self.lines), _GRIDS.get(self.kind)
        if self.endless or (grid and not grid.is_one(self.lines)):
            yield Piece(self.number, PieceKind.STRAY, text, endless=self.endless)
        elif self.kind is PieceKind.LINK:
            yield from (Piece(self.number, self.kind, link) for link in links.find(text))
        else:
            items = _json_items(text) if self.kind is PieceKind.JSON else [text]
            yield from (Piece(self.number, self.kind, item) for item in items)


def split(text: str) -> Iterator[Piece]:
    """The puzzles of a text, and whatever stands between them except blank lines and comments."""
    opened = 0
    for piece in _pieces(text):
        boards = _unpacked(piece)
        opened += bool(boards)
        if opened > MAX_PACKS:
            why = message("a text may hold {most} packs, so the rest is not read", most=MAX_PACKS)
            yield replace(piece, fault=PuzzleError(why))
            return
        yield from boards or [piece]


def _pieces(text: str) -> Iterator[Piece]:
    last = None
    text = narrowed(_INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n"))
    for block in _blocks(text):
        for piece in block.pieces():
            joined = _join(last, piece) if last else None
            if last and not joined:
                yield last
            last = joined or piece
            if last.endless:
                yield last
                return
    if last:
        yield last


def cover_of(text: str) -> packs.Cover | None:
    """That of the pack which the text begins with, if it does."""
    return next((piece.cover for piece in split(text) if piece.kind is not PieceKind.STRAY), None)


def _unpacked(piece: Piece) -> list[Piece]:
    """Its boards if it is a pack, or its fault if it is a bad one."""
    is_link = piece.kind is PieceKind.LINK and packs.MARK.search(piece.text)
    if piece.endless or not (is_link or piece.kind is PieceKind.JSON):
        return []
    try:
        pack = packs.read_link(piece.text) if is_link else packs.read_file(piece.text)
    except PuzzleError as error:
        return [replace(piece, fault=error)]
    if not pack:
        return []
    cover, boards = pack
    texts = (json.dumps(board, ensure_ascii=False) for board in boards)
    return [
        Piece(piece.line, PieceKind.PACKED, text, cover=cover, number=number)
        for number, text in enumerate(texts, 1)
    ]


def _read_packed(text: str, number: int) -> Document:
    try:
        return packs.read_board(own_json.loads(text))
    except PuzzleError as error:
        raise PuzzleError(
            message("board {number} of the pack: {cause}", number=number, cause=error.args[0])
        ) from None


def _blocks(text: str) -> Iterator[_Block]:
    block: _Block | None = None
    number, start, above, at = 1, 0, 0, 0
    while line := _LINE.search(text, at):
        gap = text.count("\n", above, line.start())
        number, above, at = number + gap, line.start(), line.end()
        if not (block and block.takes(line[0], gap)):
            if block:
                yield block
            block, start = _Block(number, _begins(line[0].strip())), line.start()
        block.add(line[0], gap)
        if block.kind is PieceKind.STRAY and (
            words := _MERE_WORDS.match(text, at, start + MAX_BYTES + 1)
        ):
            at = max(at, words.end())
        too_long = block.kind is PieceKind.STRAY and at - start > MAX_BYTES
        most = MAX_LINES if block.kind in (PieceKind.JSON, PieceKind.PZPRV3) else MAX_STRAY_LINES
        if too_long or len(block.lines) > most:
            block.endless = True
            break
    if block:
        yield block


def _join(last: Piece, piece: Piece) -> Piece | None:
    """The last piece with this one as its end, if that is what it is."""
    if last.kind is piece.kind is PieceKind.STRAY:
        return replace(last, endless=piece.endless or piece.line - last.line > MAX_STRAY_LINES)
    if last.kind is piece.kind is PieceKind.GRID and not last.answer:
        return replace(last, answer=piece.text) if plain.is_answer(piece.text.split("\n")) else None
    if last.kind is PieceKind.PZPRV3 and piece.text.startswith("http://") and "\n" in last.text:
        with suppress(PuzzleError):  # old files end with their own URL
            if "\nhttp://" not in last.text and last.read().puzzle == piece.read().puzzle:
                return replace(last, text=f"{last.text}\n{piece.text}")
    return None


def _begins(line: str) -> PieceKind:
    if first := _FIRST_LINE.match(line):
        return PieceKind[first.lastgroup or ""]
    return PieceKind.LINK if any(links.find(line[:MAX_BYTES])) else PieceKind.STRAY


def _json_items(text: str) -> list[str]:
    """A list of puzzles is a batch. Whatever is wrong with the text shows when it is read."""
    try:
        items = json.loads(text) if text[0] == "[" else []
        return [json.dumps(item, ensure_ascii=False) for item in items] or [text]
    except (ValueError, RecursionError):
        return [text]


def _read_json(text: str) -> Document:
    data = own_json.loads(text)
    match data:  # also what our own commands print, and the rows of Pencil Puzzle Bench
        case {"puzzle": dict(puzzle)} | ({"clues": _} as puzzle):
            return own_json.read(puzzle)
        case dict(board) if "param_values" in board:
            return noq.read(board)
        case {"url": str(url)} | {"puzzlink_url": str(url)} | {"puzzle_url": str(url)} | str(url):
            if found := next(links.find(url), None):
                return links.read(found)
    return own_json.read(data)
