"""Telling clues from what a setter has drawn in Penpa+."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from castlewall.errors import PuzzleError
from castlewall.formats.document import Clues, quoted, some
from castlewall.formats.penpa.lattice import SUFFIXES, WHITE_INK, Lattice, beside
from castlewall.puzzle import Cell, Clue, Colour, Direction, Puzzle, place

_DARK_GREY = 1
_SURFACES = {3: Colour.GREY, 8: Colour.GREY, 4: Colour.BLACK}
_SQUARES = {1: Colour.WHITE, 8: Colour.WHITE, 2: Colour.BLACK, 3: Colour.GREY, 5: Colour.GREY}
_CLOCKWISE = (Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP)
_EDGE_ARROWS = _CLOCKWISE + _CLOCKWISE[2:] + _CLOCKWISE[:2]
_TEXT = re.compile(r"\s*(?:([0-9]{1,9})|\??)\s*(?:_([0-7]))?")


@dataclass(frozen=True, slots=True)
class Layer:
    marks: dict[str, Any]
    lattice: Lattice
    board: Puzzle

    def on_cells(self, kind: str) -> dict[Cell, Any]:
        marks = self.marks.get(kind, {})
        keys = ((cell, str(self.lattice.centre(cell))) for cell in self.board.cells())
        return {cell: marks[key] for cell, key in keys if key in marks}

    def is_bold(self, a: Cell, b: Cell) -> bool:
        return self.lattice.edge(a, b) in self.marks.get("lineE", {})


def read_clues(layer: Layer, tints: dict[str, str]) -> tuple[dict[Cell, Clue], list[str]]:
    """The clues, and notes on what was doubtful. `tints` are the setter's own surface colours."""
    surfaces, texts, symbols = (layer.on_cells(key) for key in ("surface", "number", "symbol"))
    colours, notes = _read_surfaces(
        surfaces, Layer({"tint": tints}, layer.lattice, layer.board).on_cells("tint")
    )
    if sum(len(layer.marks.get(key, {})) for key in ("surface", "number", "symbol")) > len(
        surfaces
    ) + len(texts) + len(symbols):
        notes.append("Marks that are not in a cell of the board are left out.")
    clues = Clues()
    for cell in sorted({*colours, *texts, *symbols}):
        number, arrows = _read_text(cell, texts[cell][0]) if cell in texts else (None, set())
        square, more = _read_symbol(cell, symbols[cell]) if cell in symbols else (None, set())
        if len(arrows := arrows | more) > 1:
            raise PuzzleError(f"the clue at {place(cell)} has more than one arrow")
        # Erasing a black clue leaves its empty text behind, in white ink, and nobody sees that.
        written = cell in texts and texts[cell][:2] != ["", WHITE_INK]
        if (colour := square or colours.get(cell)) or written or arrows:
            clues.add(cell, colour or Colour.WHITE, min(arrows, default=None), number)
    if outlined := sorted(_outlined(layer, clues.found)):
        notes.append(f"A bare outline is read as a white clue at {some(outlined)}.")
    found = clues.found | dict.fromkeys(outlined, Clue(Colour.WHITE))
    empty = {*layer.board.cells()} - {*found}
    if any(b in empty and layer.is_bold(a, b) for a in empty for b in beside(a)):
        notes.append("Bold borders between empty cells are left out.")
    return found, [*notes, *clues.notes]


def _read_surfaces(
    surfaces: dict[Cell, Any], tints: dict[Cell, str]
) -> tuple[dict[Cell, Colour], list[str]]:
    styles = {
        cell: _nearest_style(tints[cell]) if tints.get(cell) else style
        for cell, style in surfaces.items()
    }
    if odd := [cell for cell, style in styles.items() if style not in (0, _DARK_GREY, *_SURFACES)]:
        raise PuzzleError(f"the shading at {some(odd)} is not white, grey or black")
    colours = {cell: _SURFACES[style] for cell, style in styles.items() if style in _SURFACES}
    if not (dark := [cell for cell, style in styles.items() if style == _DARK_GREY]):
        return colours, []
    # Setters use it for both. Beside true black it can only be meant as grey.
    meant = Colour.GREY if Colour.BLACK in colours.values() else Colour.BLACK
    note = f"Dark grey could mean grey or black; it is read as {meant} at {some(dark)}."
    return colours | dict.fromkeys(dark, meant), [note]


def _nearest_style(tint: str) -> int | None:
    """The surface style that looks like a colour such as `#999999` or `rgba(0,0,0,1)`."""
    rgb = (
        list(bytes.fromhex(tint[1:7]))
        if tint[0] == "#"
        else [int(n) for n in re.findall("[0-9]+", tint)[:3]]
    )
    levels = {0: 4, 68: _DARK_GREY, 153: 8, 204: 3, 255: 0}
    return (
        levels[min(levels, key=lambda level: abs(level - rgb[0]))]
        if max(rgb) - min(rgb) < 32
        else None
    )


def _read_text(cell: Cell, text: object) -> tuple[int | None, set[Direction]]:
    if not (parts := _TEXT.fullmatch(str(text))):
        raise PuzzleError(f"{quoted(text)} at {place(cell)} is not a number with an arrow")
    if parts[2] and parts[2] not in SUFFIXES:
        raise PuzzleError(f"the arrow at {place(cell)} is diagonal")
    return int(parts[1]) if parts[1] else None, {SUFFIXES[parts[2]]} if parts[2] else set()


def _read_symbol(cell: Cell, symbol: list[Any]) -> tuple[Colour | None, set[Direction]]:
    style, name = symbol[:2]
    if name.startswith("arrow_fouredge"):
        return None, {way for way, flag in zip(_EDGE_ARROWS, style, strict=True) if flag}
    if name.startswith("square_") and style in _SQUARES:
        return _SQUARES[style], set()
    raise PuzzleError(f"the shape {quoted(name)} at {place(cell)} is not a Castle Wall clue")


def _outlined(layer: Layer, clues: dict[Cell, Clue]) -> Iterator[Cell]:
    """Unmarked cells that a bold line goes round, unless it is just their neighbours' outlines."""
    regions = list(_regions(layer))
    field = max(regions, key=lambda region: len(region.difference(clues)))
    for region in regions:
        rim = [(a, b) for a in region for b in beside(a) if b not in region]
        colours = {clues[cell].colour for cell in region if cell in clues}
        closed = region is not field and all(layer.is_bold(a, b) for a, b in rim)
        if closed and (
            colours == {Colour.WHITE} or (not colours and any(b in field for _, b in rim))
        ):
            yield from region.difference(clues)


def _regions(layer: Layer) -> Iterator[set[Cell]]:
    unseen = set(layer.board.cells())
    for start in layer.board.cells():
        region, edge = set(), {start} & unseen
        while edge:
            region |= edge
            unseen -= edge
            edge = {b for a in edge for b in beside(a) if b in unseen and not layer.is_bold(a, b)}
        if region:
            yield region
