"""Cutting a text into its puzzles."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from castlewall.errors import PuzzleError
from castlewall.formats import links, packs, pzprv3, tables, values
from castlewall.formats.document import MAX_BYTES
from castlewall.formats.full_width import narrowed
from castlewall.formats.grids import plain, printed, sheet
from castlewall.formats.pieces import GRIDS, Piece, PieceKind
from castlewall.words import message

MAX_LINES = 500_000  # of one value in JSON, or of one pzprv3 file with its history
MAX_PACKS = 20  # in one text: a short link can unpack to 1 MB
MAX_STRAY_LINES = 50_000  # in a row, if some look like the start of a puzzle
_MOST_NESTED = 3  # JSON that is spelt within a text of other JSON


_FIRST_LINES = {
    PieceKind.JSON: r'\{|(?:\[\s*){1,2}(?:[{"]|$)',
    PieceKind.PZPRV3: rf"{pzprv3.HEADER.pattern}|v:[^/\s]*$",
} | {kind: grid.FIRST_LINE for kind, grid in GRIDS.items()}
_FIRST_LINE = re.compile("|".join(f"(?P<{k.name}>{line})" for k, line in _FIRST_LINES.items()))
_INDENT = r"[^\S\n]*+"
_COMMENT = r"#(?!/(?:board|pack|work|review)/|m=)|//[^\S\n]|```"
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
        spaced = self.kind in (PieceKind.GRID, PieceKind.PRINTED)
        self.lines.append(raw if spaced else blanks + raw.strip())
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
        if (
            self.kind is PieceKind.PRINTED
            and gap > self.spacing * printed.lines_a_row(self.lines) > 0
        ):
            return False
        if grid := GRIDS.get(self.kind):
            kind = _begins(line)
            # A row of dots and letters may be a row of any grid.
            is_plain = kind is PieceKind.STRAY or (kind is PieceKind.PRINTED and line.isascii())
            return bool(grid.goes_on(self.lines, line, not is_plain))
        return self.kind is PieceKind.STRAY and _begins(line) is PieceKind.STRAY

    def pieces(self) -> Iterator[Piece]:
        text, grid = "\n".join(self.lines), GRIDS.get(self.kind)
        if self.endless or (grid and not grid.is_one(self.lines)):
            yield Piece(self.number, PieceKind.STRAY, text, endless=self.endless)
        elif self.kind is PieceKind.LINK:
            yield from (Piece(self.number, self.kind, link) for link in links.find(text))
        else:
            yield Piece(self.number, self.kind, text)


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


def _pieces(text: str, depth: int = 0) -> Iterator[Piece]:
    last = None
    text = narrowed(_INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n"))
    for piece in _parts(text, depth):
        joined = _join(last, piece) if last else None
        if last and not joined:
            yield last
        last = joined or piece
        if last.endless:
            break
    if last:
        yield last


def _parts(text: str, depth: int) -> Iterator[Piece]:
    """Those of any table that the text begins with, and then those of the rest."""
    inner = partial(_pieces, depth=depth + 1)
    end = 0 if depth else (yield from tables.in_table(text, inner, _FIRST_LINE))
    for block in _blocks(text, end):
        if block.kind is PieceKind.JSON and not block.endless and depth < _MOST_NESTED:
            yield from values.in_json(
                Piece(block.number, block.kind, "\n".join(block.lines)), inner
            )
        else:
            yield from block.pieces()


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


def _blocks(text: str, at: int) -> Iterator[_Block]:
    block: _Block | None = None
    number, start, above = 1, 0, 0
    while line := _LINE.search(text, at):
        gap = text.count("\n", above, line.start())
        number, above, at = number + gap, line.start(), line.end()
        if not (block and block.takes(line[0], gap)):
            if block:
                yield block
            block, start = _Block(number, _begins(line[0].strip())), line.start()
            if block.kind is PieceKind.GRID and (found := sheet.grid_at(text, start)):
                block.lines, at = found
                continue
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
    if PieceKind.PRINTED in (last.kind, piece.kind) and not piece.endless:
        return _join_printed(last, piece)
    if last.kind is PieceKind.PZPRV3 and piece.text.startswith("http://") and "\n" in last.text:
        with suppress(PuzzleError):  # old files end with their own URL
            if "\nhttp://" not in last.text and last.read().puzzle == piece.read().puzzle:
                return replace(last, text=f"{last.text}\n{piece.text}")
    return None


def _join_printed(last: Piece, piece: Piece) -> Piece | None:
    """Our commands print words round a board, and may give it again with more wall or as a link."""
    if last.kind is PieceKind.STRAY:
        return piece
    if piece.kind is PieceKind.STRAY:
        return last
    if last.kind is PieceKind.PRINTED and piece.kind in (PieceKind.PRINTED, PieceKind.LINK):
        with suppress(PuzzleError):
            first, again = last.read(), piece.read()
            if first.puzzle == again.puzzle:
                walls = max(first.walls, again.walls, key=len)
                return replace(last, document=replace(again, walls=walls))
    return None


def _begins(line: str) -> PieceKind:
    if first := _FIRST_LINE.match(line):
        return PieceKind[first.lastgroup or ""]
    return PieceKind.LINK if any(links.find(line[:MAX_BYTES])) else PieceKind.STRAY
