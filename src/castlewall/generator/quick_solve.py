"""A quick solve of a draft. It peeks at the answer to pick suppositions, so it grades nothing."""

from dataclasses import dataclass

from castlewall.deadline import NEVER, Deadline
from castlewall.generator.draft import Draft
from castlewall.generator.loops import can_flip
from castlewall.logic import Places, Position, Tier, each, settle
from castlewall.logic.direct import sweep
from castlewall.logic.reach import BOTTLENECK
from castlewall.logic.what_if import SHORT, worth_supposing


@dataclass(frozen=True, slots=True)
class QuickSolve:
    """The steps that a solver may take."""

    tier: Tier
    what_ifs: int = 1_000
    links: int = SHORT  # a supposition that has settled more than these is given up
    deadline: Deadline = NEVER

    def unsettled(self, draft: Draft, goal: Places = -1) -> Places:
        """The places where these steps get stuck: none, as soon as those of the goal are known."""
        position, what_ifs, stale = draft.opening(), self.what_ifs, 0
        while (undecided := settle(position).undecided) & goal:
            self.deadline.check()
            if self.tier != Tier.DIRECT and position.apply(BOTTLENECK):
                continue
            if self.tier != Tier.WHAT_IF or not what_ifs:
                return undecided
            if what_ifs == self.what_ifs and _has_twin(draft, undecided):
                return undecided
            place, stale = self._refuted(position, draft.inside | draft.walls, stale)
            if not place:
                return undecided
            what_ifs -= 1
        return 0

    def _refuted(self, position: Position, answer: Places, stale: Places) -> tuple[Places, Places]:
        """Settle a place whose wrong value soon breaks. Those that held before are tried last."""
        position.drop_finished_rays()
        links, places = position.grid.links & position.undecided, worth_supposing(position)
        harmless = 0
        for place in (*each(places & ~stale), *each(places & stale)):
            if place & harmless:
                continue
            wrong = (0, place) if place & answer else (place, 0)
            trial = position.supposing(*wrong)
            while moved := sweep(trial):
                if trial.yes & trial.no:
                    position.no |= wrong[0]
                    position.yes |= wrong[1]
                    return place, stale
                if ((trial.yes | trial.no) & links).bit_count() > self.links:
                    break
            if not moved:
                harmless |= trial.yes & ~answer | trial.no & answer
            stale |= place
        return 0, stale


def _has_twin(draft: Draft, undecided: Places) -> bool:
    """Whether moving the wall round one corner gives a second answer: then no what-if can help."""
    grid, walls = draft.grid, draft.walls
    rays = [grid.ray(cell, direction) for cell, direction in draft.arrows.items()]
    for corner in each(undecided & grid.corners):
        moved = grid.links_of_corners(corner)
        if moved & undecided == moved and can_flip(grid, draft.inside, corner):
            twin = walls ^ moved
            if all((r & twin).bit_count() == (r & walls).bit_count() for r in rays if r & moved):
                return True
    return False
