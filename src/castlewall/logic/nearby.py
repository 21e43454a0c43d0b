"""The direct rules that look no further than one cell or one ray.

In the pictures a dot is a cell, `---` and `|` are wall, `x` is a gap, and `i` and `o` are corners
inside and outside. Each rule holds in every direction. A shift by 1 looks along a row, and a shift
by `stride` down a column.
"""

from itertools import islice

from castlewall.logic.grid import Places, each
from castlewall.logic.position import Facts, Position, Reason, Rule
from castlewall.puzzle import Colour


def _find_clue_sides(position: Position) -> Facts:
    """No wall enters a clue, and the corners of a white or black one are on its side.

    .   .   .        .   .   .
                       i x i
    .   W   .   ->   . x W x .
                       i x i
    .   .   .        .   .   .
    """
    grid = position.grid
    cells = dict.fromkeys(Colour, 0)
    for cell, clue in position.puzzle.clues.items():
        cells[clue.colour] |= grid.corner(cell)
    gaps = grid.links_of_cells(sum(cells.values()))
    inside, outside = (grid.corners_of_cells(cells[c]) for c in (Colour.WHITE, Colour.BLACK))
    return inside, outside | gaps


def _why_clue_side(position: Position, place: Places, value: bool) -> Reason:
    grid, clues = position.grid, position.puzzle.clues
    if place > grid.corners:
        beside = grid.corners_in(grid.cells_of_links(place))
        return Reason("clue-blocks", 0, next(cell for cell in beside if cell in clues))
    ((row, column),) = grid.corners_in(place)
    around = ((r, c) for r in (row - 1, row) for c in (column - 1, column))
    colour = Colour.WHITE if value else Colour.BLACK
    return Reason(
        "clue-side", 0, next(c for c in around if c in clues and clues[c].colour == colour)
    )


def _find_links(position: Position) -> Facts:
    """A link is wall exactly when the corners on either side of it differ.

      i            i            i            i
    .   .   ->   .---.        .   .   ->   . x .
      o            o            i            i
    """
    grid = position.grid
    stride, across, down = grid.stride, grid.across, grid.down
    inside = position.yes & grid.corners
    known = inside | position.no & grid.corners
    between = (known & known >> stride) << across | (known & known >> 1) << down
    walls = between & ((inside ^ inside >> stride) << across | (inside ^ inside >> 1) << down)
    return walls, between ^ walls


def _why_link(position: Position, place: Places, value: bool) -> Reason:
    return Reason("sides-differ" if value else "sides-agree", position.grid.corners_of_links(place))


def _find_sides(position: Position) -> Facts:
    """The side changes over a wall, and stays over a gap.

      i            i            i            i
    .---.   ->   .---.        . x .   ->   . x .
                   o                         i
    """
    grid, yes, no = position.grid, position.yes, position.no
    stride, corners = grid.stride, grid.corners
    inside, outside = yes & corners, no & corners
    wall, gap = yes >> grid.across, no >> grid.across
    in_next, out_next = inside >> stride, outside >> stride
    new_inside = (outside & wall | inside & gap) << stride | out_next & wall | in_next & gap
    new_outside = (inside & wall | outside & gap) << stride | in_next & wall | out_next & gap
    wall, gap = yes >> grid.down, no >> grid.down
    in_next, out_next = inside >> 1, outside >> 1
    new_inside |= (outside & wall | inside & gap) << 1 | out_next & wall | in_next & gap
    new_outside |= (inside & wall | outside & gap) << 1 | in_next & wall | out_next & gap
    return new_inside & corners, new_outside & corners


def _why_side(position: Position, place: Places, value: bool) -> Reason:
    grid, yes, no = position.grid, position.yes, position.no
    same, opposite = (yes, no) if value else (no, yes)
    for link in each(grid.links_of_corners(place)):
        beyond = grid.corners_of_links(link) ^ place
        if link & no and beyond & same:
            return Reason("over-gap", link | beyond)
        if link & yes and beyond & opposite:
            return Reason("over-wall", link | beyond)
    raise AssertionError("the rule did not find this fact")


