"""Takes away what deduction can do without. Each method gives the draft after every success."""

from collections.abc import Iterator
from dataclasses import dataclass

from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.loops import upside_down
from castlewall.generator.quick_solve import QuickSolve
from castlewall.logic import Places
from castlewall.puzzle import Cell


@dataclass(frozen=True, slots=True)
class Thinning:
    trial: QuickSolve
    dice: Dice
    locked: int = 0  # cells whose clues stay as they are
    symmetric: bool = False
    spare_zeros: bool = False  # they are dull, and go first, unless a beginner needs a way in

    def clues(self, draft: Draft, keep: int = 0) -> Iterator[Draft]:
        """Remove clues, but keep so many. A removed clue also frees its cell."""
        grid, tried = draft.grid, self.locked
        for cell in self._in_order(draft):
            cells = grid.corner(cell)
            if self.symmetric:
                cells |= upside_down(grid, cells)
            if not cells & tried and (draft.cells & ~cells).bit_count() >= keep:
                tried |= cells
                if self._holds(draft, thinner := draft.without(cells), cells):
                    yield (draft := thinner)

    def numbers(self, draft: Draft, keep: int = 0) -> Iterator[Draft]:
        """Leave clues with their colour alone, but keep so many numbers."""
        for cell in self._in_order(draft):
            bit = draft.grid.corner(cell)
            spare = cell in draft.arrows and not bit & draft.grey and len(draft.arrows) > keep
            if spare and self._holds(draft, thinner := draft.without_number(cell), bit):
                yield (draft := thinner)

    def colours(self, draft: Draft, most: int) -> Iterator[Draft]:
        """Turn clues that have a number grey, until so many are."""
        for cell in self._free(draft):
            spare = cell in draft.arrows and draft.grey.bit_count() < most
            bit = draft.grid.corner(cell)
            if spare and self._holds(draft, thinner := draft.without_colour(cell), bit):
                yield (draft := thinner)

    def _in_order(self, draft: Draft) -> list[Cell]:
        return sorted(self._free(draft), key=lambda cell: _is_zero(draft, cell) == self.spare_zeros)

    def _free(self, draft: Draft) -> list[Cell]:
        return self.dice.shuffled(draft.grid.corners_in(draft.cells & ~self.locked))

    def _holds(self, draft: Draft, thinner: Draft, cells: int) -> bool:
        """Once all that the changed clues spoke of is known, the rest goes as it did before."""
        grid = draft.grid
        goal: Places = grid.corners_of_cells(cells) | grid.links_of_cells(cells)
        for cell in grid.corners_in(cells):
            if direction := draft.arrows.get(cell):
                goal |= grid.ray(cell, direction)
        return not self.trial.unsettled(thinner, goal)


def _is_zero(draft: Draft, cell: Cell) -> bool:
    return cell in draft.arrows and not draft.number(cell, draft.arrows[cell])
