"""A puzzle in the making. Its clues read their colours and numbers off the answer."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from castlewall.logic import Grid, Places, Position, grid_of
from castlewall.logic.position import Ray
from castlewall.puzzle import (
    Arrow,
    Cell,
    Clue,
    Colour,
    Direction,
    Puzzle,
    Solution,
    solution_in_order,
)


@dataclass(frozen=True)
class Draft:
    grid: Grid
    inside: Places  # the answer, as the corners within it
    cells: int  # those with a clue
    grey: int  # the cells where a clue is grey
    arrows: Mapping[Cell, Direction]

    @classmethod
    def of(cls, answer: Solution) -> "Draft":
        """An answer, with the clues that its puzzle has so far."""
        grid, clues = grid_of(answer.puzzle.width, answer.puzzle.height), answer.puzzle.clues
        return cls(
            grid,
            grid.inside_of(grid.of_links(answer.links)),
            sum(map(grid.corner, clues)),
            sum(grid.corner(cell) for cell, clue in clues.items() if clue.colour == Colour.GREY),
            {cell: clue.arrow.direction for cell, clue in clues.items() if clue.arrow},
        )

    @cached_property
    def walls(self) -> Places:
        return self.grid.wall_round(self.inside)

    @cached_property
    def visited(self) -> int:
        """The cells on the wall."""
        return self.grid.cells_of_links(self.walls)

    @cached_property
    def crowded(self) -> int:
        """The cells that have a clue beside them."""
        return beside(self.grid, self.cells)

    @cached_property
    def room(self) -> Places:
        """The links that no clue blocks."""
        return self.grid.links & ~self.grid.links_of_cells(self.cells)

    @property
    def blank(self) -> int:
        """The cells whose clues have no number."""
        return self.cells ^ sum(map(self.grid.corner, self.arrows))

    def number(self, cell: Cell, direction: Direction) -> int:
        return (self.grid.ray(cell, direction) & self.walls).bit_count()

    def with_clues(self, cells: int) -> "Draft":
        return Draft(self.grid, self.inside, self.cells | cells, self.grey, self.arrows)

    def without(self, cells: int) -> "Draft":
        arrows = self._arrows_but(self.grid.corners_in(cells))
        return Draft(self.grid, self.inside, self.cells & ~cells, self.grey & ~cells, arrows)

    def without_number(self, cell: Cell) -> "Draft":
        return self._with_arrows(self._arrows_but([cell]))

    def without_colour(self, cell: Cell) -> "Draft":
        return Draft(
            self.grid, self.inside, self.cells, self.grey | self.grid.corner(cell), self.arrows
        )

    def aimed(self, cell: Cell, direction: Direction) -> "Draft":
        return self._with_arrows({**self.arrows, cell: direction})

    def opening(self) -> Position:
        """The position that `logic.opening` gives, without the cost of spelling out a puzzle."""
        grid = self.grid
        sides = grid.corners_of_cells(self.cells & ~self.grey)
        rays = list(map(_rays_over(grid, self.walls), self.arrows.items()))
        no = sides & ~self.inside | grid.links_of_cells(self.cells) | grid.off_board
        return Position(_bare(grid), grid, rays, sides & self.inside, no)

    def answer(self) -> Solution:
        grid = self.grid
        clues = {cell: self._clue(cell) for cell in grid.corners_in(self.cells)}
        puzzle = Puzzle(grid.width, grid.height, clues)
        return solution_in_order(puzzle, grid.cells_round(self.inside))

    def _clue(self, cell: Cell) -> Clue:
        bit, direction = self.grid.corner(cell), self.arrows.get(cell)
        side = Colour.WHITE if bit & self.inside else Colour.BLACK
        arrow = Arrow(direction, self.number(cell, direction)) if direction else None
        return Clue(Colour.GREY if bit & self.grey else side, arrow)

    def _with_arrows(self, arrows: Mapping[Cell, Direction]) -> "Draft":
        return Draft(self.grid, self.inside, self.cells, self.grey, arrows)

    def _arrows_but(self, cells: Iterable[Cell]) -> dict[Cell, Direction]:
        arrows = dict(self.arrows)
        for cell in cells:
            arrows.pop(cell, None)
        return arrows


def beside(grid: Grid, cells: int) -> int:
    return (cells << 1 | cells >> 1 | cells << grid.stride | cells >> grid.stride) & grid.cells


@lru_cache(maxsize=4)  # one draft has the loop of the last, and nearly all its arrows
def _rays_over(grid: Grid, walls: Places) -> Callable[[tuple[Cell, Direction]], Ray]:
    @cache
    def ray(aim: tuple[Cell, Direction]) -> Ray:
        links = grid.ray(*aim)
        return Ray(links, (links & walls).bit_count(), aim[0])

    return ray


@lru_cache(maxsize=16)
def _bare(grid: Grid) -> Puzzle:
    return Puzzle(grid.width, grid.height, {})
