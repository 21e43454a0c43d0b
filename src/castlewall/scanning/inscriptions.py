"""Reads the number and the arrow in a clue's ink."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from math import exp

from castlewall.puzzle import Arrow, Direction
from castlewall.scanning.glyphs import ARROWS, JUNK, chances
from castlewall.scanning.grey import Box, Grey
from castlewall.scanning.pieces import all_cuts, cuts, features, trimmed

_SURE = 0.98  # of a reading that ends the search
_DOUBT = 0.004  # the chance left for a reading that no cut gives
_TOO_LARGE = 0.02  # the odds of a number that its ray cannot hold


@dataclass(frozen=True, slots=True)
class Inscription:
    arrow: Arrow | None  # the best reading, however poor
    fit: float  # how like a number with an arrow it looks, from 0 to 1
    sure: float  # the chance that it is this one and no other
    is_bare_digit: bool = False  # as in a sudoku


def read_inscription(ink: Grey, room: Mapping[Direction, int]) -> Inscription:
    """`room` is the largest number that each ray can hold."""
    whole = trimmed(ink, (0, 0, ink.width, ink.height))
    assert whole

    @cache
    def guess(box: Box) -> list[float]:
        return chances(features(ink, box))

    def numbers(box: Box) -> Iterator[tuple[int, float]]:
        yield from enumerate(single := guess(box)[:10])
        if max(single) < _SURE or box[2] - box[0] > 0.85 * (box[3] - box[1]):
            for cost, first, second in cuts(ink, box, True):
                for tens in range(1, 10):
                    if (chance := guess(first)[tens] * exp(-2 * cost)) > 0.001:
                        chance *= 1 if tens < 3 else 0.3
                        yield from ((10 * tens + n, chance * guess(second)[n]) for n in range(10))

    fits: dict[Arrow, float] = {}

    def tries() -> Iterator[tuple[Box, Box]]:
        yield from (cut[1:] for cut in sorted(cuts(ink, whole, True) + cuts(ink, whole, False)))
        if max(fits.values(), default=0) < 0.5 and max(guess(whole)[:10]) < _SURE:
            yield from all_cuts(ink, whole)

    for first, second in tries():
        for mark, digits in ((second, first), (first, second)):
            if (pointing := guess(mark)[10:JUNK]) and max(pointing) > 0.003:
                for number, chance in numbers(digits):
                    for direction, likely in zip(ARROWS, pointing, strict=True):
                        if chance * likely > 1e-5:
                            arrow = Arrow(direction, number)
                            fits[arrow] = max(fits.get(arrow, 0), chance * likely)
        if max(fits.values(), default=0) > _SURE:
            break
    is_bare_digit = max(fits.values(), default=0) < 0.5 and max(guess(whole)[:10]) > 0.8
    if not fits:
        return Inscription(None, 0, 0, is_bare_digit)
    odds = {
        a: fit * (1 if a.number <= room[a.direction] else _TOO_LARGE) for a, fit in fits.items()
    }
    best = max(odds, key=odds.__getitem__)
    # What the picture seems to say counts against the reading, even if it cannot be right.
    return Inscription(
        best, max(fits.values()), odds[best] / (sum(fits.values()) + _DOUBT), is_bare_digit
    )
