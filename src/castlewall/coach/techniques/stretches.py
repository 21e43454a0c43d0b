"""The open stretches of a ray, and how much wall each can hold.

Neighbouring links of a ray are not free of each other. A loose end between them takes at most
one, and a cell that is shut on both sides takes both or neither.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from castlewall.logic import Grid, Places, Position, each, first
from castlewall.logic.position import Facts

Key = TypeVar("Key")

_FEW_LIMITS = 24  # beside one stretch: with more, it takes too long to find which are needed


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


@lru_cache(maxsize=512)  # most rays are as they were at the last step
def _stretches(grid: Grid, free: Places, walls: Places, gaps: Places) -> tuple[Stretch, ...]:
    found = []
    while free:
        run = first(free)
        while (longer := run | run << _along(grid, run) & free) != run:
            run = longer
        free ^= run
        strip = _strip(grid, run)
        holds = {
            amount: (_on_board(strip, yes), _on_board(strip, no))
            for amount, (yes, no) in _fillings(len(strip), *_on_strip(strip, walls, gaps)).items()
        }
        found.append(Stretch(run, holds, sum(strip) & (walls | gaps)))
    return tuple(found)


def joints(grid: Grid, run: Places) -> int:
    """The cells where one link of a run meets the next."""
    along = _along(grid, run)
    return grid.cells_of_links(run & run << along) & grid.cells_of_links(run & run >> along)


def limits(position: Position, stretch: Stretch, about: Places) -> Places:
    """As few of the links beside a stretch as tell as much of its amounts and of these places."""
    if not 0 < stretch.beside.bit_count() <= _FEW_LIMITS:
        return stretch.beside
    strip = _strip(position.grid, stretch.links)
    walls, gaps, asked = _on_strip(strip, position.yes, position.no, about)

    def told(kept: int) -> dict[int, Facts]:
        holds = _fillings(len(strip), walls & kept, gaps & kept)
        return {amount: (yes & asked, no & asked) for amount, (yes, no) in holds.items()}

    kept = walls | gaps
    whole = told(kept)
    for fact in each(kept):
        if told(kept ^ fact) == whole:
            kept ^= fact
    return _on_board(strip, kept)


def _along(grid: Grid, run: Places) -> int:
    return grid.stride if run >> grid.down else 1


def _strip(grid: Grid, run: Places) -> list[Places]:
    """The links of a run and those that leave it sideways. A small number has a bit for each.

        1       4
    0   .   3   .   6
        2       5
    """
    strip = [first(run)]
    for cell, link in zip(each(joints(grid, run)), each(run ^ strip[0]), strict=True):
        strip += [*each(grid.links_of_cells(cell) & ~run), link]
    return strip


def _on_strip(strip: Sequence[Places], *sets: Places) -> list[int]:
    return [sum(1 << at for at, link in enumerate(strip) if link & places) for places in sets]


def _on_board(strip: Sequence[Places], bits: int) -> Places:
    return sum(strip[bit.bit_length() - 1] for bit in each(bits))


@lru_cache(maxsize=4096)
def _fillings(size: int, yes: int, no: int) -> dict[int, Facts]:
    """Walk along a strip, keeping the ways so far by their amount and their last link."""
    ways = {(0, False): (0, 1), (1, True): (1, 0)}
    for at in range(0, size - 1, 3):
        last, around, link = 1 << at, 0b1111 << at, 0b1000 << at
        behind, ways = ways, {}
        for walls in _ways_through(around, yes, no):
            for (amount, was_wall), (way_yes, way_no) in behind.items():
                if was_wall == bool(walls & last):
                    key = amount + bool(walls & link), bool(walls & link)
                    _keep_shared(ways, key, way_yes | walls, way_no | around ^ walls)
    holds: dict[int, Facts] = {}
    for (amount, _), shared in ways.items():
        _keep_shared(holds, amount, *shared)
    return holds


def _ways_through(around: int, yes: int, no: int) -> Iterator[int]:
    """The walls that a cell with these links may have: two, or none."""
    for walls in {0, *(a | b for a in each(around) for b in each(around ^ a))}:
        if not (walls & no or around & yes & ~walls):
            yield walls


def _keep_shared(table: dict[Key, Facts], key: Key, yes: int, no: int) -> None:
    known_yes, known_no = table.get(key, (yes, no))
    table[key] = yes & known_yes, no & known_no
