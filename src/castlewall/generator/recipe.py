"""What is asked of a board."""

from dataclasses import dataclass

from castlewall.generator.kinds import Symmetry, Theme
from castlewall.logic import Grade, Tier


@dataclass(frozen=True, slots=True)
class Recipe:
    width: int
    height: int
    tier: Tier
    what_ifs: range = range(1)  # how many its grade may count
    grey: bool = False
    symmetry: Symmetry | None = None  # without one, some boards are symmetric all the same
    theme: Theme | None = None
    technique: str | None = None  # the coach's solve must use it
    or_easier: bool = False  # whether a lower tier will do
    or_more: bool = False  # whether more what-ifs will do, should they come unsought
    crowding: float = 1  # how many clues it has, against the usual number
    lenient: bool = False  # whether long what-ifs and grey clues may come in, to reach the tier
    difficulty: int | None = None  # to tune the board to. Then the tier is only where it starts
    least_difficulty: int = 1  # as the coach rates it. Only a board that it judges is held to that

    @property
    def is_rare(self) -> bool:
        """Whether few boards meet it, so that each is worth a long search."""
        sought = self.technique or (self.theme == Theme.NO_NUMBERS and not self.or_easier)
        return self.tier == Tier.EXPERT or (self.tier == Tier.WHAT_IF and bool(sought))

    def is_met_by(self, grade: Grade) -> bool:
        if grade.tier != self.tier:
            return self.or_easier and grade.tier < self.tier
        return grade.tier == Tier.EXPERT or (
            grade.what_ifs >= self.what_ifs[0] and not self.is_exceeded_by(grade)
        )

    def is_exceeded_by(self, grade: Grade) -> bool:
        return grade.what_ifs > self.what_ifs[-1] and not self.or_more
