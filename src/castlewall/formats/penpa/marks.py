"""What the shading, the text and the shape in a cell say. Whatever is not known is refused."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto
from itertools import compress
from typing import Any

from castlewall.errors import PuzzleError
from castlewall.formats.document import quoted, some
from castlewall.formats.penpa.lattice import SUFFIXES, WHITE_INK
from castlewall.puzzle import Cell, Direction, place
from castlewall.words import message


class Shade(Enum):
    WHITE = auto()
    GREY = auto()
    DARK = auto()  # between grey and black
    BLACK = auto()


@dataclass(frozen=True, slots=True)
class Text:
    is_clue: bool = False
    number: int | None = None
    arrows: frozenset[Direction] = frozenset()
    in_white_ink: bool = False


@dataclass(frozen=True, slots=True)
class Symbol:
    is_square: bool = False
    shade: Shade | None = None  # of a square that is filled
    arrows: frozenset[Direction] = frozenset()


_UP, _DOWN, _LEFT, _RIGHT = Direction

# By Penpa's numbers of styles.
_SURFACES = {0: Shade.WHITE, 1: Shade.DARK, 3: Shade.GREY, 8: Shade.GREY, 4: Shade.BLACK}
_SQUARES = {
    **dict.fromkeys((1, 6, 7, 8, 10), Shade.WHITE),
    **dict.fromkeys((3, 5, 9), Shade.GREY),
    2: Shade.BLACK,
}
_UNFILLED_SQUARES = (4, 13)
_FILL_NOT_TINTED = 10  # the setter's colour goes to this square's outline
_WHITE_INKS = (4, WHITE_INK)
_ONE_TEXT = ("1", "2", "5", "6", "8", "10")  # other modes spread their digits over the cell

# What each flag of a shape points at. None is a diagonal.
_COMPASS = (_LEFT, None, _UP, None, _RIGHT, None, _DOWN, None)
_FLAGS: dict[str, tuple[Direction | None, ...]] = {
    "arrow_eight": _COMPASS,
    "arrow_cross": (_LEFT, _UP, _RIGHT, _DOWN, None, None, None, None),
    "arrow_fouredge": (_RIGHT, _DOWN, _LEFT, _UP, _LEFT, _UP, _RIGHT, _DOWN),
}
_ONE_ARROW = re.compile(r"arrow_(?:S|Short|GP|(?:B|N|tri)_[BGW])")  # its style counts from 1

_TYPED: dict[str, Direction | None] = {
    **{f"_{n}": SUFFIXES.get(str(n)) for n in range(8)},
    **dict(zip("↑↓←→⬆⬇⬅➡", [*Direction] * 2, strict=True)),
    **dict.fromkeys("↖↗↘↙"),
}
_ARROW = re.compile("|".join(_TYPED))


def read_surfaces(styles: dict[Cell, Any], tints: dict[Cell, Any]) -> dict[Cell, Shade]:
    """The shaded cells."""
    shades: dict[Cell, Shade | None] = {}
    for cell, style in styles.items():
        if isinstance(style, list):  # several colours share the cell
            shades[cell] = None
        else:
            shades[cell] = _nearest(tints[cell]) if tints.get(cell) else _SURFACES.get(style)
    if odd := [cell for cell, shade in shades.items() if not shade]:
        raise _odd_colour(odd)
    return {cell: shade for cell, shade in shades.items() if shade and shade is not Shade.WHITE}


def read_texts(entries: dict[Cell, Any]) -> dict[Cell, Text]:
    return {cell: _read_text(cell, entry) for cell, entry in entries.items()}


def read_symbols(entries: dict[Cell, Any], tints: dict[Cell, Any]) -> dict[Cell, Symbol]:
    return {cell: _read_symbol(cell, entry, tints.get(cell)) for cell, entry in entries.items()}


def _read_text(cell: Cell, entry: list[Any]) -> Text:
    text, ink, mode = entry[:3]
    typed = unicodedata.normalize("NFKC", str(text)).replace("\ufe0f", "")
    digits = _ARROW.sub(" ", typed).strip()
    if not re.fullmatch(r"[0-9]{0,9}|\?", digits) or (digits[1:] and str(mode) not in _ONE_TEXT):
        raise PuzzleError(
            message(
                "{text} at {place} is not a number with an arrow",
                text=quoted(text),
                place=place(cell),
            )
        )
    return Text(
        # Erasing a black clue leaves its empty text behind, in white ink, and nobody sees that.
        is_clue=(text, ink) != ("", WHITE_INK),
        number=int(digits) if digits.isdigit() else None,
        arrows=_straight(cell, [_TYPED[sign] for sign in _ARROW.findall(typed)]),
        in_white_ink=ink in _WHITE_INKS,
    )


def _read_symbol(cell: Cell, entry: list[Any], tint: str | None) -> Symbol:
    style, name = entry[:2]
    if flags := _FLAGS.get(re.sub("_[BGE]$", "", name)):
        if any(style[len(flags) :]):
            raise ValueError
        return Symbol(arrows=_straight(cell, list(compress(flags, style))))
    if _ONE_ARROW.fullmatch(name) and style in range(1, len(_COMPASS) + 1):
        return Symbol(arrows=_straight(cell, [_COMPASS[style - 1]]))
    if name.startswith("square_") and style in _UNFILLED_SQUARES:
        return Symbol(is_square=True)
    if name.startswith("square_") and style in _SQUARES:
        shade = _nearest(tint) if tint and style != _FILL_NOT_TINTED else _SQUARES[style]
        if not shade:
            raise _odd_colour([cell])
        return Symbol(is_square=True, shade=shade)
    raise PuzzleError(
        message(
            "the shape {text} at {place} is not a Castle Wall clue",
            text=quoted(name),
            place=place(cell),
        )
    )


def _straight(cell: Cell, ways: list[Direction | None]) -> frozenset[Direction]:
    if None in ways:
        raise PuzzleError(message("the arrow at {place} is diagonal", place=place(cell)))
    return frozenset(way for way in ways if way)


def _odd_colour(cells: list[Cell]) -> PuzzleError:
    return PuzzleError(
        message("the shading at {place} is not white, grey or black", place=some(cells))
    )


def _nearest(tint: str) -> Shade | None:
    """How a colour such as `#999999` or `rgba(0,0,0,0.5)` looks on white, unless it has a hue."""
    if digits := re.fullmatch(r"#((?:[0-9a-fA-F]{3,4}){1,2})", tint):
        pairs = digits[1] if digits[1][5:] else "".join(digit * 2 for digit in digits[1])
        red, green, blue, opacity = (*bytes.fromhex(pairs), 255)[:4]
        rgb, alpha = [float(red), green, blue], opacity / 255
    elif numbers := re.fullmatch(r"rgba?\(([0-9.,\s]+)\)", tint):
        *rgb, alpha = (*map(float, numbers[1].split(",")), 1)[:4]
    else:
        return {"white": Shade.WHITE, "black": Shade.BLACK}.get(tint)
    seen = [255 - alpha * (255 - part) for part in rgb]
    if max(seen) - min(seen) >= 32:
        return None
    darker_than = {34: Shade.BLACK, 111: Shade.DARK, 248: Shade.GREY}
    return next((shade for level, shade in darker_than.items() if min(seen) < level), Shade.WHITE)
