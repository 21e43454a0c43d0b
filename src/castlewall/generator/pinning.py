"""Puts a clue on every cell off the wall, and mends the draft until deduction finishes it."""

from dataclasses import dataclass, replace

from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.loops import can_flip, off_wall, upside_down
from castlewall.generator.quick_solve import QuickSolve
from castlewall.logic import Places, each
from castlewall.puzzle import Cell, Direction

_DIRECTIONS = tuple(Direction)


@dataclass(frozen=True, slots=True)
class Pinning:
    trial: QuickSolve
    dice: Dice
    reshape: bool = True  # whether the loop may move
    locked: int = 0  # cells whose clues stay as they are
    symmetric: bool = False
    zeros: float = 0.3  # how readily an arrow is aimed along no wall, from 0 to 1

    def pin(self, draft: Draft, tries: int) -> tuple[Draft, Places]:
        """The best draft found, and where deduction still sticks on it: nowhere, if all is well."""
        draft = self._filled(draft)
        stuck = self.trial.unsettled(draft)
        for _ in range(tries):
            if not stuck:
                break
            if other := self._mended(draft, stuck):
                left = self.trial.unsettled(other)
                if left.bit_count() <= stuck.bit_count():
                    draft, stuck = other, left
        return draft, stuck

    def _filled(self, draft: Draft) -> Draft:
        grid = draft.grid
        cells = off_wall(grid, draft.inside)
        if self.symmetric:
            cells &= upside_down(grid, cells) | self.locked
        new = grid.corners_in(cells & ~draft.cells)
        arrows = dict(draft.without(draft.cells & ~cells).arrows)
        watched = 0
        for cell, direction in arrows.items():
            watched |= grid.ray(cell, direction)
        for cell in self.dice.shuffled(new):
            worth, direction = max((self._worth(draft, cell, d, watched), d) for d in _DIRECTIONS)
            if worth:
                arrows[cell] = direction
                watched |= grid.ray(cell, direction)
        return replace(draft, cells=cells, grey=draft.grey & cells, arrows=arrows)

    def _worth(self, draft: Draft, cell: Cell, direction: Direction, watched: Places) -> float:
        """An arrow is worth more the more links it watches that no other does."""
        ray = draft.grid.ray(cell, direction) & draft.grid.links
        if ray.bit_count() < 2:
            return 0
        worth = (1 + (ray & ~watched).bit_count()) * (1 + self.dice.roll())
        return worth if ray & draft.walls else worth * self.zeros

    def _mended(self, draft: Draft, stuck: Places) -> Draft | None:
        """One change where deduction sticks: an arrow turned to look there, or a corner flipped."""
        grid = draft.grid
        if self.reshape and self.dice.roll() < 0.4:
            corners = [c for c in each(stuck & grid.corners) if can_flip(grid, draft.inside, c)]
            if corners:
                return self._filled(replace(draft, inside=draft.inside ^ self.dice.pick(corners)))
        aims = [
            (cell, direction)
            for cell in grid.corners_in(draft.cells & ~self.locked)
            for direction in _DIRECTIONS
            if grid.ray(cell, direction) & stuck and draft.arrows.get(cell) != direction
        ]
        if not aims:
            return None
        # Of a few, take the one that sees the least of the trouble: it is likeliest to decide it.
        few = [self.dice.pick(aims) for _ in range(3)]
        return draft.aimed(*min(few, key=lambda aim: self._slack(draft, stuck, *aim)))

    def _slack(self, draft: Draft, stuck: Places, cell: Cell, direction: Direction) -> float:
        unknown = draft.grid.ray(cell, direction) & stuck
        slack = min((unknown & draft.walls).bit_count(), (unknown & ~draft.walls).bit_count())
        return slack if draft.number(cell, direction) else slack + 2 - 2 * self.zeros
