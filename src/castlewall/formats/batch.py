"""Cutting a text into its puzzles, and handing each to the reader of its format."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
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
_COMMENT = re.compile(r"#(?!/board/|m=)|```")
_JSON = re.compile(r'\{|\[\s*(?:\{|"|$)')


def split(text: str) -> list[Piece]:
    """The puzzles of a text, and whatever stands between them except blank lines and comments."""
    lines = re.split(r"\r\n?|\n", _INVISIBLE.sub("", text))
    pieces: list[Piece] = []
    for number, kind, block in _blocks(lines):
        whole = "\n".join(block).strip()
        last = pieces[-1] if pieces else None
        if kind is Kind.LINK:
            pieces += (Piece(number, kind, link) for link in links.find(whole))
        elif kind is Kind.JSON:
            pieces += (Piece(number, kind, item) for item in _json_items(whole))
        elif (
            kind is Kind.GRID
            and last
            and not last.answer
            and last.kind is kind
            and grid.is_answer(whole)
        ):
            pieces[-1] = Piece(last.line, kind, last.text, whole)
        else:
            pieces.append(Piece(number, kind, whole))
    return pieces


def _blocks(lines: list[str]) -> Iterator[tuple[int, Kind, list[str]]]:
    start, kind, block = 0, Kind.LINK, []
    depth = 0  # of brackets in JSON, whose strings may hold anything
    for number, raw in enumerate(lines, 1):
        if not (line := raw.strip()) or _COMMENT.match(line):
            continue
        if depth > 0 and (line[0] in '"}]' or (line[0] in "{[" and not _is_record(raw))):
            begins = None
        elif kind is Kind.PZPRV3 and (
            line.startswith(("info:", "history:"))
            or (len(block) == 1 and block[0].startswith("v:") and pzprv3.HEADER.match(line))
        ):
            begins = None
        else:
            begins = _begins(line) or (
                Kind.STRAY if kind is Kind.LINK or (kind is Kind.JSON and depth <= 0) else None
            )
        if begins:
            if block:
                yield start, kind, block
            start, kind, block, depth = number, begins, [], 0
        block.append(line)
        if kind in (Kind.JSON, Kind.PZPRV3):
            bare = re.sub(r'"(?:[^"\\]|\\.)*+"?', "", line)
            depth += sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))
    if block:
        yield start, kind, block


def _is_record(line: str) -> bool:
    """Whether this is a whole line of JSON Lines, which a broken line above must not swallow."""
    return bool(re.match(r'\{"(?:format|width|url|id)"', line)) and line.rstrip().endswith("}")


def _begins(line: str) -> Kind | None:
    if _JSON.match(line):
        return Kind.JSON
    if pzprv3.HEADER.match(line) or re.fullmatch(r"v:[^/\s]*", line):
        return Kind.PZPRV3
    if grid.HEADER.fullmatch(line):
        return Kind.GRID
    return Kind.LINK if links.find(line) else None


def _json_items(text: str) -> list[str]:
    """A list of puzzles is a batch. Whatever is wrong with the text shows when it is read."""
    try:
        return [json.dumps(item) for item in json.loads(text)] if text[0] == "[" else [text]
    except (ValueError, RecursionError):
        return [text]


def _read_json(text: str) -> Document:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise PuzzleError(
            f"the JSON is broken at its line {error.lineno}, column {error.colno}: {error.msg}"
        ) from None
    except (ValueError, RecursionError):
        raise PuzzleError("the JSON is nested too deeply, or has too long a number") from None
    match data:  # what our own commands and routes print can be read back
        case {"puzzle": dict(puzzle)}:
            return own_json.read(puzzle)
        case {"url": str(url)} | str(url) if "clues" not in data and (found := links.find(url)):
            return links.read(found[0])
    return own_json.read(data)
