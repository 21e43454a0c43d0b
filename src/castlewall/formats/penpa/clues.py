"""Telling clues from what a setter has drawn in Penpa+."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from castlewall.errors import PuzzleError
from castlewall.formats.document import Clues, some
from castlewall.formats.penpa import marks
from castlewall.formats.penpa.lattice import Lattice, beside
from castlewall.formats.penpa.marks import Shade, Symbol, Text
from castlewall.puzzle import Cell, Clue, Colour, Puzzle, place
from castlewall.words import Message, message

_IN_CELLS = ("surface", "number", "symbol")


@dataclass(frozen=True, slots=True)
class Layer:
    marks: dict[str, Any]
    lattice: Lattice
    board: Puzzle

    def on_cells(self, kind: str) -> dict[Cell, Any]:
        marks = self.marks.get(kind) or {}
        keys = ((cell, str(self.lattice.centre(cell))) for cell in self.board.cells())
        return {cell: marks[key] for cell, key in keys if key in marks}

    def is_bold(self, a: Cell, b: Cell) -> bool:
        return self.lattice.edge(a, b) in self.marks.get("lineE", {})

    def sides(self, cells: Iterable[Cell]) -> set[str]:
        return {self.lattice.edge(cell, other) for cell in cells for other in beside(cell)}


def read_clues(layer: Layer, tints: Layer) -> tuple[dict[Cell, Clue], list[Message]]:
    """The clues, and notes on what was doubtful. `tints` holds the setter's own colours."""
    surfaces = marks.read_surfaces(layer.on_cells("surface"), tints.on_cells("surface"))
    symbols = marks.read_symbols(layer.on_cells("symbol"), tints.on_cells("symbol"))
    texts = marks.read_texts(layer.on_cells("number"))
    shades = surfaces | {cell: symbol.shade for cell, symbol in symbols.items() if symbol.shade}
    # Setters use dark grey for both. Beside true black it can only be meant as grey.
    dark = Colour.GREY if Shade.BLACK in shades.values() else Colour.BLACK
    colours = {
        Shade.WHITE: Colour.WHITE,
        Shade.GREY: Colour.GREY,
        Shade.DARK: dark,
        Shade.BLACK: Colour.BLACK,
    }
    clues = Clues()
    for cell in sorted({*shades, *texts, *symbols}):
        text, symbol = texts.get(cell, Text()), symbols.get(cell, Symbol())
        if len(arrows := text.arrows | symbol.arrows) > 1:
            raise PuzzleError(
                message("the clue at {place} has more than one arrow", place=place(cell))
            )
        if cell in shades or text.is_clue or arrows or symbol.is_square:
            colour = colours[shades.get(cell, Shade.WHITE)]
            clues.add(cell, colour, min(arrows, default=None), text.number)
    outlined = {*_outlined(layer, clues.found)}
    found = clues.found | dict.fromkeys(outlined, Clue(Colour.WHITE))
    outlined |= {cell for cell, symbol in symbols.items() if symbol.is_square} - {*shades, *texts}
    notes = [
        *_dark_grey(sorted(cell for cell, shade in shades.items() if shade is Shade.DARK), dark),
        *_two_colours(surfaces, symbols, texts),
        *_bare_outlines(sorted(outlined)),
        *_left_out(layer, found),
    ]
    return found, [*notes, *clues.notes]


def _dark_grey(cells: list[Cell], meant: Colour) -> Iterator[Message]:
    if cells and meant is Colour.GREY:
        yield message(
            "Dark grey could mean grey or black; it is read as grey at {place}.", place=some(cells)
        )
    elif cells:
        yield message(
            "Dark grey could mean grey or black; it is read as black at {place}.", place=some(cells)
        )


def _two_colours(
    surfaces: dict[Cell, Shade], symbols: dict[Cell, Symbol], texts: dict[Cell, Text]
) -> Iterator[Message]:
    """Cells whose look does not settle their colour."""
    squares = {cell: symbol.shade for cell, symbol in symbols.items() if symbol.shade}
    if unlike := [
        cell for cell, shade in squares.items() if surfaces.get(cell, shade) is not shade
    ]:
        yield message(
            "A square is on shading of another colour at {place}; the square's colour is taken.",
            place=some(unlike),
        )
    shades = surfaces | squares
    pale = [cell for cell, text in texts.items() if text.is_clue and text.in_white_ink]
    if on_white := [cell for cell in pale if shades.get(cell, Shade.WHITE) is Shade.WHITE]:
        yield message(
            "White text on an unshaded cell could mean black; it is read as white at {place}.",
            place=some(on_white),
        )


def _bare_outlines(cells: list[Cell]) -> Iterator[Message]:
    if cells:
        yield message("A bare outline is read as a white clue at {place}.", place=some(cells))


def _left_out(layer: Layer, clues: dict[Cell, Clue]) -> Iterator[Message]:
    if any(len(layer.marks.get(kind, {})) > len(layer.on_cells(kind)) for kind in _IN_CELLS):
        yield message("Marks that are not in a cell of the board are left out.")
    cells = {*layer.board.cells()}
    frame = {layer.lattice.edge(a, b) for a in cells for b in beside(a) if b not in cells}
    expected, borders = layer.sides(clues) | frame, {*layer.marks.get("lineE", {})}
    sides = layer.sides(cells)
    if (borders - expected) & sides:
        yield message("Bold borders between empty cells are left out.")
    if borders - sides:
        yield message("Marks along the grid that are not a side of a cell are left out.")
    if {*layer.marks.get("deletelineE", {})} - expected:
        yield message("Grid lines that the setter rubbed out are put back.")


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
