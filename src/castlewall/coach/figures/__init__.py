"""The picture of each step: its cases, counts and lines, and only the marks that it uses."""

from dataclasses import replace

from castlewall.coach.evidence import Count, Pocket, Ring, Split, StraightLines, Turn, WholeBoard
from castlewall.coach.figures import counts, parity, suppositions
from castlewall.coach.finding import Finding
from castlewall.coach.steps import Figure, marks_of
from castlewall.logic import Places, Position
from castlewall.logic.reach import SideGraph

_PARTED = frozenset(
    form.format(side)
    for form in ("cut-off-from-{}", "{}-split", "{}-bottleneck")
    for side in ("inside", "outside")
)


def figure_of(
    before: Position, found: Finding, region: Places, known: Position, used: Places
) -> Figure:
    """`known` has the marks at the `used` places, of which the step itself may have made some."""
    if isinstance(found.evidence, StraightLines):
        used |= found.evidence.ends
    elif region:
        used = _round_region(before, found, region, used) & ~_behind_wall(known, region)
    marks = marks_of(before.grid, known.yes & used, known.no & used)
    return replace(_argument(before, found), marks=marks)


def _round_region(position: Position, found: Finding, region: Places, used: Places) -> Places:
    """The rim of either part proves that a side is split. Show that of the part that is shaded."""
    if found.kind not in _PARTED or used & ~found.premises & ~found.places:
        return used
    door = found.places if found.kind.endswith("bottleneck") else 0
    graph = SideGraph(position, "inside" in found.kind, door)
    if graph.reach(region) != region or region & ~graph.room:
        return used
    return used & graph.held | graph.rim(region) & ~door & ~position.grid.border


def _behind_wall(position: Position, region: Places) -> Places:
    """The corners round a region whose side goes without saying, as wall parts them from it."""
    grid = position.grid
    rim = grid.wall_round(region)
    return grid.corners_of_links(rim) & ~grid.corners_of_links(rim & ~position.yes) & ~region


def _argument(position: Position, found: Finding) -> Figure:
    match evidence := found.evidence:
        case Count():
            return counts.of_count(position, found, evidence)
        case Turn():
            return counts.of_turn(position, found)
        case WholeBoard():
            return counts.of_whole_board(position, found, evidence)
        case Ring():
            return parity.of_ring(position, evidence)
        case StraightLines():
            return parity.of_lines(position, found, evidence)
        case Pocket():
            return suppositions.of_pocket(position, found, evidence)
        case Split():
            return suppositions.of_split(position, found, evidence)
    if found.chain:
        return suppositions.of_what_if(position, found)
    if found.kind == "gate":
        return counts.of_gate(position, found)
    if found.kind == "ray-no-slack":
        return counts.of_room(position, found.rays[0])
    return Figure()
