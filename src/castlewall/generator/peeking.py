"""The ladder's steps on a position that agrees with a draft's answer.

No value has to be worked out and nothing can clash, so only the set of open places is followed.
That ends where `logic` does, and sooner.
"""

from functools import lru_cache

from castlewall.generator.draft import Draft
from castlewall.logic import Grid, Places, Position
from castlewall.logic.position import NO_CLUES
from castlewall.logic.reach import SideGraph, bottlenecks


def left_open(draft: Draft, position: Position) -> Places:
    """Take direct steps until there is none left, and give the places that are undecided."""
    grid, walls, free = draft.grid, draft.walls, position.undecided
    answer, rays = draft.inside | walls, [ray.links for ray in position.rays]
    before = 0
    while free != before:
        before = free = _by_cells_and_corners(draft, free)
        unfinished = []
        for links in rays:
            if links := links & free:
                if links & walls in (0, links):  # it is full, or has no slack
                    free ^= links
                else:
                    unfinished.append(links)
        rays = unfinished
        if free and free == before:
            free ^= _cut_off(grid, answer, free)
    known = grid.everything ^ free
    position.yes = known & answer
    position.no = known ^ position.yes
    return free


def pass_bottleneck(draft: Draft, position: Position) -> bool:
    """Settle the first corner that a side must have to stay in one piece, if there is any."""
    corner = _bottleneck(draft.grid, draft.inside | draft.walls, position.undecided)
    if corner & draft.inside:
        position.yes |= corner
    else:
        position.no |= corner
    return bool(corner)


def _by_cells_and_corners(draft: Draft, free: Places) -> Places:
    grid, unvisited = draft.grid, draft.grid.cells ^ draft.visited
    stride = grid.stride
    corners, left, up = free & grid.corners, free >> grid.across & grid.corners, free >> grid.down
    walls_left, walls_up = draft.walls >> grid.across, draft.walls >> grid.down
    while True:
        # An open link has an open corner beside it.
        left &= corners | corners >> stride
        up &= corners | corners >> 1
        old_corners, old_left, old_up = corners, left, up
        # Both its cells have a second open link, and do not have their two walls yet.
        right, down = left >> 1, up >> stride
        cells = left & right | up & down | (left | right) & (up | down)
        level, upright = left & walls_left, up & walls_up
        cells &= unvisited | level | level >> 1 | upright | upright >> stride
        left &= cells & cells << 1
        up &= cells & cells << stride
        # An open corner has no known link to a known corner.
        corners &= (left | corners >> stride) & (left | corners) << stride
        corners &= (up | corners >> 1) & (up | corners) << 1
        if corners == old_corners and left == old_left and up == old_up:
            return corners | left << grid.across | up << grid.down


@lru_cache(maxsize=256)  # the solves of one draft and the next pass through the same positions
def _cut_off(grid: Grid, answer: Places, free: Places) -> Places:
    position, lost = _position(grid, answer, free), 0
    for inside in (True, False):
        graph = SideGraph(position, inside)
        # The answer joins all that a side holds, so the walk can start from all of that at once.
        lost |= graph.held and graph.room ^ graph.reach(graph.held)
    return lost


@lru_cache(maxsize=256)
def _bottleneck(grid: Grid, answer: Places, free: Places) -> Places:
    position = _position(grid, answer, free)
    for inside, side in ((True, answer), (False, grid.everything ^ answer)):
        for corner, _ in bottlenecks(position, inside, side):
            return corner
    return 0


def _position(grid: Grid, answer: Places, free: Places) -> Position:
    known = grid.everything ^ free
    return Position(NO_CLUES, grid, [], yes := known & answer, known ^ yes)
