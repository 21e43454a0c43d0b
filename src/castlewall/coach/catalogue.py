"""The techniques that the coach knows, in the order in which it tries and teaches them."""

from collections.abc import Callable, Sequence

from castlewall.coach.finding import Finder, Finding
from castlewall.coach.reasons import GIVEN
from castlewall.coach.technique import Technique
from castlewall.coach.techniques import (
    counting,
    crossing_arrows,
    crossings,
    early_loop,
    either_way,
    fillings,
    odd_or_even,
    passages,
    plain,
    ray_and_sides,
    search,
    what_if,
    whole_board,
)
from castlewall.deadline import NEVER, Deadline
from castlewall.logic import Position

EVERY = (
    plain.LOOSE_END,
    plain.TWO_OR_NONE,
    plain.SIDES_DIFFER,
    plain.CORNER_SIDES,
    plain.RAY_NO_SLACK,
    plain.RAY_FULL,
    plain.SIDES_AGREE,
    plain.CUT_OFF,
    early_loop.EARLY_LOOP,
    passages.BOTTLENECK,
    counting.TWO_ARROWS,
    whole_board.WHOLE_BOARD,
    counting.RAY_MOST,
    counting.RAY_LEAST,
    counting.RAY_STRETCHES,
    crossing_arrows.CROSSING_ARROWS,
    crossings.EVEN_CROSSINGS,
    passages.WIDE_BOTTLENECK,
    either_way.EITHER_WAY,
    passages.GATE,
    ray_and_sides.RAY_BOTTLENECK,
    ray_and_sides.RAY_SPLIT,
    fillings.RAY_SIDES,
    odd_or_even.ODD_OR_EVEN,
    fillings.SIDE_BY_SIDE,
    what_if.WHAT_IF,
    what_if.WHAT_IF_DEEP,
    what_if.WHAT_IF_NESTED,
    search.SEARCH,
)
TECHNIQUES = {one.id: one for one in EVERY if one.lesson}  # those that can be learnt
_BY_KIND = {kind: one for one in EVERY for kind in (one.id, *one.reasons)}
_RANKS = {kind: EVERY.index(one) for kind, one in _BY_KIND.items()} | dict.fromkeys(GIVEN, -1)


def technique_of(kind: str) -> Technique:
    """By its id, or by one of the ladder's reasons."""
    return _BY_KIND[kind]


def rank(kind: str) -> int:
    """How hard a kind of finding is. What a clue says of its own cell is no technique at all."""
    return _RANKS[kind]


def hardest(findings: Sequence[Finding]) -> Finding:
    return max(findings, key=lambda finding: rank(finding.kind))


def patterns(
    deadline: Deadline = NEVER, up_to: str = EVERY[-1].id, *, supposing: bool = False
) -> list[Finder]:
    """The finders of all that is neither direct nor supposed. Some techniques share one."""
    known = EVERY[: rank(up_to) + 1]
    finders = (one.find for one in known if one.find and not (supposing and one.lists_cases))
    return [_timed(find, deadline) for find in dict.fromkeys(finders)]


def _timed(find: Callable[[Position, Deadline], list[Finding]], deadline: Deadline) -> Finder:
    return lambda position: find(position, deadline)
