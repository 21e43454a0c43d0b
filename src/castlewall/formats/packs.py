"""A pack: a titled, ordered set of boards, as a JSON file or as `SITE/#/pack/1/DATA/`.

The link's data is the same JSON, compressed with zlib and spelt in URL-safe base64.
"""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import unquote

from castlewall.errors import PuzzleError
from castlewall.formats import own_json, puzzlink
from castlewall.formats.document import MAX_BYTES, Document, check_length, one_line
from castlewall.puzzle import Puzzle
from castlewall.words import message

FORMAT = "castlewall-pack"
VERSION = 1
MAX_BOARDS = 200
MARK = re.compile(r"(?i)(?:#|%23)(?:/|%2F)pack(?:/|%2F)")

_PATH = re.compile(r"([0-9]{1,9})/([A-Za-z0-9_-]*)")
_DAMAGED = message("the link of the pack is cut short or damaged: ask for its file instead")


@dataclass(frozen=True, slots=True)
class Cover:
    """What a pack says of itself."""

    title: str = ""
    author: str = ""
    about: str = ""


def write(cover: Cover, puzzles: Sequence[Puzzle]) -> str:
    text = json.dumps(_to_json(cover, puzzles), ensure_ascii=False, indent=2) + "\n"
    if len(text.encode()) > MAX_BYTES:
        raise PuzzleError(message("the file of a pack may be 1 MB at most: take some boards out"))
    return text


def url(cover: Cover, puzzles: Sequence[Puzzle], site: str = "") -> str:
    text = json.dumps(_to_json(cover, puzzles), ensure_ascii=False, separators=(",", ":"))
    data = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"{site.rstrip('/')}/#/pack/{VERSION}/{data}/"


def _to_json(cover: Cover, puzzles: Sequence[Puzzle]) -> dict[str, Any]:
    _check_count(len(puzzles))
    boards = [
        {"url": puzzlink.url(puzzle)} | _given(title=puzzle.title, author=puzzle.author)
        for puzzle in puzzles
    ]
    words = _given(title=cover.title, author=cover.author)
    if about := _paragraphs(cover.about):
        words["about"] = about
    return {"format": FORMAT, "version": VERSION, **words, "boards": boards}


def _given(**texts: str) -> dict[str, str]:
    return {key: line for key, text in texts.items() if (line := one_line(text))}


def _paragraphs(text: str) -> str:
    """With its line breaks, and one blank line in a row at most."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(one_line, text.splitlines()))).strip()


def read_link(text: str) -> tuple[Cover, list[object]]:
    if not (parts := _PATH.match(unquote(MARK.split(text, maxsplit=1)[1]))):
        raise PuzzleError(_DAMAGED)
    _check_version(int(parts[1]))
    stream = zlib.decompressobj()
    try:
        found = stream.decompress(base64.urlsafe_b64decode(parts[2] + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise PuzzleError(_DAMAGED) from None
    if len(found) > MAX_BYTES:
        raise PuzzleError(message("the link unpacks to more than the 1 MB that a pack may be"))
    if not stream.eof or not (pack := read_file(found.decode(errors="replace"))):
        raise PuzzleError(_DAMAGED)
    return pack


def read_file(text: str) -> tuple[Cover, list[object]] | None:
    """The cover, and each board for `read_board`. None if the JSON is something else."""
    if FORMAT not in text:
        return None
    check_length(text)
    data = own_json.loads(text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        return None
    _check_version(own_json.field(data, "version", int))
    boards = own_json.field(data, "boards", list)
    _check_count(len(boards))
    about = _paragraphs(own_json.field(data, "about", str, ""))
    return Cover(_line(data, "title"), _line(data, "author"), about), boards


def read_board(data: object) -> Document:
    """A puzz.link address with a title and an author, or else our own JSON of a puzzle."""
    if not isinstance(data, dict) or "url" not in data:
        return own_json.read(data)
    if not puzzlink.MARK.search(link := own_json.field(data, "url", str).strip()):
        raise PuzzleError(message("the 'url' of a board in a pack is a puzz.link address"))
    board = puzzlink.read(link)
    named = replace(board.puzzle, title=_line(data, "title"), author=_line(data, "author"))
    return replace(board, puzzle=named)


def _line(data: dict[str, Any], key: str) -> str:
    return one_line(own_json.field(data, key, str, ""))


def _check_version(version: int) -> None:
    if version != VERSION:
        raise PuzzleError(
            message(
                "the pack is of version {found}, and this release reads {known}",
                found=version,
                known=VERSION,
            )
        )


def _check_count(count: int) -> None:
    if not 1 <= count <= MAX_BOARDS:
        raise PuzzleError(
            message("a pack holds 1 to {most} boards, not {count}", most=MAX_BOARDS, count=count)
        )
