"""The picture of each step: its cases, counts and lines, and only the marks that it uses."""

from dataclasses import replace

from castlewall.coach.finding import Finding
from castlewall.coach.labels import compared, label
from castlewall.coach.reasons import CUT_OFF, NARROWS, SPLIT
from castlewall.coach.steps import Figure, Page, marks_of
from castlewall.coach.techniques.stretches import stretches
from castlewall.coach.wording import what_ifs
from castlewall.coach.wording.names import sentences
from castlewall.coach.wording.places_to_try import why_here
from castlewall.logic import Places, Position
from castlewall.logic.reach import SideGraph
from castlewall.puzzle import Cell

_PARTED = CUT_OFF | SPLIT | NARROWS


def figure_of(
    before: Position, found: Finding, region: Places, known: Position, used: Places
) -> Figure:
    """`known` has the marks at the `used` places, of which the step itself may have made some."""
    if found.evidence and (shown := found.evidence.shown(used)) is not None:
        used = shown
    elif region:
        used = _round_region(before, found, region, used) & ~_behind_wall(known, region)
    marks = marks_of(before.grid, known.yes & used, known.no & used)
    return replace(_argument(before, found), marks=marks)


def _round_region(position: Position, found: Finding, region: Places, used: Places) -> Places:
    """The rim of either part proves that a side is split. Show that of the part that is shaded."""
    if found.kind not in _PARTED or used & ~found.premises & ~found.places:
        return used
    door = found.places if found.kind in NARROWS else 0
    graph = SideGraph(position, _PARTED[found.kind], door)
    if graph.reach(region) != region or region & ~graph.room:
        return used
    return used & graph.held | graph.rim(region) & ~door & ~position.grid.border


def _behind_wall(position: Position, region: Places) -> Places:
    """The corners round a region whose side goes without saying, as wall parts them from it."""
    grid = position.grid
    rim = grid.wall_round(region)
    return grid.corners_of_links(rim) & ~grid.corners_of_links(rim & ~position.yes) & ~region


def _argument(position: Position, found: Finding) -> Figure:
    if found.evidence:
        return found.evidence.figure(position, found)
    if found.chain:
        return _of_what_if(position, found)
    return _of_room(position, found.rays[0]) if found.kind == "ray-no-slack" else Figure()


def _of_what_if(position: Position, found: Finding) -> Figure:
    """The chain goes between its one page and its ending."""
    grid = position.grid
    why, cells = why_here(position, found)
    text = sentences(why, what_ifs.opening(grid, found))
    opening = Page(str(text), marks_of(grid, *found.supposed), cells=cells)
    ending = sentences(what_ifs.CANNOT_BE, what_ifs.likewise(found))
    return Figure(pages=(opening,), ending=str(ending))


def _of_room(position: Position, clue: Cell) -> Figure:
    """The open stretches of a ray, against what it needs."""
    ray = position.ray_of(clue)
    runs = [stretch.links for stretch in stretches(position, ray.links)]
    room = compared([run.bit_count() for run in runs], position.need(ray))
    labels = tuple(label(position.grid, run, run.bit_count()) for run in runs)
    return Figure(labels=labels, sum=room) if room else Figure()
