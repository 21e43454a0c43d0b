"""Aims arrows where their numbers say much, and keeps them to a theme."""

from collections.abc import Iterator
from dataclasses import dataclass

from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.kinds import Theme
from castlewall.generator.style import Style
from castlewall.logic import Places
from castlewall.puzzle import Cell, Direction

Aim = tuple[Cell, Direction]

_FACING, _LONG_WHITE, _CROWDED = 1.5, 0.7, 0.3  # what each multiplies an arrow's charm by


@dataclass(frozen=True, slots=True)
class Aiming:
    style: Style
    dice: Dice
    directions: tuple[Direction, ...] = tuple(Direction)
    number: int | None = None  # the only one allowed
    subtlety: float = 0  # how much it shuns arrows that need no thought

    def allows(self, draft: Draft, cell: Cell, direction: Direction) -> bool:
        return direction in self.directions and self.number in (None, draft.number(cell, direction))

    def aims(self, draft: Draft, cells: int, seeing: Places) -> Iterator[Aim]:
        """The arrows that these cells may have, whose rays count some of those links."""
        grid, number = draft.grid, self.number
        for cell in grid.corners_in(cells):
            for direction in self.directions:
                ray = grid.ray(cell, direction)
                if ray & seeing and (number is None or (ray & draft.walls).bit_count() == number):
                    yield cell, direction

    def charm(self, draft: Draft, cell: Cell, direction: Direction) -> float:
        """High for a number that nearly fills its ray, and for an arrow that faces the wall."""
        grid, (down, right) = draft.grid, direction.step
        ray, bit = grid.ray(cell, direction), grid.corner(cell)
        room, number = (ray & draft.room).bit_count(), (ray & draft.walls).bit_count()
        fill = number / room if number else self.style.zeros * (1 if 0 < room < 6 else 0.4)
        fill *= self.style.ones if number == 1 else 1 + number * number / 80
        if room and grid.corner((cell[0] + down, cell[1] + right)) & draft.visited:
            fill *= _FACING
        if number > 2 and bit & draft.inside:  # the long counts are mostly black
            fill *= _LONG_WHITE
        if bit & draft.crowded:  # people leave those blank
            fill *= _CROWDED
        return fill * (1 + 5 * self.dice.roll())

    def worth(self, draft: Draft, undecided: Places, aim: Aim) -> float:
        """High for a charming arrow that counts many open links, and leaves them little choice."""
        unknown = draft.grid.ray(*aim) & undecided
        count, walls = unknown.bit_count(), (unknown & draft.walls).bit_count()
        charm = self.charm(draft, *aim)
        slack = min(walls, count - walls)
        if not slack:  # it gives all its links away at once
            return charm * (5 + count) / (4 + self.subtlety * count * count)
        return charm * (5 + count) / (4 + slack)

    def numbered(self, draft: Draft, locked: int = 0) -> Draft:
        """Give numbers to blank clues until the style has enough."""
        aims = self.aims(draft, draft.blank & ~locked, draft.grid.links)
        for aim in sorted(aims, key=lambda aim: -self.charm(draft, *aim)):
            if len(draft.arrows) + 0.5 > self.style.numbered * draft.cells.bit_count():
                break
            if aim[0] not in draft.arrows:
                draft = draft.aimed(*aim)
        return draft


def draw_aiming(draft: Draft, style: Style, theme: Theme | None, dice: Dice) -> Aiming:
    """The arrows that the draft has so far choose a theme's number or axis. Else chance does."""
    given = next(iter(draft.arrows.items()), None)
    if theme == Theme.NO_NUMBERS:
        return Aiming(style, dice, ())
    if theme == Theme.ONE_AXIS:
        upright = bool(given[1].step[0]) if given else dice.roll() < 0.5
        return Aiming(style, dice, tuple(way for way in Direction if bool(way.step[0]) == upright))
    if theme == Theme.ONE_NUMBER:
        largest = max(2, min(draft.grid.width, draft.grid.height) // 3)
        number = draft.number(*given) if given else dice.pick(range(1, largest + 1))
        return Aiming(style, dice, number=number)
    return Aiming(style, dice)
