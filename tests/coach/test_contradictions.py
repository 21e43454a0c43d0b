"""A chain ends in trouble that can be seen on the board."""

import pytest

from castlewall.coach import Sheet
from castlewall.coach.folding import one_by_one
from castlewall.coach.narration import narrate
from castlewall.coach.techniques.plain import from_reason
from castlewall.logic import first, settle
from castlewall.logic.proof import proof
from tests.coach.audit import is_forced
from tests.support.pictures import picture


def played_out(text):
    """The steps from a broken picture to its clash, as the ladder finds them for a what-if."""
    drawn = picture(text)
    start = Sheet(drawn.walls, drawn.gaps, (), drawn.inside, drawn.outside).position(drawn.puzzle)
    trial = start.copy()
    trial.trail = []
    clash = first(settle(trial).clash)
    chain = [from_reason(*inference) for inference in proof(trial.trail, (clash, clash))]
    steps = narrate(start, chain, one_by_one)
    assert all(is_forced(drawn.puzzle, step) for step in steps)
    return steps


def test_a_wall_that_the_outside_cannot_reach_means_that_some_is_sealed_off():
    (step,) = played_out("""
        .   .   .   .   .   .   .
              i   i   i   i
        .   .   .   .   .   .   .
          i                   i
        .   .   .   .   .   .   .
          i         |         i
        .   .   .   .   .   .   .
              i   i   i   i
        .   .   .   .   .   .   .
    """)
    assert step.text == "But now part of the outside is sealed off from the edge."
    assert step.region == ((3, 3), (3, 4))


@pytest.mark.parametrize(
    ("middle", "below", "trouble"),
    [
        ("---", "i", "right of row 2, column 2 is wall between two corners that are both inside"),
        (" x ", "o", "right of row 2, column 2 is a hole"),
    ],
)
def test_a_corner_on_both_sides_is_told_as_trouble_at_a_link(middle, below, trouble):
    steps = played_out(f"""
        .   .   .   .
              i
        .   .{middle}.   .
              {below}
        .   .   .   .
    """)
    assert trouble in steps[-1].text
    assert steps[-1].contradiction.links == (((1, 1), (1, 2)),)
