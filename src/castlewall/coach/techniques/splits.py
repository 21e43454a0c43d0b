"""How a few marks, with the sides of corners that follow from them, would split a side."""

from collections.abc import Iterator
from typing import NamedTuple

from castlewall.coach.techniques.passages import parts
from castlewall.logic import Places, Position, first
from castlewall.logic.nearby import SIDES_FROM_LINKS
from castlewall.logic.position import Facts
from castlewall.logic.proof import proof
from castlewall.logic.reach import SideGraph
from castlewall.words import Message, message


class Split(NamedTuple):
    inside: bool
    by_wall: bool  # the part has no corner of that side yet, but a wall there needs one

    @property
    def words(self) -> Message:
        return {
            (True, False): message(
                "That would cut the shaded part off from the rest of the inside."
            ),
            (False, False): message(
                "That would seal the shaded part of the outside off from the edge."
            ),
            (True, True): message(
                "The inside could not reach the shaded part, where wall needs it on one hand."
            ),
            (False, True): message(
                "The outside could not reach the shaded part, where wall needs it on one hand."
            ),
        }[self.inside, self.by_wall]


def splits(position: Position, marks: Facts) -> Iterator[tuple[Split, Places, Places, Facts]]:
    """Each with the part that is cut off, its premises, and the new sides that it rests on."""
    laid = position.supposing(*marks)
    laid.trail = []
    while not laid.clash and laid.apply(SIDES_FROM_LINKS):
        pass
    for inside in () if laid.clash else (True, False):
        graph = SideGraph(laid, inside)
        cut_off = [(False, *part) for part in parts(graph)] or list(_round_wall(graph))
        for by_wall, part, anchors in cut_off:
            used = graph.rim(part) | anchors
            for inference in proof(laid.trail, (used & laid.yes, used & laid.no)):
                used |= inference.reason.premises
            new = used & position.undecided & position.grid.corners
            sides = new & laid.yes, new & laid.no
            yield Split(inside, by_wall), part, used & ~position.undecided, sides


def _round_wall(graph: SideGraph) -> Iterator[tuple[bool, Places, Places]]:
    """A wall that the side can reach on neither hand."""
    laid, grid = graph.position, graph.position.grid
    if graph.held:
        reached = graph.reach(graph.home)
        if wall := first(laid.yes & grid.links & ~grid.links_of_corners(reached)):
            yield True, graph.reach(grid.corners_of_links(wall)), wall | first(graph.home)
