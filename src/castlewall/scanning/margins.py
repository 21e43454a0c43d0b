"""Rows and columns that lie outside a board's frame, and yet in step with its lines.

They hold coordinates, or end at the edge of a card that the board lies on.
"""

from collections.abc import Set

from castlewall.puzzle import Cell
from castlewall.scanning.enclosures import BLACK, SHADED, Cells, beside, weight
from castlewall.scanning.lattice import Lattice, Ruling

_FEWEST = 5  # cells a side, with the margins


def margins(cells: Cells, inked: Set[Cell], numbered: Set[Cell]) -> tuple[int, ...]:
    """The sides that have one."""
    if min(max(cells)) + 1 < _FEWEST:
        return ()
    lines = [(cell, side) for cell in cells for side in (1, 3) if beside(cell, side) in cells]
    weights = sorted(weight(cells, *line) for line in lines)
    plain = weights[len(weights) * 2 // 5]
    bold = 1.5 * plain + 0.002

    def is_margin(side: int) -> bool:
        outer = [cell for cell in cells if beside(cell, side) not in cells][1:-1]
        inner = [beside(cell, side ^ 1) for cell in outer]
        inner = [cell for cell in inner if cells[cell].shade >= BLACK and cell not in numbered]
        like_clues = [
            cell in numbered or cells[cell].shade < (BLACK if cell in inked else SHADED)
            for cell in outer
        ]
        # A row of clues draws a bold line too, but has no plain line on its other side.
        return (
            sum(like_clues) < len(outer) / 3
            and all(weight(cells, cell, side) > bold for cell in inner)
            and any(0.4 * plain < weight(cells, cell, side ^ 1) < bold for cell in inner)
        )

    return tuple(filter(is_margin, range(4)))


def without(sides: tuple[int, ...], lattice: Lattice) -> Lattice:
    left, right, top, bottom = (side in sides for side in range(4))
    xs, ys = lattice
    return (
        Ruling(xs.at(left), xs.step, xs.cells - left - right),
        Ruling(ys.at(top), ys.step, ys.cells - top - bottom),
    )
