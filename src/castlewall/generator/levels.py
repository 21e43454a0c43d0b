"""The eight levels."""

from dataclasses import dataclass

from castlewall.generator.setting import Recipe
from castlewall.logic import Tier


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    name: str
    recipe: Recipe

    @property
    def side(self) -> int:
        return self.recipe.width


LEVELS = (
    Level(1, "Courtyard", Recipe(6, 6, Tier.DIRECT, generous=0.28)),
    Level(2, "Gatehouse", Recipe(6, 6, Tier.DIRECT)),
    Level(3, "Bailey", Recipe(7, 7, Tier.DIRECT)),
    Level(4, "Barbican", Recipe(7, 7, Tier.BOTTLENECK)),
    Level(5, "Rampart", Recipe(8, 8, Tier.BOTTLENECK)),
    Level(6, "Watchtower", Recipe(8, 8, Tier.WHAT_IF, range(1, 5))),
    Level(7, "Keep", Recipe(9, 9, Tier.WHAT_IF, range(3, 9))),
    Level(8, "Citadel", Recipe(10, 10, Tier.WHAT_IF, range(5, 21))),
)
