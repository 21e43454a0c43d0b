"""The numbers together can ask for every cell that the wall could visit."""

from dataclasses import dataclass
from typing import Self

from castlewall.coach.finding import MOST_WALLS, Evidence, Finding
from castlewall.coach.labels import added
from castlewall.coach.steps import Figure
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.turning import Turning
from castlewall.coach.wording.names import sentences
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, Tier, each, first
from castlewall.logic.length import Length
from castlewall.logic.position import Ray
from castlewall.words import Message, message


@dataclass(frozen=True, slots=True)
class WholeBoard(Evidence):
    """The wall has at least `numbers + drawn` links, and at most twice `fewer`.

    The finding's cells are some that it must visit, and that have just two links left.
    """

    numbers: int  # those of the finding's rays, added up
    drawn: int  # the wall on none of those rays
    more: int  # the cells that the wall may still visit, by their colour on a chessboard
    fewer: int

    def turned(self, turning: Turning) -> Self:
        return self

    def words(self, position: Position, found: Finding) -> Message:
        return sentences(*self._counted(found))

    def _counted(self, found: Finding) -> tuple[Message, Message, Message]:
        total = self.numbers + self.drawn
        if self.drawn:
            links = message(
                "The lit numbers and the wall off their rays make {numbers} + {drawn} = {total} "
                "links.",
                numbers=self.numbers,
                drawn=self.drawn,
                total=total,
            )
        else:
            links = message("The lit numbers add up to {total} links.", total=total)
        if self.more == self.fewer:
            cells = message(
                "The wall has as many cells as links, and just {total} cells are left for it.",
                total=total,
            )
        else:
            cells = message(
                "The wall visits the two colours of a chessboard by turns, and one colour has just "
                "{half} cells left for it.",
                half=self.fewer,
            )
        if found.cells:
            return (
                links,
                cells,
                message("It needs each lit cell, and each has only two links left."),
            )
        return links, cells, message("There is no room for any wall off those rays.")

    def figure(self, position: Position, found: Finding) -> Figure:
        length = Length.of(position)
        terms = [position.ray_of(clue).number for clue in found.rays]
        terms += [self.drawn] if self.drawn else []
        if self.more == self.fewer:
            cells, room = length.dark | length.light, str(2 * self.fewer)
        else:
            cells, room = min(length.dark, length.light, key=int.bit_count), f"2 × {self.fewer}"
        sign = ">" if sum(terms) > 2 * self.fewer else "="
        return Figure(
            counted=tuple(position.grid.corners_in(cells)), sum=f"{added(terms)} {sign} {room}"
        )

    def trouble(self, position: Position, found: Finding) -> Message:
        return message("the lit numbers add up to more wall than the cells left can hold.")


def whole_board(position: Position, _: Deadline) -> list[Finding]:
    """No other link is wall, and a cell with only two links left takes both."""
    grid, length = position.grid, Length.of(position)
    if length.least < length.most or not length.rays:
        return []
    walls = needed = 0
    if length.least > length.most:
        walls = gaps = first(length.rays[0].links & position.undecided)
    elif not (gaps := length.uncounted):
        walls, needed = _cells_to_visit(position, length.visited)
    if not walls | gaps:
        return []
    rays = _rays_to_show(position, length)
    numbers = sum(ray.number for ray in rays)
    dark, light = length.dark.bit_count(), length.light.bit_count()
    cells = tuple(grid.corners_in(needed))
    count = WholeBoard(numbers, length.least - numbers, max(dark, light), min(dark, light))
    shut = grid.cells ^ length.dark ^ length.light | needed
    premises = grid.links_of_cells(shut) & position.no | position.yes & ~length.counted
    clues = tuple(sorted(ray.cell for ray in rays))
    return [Finding("whole-board", walls, gaps, premises & grid.links, count, cells, clues)]


def _rays_to_show(position: Position, length: Length) -> list[Ray]:
    """With the finished rays too, if the numbers then come to the whole wall by themselves."""
    rays, counted = list(length.rays), length.counted
    for ray in sorted(position.rays, key=lambda ray: -ray.number):
        if not ray.links & (position.undecided | counted & position.yes):
            rays.append(ray)
            counted |= ray.links
    return rays if sum(ray.number for ray in rays) == length.least else list(length.rays)


def _cells_to_visit(position: Position, visited: int) -> tuple[Places, int]:
    """The links of cells that have just two left, and those cells."""
    grid, walls, cells = position.grid, 0, 0
    for cell in each(visited & ~grid.cells_of_links(position.yes)):
        room = grid.links_of_cells(cell) & position.undecided
        if room.bit_count() == 2 and (walls | room).bit_count() <= MOST_WALLS:
            walls, cells = walls | room, cells | cell
    return walls, cells


WHOLE_BOARD = Technique(
    id="whole-board",
    find=whole_board,
    tier=Tier.WHAT_IF,
    effort=3.5,
    reads_numbers=True,
    name=message("Counting the whole board"),
    idea=message(
        "The wall has as many links as cells, so the numbers together can need every cell."
    ),
    lesson=message(
        "A loop has as many links as cells. Add up numbers that count different links: the wall "
        "is at least that long. If only that many cells are left, it visits them all, and has no "
        "link that those numbers do not count."
    ),
    drills=Drills(side=6, changes=200),
)
