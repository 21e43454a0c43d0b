"""Carries findings over to a board that is turned or mirrored."""

from dataclasses import replace
from typing import assert_never

from castlewall.coach.evidence import (
    Case,
    Count,
    Evidence,
    Passage,
    Pocket,
    Ring,
    Split,
    StraightLines,
    Strand,
    Turn,
    WholeBoard,
)
from castlewall.coach.finding import Finding
from castlewall.logic import Grid, Places, grid_of
from castlewall.puzzle import Cell, Orientation


class Turning:
    def __init__(self, grid: Grid, way: Orientation) -> None:
        self._grid, self._way = grid, way
        self._to = grid_of(grid.height, grid.width) if way.transpose else grid
        self._indices: dict[int, int] = {}

    def finding(self, found: Finding) -> Finding:
        places = self.places
        return Finding(
            found.kind,
            places(found.yes),
            places(found.no),
            places(found.premises),
            found.evidence and self._evidence(found.evidence),
            self._cells(found.cells),
            tuple(map(self._cell, found.rays)),
            places(found.region),
            (places(found.supposed[0]), places(found.supposed[1])),
            tuple(map(self.finding, found.chain)),
            found.choices,
        )

    def places(self, places: Places) -> Places:
        turned = 0
        while places:
            index = places.bit_length() - 1
            places ^= 1 << index
            if index not in self._indices:
                self._indices[index] = self._index(index)
            turned |= 1 << self._indices[index]
        return turned

    def _index(self, index: int) -> int:
        """A link goes with the two corners that it parts."""
        grid, to = self._grid, self._to
        plane, index = divmod(index, grid.across)
        one, other = (self._corner(index + step) for step in (0, (0, grid.stride, 1)[plane]))
        return min(one, other) + {0: 0, to.stride: to.across, 1: to.down}[abs(one - other)]

    def _corner(self, index: int) -> int:
        grid = self._grid
        row, column = self._way.cell(divmod(index, grid.stride), grid.width + 1, grid.height + 1)
        return row * self._to.stride + column

    def _cell(self, cell: Cell) -> Cell:
        return self._way.cell(cell, self._grid.width, self._grid.height)

    def _cells(self, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(sorted(map(self._cell, cells)))

    def _case(self, case: Case) -> Case:
        return replace(case, links=self.places(case.links))

    def _evidence(self, given: Evidence) -> Evidence:
        places = self.places
        match given:
            case Count():
                return replace(
                    given,
                    plus=places(given.plus),
                    minus=places(given.minus),
                    cases=tuple(sorted(map(self._case, given.cases), key=lambda c: c.links)),
                    ties=tuple(replace(tie, cell=self._cell(tie.cell)) for tie in given.ties),
                    focus=self._case(given.focus),
                )
            case Turn() | WholeBoard():
                return given
            case Ring():
                return replace(given, crossed=places(given.crossed))
            case StraightLines():
                return replace(given, crossed=places(given.crossed), ends=places(given.ends))
            case Strand():
                return replace(given, links=places(given.links))
            case Passage():
                return replace(given, doors=places(given.doors))
            case Pocket():
                return replace(given, links=places(given.links))
            case Split():
                return replace(given, walls=places(given.walls), gaps=places(given.gaps))
            case _:
                assert_never(given)
