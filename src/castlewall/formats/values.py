"""Searches the values of any JSON, or of a table's row, for puzzles in the forms that are read."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from castlewall.errors import PuzzleError
from castlewall.formats import links, own_json, packs, puzzlink
from castlewall.formats.document import not_read
from castlewall.formats.grids import plain
from castlewall.formats.pieces import GRIDS, Piece, PieceKind

Split = Callable[[str], Iterable[Piece]]

_DEEPEST = 50
_NAMES = ("title", "author")
# What our own commands print has other links too, in its notes.
_THE_PUZZLE = ("puzzle", "url", "puzzlink_url", "puzzle_url")


def in_json(whole: Piece, split: Split) -> Iterator[Piece]:
    """An object or a link in an outermost list is meant as a puzzle, so it is told of if not."""
    try:
        data = own_json.loads(whole.text)
    except PuzzleError as error:
        yield replace(whole, fault=error)
        return
    if _is_puzzle(data):
        yield whole
        return
    items = data if isinstance(data, list) else [data]
    found = [_within(item, split) for item in items]
    if not any(found):
        yield _refusal(whole, items[0] if len(items) == 1 else data)
        return
    for item, pieces in zip(items, found, strict=True):
        if pieces:
            yield from (replace(piece, line=whole.line) for piece in pieces)
        elif isinstance(item, dict) or (isinstance(item, str) and any(links.find(item))):
            yield _refusal(replace(whole, text=json.dumps(item, ensure_ascii=False)), item)


def in_record(fields: Iterable[tuple[str, Any]], split: Split, depth: int = 0) -> list[Piece]:
    """The puzzles of one row or object. It may give the same one in several forms."""
    names: dict[str, str] = {}
    found: list[list[Piece]] = []
    for key, value in fields:
        if key.lower() in _NAMES and isinstance(value, str):
            names[key.lower()] = value
        if pieces := _within(value, split, depth + 1):
            found.append(pieces)
    if any(pieces[1:] for pieces in found):
        return [piece for pieces in found for piece in pieces]
    different = _different([pieces[0] for pieces in found])
    if len(different) != 1:
        return different
    [one] = different
    title, author = one.title or names.get("title", ""), one.author or names.get("author", "")
    return [replace(one, title=title, author=author)]


def in_text(text: str, split: Split) -> list[Piece]:
    if "\n" not in text and not any(sign in text for sign in f"{links.SIGNS}{{"):
        return []
    return [piece for piece in split(text) if _is_meant(piece)]


def _within(value: Any, split: Split, depth: int = 0) -> list[Piece]:
    if isinstance(value, str):
        return in_text(value, split)
    if depth > _DEEPEST:
        return []
    if isinstance(value, list):
        return [piece for item in value for piece in _within(item, split, depth + 1)]
    if not isinstance(value, dict):
        return []
    if _is_puzzle(value):
        return [Piece(1, PieceKind.JSON, json.dumps(value, ensure_ascii=False))]
    fields = value.items()
    key = next((key for key in _THE_PUZZLE if _is_plainly_one(value.get(key))), None)
    return in_record(((k, v) for k, v in fields if key in (None, k) or k in _NAMES), split, depth)


def _is_puzzle(data: object) -> bool:
    return isinstance(data, dict) and (
        own_json.is_meant(data) or "param_values" in data or data.get("format") == packs.FORMAT
    )


def _is_plainly_one(value: object) -> bool:
    if isinstance(value, str):
        return any(map(links.is_of_a_puzzle, links.find(value)))
    return _is_puzzle(value)


def _is_meant(piece: Piece) -> bool:
    """Beside a puzzle stand its answer, its source and much else that only begins like one."""
    if piece.kind is PieceKind.LINK:
        return links.is_of_a_puzzle(piece.text)
    if piece.kind in GRIDS:
        lines = piece.text.split("\n")
        return len(lines) > 1 and not (piece.kind is PieceKind.GRID and plain.is_answer(lines))
    return piece.kind is not PieceKind.STRAY and not piece.fault


def _different(pieces: list[Piece]) -> list[Piece]:
    if not pieces[1:]:
        return pieces
    kept: dict[str, Piece] = {}
    for piece in pieces:
        kept.setdefault(_board(piece), piece)
    return list(kept.values())


def _board(piece: Piece) -> str:
    """The same for the same board. It is kept short, since a short link can be a large board."""
    try:
        return puzzlink.url(piece.read().puzzle)
    except PuzzleError:
        return piece.text


def _refusal(whole: Piece, data: Any) -> Piece:
    """As the link that it is, or has, would be refused, since that names the cause."""
    texts = data.values() if isinstance(data, dict) else [data]
    for text in filter(lambda value: isinstance(value, str), texts):
        for link in links.find(text):
            if text is data or puzzlink.OTHER_GENRE.search(link):
                return Piece(whole.line, PieceKind.LINK, link)
    return replace(whole, fault=not_read(" ".join(whole.text[:200].split())))
