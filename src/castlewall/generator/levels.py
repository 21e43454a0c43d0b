"""The eight levels."""

from dataclasses import dataclass

from castlewall.generator.recipe import Recipe
from castlewall.logic import Tier
from castlewall.words import Message, message_in


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    title: Message
    recipe: Recipe

    @property
    def name(self) -> str:
        return str(self.title)

    @property
    def side(self) -> int:
        return self.recipe.width


LEVELS = (
    Level(1, message_in("level", "Courtyard"), Recipe(6, 6, Tier.DIRECT, crowding=1.4)),
    Level(2, message_in("level", "Gatehouse"), Recipe(6, 6, Tier.DIRECT)),
    Level(3, message_in("level", "Bailey"), Recipe(7, 7, Tier.DIRECT)),
    Level(4, message_in("level", "Barbican"), Recipe(7, 7, Tier.BOTTLENECK)),
    Level(5, message_in("level", "Rampart"), Recipe(8, 8, Tier.BOTTLENECK)),
    Level(6, message_in("level", "Watchtower"), Recipe(8, 8, Tier.WHAT_IF, range(1, 5))),
    Level(7, message_in("level", "Keep"), Recipe(9, 9, Tier.WHAT_IF, range(3, 9), crowding=0.8)),
    Level(
        8, message_in("level", "Citadel"), Recipe(10, 10, Tier.WHAT_IF, range(5, 21), crowding=0.8)
    ),
)
