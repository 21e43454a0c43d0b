"""Small changes to a draft, drawn by chance. Each keeps its theme, symmetry and locked clues."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from castlewall.generator.arrows import Aim
from castlewall.generator.draft import Draft
from castlewall.generator.layout import beauty, sites
from castlewall.generator.loops import can_flip
from castlewall.generator.pinning import Pinning
from castlewall.logic import each

_CHOICES = 3  # places that are compared for their looks
_FEWEST = 0.9  # of the clues and the numbers that the style asks for

Tweak = Callable[[Draft], Draft | None]


@dataclass(frozen=True, slots=True)
class Tweaks:
    pinning: Pinning
    grey: bool  # whether clues may turn grey

    def harder(self) -> Sequence[Tweak]:
        """Those that tend to tell less, each as often as it should be tried."""
        usual = [self.turn] * 8 + [self.thin] * 4 + [self.bend, self.blank]
        return [*usual, self.move, *[self.recolour] * (3 * self.grey)]

    def hardest(self) -> Sequence[Tweak]:
        """For the boards that hardly any others reach. Their numbers look less neat."""
        return [*self.harder(), *[self.slacken] * 8, *[self.remove] * 4, *[self.bend] * 3]

    def easier(self) -> Sequence[Tweak]:
        return [self.turn] * 6 + [self.add] * 2 + [self.bend] * 2 + [self.recolour] * self.grey

    def turn(self, draft: Draft) -> Draft | None:
        """Aim a clue's arrow another way, or give it one."""
        aiming = self.pinning.aiming
        aims = aiming.aims(draft, self._free_clue(draft), draft.room)
        others = (aim for aim in aims if draft.arrows.get(aim[0]) != aim[1])
        best = max(others, key=lambda aim: aiming.charm(draft, *aim), default=None)
        return draft.aimed(*best) if best else None

    def slacken(self, draft: Draft) -> Draft | None:
        """Aim an arrow where its number leaves the most choice."""
        aiming = self.pinning.aiming

        def slack(aim: Aim) -> float:
            number, room = draft.number(*aim), (draft.grid.ray(*aim) & draft.room).bit_count()
            return min(number, room - number) + 2 * aiming.dice.roll()

        best = max(aiming.aims(draft, self._free_clue(draft), draft.room), key=slack, default=None)
        return draft.aimed(*best) if best and draft.arrows.get(best[0]) != best[1] else None

    def blank(self, draft: Draft) -> Draft | None:
        fewest = _FEWEST * self.pinning.aiming.style.numbered * draft.cells.bit_count()
        clue = self._free_clue(draft) & ~draft.blank & ~draft.grey
        if clue and len(draft.arrows) > fewest:
            return draft.without_number(*draft.grid.corners_in(clue))
        return None

    def recolour(self, draft: Draft) -> Draft | None:
        """A grey clue needs a number, if any has one, or it would say next to nothing."""
        clue = self._free_clue(draft) & ~(draft.blank if draft.arrows else 0)
        return replace(draft, grey=draft.grey ^ clue) if clue else None

    def thin(self, draft: Draft) -> Draft | None:
        fewest = _FEWEST * self.pinning.aiming.style.clues
        return self.remove(draft) if draft.cells.bit_count() > fewest else None

    def remove(self, draft: Draft) -> Draft | None:
        pinning = self.pinning
        few = [pinning.mates.get(self._free_clue(draft), 0) for _ in range(_CHOICES)]
        if groups := [group for group in few if group and not group & pinning.locked]:
            return draft.without(min(groups, key=lambda group: self._beauty(draft, group)))
        return None

    def add(self, draft: Draft) -> Draft | None:
        aiming = self.pinning.aiming
        if not (groups := sites(draft, self.pinning.mates)):
            return None
        few = [aiming.dice.pick(groups) for _ in range(_CHOICES)]
        group = max(few, key=lambda group: self._beauty(draft, group))
        draft = draft.with_clues(group)
        for cell in each(group):
            if aims := list(aiming.aims(draft, cell, draft.room)):
                draft = draft.aimed(*max(aims, key=lambda aim: aiming.charm(draft, *aim)))
        return draft

    def move(self, draft: Draft) -> Draft | None:
        fewer = self.remove(draft)
        return fewer and self.add(fewer)

    def bend(self, draft: Draft) -> Draft | None:
        pinning, grid = self.pinning, draft.grid
        if not pinning.reshape:
            return None
        corner = pinning.dice.pick(list(each(grid.inner)))
        return pinning.bent(draft, corner) if can_flip(grid, draft.inside, corner) else None

    def _free_clue(self, draft: Draft) -> int:
        free = list(each(draft.cells & ~self.pinning.locked))
        return self.pinning.dice.pick(free) if free else 0

    def _beauty(self, draft: Draft, group: int) -> float:
        return beauty(draft, group, self.pinning.aiming.style)
