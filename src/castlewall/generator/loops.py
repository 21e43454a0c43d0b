"""Draws an answer. A loop is kept as the corners inside it, and changes one corner at a time."""

from functools import lru_cache
from typing import NamedTuple

from castlewall.generator.dice import Dice
from castlewall.logic import Grid, Places, each

# The chance of taking a flip that costs one point, as the loop cools.
_COOLING = (0.6, 0.6, 0.6, 0.5, 0.5, 0.4, 0.3, 0.2, 0.1)
_FLIPS_PER_CORNER = 2  # at each of those


class Shape(NamedTuple):
    """What a loop should come close to, in cells."""

    enclosed: int
    left_out: int
    turns: int
    symmetric: bool  # whether the cells off the wall should match when the board is upside down


def draw_loop(grid: Grid, shape: Shape, dice: Dice) -> Places:
    """Grow a loop from one corner, and anneal it toward the shape."""
    corners, flips, roll = list(each(grid.inner)), _flips(grid), dice.roll
    inside = dice.pick(corners)
    cost = _cost(grid, shape, inside)
    for chance in _COOLING:
        tries = _FLIPS_PER_CORNER * len(corners)
        for _ in range(8 * tries):
            corner = corners[int(roll() * len(corners))]
            if not flips.allows(inside, corner):
                continue
            rise = _cost(grid, shape, inside ^ corner) - cost
            if all(roll() < chance for _ in range(rise)):
                inside ^= corner
                cost += rise
            if not (tries := tries - 1):
                break
    return inside


def off_wall(grid: Grid, inside: Places) -> int:
    """The cells that the loop does not visit."""
    return grid.cells ^ grid.cells_of_links(grid.wall_round(inside))


def upside_down(grid: Grid, cells: int) -> int:
    return int(f"{cells:0{grid.cells.bit_length()}b}"[::-1], 2)


def can_flip(grid: Grid, inside: Places, corner: Places) -> bool:
    """Whether the wall is still one loop when this inner corner changes sides."""
    return _flips(grid).allows(inside, corner)


def _cost(grid: Grid, shape: Shape, inside: Places) -> int:
    stride, cells = grid.stride, grid.cells
    both, either, odd = inside & inside >> 1, inside | inside >> 1, inside ^ inside >> 1
    enclosed, left_out = both & both >> stride, cells & ~(either | either >> stride)
    off = enclosed | left_out
    cost = (
        2 * abs(enclosed.bit_count() - shape.enclosed)
        + 2 * abs(left_out.bit_count() - shape.left_out)
        + abs(((odd ^ odd >> stride) & cells).bit_count() - shape.turns) // 2
        # Open fields are dull: the wall should wind through the whole board.
        + 2 * (off & off >> 1 & off >> stride & off >> stride + 1).bit_count()
        + (left_out & left_out >> 1 & left_out >> 2).bit_count()
        + (left_out & left_out >> stride & left_out >> 2 * stride).bit_count()
    )
    return cost + 2 * (off & ~upside_down(grid, off)).bit_count() if shape.symmetric else cost


class _Flips:
    """The surroundings in which a corner may change sides.

    Walking round it, the side must change exactly twice, and each side must hold one of its four
    nearest neighbours. Anything else splits a side, or lets it touch itself diagonally.
    """

    def __init__(self, stride: int) -> None:
        ring = [1 << n for n in (1, 2, stride + 2, 2 * stride + 2, 2 * stride + 1, 2 * stride)]
        ring += [1 << stride, 1]
        self._back, self._ring = stride + 2, sum(ring)
        self._allowed = {
            sum((ring * 2)[start : start + length])
            for start in range(8)
            for length in range(1, 8)
            if start % 2 == 0 or length > 1
            if start % 2 == 1 or length < 7
        }

    def allows(self, inside: Places, corner: Places) -> bool:
        return inside >> corner.bit_length() - self._back & self._ring in self._allowed


@lru_cache(maxsize=16)
def _flips(grid: Grid) -> _Flips:
    return _Flips(grid.stride)
