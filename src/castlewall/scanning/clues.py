"""Reads the clues of one grid, and judges whether it is a Castle Wall at all."""

from dataclasses import dataclass, replace

from castlewall.deadline import Deadline
from castlewall.puzzle import Cell, Clue, Colour, Direction, Puzzle
from castlewall.scanning.cells import Seen, measure
from castlewall.scanning.enclosures import BLACK, SHADED, Outlines, tiles
from castlewall.scanning.fitting import median
from castlewall.scanning.grey import Grey
from castlewall.scanning.ink import ink_of
from castlewall.scanning.inscriptions import Inscription, read_inscription
from castlewall.scanning.lattice import Lattice
from castlewall.scanning.margins import margins
from castlewall.scanning.walls import walled_cells

_LEGIBLE = 0.3  # the least fit of an inscription that shows a cell to be a clue
_PLAIN = 0.8  # and of one that shows a grid to be a Castle Wall
_PATIENCE = 12  # cells: if none of those most like clues is legible, nor will the rest be
_LARGEST_CELL = 48  # pixels: more tell nothing new
_SWAPPED = {Colour.WHITE: Colour.BLACK, Colour.BLACK: Colour.WHITE, Colour.GREY: Colour.GREY}


@dataclass(frozen=True, slots=True)
class GridReading:
    puzzle: Puzzle
    sure: dict[Cell, float]  # for every cell, the chance that it is read right
    dark: bool  # so black and white may be the other way round
    has_wall: bool
    numbers: int  # that are plainly legible
    is_castle_wall: bool
    margins: tuple[int, ...]  # the sides whose last row or column is no part of the board


def read_clues(picture: Grey, lattice: Lattice, deadline: Deadline) -> GridReading:
    width, height = lattice[0].cells, lattice[1].cells
    cells, dark = measure(*_with_square_cells(picture, lattice))
    tiled = tiles(cells)
    inks = {
        cell: ink
        for cell, seen in deadline.over(cells.items())
        if (ink := ink_of(seen.picture, seen.tone, 0.16 * seen.paper))
    }
    if tiled:
        tiled |= {cell: max(0.95, tiled[cell]) for cell in cells if cells[cell].shade < BLACK}
    walled = walled_cells({cell: cells[cell] for cell in inks}, bool(tiled))
    likely = [cell for cell in inks if (tiled[cell] > 0.1 if tiled else cell not in walled)]
    likely.sort(key=lambda cell: (cells[cell].shade > BLACK, -min(map(min, cells[cell].rims))))
    written = _inscriptions({cell: inks[cell] for cell in likely}, width, height, deadline)
    numbered = {cell for cell, each in written.items() if each.fit > _LEGIBLE}
    outlines = Outlines(cells, numbered)
    chances = (
        tiled | {cell: max(0.95, tiled[cell]) for cell in numbered}
        if tiled
        else _as_outlined(cells, outlines, numbered)
    )
    chances |= _by_whiteness(cells, numbered, bool(tiled)) | dict.fromkeys(walled - numbered, 0)

    clues, sure = {}, {}
    for cell, chance in chances.items():
        sure[cell], writing = max(chance, 1 - chance), written.get(cell)
        if chance > 0.5:
            colour, clear = _colour(cells[cell].shade)
            clues[cell] = Clue(colour, writing.arrow if writing else None)
            sure[cell] *= clear * (writing.sure if writing else cell not in inks)
        elif writing:
            sure[cell] *= 1 - writing.fit
    puzzle = Puzzle(width, height, clues)
    if dark and _is_true_to_colour(puzzle, cells):
        puzzle = swapped(puzzle)
    numbers = sum(each.fit > _PLAIN for each in written.values())
    is_ours = _is_castle_wall(puzzle, written, None if tiled else outlines)
    has_wall = len(walled - clues.keys()) > 3
    outside = margins(cells, inks.keys(), numbered) if numbers else ()
    return GridReading(puzzle, sure, dark, has_wall, numbers, is_ours, outside)


def _inscriptions(
    inks: dict[Cell, Grey], width: int, height: int, deadline: Deadline
) -> dict[Cell, Inscription]:
    written: dict[Cell, Inscription] = {}
    for (row, column), ink in deadline.over(inks.items()):
        reach = (row, height - 1 - row, column, width - 1 - column)
        room = {way: max(0, far - 1) for way, far in zip(Direction, reach, strict=True)}
        written[row, column] = read_inscription(ink, room)
        if len(written) == _PATIENCE and not any(each.fit > _PLAIN for each in written.values()):
            break
    return written


