"""The two ends of a strand may not meet while there is other wall."""

from castlewall.coach.evidence import Strand
from castlewall.coach.finding import Finding
from castlewall.logic import Places, Position, each, first


def early_loop(position: Position) -> list[Finding]:
    """
    .---.   .        .---.   .
    |   |   |   ->   |   |   |
    .   .   .        . x .   .
    """
    grid = position.grid
    walls, ends = position.yes & grid.links, loose_ends(position)
    for end in each(ends):
        for link in each(grid.links_of_cells(end) & position.undecided):
            way, sides, far = _corridor(position, end, link, ends)
            if far <= end or not far & ends:
                continue
            strand = _strand(position, end)
            if grid.cells_of_links(strand) & far and strand != walls:
                cells = tuple(grid.corners_in(end | far))
                evidence = Strand(strand, bool(sides))
                premises = strand | sides | first(walls ^ strand)
                return [Finding("early-loop", 0, way, premises, evidence, cells)]
    return []


def loose_ends(position: Position) -> int:
    """The cells with one link of wall. None has three, so an odd number means one."""
    grid = position.grid
    across, down = position.yes >> grid.across & grid.corners, position.yes >> grid.down
    return (across ^ across >> 1 ^ down ^ down >> grid.stride) & grid.cells


def _corridor(position: Position, cell: int, link: Places, ends: int) -> tuple[Places, Places, int]:
    """The links up to the next choice or loose end, the gaps that hem them in, and that cell."""
    grid = position.grid
    way, sides = link, 0
    while True:
        cell ^= grid.cells_of_links(link)
        around = grid.links_of_cells(cell)
        link = around & position.undecided & ~way
        if cell & ends or link.bit_count() != 1:
            return way, sides, cell
        way |= link
        sides |= around & position.no


def _strand(position: Position, cell: int) -> Places:
    grid, strand = position.grid, 0
    while (longer := grid.links_of_cells(cell) & position.yes) != strand:
        strand, cell = longer, grid.cells_of_links(longer)
    return strand
