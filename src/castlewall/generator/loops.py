"""Draws an answer. A loop is kept as the corners inside it, and changes one corner at a time."""

from collections.abc import Callable
from functools import lru_cache
from math import floor

from castlewall.deadline import NEVER, Deadline
from castlewall.generator.dice import Dice
from castlewall.generator.kinds import mates_of
from castlewall.generator.style import Shape
from castlewall.logic import Grid, Places, each

# The chance of taking a flip that costs one point, as the loop cools.
_COOLING = (0.7, 0.7, 0.6, 0.6, 0.5, 0.5, 0.4, 0.3, 0.2, 0.1)
_FLIPS_PER_CORNER = 2  # at each of those


def draw_loop(grid: Grid, shape: Shape, dice: Dice, deadline: Deadline = NEVER) -> Places:
    """Grow a loop from one corner, and anneal it toward the shape."""
    corners, flips, roll = list(each(grid.inner)), _flips(grid), dice.roll
    sites = [(corner, flips.shift(corner)) for corner in corners]
    ring, allowed = flips.ring, flips.allowed
    # A flip that was turned down is often tried again before any other is taken.
    measure, mates = lru_cache(_measure(grid, shape)), mates_of(grid, shape.symmetry)
    inside, count = dice.pick(corners), len(corners)
    cost, off = measure(inside)
    for chance in _COOLING:
        deadline.check()
        tries = _FLIPS_PER_CORNER * count * (2 if shape.symmetry else 1)
        for _ in range(8 * tries):
            corner, shift = sites[floor(roll() * count)]
            if inside >> shift & ring not in allowed:
                continue
            new_cost, new_off = measure(flipped := inside ^ corner)
            rise = new_cost - cost
            changed = off ^ new_off if shape.symmetry else 0
            while changed:
                group = mates[1 << changed.bit_length() - 1]
                rise += 3 * ((0 < new_off & group < group) - (0 < off & group < group))
                changed ^= changed & group
            while rise > 0 and roll() < chance:
                rise -= 1
            if rise <= 0:
                inside, cost, off = flipped, new_cost, new_off
            if not (tries := tries - 1):
                break
    return inside


def off_wall(grid: Grid, inside: Places) -> int:
    """The cells that the loop does not visit."""
    return grid.cells ^ grid.cells_of_links(grid.wall_round(inside))


def can_flip(grid: Grid, inside: Places, corner: Places) -> bool:
    """Whether the wall is still one loop when this inner corner changes sides."""
    flips = _flips(grid)
    return inside >> flips.shift(corner) & flips.ring in flips.allowed


def _measure(grid: Grid, shape: Shape) -> Callable[[Places], tuple[int, int]]:
    """Gives how far a loop is from the shape, and the cells off it."""
    stride, cells = grid.stride, grid.cells
    within = grid.inner & grid.inner >> stride + 1
    edge = cells ^ within

    def measure(inside: Places) -> tuple[int, int]:
        both, either = inside & inside >> 1, inside | inside >> 1
        enclosed, left_out = both & both >> stride, cells ^ (either | either >> stride)
        off = enclosed | left_out
        east, south = both ^ either, inside ^ inside >> stride  # wall on that side of a corner
        west, north = east << 1, south << stride
        hairpins = east & west & (north | south) | north & south & (east | west)
        turns = east ^ east >> stride
        steps = (turns & turns << 1 & south).bit_count() + (
            turns & turns << stride & east
        ).bit_count()
        level, upright = off & off >> 1, off & off >> stride
        cost = (
            2 * abs(enclosed.bit_count() - shape.enclosed)
            + 2 * abs((left_out & edge).bit_count() - shape.left_on_edge)
            + 2 * abs((left_out & within).bit_count() - shape.left_within)
            + abs(turns.bit_count() - shape.turns) // 2
            + abs(steps - shape.steps)
            + abs(hairpins.bit_count() - shape.hairpins)
            + abs(level.bit_count() + upright.bit_count() - shape.pairs)
            # Open fields are dull: the wall should wind through the whole board.
            + (level & level >> stride).bit_count()
            + (level & level >> 2).bit_count()
            + (upright & upright >> 2 * stride).bit_count()
        )
        if shape.hemmed_in is not None:
            hemmed_in = (grid.inner & ~grid.corners_of_cells(off)).bit_count()
            cost += 8 * hairpins.bit_count() + abs(hemmed_in - shape.hemmed_in)
        return cost, off

    return measure


class _Flips:
    """The surroundings in which a corner may change sides.

    Walking round it, the side must change exactly twice, and each side must hold one of its four
    nearest neighbours. Anything else splits a side, or lets it touch itself diagonally.
    """

    def __init__(self, stride: int) -> None:
        ring = [1 << n for n in (1, 2, stride + 2, 2 * stride + 2, 2 * stride + 1, 2 * stride)]
        ring += [1 << stride, 1]
        self._back, self.ring = stride + 2, sum(ring)
        self.allowed = {
            sum((ring * 2)[start : start + length])
            for start in range(8)
            for length in range(1, 8)
            if start % 2 == 0 or length > 1
            if start % 2 == 1 or length < 7
        }

    def shift(self, corner: Places) -> int:
        """What brings the surroundings of this corner onto the ring."""
        return corner.bit_length() - self._back


@lru_cache(maxsize=16)
def _flips(grid: Grid) -> _Flips:
    return _Flips(grid.stride)
