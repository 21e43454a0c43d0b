"""Sets clues as a person does: solve until stuck, add what helps there, and solve on."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from castlewall.generator.arrows import Aiming
from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.layout import beauty, sites
from castlewall.generator.loops import can_flip
from castlewall.generator.peeking import left_open
from castlewall.generator.quick_solve import QuickSolve
from castlewall.logic import Places, Position, each

_SITES_TRIED = 6


@dataclass(frozen=True, slots=True)
class Pinning:
    solver: QuickSolve
    aiming: Aiming
    mates: Mapping[int, int]
    dice: Dice
    reshape: bool = True  # whether the loop may move
    locked: int = 0  # cells whose clues stay as they are

    def pin(self, draft: Draft, tries: int, most_work: float = math.inf) -> tuple[Draft, Places]:
        """The best draft found, and where deduction still sticks on it: nowhere, if all is well."""
        return self._improved(draft, tries, self._completed, most_work)

    def repaired(self, draft: Draft, tries: int) -> tuple[Draft, Places]:
        """The same, but with no new clue."""
        return self._improved(draft, tries, lambda other: (other, self.solver.unsettled(other)))

    def _improved(
        self,
        draft: Draft,
        tries: int,
        solved: Callable[[Draft], tuple[Draft, Places]],
        most_work: float = math.inf,
    ) -> tuple[Draft, Places]:
        draft, stuck = solved(draft)
        for _ in range(tries):
            if not stuck or self.solver.work > most_work:
                break
            if changed := self._changed(draft, stuck):
                other, left = solved(changed)
                if left.bit_count() <= stuck.bit_count():
                    draft, stuck = other, left
        return draft, stuck

    def _completed(self, draft: Draft) -> tuple[Draft, Places]:
        """Adding to the clues spoils no step taken so far, so one solve does for all."""
        position, plain = draft.opening(), self.solver.without_what_ifs()
        while stuck := plain.advance(draft, position):
            more = self._with_arrow(draft, draft.blank & ~self.locked, stuck)
            if not more and (stuck := self.solver.advance(draft, position)):
                more = self._with_clue(draft, position)
            if not more:
                break
            draft = more
            position = draft.opening().supposing(position.yes, position.no)
        return draft, stuck

    def _with_arrow(self, draft: Draft, cells: int, stuck: Places) -> Draft | None:
        aims = self.aiming.aims(draft, cells, stuck)
        best = max(aims, key=lambda aim: self.aiming.worth(draft, stuck, aim), default=None)
        return draft.aimed(*best) if best else None

    def _with_clue(self, draft: Draft, position: Position) -> Draft | None:
        """Of a few more clues, the one that gets furthest and looks best."""
        grid, stuck = draft.grid, position.undecided
        touched = grid.cells_of_links(stuck & grid.links)
        useful = [
            group
            for group in sites(draft, self.mates)
            if group & touched or any(self.aiming.aims(draft, group, stuck))
        ]
        best, most = None, 0.0
        for group in self.dice.shuffled(useful)[:_SITES_TRIED]:
            more = draft.with_clues(group)
            more = self._with_arrow(more, group, stuck) or more
            left = left_open(more, more.opening().supposing(position.yes, position.no))
            gain = (stuck ^ left).bit_count()
            points = 10 * gain / (gain + 20) / (1 + self.aiming.subtlety) + beauty(
                draft, group, self.aiming.style
            )
            if best is None or points > most:
                best, most = more, points
        return best

    def _changed(self, draft: Draft, stuck: Places) -> Draft | None:
        """Where nothing more can be added: move the wall round a corner, or turn an arrow."""
        grid = draft.grid
        aims = [
            aim
            for aim in self.aiming.aims(draft, draft.cells & ~self.locked, stuck)
            if draft.arrows.get(aim[0]) != aim[1]
        ]
        if self.reshape and (not aims or self.dice.roll() < 0.4):
            near = stuck & grid.corners if aims else grid.corners_of_links(stuck) & grid.inner
            corners = [c for c in each(near) if can_flip(grid, draft.inside, c)]
            if corners:
                return self.bent(draft, self.dice.pick(corners))
        if not aims:
            return None
        few = [self.dice.pick(aims) for _ in range(3)]
        return draft.aimed(*max(few, key=lambda aim: self.aiming.worth(draft, stuck, aim)))

    def bent(self, draft: Draft, corner: Places) -> Draft | None:
        """With the wall moved round a corner. Numbers follow it, but a locked clue must hold."""
        grid = draft.grid
        bent = replace(draft, inside=draft.inside ^ corner)
        for cell in each(grid.cells_of_links(bent.walls) & draft.cells):
            if self.mates[cell] & self.locked:
                return None
            bent = bent.without(self.mates[cell])
        for aim in bent.arrows.items():
            if grid.corner(aim[0]) & self.locked and bent.number(*aim) != draft.number(*aim):
                return None
            if not self.aiming.allows(bent, *aim):
                bent = bent.without_number(aim[0])
        return bent
