"""The wall crosses a closed line an even number of times, and so any line that ends on one side."""

from collections.abc import Iterator

from castlewall.coach.evidence import Ring, StraightLines
from castlewall.coach.finding import Finding, facts, simplest
from castlewall.logic import Grid, Places, Position, each, first
from castlewall.logic.position import Ray


def even_crossings(position: Position) -> list[Finding]:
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
    evidence = StraightLines(lines, ends, changes, drawn, due)
    return Finding("even-crossings", *conclusion, premises, evidence, (), cells, region)


def _on_rings(position: Position) -> Iterator[Finding]:
    """A ring of corners that passes over known links but for one decides that one."""
    grid = position.grid
    for family in families(position, position.yes | position.no):
        within = grid.links_of_corners(family) & ~grid.wall_round(family)
        for link in each(within & position.undecided):
            crossed = _shortest_way(position, grid.corners_of_links(link))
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


def _shortest_way(position: Position, ends: Places) -> Places:
    """The known links crossed on the way from one of two corners to the other."""
    grid, over = position.grid, position.yes | position.no
    waves = [first(ends)]
    corner = ends ^ waves[0]
    while not (wave := _spread(grid, waves[-1], over)) & corner:
        waves.append(wave)
    crossed = 0
    for wave in reversed(waves):
        link = first(grid.links_of_corners(corner) & grid.links_of_corners(wave) & over)
        crossed |= link
        corner ^= grid.corners_of_links(link)
    return crossed
