"""The open stretches of a ray, and how much wall each can hold.

Neighbouring links of a ray are not free of each other. A loose end between them takes at most
one, and a cell that is shut on both sides takes both or neither.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeVar

from castlewall.logic import Grid, Places, Position, each, first
from castlewall.logic.position import Facts

Key = TypeVar("Key")


class Stretch(NamedTuple):
    """A run of undecided links along a ray."""

    links: Places
    holds: Mapping[int, Facts]  # for each amount of wall that fits, what all its fillings share
    beside: Places  # the known links that leave it sideways


def stretches(position: Position, links: Places) -> tuple[Stretch, ...]:
    """Those among the links of one row or column."""
    grid, free = position.grid, links & position.undecided
    near = grid.links_of_cells(grid.cells_of_links(free))
    return _stretches(grid, free, position.yes & near, position.no & near)


@lru_cache(maxsize=1024)  # most rays are as they were at the last step
def _stretches(grid: Grid, free: Places, walls: Places, gaps: Places) -> tuple[Stretch, ...]:
    found = []
    while free:
        run = first(free)
        while (longer := run | run << _along(grid, run) & free) != run:
            run = longer
        free ^= run
        near = grid.links_of_cells(joints(grid, run))
        yes, no = walls & near, gaps & near
        found.append(Stretch(run, _fillings(grid, run, yes, no), yes | no))
    return tuple(found)


def joints(grid: Grid, run: Places) -> int:
    """The cells where one link of a run meets the next."""
    along = _along(grid, run)
    return grid.cells_of_links(run & run << along) & grid.cells_of_links(run & run >> along)


def limits(position: Position, stretch: Stretch, about: Places) -> Places:
    """As few of the links beside a stretch as tell as much of its amounts and of these places."""

    def told(kept: Places) -> dict[int, Facts]:
        holds = _fillings(position.grid, stretch.links, position.yes & kept, position.no & kept)
        return {amount: (yes & about, no & about) for amount, (yes, no) in holds.items()}

    kept, whole = stretch.beside, told(stretch.beside)
    for fact in each(stretch.beside):
        if told(kept ^ fact) == whole:
            kept ^= fact
    return kept


def _along(grid: Grid, run: Places) -> int:
    return grid.stride if run >> grid.down else 1


@lru_cache(maxsize=4096)
def _fillings(grid: Grid, run: Places, yes: Places, no: Places) -> dict[int, Facts]:
    """Walk along the run, keeping the ways so far by their amount and their last link."""
    last = first(run)
    ways = {(0, False): (0, last), (1, True): (last, 0)}
    for link in each(run ^ last):
        around = grid.links_of_cells(joints(grid, last | link))
        behind, ways = ways, {}
        for walls in _ways_through(around, yes, no):
            for (amount, was_wall), (way_yes, way_no) in behind.items():
                if was_wall == bool(walls & last):
                    key = amount + bool(walls & link), bool(walls & link)
                    _keep_shared(ways, key, way_yes | walls, way_no | around ^ walls)
        last = link
    holds: dict[int, Facts] = {}
    for (amount, _), shared in ways.items():
        _keep_shared(holds, amount, *shared)
    return holds


def _ways_through(around: Places, yes: Places, no: Places) -> Iterator[Places]:
    """The walls that a cell with these links may have: two, or none."""
    for walls in {0, *(a | b for a in each(around) for b in each(around ^ a))}:
        if not (walls & no or around & yes & ~walls):
            yield walls


def _keep_shared(table: dict[Key, Facts], key: Key, yes: Places, no: Places) -> None:
    known_yes, known_no = table.get(key, (yes, no))
    table[key] = yes & known_yes, no & known_no
