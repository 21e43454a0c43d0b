"""Everything that the coach can see without supposing anything, easiest first."""

from collections.abc import Sequence
from functools import partial

from castlewall.coach.finding import Finder, Finding
from castlewall.coach.techniques.counting import one_arrow, two_arrows
from castlewall.coach.techniques.crossing_arrows import crossing_arrows
from castlewall.coach.techniques.crossings import even_crossings
from castlewall.coach.techniques.early_loop import early_loop
from castlewall.coach.techniques.passages import bottleneck, gate, wide_bottleneck
from castlewall.coach.techniques.plain import cut_off, full_rays, ray_without_slack
from castlewall.coach.techniques.ray_and_sides import ray_bottleneck, ray_split
from castlewall.coach.techniques.whole_board import whole_board
from castlewall.deadline import NEVER, Deadline
from castlewall.logic import Position

DIRECT: tuple[Finder, ...] = (full_rays, ray_without_slack, cut_off)


def patterns(deadline: Deadline) -> tuple[Finder, ...]:
    """Those that can take seconds on a large board look at the clock."""
    return (
        early_loop,
        bottleneck,
        partial(two_arrows, deadline=deadline),
        whole_board,
        partial(one_arrow, deadline=deadline),
        crossing_arrows,
        even_crossings,
        *(
            partial(f, deadline=deadline)
            for f in (wide_bottleneck, gate, ray_bottleneck, ray_split)
        ),
    )


PATTERNS = patterns(NEVER)


def first_found(position: Position, finders: Sequence[Finder]) -> list[Finding]:
    return next(filter(None, (find(position) for find in finders)), [])
