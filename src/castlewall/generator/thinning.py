"""Makes a draft harder. Each method gives the draft after every change that it could bear."""

from collections.abc import Iterator
from dataclasses import dataclass

from castlewall.generator.draft import Draft
from castlewall.generator.layout import beauty
from castlewall.generator.loops import can_flip
from castlewall.generator.pinning import Pinning
from castlewall.logic import each
from castlewall.puzzle import Cell


@dataclass(frozen=True, slots=True)
class Thinning:
    pinning: Pinning

    def clues(self, draft: Draft, keep: int = 0, repairs: int = 0) -> Iterator[Draft]:
        """Remove clues, the ugliest first, but keep so many. A removed clue frees its cell."""
        pinning, roll = self.pinning, self.pinning.dice.roll
        groups = dict.fromkeys(pinning.mates[cell] for cell in each(draft.cells))
        ranks = {group: beauty(draft, group, pinning.aiming.style) + 2 * roll() for group in groups}
        for group in sorted(ranks, key=ranks.__getitem__):
            if group & pinning.locked or (draft.cells ^ group).bit_count() < keep:
                continue
            thinner, stuck = pinning.repaired(draft.without(group), repairs)
            if not stuck:
                yield (draft := thinner)

    def arrows(self, draft: Draft) -> Iterator[Draft]:
        """Turn each arrow another way, unless that makes the solve easier."""
        solver, aiming, grid = self.pinning.solver, self.pinning.aiming, draft.grid
        solver.unsettled(draft)
        effort = solver.effort
        for cell in self._numbered(draft):
            aims = aiming.aims(draft, grid.corner(cell), draft.room)
            others = [aim for aim in aims if aim[1] != draft.arrows[cell]]
            if not others:
                continue
            other = draft.aimed(*max(others, key=lambda aim: aiming.charm(draft, *aim)))
            if not solver.unsettled(other) and solver.effort >= effort:
                effort = solver.effort
                yield (draft := other)

    def bends(self, draft: Draft) -> Iterator[Draft]:
        """Move the wall round one corner after another, unless that makes the solve easier."""
        pinning, solver, grid = self.pinning, self.pinning.solver, draft.grid
        solver.unsettled(draft)
        effort = solver.effort
        for corner in pinning.dice.shuffled(each(grid.inner if pinning.reshape else 0)):
            other = can_flip(grid, draft.inside, corner) and pinning.bent(draft, corner)
            if other and not solver.unsettled(other) and solver.effort >= effort:
                effort = solver.effort
                yield (draft := other)

    def numbers(self, draft: Draft, keep: int = 0) -> Iterator[Draft]:
        """Leave clues with their colour alone, but keep so many numbers. Crowded ones go first."""
        corner, crowded = draft.grid.corner, draft.crowded
        for cell in sorted(self._numbered(draft), key=lambda cell: not corner(cell) & crowded):
            spare = not corner(cell) & draft.grey and len(draft.arrows) > keep
            if spare and not self.pinning.solver.unsettled(thinner := draft.without_number(cell)):
                yield (draft := thinner)

    def colours(self, draft: Draft, most: int) -> Iterator[Draft]:
        """Turn clues grey, until so many are: those with a number, if there are any."""
        free = draft.grid.corners_in(draft.cells & ~self.pinning.locked)
        for cell in self._numbered(draft) or self.pinning.dice.shuffled(free):
            spare = draft.grey.bit_count() < most
            if spare and not self.pinning.solver.unsettled(thinner := draft.without_colour(cell)):
                yield (draft := thinner)

    def _numbered(self, draft: Draft) -> list[Cell]:
        free = draft.cells & ~draft.blank & ~self.pinning.locked
        return self.pinning.dice.shuffled(draft.grid.corners_in(free))
