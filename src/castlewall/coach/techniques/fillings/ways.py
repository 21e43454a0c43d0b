"""The evidence of a list of fillings."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from castlewall.coach.finding import Evidence, Finding
from castlewall.coach.labels import label
from castlewall.coach.steps import Figure, Page, marks_of
from castlewall.coach.techniques.counting.say import all_ways
from castlewall.coach.techniques.fillings.strip import Strip
from castlewall.coach.turning import Turning
from castlewall.coach.wording import names
from castlewall.coach.wording.direct import needs
from castlewall.coach.wording.names import sentences
from castlewall.coach.wording.what_ifs import no_way
from castlewall.logic import Places, Position, each
from castlewall.logic.position import Facts
from castlewall.words import Message, message, plural

_MOST_TIES = 3  # that get a picture


@dataclass(frozen=True, slots=True)
class Ways(Evidence):
    """All the ways to fill the finding's rays."""

    ways: tuple[Facts, ...]

    def turned(self, turning: Turning) -> Self:
        ways = ((turning.places(yes), turning.places(no)) for yes, no in self.ways)
        return replace(self, ways=tuple(ways))

    def words(self, position: Position, found: Finding) -> Message:
        left = plural(
            "That leaves just {count} way to lay the wall.",
            "That leaves {count} ways to lay the wall, and all agree here.",
            len(self.ways),
        )
        return sentences(_opening(position, found), left)

    def figure(self, position: Position, found: Finding) -> Figure:
        grid, free = position.grid, position.undecided
        rays = [position.ray_of(clue) for clue in found.rays]
        counts = tuple((ray.links & free, position.need(ray)) for ray in rays)
        strip = Strip.along(position, counts).knowing(found.premises)
        pages = [Page(str(_opening(position, found)))]
        for pair, alike in list(_ties(strip))[:_MOST_TIES]:
            tie = label(grid, pair, "0/2" if alike else 1)
            pages.append(Page(str(_tie(position, pair, alike)), labels=(tie,)))
        for number, (yes, no) in enumerate(self.ways, 1):
            text = message("Way {number} of {ways}.", number=number, ways=len(self.ways))
            walls, gaps = yes & (grid.links | found.yes), no & (strip.links | found.no)
            pages.append(Page(str(text), marks_of(grid, walls & free, gaps & free)))
        labels = tuple(label(grid, *count) for count in counts)
        return Figure(labels=labels, pages=tuple(pages), ending=str(all_ways(len(self.ways))))

    def trouble(self, position: Position, found: Finding) -> Message:
        return no_way(position, found.rays)


def _opening(position: Position, found: Finding) -> Message:
    if not found.rays[1:]:
        tied = message("The corners and cells beside its ray tie its links together.")
        return sentences(needs(position, found.rays[0]), tied)
    one, other = (position.ray_of(clue).line[0] for clue in found.rays)
    both = names.arrows(position.puzzle, *found.rays)
    if one == other:
        return message(
            "The rays of the {number} at {place} and the {other} at {other_place} run side by "
            "side, so the corners between them tie their links together.",
            **both,
        )
    return message(
        "The rays of the {number} at {place} and the {other} at {other_place} meet, so the "
        "corners that they share tie their links together.",
        **both,
    )


def _ties(strip: Strip) -> Iterator[tuple[Places, bool]]:
    """Pairs of links that decide each other whatever the numbers, and whether they go alike."""
    uncounted, tied = strip._replace(counts=()), 0
    for link, other in combinations(each(strip.links), 2):
        if not other & tied:
            (yes, no), (else_yes, else_no) = map(uncounted.followed, (link, 0), (0, link))
            if not (yes & no or else_yes & else_no) and other & (yes & else_no | no & else_yes):
                tied |= other
                yield link | other, bool(other & yes)


def _tie(position: Position, pair: Places, alike: bool) -> Message:
    link, other = (names.spot(position.grid, one) for one in each(pair))
    if alike:
        return message(
            "The wall takes both {link} and {other}, or neither.", link=link, other=other
        )
    return message("The wall takes either {link} or {other}, and not both.", link=link, other=other)
