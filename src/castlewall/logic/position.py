"""What is known of a board so far, and the shape of a rule that adds to it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from castlewall.logic.grid import Grid, Places, grid_of
from castlewall.puzzle import Cell, Link, Puzzle

Facts = tuple[Places, Places]
"""The places that are *yes* (inside, or wall) and those that are *no* (outside, or gap)."""

NO_CLUES = Puzzle(1, 1, {})
"""Stands in for the puzzle of a position on which no rule that reads the clues is used."""


class Ray(NamedTuple):
    links: Places
    number: int
    cell: Cell

    @property
    def line(self) -> tuple[bool, int]:
        """Whether it runs along a row, and which row or column. It must have room for a link."""
        level = bool(self.links & self.links >> 1)
        return level, self.cell[not level]


class _ManyRays(list[Ray]):
    """In groups of neighbours, so that a change to a large board looks at few of them."""

    GROUP = 12

    def __init__(self, rays: list[Ray]) -> None:
        super().__init__(rays)
        by_line = sorted(rays, key=lambda ray: ray.line)
        groups = (by_line[at : at + self.GROUP] for at in range(0, len(rays), self.GROUP))
        self._groups = [(reduce(or_, (ray.links for ray in group)), group) for group in groups]

    def near(self, places: Places) -> list[Ray]:
        return [ray for links, group in self._groups if links & places for ray in group]


class Reason(NamedTuple):
    """Why one place is what it is."""

    technique: str
    premises: Places
    cell: Cell | None = None  # the clue or cell that the argument is about


@dataclass(frozen=True, slots=True)
class Rule:
    """`find` gives all that follows at once; `why` names the premises of any one fact of it.

    A rule has no other way to report a contradiction than to conclude the opposite of a known
    fact, so a contradiction is explained like anything else.
    """

    find: Callable[["Position"], Facts]
    why: Callable[["Position", Places, bool], Reason]


class RuleUse(NamedTuple):
    """One use of a rule: the position that it saw, and what it added."""

    rule: Rule
    before: "Position"
    yes: Places
    no: Places


@dataclass(slots=True)
class Position:
    puzzle: Puzzle
    grid: Grid
    rays: list[Ray]
    yes: Places
    no: Places
    _counted: Places = 0  # known links whose rays had nothing to say when they were last counted
    trail: list[RuleUse] | None = None  # kept only when reasons may be asked for

    @classmethod
    def blank(cls, puzzle: Puzzle) -> "Position":
        """Nothing known but that the border is outside."""
        grid = grid_of(puzzle.width, puzzle.height)
        rays = [
            Ray(grid.ray(cell, clue.arrow.direction), clue.arrow.number, cell)
            for cell, clue in puzzle.clues.items()
            if clue.arrow
        ]
        return cls(puzzle, grid, rays, 0, grid.off_board)

    def copy(self) -> "Position":
        return Position(self.puzzle, self.grid, self.rays, self.yes, self.no, self._counted)

    def supposing(self, yes: Places, no: Places) -> "Position":
        return Position(
            self.puzzle, self.grid, self.rays, self.yes | yes, self.no | no, self._counted
        )

    def apply(self, rule: Rule) -> bool:
        """Add what a rule finds, and say whether any of it was new."""
        yes, no = rule.find(self)
        yes |= self.yes
        no |= self.no
        if yes == self.yes and no == self.no:
            return False
        if self.trail is not None:
            self.trail.append(RuleUse(rule, self.copy(), yes ^ self.yes, no ^ self.no))
        self.yes, self.no = yes, no
        return True

    def ray_of(self, clue: Cell) -> Ray:
        return next(ray for ray in self.rays if ray.cell == clue)

    def need(self, ray: Ray) -> int:
        """How many more links of wall the ray has to get."""
        return ray.number - (ray.links & self.yes).bit_count()

    def open_rays_by_line(self) -> Iterable[list[Ray]]:
        """The rays that have an undecided link, grouped by their row or column."""
        free = self.undecided
        lines: dict[tuple[bool, int], list[Ray]] = {}
        for ray in self.rays:
            if ray.links & free:
                lines.setdefault(ray.line, []).append(ray)
        return lines.values()

    def rays_at_limit(self) -> list[Ray]:
        """The unfinished rays that have their number or no slack, and any that are broken."""
        yes, no = self.yes, self.no
        known = counted = yes | no
        if (fresh := known ^ self._counted) <= self.grid.corners:  # no link is new
            return []
        found = []
        for ray in self.rays.near(fresh) if isinstance(self.rays, _ManyRays) else self.rays:
            if (links := ray[0]) & fresh:
                drawn, room = (links & yes).bit_count(), (links & no ^ links).bit_count()
                if not drawn < ray[1] < room and not drawn == ray[1] == room:
                    found.append(ray)
                    counted &= ~links
        self._counted = counted
        return found

    def drop_finished_rays(self) -> None:
        """Spare the suppositions to come from counting rays that have nothing left to say."""
        self.rays_at_limit()  # brings the count up to date
        waiting = self.grid.everything ^ self._counted
        rays = [ray for ray in self.rays if ray.links & waiting]
        self.rays = _ManyRays(rays) if len(rays) > 3 * _ManyRays.GROUP else rays

    @property
    def clash(self) -> Places:
        """The places that would have to be both yes and no."""
        return self.yes & self.no

    @property
    def undecided(self) -> Places:
        return self.grid.everything ^ (self.yes | self.no)

    @property
    def finished(self) -> bool:
        return not (self.undecided or self.clash)

    @property
    def walls(self) -> list[Link]:
        return self.grid.links_in(self.yes)
