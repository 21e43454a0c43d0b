"""The numbers together can ask for every cell that the wall could visit."""

from castlewall.coach.evidence import WholeBoard
from castlewall.coach.finding import MOST_WALLS, Finding
from castlewall.logic import Places, Position, each, first
from castlewall.logic.length import Length
from castlewall.logic.position import Ray


def whole_board(position: Position) -> list[Finding]:
    """No other link is wall, and a cell with only two links left takes both."""
    grid, length = position.grid, Length.of(position)
    if length.least < length.most or not length.rays:
        return []
    walls = needed = 0
    if length.least > length.most:
        walls = gaps = first(length.rays[0].links & position.undecided)
    elif not (gaps := length.uncounted):
        walls, needed = _cells_to_visit(position, length.visited)
    if not walls | gaps:
        return []
    rays = _rays_to_show(position, length)
    numbers = sum(ray.number for ray in rays)
    dark, light = length.dark.bit_count(), length.light.bit_count()
    cells = tuple(grid.corners_in(needed))
    count = WholeBoard(numbers, length.least - numbers, max(dark, light), min(dark, light))
    shut = grid.cells ^ length.dark ^ length.light | needed
    premises = grid.links_of_cells(shut) & position.no | position.yes & ~length.counted
    clues = tuple(sorted(ray.cell for ray in rays))
    return [Finding("whole-board", walls, gaps, premises & grid.links, count, cells, clues)]


def _rays_to_show(position: Position, length: Length) -> list[Ray]:
    """With the finished rays too, if the numbers then come to the whole wall by themselves."""
    rays, counted = list(length.rays), length.counted
    for ray in sorted(position.rays, key=lambda ray: -ray.number):
        if not ray.links & (position.undecided | counted & position.yes):
            rays.append(ray)
            counted |= ray.links
    return rays if sum(ray.number for ray in rays) == length.least else list(length.rays)


def _cells_to_visit(position: Position, visited: int) -> tuple[Places, int]:
    """The links of cells that have just two left, and those cells."""
    grid, walls, cells = position.grid, 0, 0
    for cell in each(visited & ~grid.cells_of_links(position.yes)):
        room = grid.links_of_cells(cell) & position.undecided
        if room.bit_count() == 2 and (walls | room).bit_count() <= MOST_WALLS:
            walls, cells = walls | room, cells | cell
    return walls, cells
