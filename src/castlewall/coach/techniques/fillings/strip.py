"""The corners and links beside some rays, and the ways to fill the rays that those allow."""

from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from castlewall.logic import Grid, Places, Position, first
from castlewall.logic.nearby import CELL_LINKS, LINKS_FROM_SIDES, SIDES_FROM_LINKS
from castlewall.logic.position import NO_CLUES, Facts

MOST_WAYS = 6
_MOST_TRIES = 40  # more would be a search, which no reader could check


class Strip(NamedTuple):
    """All that a count of fillings may look at. Most strips are as they were at the last step."""

    grid: Grid
    counts: tuple[tuple[Places, int], ...]  # the open links of each ray, and what it needs
    area: Places
    yes: Places
    no: Places

    @classmethod
    def along(cls, position: Position, counts: tuple[tuple[Places, int], ...]) -> "Strip":
        grid = position.grid
        corners = grid.corners_of_cells(grid.cells_of_links(_links(counts)))
        area = corners | grid.links_of_corners(corners) & ~grid.wall_round(corners)
        return cls(grid, counts, area, position.yes & area, position.no & area & ~grid.border)

    @property
    def links(self) -> Places:
        return _links(self.counts)

    def knowing(self, places: Places) -> "Strip":
        return self._replace(yes=self.yes & places, no=self.no & places)

    def followed(self, yes: Places, no: Places) -> Facts:
        """These facts, and all that the cells, corners and counts of the strip add to them."""
        grid, area = self.grid, self.area
        trial = Position(NO_CLUES, grid, [], self.yes | yes, self.no | no | grid.off_board)
        before = None
        while before != (trial.yes, trial.no) and not trial.clash:
            before = trial.yes, trial.no
            for links, need in self.counts:
                drawn, room = links & trial.yes, links & ~trial.no
                if drawn.bit_count() >= need:
                    trial.no |= links ^ drawn if drawn.bit_count() == need else links
                if room.bit_count() <= need:
                    trial.yes |= room if room.bit_count() == need else links
            for rule in (CELL_LINKS, SIDES_FROM_LINKS, LINKS_FROM_SIDES):
                yes, no = rule.find(trial)
                trial.yes |= yes & area
                trial.no |= no & area
        return trial.yes & area, trial.no & area


def _links(counts: tuple[tuple[Places, int], ...]) -> Places:
    return reduce(or_, (links for links, _ in counts))


@lru_cache(maxsize=1024)
def ways_to_fill(strip: Strip, most: int = MOST_WAYS) -> tuple[Facts, ...] | None:
    """Each with what follows beside the rays. None if there are too many."""
    waiting, links = [(0, 0)], strip.links
    ways: list[Facts] = []
    for _ in range(_MOST_TRIES):
        yes, no = strip.followed(*waiting.pop())
        if not yes & no:
            if link := first(links & ~yes & ~no):
                waiting += [(yes, no | link), (yes | link, no)]
            else:
                ways.append((yes, no))
        if len(ways) > most:
            break
        if not waiting:
            return tuple(ways)
    return None
