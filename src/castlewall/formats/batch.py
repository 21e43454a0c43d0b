"""Cutting a text into its puzzles, and handing each to the reader of its format."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from castlewall.errors import PuzzleError
from castlewall.formats import grid, links, own_json, pzprv3
from castlewall.formats.document import Document, check_length, quoted


class Kind(Enum):
    LINK = auto()
    JSON = auto()
    PZPRV3 = auto()
    GRID = auto()
    STRAY = auto()


@dataclass(frozen=True, slots=True)
class Piece:
    """The text of one puzzle, not yet read."""

    line: int
    kind: Kind
    text: str
    answer: str = ""  # grid text keeps the wall in a second grid

    def read(self) -> Document:
        check_length(self.text + self.answer)
        match self.kind:
            case Kind.LINK:
                return links.read(self.text)
            case Kind.JSON:
                return _read_json(self.text)
            case Kind.PZPRV3:
                return pzprv3.read(self.text)
            case Kind.GRID:
                document = grid.read(self.text)
                return grid.with_answer(document, self.answer) if self.answer else document
        raise PuzzleError(
            f"{quoted(self.text)} is not a puzzle: give a puzz.link or Penpa+ link, a pzprv3 file,"
            " JSON, or grid text that begins with its height and width"
        )


_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_COMMENT = re.compile(r"#(?!/board/|m=)|//\s|```")
_JSON = re.compile(r'\{|\[\s*(?:[{"]|$)')
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_JSON_RECORD = re.compile(r'\{"(?:format|width|url|id)"')


@dataclass(slots=True)
class _Block:
    """Lines that belong together. A block that is broken must not swallow the next."""

    number: int
    kind: Kind
    lines: list[str] = field(default_factory=list)
    depth: int = 0  # of brackets in JSON

    def add(self, line: str) -> None:
        self.lines.append(line)
        if self.kind in (Kind.JSON, Kind.PZPRV3):
            bare = _JSON_STRING.sub("", line)
            self.depth += sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))

    def takes(self, raw: str) -> bool:
        line = raw.strip()
        if self.depth > 0 and line[0] == "{":
            new = _JSON_RECORD.match(raw) and self.lines[0][0] != "["
            return not new and self.lines[-1][-1] in ",[:"
        if self.depth > 0:
            return line[0] in '"}[]' or _begins(line) is Kind.STRAY
        match self.kind:
            case Kind.PZPRV3:
                return pzprv3.goes_on(self.lines[-1], line)
            case Kind.GRID:
                return _begins(line) is Kind.STRAY and grid.goes_on(self.lines, line)
            case Kind.STRAY:
                return _begins(line) is Kind.STRAY
        return False


def split(text: str) -> list[Piece]:
    """The puzzles of a text, and whatever stands between them except blank lines and comments."""
    pieces: list[Piece] = []
    for block in _blocks(_INVISIBLE.sub("", text)):
        whole = "\n".join(block.lines)
        if pieces and (joined := _join(pieces[-1], block.kind, whole)):
            pieces[-1] = joined
        else:
            cut = {Kind.LINK: links.find, Kind.JSON: _json_items}.get(block.kind)
            pieces += (Piece(block.number, block.kind, t) for t in (cut(whole) if cut else [whole]))
    return pieces


def _blocks(text: str) -> list[_Block]:
    blocks: list[_Block] = []
    for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1):
        if (line := raw.strip()) and not _COMMENT.match(line):
            if not (blocks and blocks[-1].takes(raw)):
                blocks.append(_Block(number, _begins(line)))
            blocks[-1].add(line)
    return blocks


def _join(last: Piece, kind: Kind, text: str) -> Piece | None:
    """The last piece with this block as its end, if that is what the block is."""
    if last.kind is kind is Kind.GRID and not last.answer and grid.is_answer(text):
        return replace(last, answer=text)
    if last.kind is Kind.PZPRV3 and text.startswith("http://") and "\n" in last.text:
        with suppress(PuzzleError):  # old files end with their own URL
            return last if last.read().puzzle == links.read(text).puzzle else None
    return None


def _begins(line: str) -> Kind:
    if _JSON.match(line):
        return Kind.JSON
    if pzprv3.HEADER.match(line) or re.fullmatch(r"v:[^/\s]*", line):
        return Kind.PZPRV3
    if grid.HEADER.fullmatch(line):
        return Kind.GRID
    return Kind.LINK if links.find(line) else Kind.STRAY


def _json_items(text: str) -> list[str]:
    """A list of puzzles is a batch. Whatever is wrong with the text shows when it is read."""
    try:
        items = json.loads(text) if text[0] == "[" else []
        return [json.dumps(item, ensure_ascii=False) for item in items] or [text]
    except (ValueError, RecursionError):
        return [text]


def _read_json(text: str) -> Document:
    data = own_json.loads(text)
    match data:  # what our own commands and routes print can be read back
        case {"puzzle": dict(puzzle)} | ({"clues": _} as puzzle):
            return own_json.read(puzzle)
        case {"url": str(url)} | str(url) if found := links.find(url):
            return links.read(found[0])
    return own_json.read(data)
