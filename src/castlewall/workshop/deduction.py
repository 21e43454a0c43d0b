"""How far the ladder of tiers gets on a draft, where it starts, and where it is hardest."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from castlewall.deadline import Deadline
from castlewall.exact import Result, Verdict
from castlewall.logic import Climb, Grade, Places, Tier, settle
from castlewall.logic.direct import NEARBY
from castlewall.logic.position import RuleUse
from castlewall.logic.reach import BOTTLENECK
from castlewall.puzzle import Cell, Link, Puzzle, link
from castlewall.workshop.shared import known_in

_MOST_OPEN = 10_000  # corners and links: what-ifs are tried side by side, each on its own board


@dataclass(frozen=True, slots=True)
class HardStep:
    """The cells round the corner or link that a step decides, and the links it goes through."""

    tier: Tier
    cells: tuple[Cell, ...]
    links: frozenset[Link]


@dataclass(frozen=True, slots=True)
class Deduction:
    walls: frozenset[Link]
    gaps: frozenset[Link]
    undecided: int  # how many links are left
    grade: Grade | None  # only a puzzle with one answer has a grade
    opening: frozenset[Link]  # every wall that can be drawn at the first moment when any can
    hardest: HardStep | None  # the longest what-if, or else the first bottleneck


def deduce(puzzle: Puzzle, result: Result, deadline: Deadline) -> tuple[Deduction, bool]:
    climb, complete = Climb.start(puzzle, recorded=True), False
    with suppress(TimeoutError):
        if settle(climb.position).undecided.bit_count() <= _MOST_OPEN:
            climb.run(result.solution, deadline)
            complete = True
    position, trail = climb.position, climb.position.trail or []
    known = known_in(position)
    graded = position.finished or (complete and result.verdict == Verdict.UNIQUE)
    return Deduction(
        _turned_back(climb, position.yes),
        _turned_back(climb, position.grid.of_links(known.gaps)),
        (position.undecided & position.grid.links).bit_count(),
        climb.grade if graded else None,
        _turned_back(climb, _opening(trail)),
        _hardest(climb, trail),
    ), complete


def _opening(trail: Sequence[RuleUse]) -> Places:
    for _, before, walls, _ in trail:
        if walls & before.grid.links:
            for rule in NEARBY:
                walls |= rule.find(before.copy())[0]
            return walls
    return 0


def _hardest(climb: Climb, trail: Sequence[RuleUse]) -> HardStep | None:
    if climb.what_ifs:
        what_if = max(climb.what_ifs, key=lambda refutation: refutation.length)
        chain = sum({what_if.place, *(inference.place for inference in what_if.chain)})
        return HardStep(Tier.WHAT_IF, _round(climb, what_if.place), _turned_back(climb, chain))
    for rule, _, yes, no in trail:
        if rule is BOTTLENECK:
            return HardStep(Tier.BOTTLENECK, _round(climb, yes | no), frozenset())
    return None


def _round(climb: Climb, place: Places) -> tuple[Cell, ...]:
    grid = climb.position.grid
    cells = grid.cells_of_links(grid.links_of_corners(place & grid.corners) or place)
    return tuple(sorted(_back(climb, cell) for cell in grid.corners_in(cells)))


def _turned_back(climb: Climb, places: Places) -> frozenset[Link]:
    links = climb.position.grid.links_in(places)
    return frozenset(link(_back(climb, a), _back(climb, b)) for a, b in links)


def _back(climb: Climb, cell: Cell) -> Cell:
    """Where a cell of the board that the ladder has turned lies on the setter's."""
    grid = climb.position.grid
    return climb.orientation.inverse().cell(cell, grid.width, grid.height)
