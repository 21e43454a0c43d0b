"""How Penpa+ numbers the points of its lattice, and what its marks mean in Castle Wall."""

from dataclasses import dataclass

from castlewall.puzzle import Cell, Direction, Link, link

SUFFIXES = {"0": Direction.UP, "1": Direction.LEFT, "2": Direction.RIGHT, "3": Direction.DOWN}
CROSS = 98
BLACK_INK, WHITE_INK = 1, 7
PADDING = 2  # cells round every lattice


@dataclass(frozen=True, slots=True)
class Lattice:
    """All centres come first, then bottom right corners, bottom sides and right sides."""

    columns: int
    rows: int
    origin: Cell = (PADDING, PADDING)  # where the board's first cell lies

    @property
    def stride(self) -> int:
        return self.columns + 2 * PADDING

    @property
    def area(self) -> int:
        return self.stride * (self.rows + 2 * PADDING)

    def centre(self, cell: Cell) -> int:
        return (cell[0] + self.origin[0]) * self.stride + cell[1] + self.origin[1]

    def cell(self, point: int) -> Cell:
        row, column = divmod(point, self.stride)
        return row - self.origin[0], column - self.origin[1]

    def line(self, step: Link) -> str:
        """The key of a wall along this link."""
        return f"{self.centre(step[0])},{self.centre(step[1])}"

    def midpoint(self, step: Link) -> str:
        """The key of a cross on this link."""
        return str(self.centre(step[0]) + self.area * (3 if step[0][0] == step[1][0] else 2))

    def edge(self, a: Cell, b: Cell) -> str:
        """The key of the side between two neighbouring cells."""
        first, second = link(a, b)
        end = self.area + self.centre(first)
        return f"{end - (self.stride if first[0] == second[0] else 1)},{end}"


def beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + way.step[0], cell[1] + way.step[1]) for way in Direction]
