"""The wall crosses a closed line an even number of times, and so any line that ends on one side."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from castlewall.coach.finding import Evidence, Finding, facts, simplest
from castlewall.coach.labels import added, label
from castlewall.coach.steps import Figure, Label, Page
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.turning import Turning
from castlewall.coach.wording import names
from castlewall.coach.wording.names import sentences
from castlewall.deadline import Deadline
from castlewall.logic import Grid, Places, Position, Tier, each, first
from castlewall.logic.position import Ray
from castlewall.words import Message, message, plural


@dataclass(frozen=True, slots=True)
class Ring(Evidence):
    """A closed line from corner to corner, over one open link."""

    crossed: Places  # every link that it passes over
    drawn: int  # how many of them are wall

    def turned(self, turning: Turning) -> Self:
        return replace(self, crossed=turning.places(self.crossed))

    def words(self, position: Position, found: Finding) -> Message:
        return sentences(
            message("The wall crosses any closed line an even number of times."),
            plural(
                "The dashed one has {count} crossing so far and one place left open.",
                "The dashed one has {count} crossings so far and one place left open.",
                self.drawn,
            ),
        )

    def figure(self, position: Position, found: Finding) -> Figure:
        return Figure(
            labels=_crossings(position, self.crossed),
            crossed=tuple(position.grid.links_in(self.crossed)),
            sum=str(parity_sum(added([self.drawn, "?"]), odd=False)),
        )


@dataclass(frozen=True, slots=True)
class CountedLines(Evidence):
    """Lines between known corners, whose open links lie on rays but for one."""

    crossed: Places
    ends: Places
    ends_inside: int
    drawn: int
    due: int  # the wall that the rays still need, all of it on these lines

    def turned(self, turning: Turning) -> Self:
        return replace(self, crossed=turning.places(self.crossed), ends=turning.places(self.ends))

    def words(self, position: Position, found: Finding) -> Message:
        return sentences(self._ends(), self._counted(position, found), self._total())

    def _total(self) -> Message:
        return message("That makes {total}, with one link undecided.", total=self.drawn + self.due)

    def _ends(self) -> Message:
        inside = self.ends_inside
        if not self.ends:
            return message("The wall crosses any closed line an even number of times.")
        if self.ends.bit_count() <= 2:
            return (
                message(
                    "The dashed line starts and ends outside, so the wall crosses it an even "
                    "number of times."
                ),
                message(
                    "The dashed line starts inside and ends outside, so the wall crosses it an odd "
                    "number of times."
                ),
                message(
                    "The dashed line starts and ends inside, so the wall crosses it an even number "
                    "of times."
                ),
            )[inside]
        if not inside:
            return message(
                "The dashed lines all start and end outside, so the wall crosses them an even "
                "number of times."
            )
        return sentences(
            plural(
                "The dashed lines have {count} end inside and the rest outside.",
                "The dashed lines have {count} ends inside and the rest outside.",
                inside,
            ),
            message("The wall must cross them an odd number of times.")
            if inside % 2
            else message("The wall must cross them an even number of times."),
        )

    def _counted(self, position: Position, found: Finding) -> Message:
        drawn = plural(
            "{count} crossing is drawn already.", "{count} crossings are drawn already.", self.drawn
        )
        if found.rays[1:]:
            due = plural(
                "The lit arrows still need {count} link between them, and it will cross too.",
                "The lit arrows still need {count} links between them, and each will cross too.",
                self.due,
            )
        else:
            due = plural(
                "The {number} at {place} still needs {count} link, and it will cross too.",
                "The {number} at {place} still needs {count} links, and each will cross too.",
                self.due,
                **names.arrow(position.puzzle, found.rays[0]),
            )
        return sentences(drawn if self.drawn else None, due)

    def figure(self, position: Position, found: Finding) -> Figure:
        grid, free = position.grid, position.undecided
        rays = [position.ray_of(clue) for clue in found.rays]
        due = tuple(label(grid, ray.links & free, position.need(ray)) for ray in rays)
        terms = [*([self.drawn] if self.drawn else []), *(one.text for one in due)]
        terms += [] if found.yes & found.no else ["?"]
        return Figure(
            labels=(*due, *_crossings(position, self.crossed)),
            crossed=tuple(grid.links_in(self.crossed)),
            sum=str(parity_sum(added(terms), odd=bool(self.ends_inside % 2))),
            pages=(Page(str(self._ends())), Page(str(self._counted(position, found)))),
            ending=str(self._total()),
        )

    def shown(self, used: Places) -> Places:
        return used | self.ends

    def trouble(self, position: Position, found: Finding) -> Message:
        if self.ends_inside % 2:
            return message(
                "the lit arrows do not let the wall cross the dashed lines an odd number of "
                "times, as it must."
            )
        return message(
            "the lit arrows do not let the wall cross the dashed lines an even number of times, "
            "as it must."
        )


def _crossings(position: Position, crossed: Places) -> tuple[Label, ...]:
    return tuple(label(position.grid, wall, 1) for wall in each(crossed & position.yes))


def parity_sum(terms: str, odd: bool) -> Message:
    if odd:
        return message("{terms} must be odd", terms=terms)
    return message("{terms} must be even", terms=terms)


def even_crossings(position: Position, _: Deadline) -> list[Finding]:
    return simplest([*_on_rings(position), *_on_counted_lines(position)])


def _on_counted_lines(position: Position) -> Iterator[Finding]:
    """Straight lines between known corners, all of whose open links but one lie on rays."""
    free, seen = position.undecided, 0
    rays = [ray for ray in position.rays if ray.links & free]
    for start in rays:
        if start.links & free & ~seen:
            lines, used = _lines_over(position, start, rays)
            seen |= lines
            if found := _by_count(position, lines, used):
                yield found


def _lines_over(position: Position, start: Ray, rays: list[Ray]) -> tuple[Places, list[Ray]]:
    """The links on lines over each open link of a ray, and so on for any ray that they meet."""
    grid, free = position.grid, position.undecided
    plane = grid.corners << (grid.down if start.links >> grid.down else grid.across)
    lines = counted = 0
    used = []
    for ray in [start, *rays, *rays[::-1]]:
        if (ray is start or ray.links & lines & free) and not ray.links & counted:
            used.append(ray)
            counted |= ray.links
            more = ray.links & free
            while more := more & ~lines:
                lines |= more
                more = grid.links_of_corners(grid.corners_of_links(more) & free) & plane
    return lines, used


def _by_count(position: Position, lines: Places, rays: list[Ray]) -> Finding | None:
    grid, free = position.grid, position.undecided
    counted = sum(ray.links for ray in rays)
    if (last := lines & free & ~counted).bit_count() > 1:
        return None
    ends = grid.corners_of_links(lines) & ~free
    changes = (grid.wall_round(ends & position.yes) & lines).bit_count()
    drawn = (lines & position.yes).bit_count()
    due = sum(ray.number for ray in rays) - (counted & position.yes).bit_count()
    one_short = (changes + drawn + due) % 2 == 1
    if last:
        conclusion = facts(last, one_short)
    elif one_short:
        conclusion = first(counted & free), first(counted & free)
    else:
        return None
    premises, region = (ends | lines | counted) & ~free, grid.corners_of_links(lines)
    cells = tuple(ray.cell for ray in rays)
    evidence = CountedLines(lines, ends, changes, drawn, due)
    return Finding("even-crossings", *conclusion, premises, evidence, (), cells, region)


def _on_rings(position: Position) -> Iterator[Finding]:
    """A ring of corners that passes over known links but for one decides that one."""
    grid = position.grid
    for family in families(position, position.yes | position.no):
        within = grid.links_of_corners(family) & ~grid.wall_round(family)
        for link in each(within & position.undecided):
            crossed = shortest_way(position, *each(grid.corners_of_links(link)))
            walls = (crossed & position.yes).bit_count()
            conclusion = facts(link, walls % 2 == 1)
            ring, corners = Ring(crossed | link, walls), grid.corners_of_links(crossed)
            yield Finding("even-crossings", *conclusion, crossed, ring, region=corners)


def families(position: Position, over: Places) -> Iterator[Places]:
    """The sets of two or more corners of unknown side that these links tie together."""
    grid = position.grid
    unseen = grid.corners_of_links(over & grid.links) & position.undecided
    while unseen:
        family = first(unseen)
        while (larger := _spread(grid, family, over)) != family:
            family = larger
        unseen &= ~family
        yield family


def _spread(grid: Grid, corners: Places, over: Places) -> Places:
    return corners | grid.corners_of_links(grid.links_of_corners(corners) & over)


def shortest_way(position: Position, start: Places, goals: Places) -> Places:
    """The known links crossed on the way from one corner to the nearest of some others."""
    grid, over = position.grid, position.yes | position.no
    waves = [start]
    while not (wave := _spread(grid, waves[-1], over)) & goals:
        waves.append(wave)
    crossed, corner = 0, first(wave & goals)
    for wave in reversed(waves):
        link = first(grid.links_of_corners(corner) & grid.links_of_corners(wave) & over)
        crossed |= link
        corner ^= grid.corners_of_links(link)
    return crossed


EVEN_CROSSINGS = Technique(
    id="even-crossings",
    find=even_crossings,
    tier=Tier.WHAT_IF,
    effort=4.0,
    reads_numbers=False,
    name=message("Even crossings"),
    idea=message("The wall crosses any closed line an even number of times."),
    lesson=message(
        "Walk the dashed line from one known corner to another. If both are on one side, you cross "
        "wall an even number of times; if not, an odd number. Add the crossings that are drawn to "
        "those that arrows still need. If one link is left, it sets the total right."
    ),
    drills=Drills(side=7, changes=200),
)