def _is_castle_wall(
    puzzle: Puzzle, written: dict[Cell, Inscription], outlines: Outlines | None
) -> bool:
    """A board of tiles has no outlines."""
    clues, numbered = puzzle.clues, [cell for cell, each in written.items() if each.fit > _PLAIN]
    foreign = sum(w.is_bare_digit or (c in clues and w.fit < 0.02) for c, w in written.items())
    if not numbered:
        clean = not outlines or (not written and outlines.stray_share(clues.keys()) < 0.02)
        return clean and not foreign and _could_do_without_numbers(puzzle)
    # Yajilin has the same numbers and arrows, but nothing to tell inside from outside.
    return foreign <= 0.6 * len(numbered) and (
        not outlines
        or outlines.are_bold
        or any(clue.colour is Colour.BLACK for clue in clues.values())
        or all(outlines.enclosed(cell) > 0.5 for cell in numbered)
    )


def swapped(puzzle: Puzzle) -> Puzzle:
    """With black and white the other way round."""
    clues = {cell: Clue(_SWAPPED[clue.colour], clue.arrow) for cell, clue in puzzle.clues.items()}
    return replace(puzzle, clues=clues)


def _with_square_cells(picture: Grey, lattice: Lattice) -> tuple[Grey, Lattice]:
    xs, ys = lattice
    cell = min(max(xs.step, ys.step), _LARGEST_CELL)
    if all(0.9 < lines.step / cell < 1.1 for lines in lattice):
        return picture, lattice
    width, height = round(picture.width * cell / xs.step), round(picture.height * cell / ys.step)
    scaled = xs.scaled(width / picture.width), ys.scaled(height / picture.height)
    return picture.resized(width, height), scaled


def _by_whiteness(cells: dict[Cell, Seen], numbered: set[Cell], tiled: bool) -> dict[Cell, float]:
    """Where white clues are lighter than the board, that tells them, and a ring is a cursor."""
    if median([cells[c].shade for c in numbered if cells[c].shade > SHADED] or [1]) < 1.06:
        return {}
    rest = {cell: seen.shade for cell, seen in cells.items() if cell not in numbered}
    # A solved board of tiles is shaded inside, and the rest of it is lighter too.
    whites = {} if tiled else {cell: 1.0 for cell, shade in rest.items() if shade > 1.05}
    return whites | {cell: 0 for cell, shade in rest.items() if SHADED < shade < 1.03}


def _as_outlined(
    cells: dict[Cell, Seen], outlines: Outlines, numbered: set[Cell]
) -> dict[Cell, float]:
    chances = outlines.blank_whites()
    for cell in cells.keys() - chances.keys():
        if cells[cell].shade < BLACK:
            chances[cell] = 1
        elif cell in numbered:
            chances[cell] = 0.8 + 0.2 * outlines.enclosed(cell) if outlines.are_bold else 1
        elif any(abs(cells[other].shade - cells[cell].shade) < 0.02 for other in numbered):
            chances[cell] = 0.7 + 0.3 * outlines.enclosed(cell)
        else:  # grey, unless it is a solver's shading
            chances[cell] = 0.3 + 0.7 * outlines.enclosed(cell) if outlines.are_bold else 0.9
    return chances


def _colour(shade: float) -> tuple[Colour, float]:
    colour = Colour.BLACK if shade < BLACK else Colour.GREY if shade < SHADED else Colour.WHITE
    clear = min(abs(shade - BLACK) / 0.08, abs(shade - SHADED) / 0.04, 1)
    return colour, 0.5 + clear / 2


def _whites_on_border(puzzle: Puzzle) -> int:
    return sum(
        clue.colour is Colour.WHITE
        and (row in (0, puzzle.height - 1) or column in (0, puzzle.width - 1))
        for (row, column), clue in puzzle.clues.items()
    )


def _is_true_to_colour(inverted: Puzzle, cells: dict[Cell, Seen]) -> bool:
    """Whether a dark board shows white as white, and is not a light one turned inside out."""
    if (wrong := _whites_on_border(inverted) - _whites_on_border(swapped(inverted))) != 0:
        return wrong > 0  # no wall can go round a clue on the border
    # A theme that keeps the colours needs a board that is lighter than its black.
    return median(seen.paper for seen in cells.values()) < 215


def _could_do_without_numbers(puzzle: Puzzle) -> bool:
    whites = [cell for cell, clue in puzzle.clues.items() if clue.colour is Colour.WHITE]
    by_whites = {(r + a, c + b) for r, c in whites for a in (-1, 0, 1) for b in (-1, 0, 1)}
    blacks = {cell for cell, clue in puzzle.clues.items() if clue.colour is Colour.BLACK}
    large = min(puzzle.width, puzzle.height) > 3
    return large and bool(whites) and not _whites_on_border(puzzle) and not by_whites & blacks
