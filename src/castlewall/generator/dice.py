"""Chance that falls alike on every platform."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Python promises to keep only `random()` the same between versions, so all rests on that."""

    def __init__(self, seed: str) -> None:
        self.roll = Random(seed).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.roll()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.roll() * len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.roll())

    def about(self, mean: float, spread: float) -> float:
        """Nearly normal. Sums come out alike everywhere, which `gauss`'s logarithms may not."""
        return mean + 2 * spread * (self.roll() + self.roll() + self.roll() - 1.5)
