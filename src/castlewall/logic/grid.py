"""Where each corner and link of a board lives in one integer.

A *place* is a corner or a link, and a set of places is an integer with a bit for each. There are
three planes, each as large as the grid of corners: the corners, the links that run across, and
the links that run down. A link has the bit of the first of the two corners that it parts, and a
cell (which is no place) goes by its top left corner:

    p ---- down[p] ---- p+1
    |                    |
    across[p]   cell p   across[p+1]
    |                    |
    p+stride - down[p+stride]

Bits of the link planes that stand for no real link are gaps from the start.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from castlewall.puzzle import Cell, Corner, Direction, Link

Places = int


def each(places: Places) -> Iterator[Places]:
    """The places of a set, one at a time."""
    while places:
        yield (place := places & -places)
        places ^= place


def first(places: Places) -> Places:
    return places & -places


class Grid:
    """The geometry of one size of board. Get it from `grid_of`."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.stride = stride = width + 1
        self.across = stride * (height + 1)  # where each plane of links begins
        self.down = 2 * self.across
        self.corners = (1 << self.across) - 1
        self.everything = (1 << 3 * self.across) - 1
        self.cells = sum(((1 << width) - 1) << row * stride for row in range(height))
        self.dark = sum(  # the cells of one colour of a chessboard
            sum(1 << column for column in range(row % 2, width, 2)) << row * stride
            for row in range(height)
        )
        self.links = self.join(self.cells & self.cells << 1, self.cells & self.cells << stride)
        self.inner = self.cells & self.cells << 1 & self.cells << stride
        self.border = self.corners ^ self.inner
        self.off_board = self.everything ^ self.inner ^ self.links
        self._rays: dict[tuple[Cell, Direction], Places] = {}

    def join(self, across: int, down: int) -> Places:
        """The links of two planes as one set."""
        return across << self.across | down << self.down

    def corner(self, corner: Corner) -> Places:
        """The place of a corner, and the bit of the cell below and to the right of it."""
        return 1 << corner[0] * self.stride + corner[1]

    def link(self, link: Link) -> Places:
        (row, _), far = link
        return self.corner(far) << (self.across if row == far[0] else self.down)

    def of_links(self, links: Iterable[Link]) -> Places:
        return sum(map(self.link, set(links)))

    def corners_in(self, places: Places) -> list[Corner]:
        """The corners of a set. Given a set of cells, the cells."""
        return [divmod(bit.bit_length() - 1, self.stride) for bit in each(places & self.corners)]

    def links_in(self, places: Places) -> list[Link]:
        places &= self.links
        across = [((r, c - 1), (r, c)) for r, c in self.corners_in(places >> self.across)]
        down = [((r - 1, c), (r, c)) for r, c in self.corners_in(places >> self.down)]
        return sorted(across + down)

    def corners_of_cells(self, cells: int) -> Places:
        cells |= cells << 1
        return cells | cells << self.stride

    def links_of_cells(self, cells: int) -> Places:
        return (cells | cells << 1) << self.across | (cells | cells << self.stride) << self.down

    def cells_of_links(self, links: Places) -> int:
        across, down = links >> self.across & self.corners, links >> self.down
        return (across | across >> 1 | down | down >> self.stride) & self.cells

    def corners_of_links(self, links: Places) -> Places:
        """The corners on either side of these links."""
        across, down = links >> self.across & self.corners, links >> self.down
        return (across | across << self.stride | down | down << 1) & self.corners

    def links_of_corners(self, corners: Places) -> Places:
        """The links that pass right by these corners."""
        return self.join(corners | corners >> self.stride, corners | corners >> 1) & self.links

    def spread(self, corners: Places) -> Places:
        """These corners and their neighbours. What wraps round a row is all on the border."""
        up_and_down = corners << self.stride | corners >> self.stride
        return (corners | corners << 1 | corners >> 1 | up_and_down) & self.corners

    def wall_round(self, inside: Places) -> Places:
        """The links that part these corners from the rest."""
        return self.join(inside ^ inside >> self.stride, inside ^ inside >> 1) & self.links

    def inside_of(self, walls: Places) -> Places:
        """The corners within a closed wall: going down, each link across changes the side."""
        inside = (walls >> self.across & self.corners) << self.stride
        reach = self.stride
        while reach < self.across:
            inside ^= inside << reach & self.corners
            reach *= 2
        return inside

    def cells_round(self, inside: Places) -> tuple[Cell, ...]:
        """The wall round corners that are in one piece, clockwise from its first cell."""
        stride, sides = self.stride, f"{inside:0{self.across}b}"[::-1]
        # For each way on: the corners ahead of a cell, to the left and right, and the two turns.
        ways = {
            1: (1, stride + 1, -stride, stride),
            stride: (stride + 1, stride, 1, -1),
            -1: (stride, 0, stride, -stride),
            -stride: (0, 1, -1, 1),
        }
        start = sides.index("1") - stride - 1
        cells, at, step = [divmod(start, stride)], start + 1, 1
        left, right, to_left, to_right = ways[step]
        while at != start:
            cells.append(divmod(at, stride))
            if sides[at + right] == "0":
                left, right, to_left, to_right = ways[step := to_right]
            elif sides[at + left] == "1":
                left, right, to_left, to_right = ways[step := to_left]
            at += step
        return tuple(cells)

    def ray(self, cell: Cell, direction: Direction) -> Places:
        """The links along a ray, with the one out of the clue itself, so that it is never empty."""
        if (known := self._rays.get((cell, direction))) is None:
            row, column = cell
            cells = {
                Direction.LEFT: ((row, c) for c in range(column + 1)),
                Direction.RIGHT: ((row, c) for c in range(column + 1, self.width + 1)),
                Direction.UP: ((r, column) for r in range(row + 1)),
                Direction.DOWN: ((r, column) for r in range(row + 1, self.height + 1)),
            }[direction]
            plane = self.down if direction.step[0] else self.across
            known = self._rays[cell, direction] = sum(map(self.corner, cells)) << plane
        return known


@lru_cache(maxsize=16)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