def _find_cell_links(position: Position) -> Facts:
    """A cell has two links or none, so the other three links of a cell can decide the fourth.

    one way on                  no branch                   dead end
        |              |            |              |            x              x
    . x .   .  ->  . x .---.    .---.   .  ->  .---. x .    . x .   .  ->  . x . x .
        x              x                           x            x              x
    """
    grid, yes, no = position.grid, position.yes, position.no
    stride, cells = grid.stride, grid.cells
    left, up = yes >> grid.across & grid.corners, yes >> grid.down
    right, down = left >> 1, up >> stride
    no_left, no_up = no >> grid.across & grid.corners, no >> grid.down
    no_right, no_down = no_left >> 1, no_up >> stride

    # Of each pair of opposite links: whether one is wall or both are, and the same for gaps.
    level, both_level = left | right, left & right
    upright, both_upright = up | down, up & down
    level_gap, level_gaps = no_left | no_right, no_left & no_right
    upright_gap, upright_gaps = no_up | no_down, no_up & no_down
    two_walls = both_level | both_upright | level & upright
    three_gaps = level_gaps & upright_gap | upright_gaps & level_gap
    ends = (level | upright) ^ two_walls

    walls, gaps = 0, (grid.links_of_cells((two_walls | three_gaps) & cells) | yes) ^ yes
    if one_way := ends & (level_gaps | upright_gaps | level_gap & upright_gap):
        walls = (grid.links_of_cells(one_way & cells) | no) ^ no
        if (
            no_way := one_way & three_gaps
        ):  # each of its links clashes, as does each wall of a branch
            walls |= (clash := grid.links_of_cells(no_way & cells))
            gaps |= clash
    if branches := both_level & upright | both_upright & level:
        gaps |= grid.links_of_cells(branches & cells)
    return walls, gaps


def _why_cell_link(position: Position, place: Places, value: bool) -> Reason:
    grid = position.grid
    for bit in each(grid.cells_of_links(place)):
        (cell,) = grid.corners_in(bit)
        others = grid.links_of_cells(bit) ^ place
        walls, gaps = others & position.yes, others & position.no
        if value and walls and gaps.bit_count() == 2:
            return Reason("one-way-on", others, cell)
        if not value and walls.bit_count() >= 2:
            return Reason("no-branch", _some(walls, 2), cell)
        if not value and gaps == others:
            return Reason("dead-end", others, cell)
    raise AssertionError("the rule did not find this fact")


def _find_ray_links(position: Position) -> Facts:
    """A ray that has its number takes no more wall; one with no slack takes all that it can.

    1>  .---.   .   .   ->   1>  .---. x . x .

    2>  .   . x .   .   ->   2>  .---. x .---.
    """
    yes, no = position.yes, position.no
    walls = gaps = 0
    for links, number, _ in position.rays_at_limit():
        drawn, room = links & yes, links & no ^ links
        if (count := drawn.bit_count()) >= number:
            gaps |= links ^ drawn if count == number else links
        if (count := room.bit_count()) <= number:
            walls |= room if count == number else links
    return walls, gaps


def _why_ray_link(position: Position, place: Places, value: bool) -> Reason:
    for links, number, cell in position.rays:
        if links & place:
            others = links ^ place
            if not value and (others & position.yes).bit_count() >= number:
                return Reason("ray-full", _some(others & position.yes, number), cell)
            if value and (others & ~position.no).bit_count() < number:
                return Reason("ray-no-slack", others & position.no, cell)
    raise AssertionError("the rule did not find this fact")


def _some(places: Places, count: int) -> Places:
    return sum(islice(each(places), count))


CLUE_SIDES = Rule(_find_clue_sides, _why_clue_side)
LINKS_FROM_SIDES = Rule(_find_links, _why_link)
SIDES_FROM_LINKS = Rule(_find_sides, _why_side)
CELL_LINKS = Rule(_find_cell_links, _why_cell_link)
RAY_LINKS = Rule(_find_ray_links, _why_ray_link)
