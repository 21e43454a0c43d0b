"""Which cells are drawn as clues, whatever is written in them.

A blank white clue differs from an empty cell only by its sides. We draw each clue as a tile inside
its cell. Others make the grid's own lines bold, and some leave out the line between two clues.
"""

from collections.abc import Mapping, Set

from castlewall.puzzle import Cell
from castlewall.scanning.cells import STEPS, Seen
from castlewall.scanning.fitting import median

Cells = Mapping[Cell, Seen]

SHADED = 0.92  # of the paper's tone: a cell below this has a colour
BLACK = 0.5
_FAINTEST = 0.002  # of a cell: the width in ink of a line that can still be seen


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def weight(cells: Cells, cell: Cell, side: int) -> float:
    """Of the line along that side."""
    return cells[cell].rim(side) + cells[beside(cell, side)].rim(side ^ 1)


def _odds(value: float, limit: float) -> float:
    """0.5 at the limit, and nearly certain at half or twice that."""
    ratio = (max(value, 0) / limit) ** 8
    return ratio / (1 + ratio)


def tiles(cells: Cells) -> dict[Cell, float] | None:
    """For each cell, the chance that it holds a tile. None if clues are not drawn so."""
    # The frame may hide a rim on the border.
    rims = {
        cell: min((min(seen.rims[s]) for s in range(4) if beside(cell, s) in cells), default=0)
        for cell, seen in cells.items()
    }
    faint = sorted(seen.rim(side) for seen in cells.values() for side in range(4))[len(cells)]
    limit = 0.006 + 1.6 * faint
    shares = []
    for cell in (cell for cell, rim in rims.items() if rim > limit):
        facing = [(side, beside(cell, side)) for side in range(4)]
        if facing := [(side, other) for side, other in facing if rims.get(other, 1) <= limit]:
            mine = sum(cells[cell].rim(side) for side, _ in facing)
            shares.append(mine / (mine + sum(cells[other].rim(side ^ 1) for side, other in facing)))
    blacks = [rims[cell] for cell, seen in cells.items() if seen.shade < 0.3]
    if not shares or median(shares) < 0.72 or median(blacks or [1]) < limit:
        return None
    return {cell: _odds(rim, limit) for cell, rim in rims.items()}


class Outlines:
    """The lines of a board whose clues fill their cells."""

    def __init__(self, cells: Cells, numbered: Set[Cell]) -> None:
        self._cells, self._numbered = cells, numbered
        self._known = numbered | {cell for cell, seen in cells.items() if seen.shade < SHADED}
        open_sides = [
            weight(cells, cell, side)
            for cell in cells.keys() - self._known
            for side in (1, 3)
            if self._is_open(beside(cell, side))
        ]
        self._plain = max(_FAINTEST, median(open_sides or [0]))
        bold = [
            weight(cells, cell, side)
            for cell in numbered
            for side in range(4)
            if cells[cell].shade >= SHADED and self._is_open(beside(cell, side))
        ]
        self.are_bold = bool(bold) and median(bold) > 1.25 * self._plain
        usual = median(bold) if self.are_bold else 2.2 * self._plain + 0.01
        self._limit = self._plain + 0.42 * (usual - self._plain)
        self._sharpness = max(1.0, 1.5 * self._plain / (usual - self._plain))

    def _is_open(self, cell: Cell) -> bool:
        return cell in self._cells and cell not in self._known

    def _bold(self, cell: Cell, side: int) -> float:
        return _odds((weight(self._cells, cell, side) / self._limit) ** self._sharpness, 1)

    def _missing(self, cell: Cell, side: int) -> float:
        if self._plain == _FAINTEST:
            return 0
        return 1 - _odds(weight(self._cells, cell, side), 0.4 * self._plain)

    def enclosed(self, cell: Cell) -> float:
        """The chance that no side of the cell is a plain line, but for those that a clue hides."""
        sides = [side for side in range(4) if self._is_open(beside(cell, side))]
        return min((max(self._bold(cell, s), self._missing(cell, s)) for s in sides), default=1)

    def blank_whites(self) -> dict[Cell, float]:
        """For each cell that has neither a colour nor a number, the chance that it is a clue."""
        chances = {cell: self.enclosed(cell) for cell in self._cells.keys() - self._known}
        whites = {cell for cell, chance in chances.items() if chance > 0.5}
        whites |= {cell for cell in self._numbered if self._cells[cell].shade >= SHADED}
        joints = [
            (cell, side) for cell in whites for side in range(4) if beside(cell, side) in whites
        ]
        merged = {cell for cell, side in joints if self._is_left_out(cell, side)}
        for cell in whites - self._numbered - merged:
            round_it = [beside(cell, side) for side in range(4)]
            if any(self._is_open(other) and other not in whites for other in round_it):
                continue
            # The clues round it would draw all its sides, whether or not it is one itself.
            on_border = any(other not in self._cells for other in round_it)
            by_black = any(self._cells[o].shade < BLACK for o in round_it if o in self._cells)
            chances[cell] = 0.05 if on_border or by_black or merged else 0.6
        return chances

    def _is_left_out(self, cell: Cell, side: int) -> bool:
        # An arrow may lie close to the side, but only on its own half.
        pair = ((cell, side), (beside(cell, side), side ^ 1))
        return min(self._cells[at].rim(its) for at, its in pair) < 0.2 * self._plain

    def stray_share(self, clues: Set[Cell]) -> float:
        """Of the lines between other cells, those that are bold or missing, as round regions."""
        rest = self._cells.keys() - clues
        sides = [(cell, side) for cell in rest for side in (1, 3) if beside(cell, side) in rest]
        odd = sum(max(self._bold(*each), self._missing(*each)) > 0.9 for each in sides)
        return odd / len(sides) if sides else 1
