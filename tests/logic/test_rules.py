"""Each rule, as a picture before and a picture after one use of it."""

import pytest

from castlewall.logic import Position, each, opening, settle
from castlewall.logic.nearby import (
    CELL_LINKS,
    CLUE_SIDES,
    LINKS_FROM_SIDES,
    RAY_LINKS,
    SIDES_FROM_LINKS,
)
from castlewall.logic.reach import BOTTLENECK, INSIDE_IS_WHOLE, OUTSIDE_IS_WHOLE
from castlewall.logic.what_if import shortest_refutation
from tests.support.pictures import picture


def position_of(text):
    drawn = picture(text)
    position = Position.blank(drawn.puzzle)
    grid = position.grid
    position.yes |= grid.of_links(drawn.walls) | sum(map(grid.corner, drawn.inside))
    position.no |= grid.of_links(drawn.gaps) | sum(map(grid.corner, drawn.outside))
    return position


def side_by_side(text):
    halves = [line.split("=>") if "=>" in line else line.split("::") for line in text.split("\n")]
    return ["\n".join(half[side] for half in halves if len(half) == 2) for side in (0, 1)]


CASES = {
    "a clue blocks, and gives its corners its side": (
        CLUE_SIDES,
        {"clue-blocks", "clue-side"},
        """
        .   .   .   .   G  ::  .   .   .   . x G
                           ::    i x i         x
        .   W   .   .   .  =>  . x W x .   .   .
                           ::    i x i       o x
        .   .   .   .   B  ::  .   .   .   . x B
        """,
    ),
    "wall runs between inside and outside, and nowhere else": (
        LINKS_FROM_SIDES,
        {"sides-differ", "sides-agree"},
        """
        .   .   .   .  ::  .---.---. x .
          i   i   o    =>  | i x i | o x
        .   .   .   .  ::  .---.---. x .
        """,
    ),
    "the side changes over a wall and stays over a gap": (
        SIDES_FROM_LINKS,
        {"over-wall", "over-gap"},
        """
        .---.   . x .  ::  .---.   . x .
                       =>    i       o
        .   .   .   .  ::  .   .   .   .
        """,
    ),
    "a loose end with one way on takes it": (
        CELL_LINKS,
        {"one-way-on"},
        """
        .---.   .   .  ::  .---.   .   .
                       =>  |
        .   .   .   .  ::  .   .   .   .
        """,
    ),
    "a cell with two links takes no third": (
        CELL_LINKS,
        {"no-branch"},
        """
        .   .---.---.   .  ::  .   .---.---.   .
                           =>          x
        .   .   .   .   .  ::  .   .   .   .   .
        """,
    ),
    "the wall keeps out of a dead end": (
        CELL_LINKS,
        {"dead-end"},
        """
        . x .   .  ::  . x .   .
                   =>  x
        .   .   .  ::  .   .   .
        """,
    ),
    "a full ray takes no more wall": (
        RAY_LINKS,
        {"ray-full"},
        """
        B1> .---.   .   .  =>  B1> .---. x . x .
        """,
    ),
    "a ray with no slack takes all that it can": (
        RAY_LINKS,
        {"ray-no-slack"},
        """
        B2> .   . x .   .  =>  B2> .---. x .---.
        """,
    ),
    "a corner that cannot reach the inside is outside": (
        INSIDE_IS_WHOLE,
        {"cut-off-from-inside"},
        """
        .   .   .   .   .  ::  .   .   .   .   .
          i       o        =>    i       o   o
        .   .   .   .   .  ::  .   .   .   .   .
        """,
    ),
    "a corner that cannot reach the border is inside": (
        OUTSIDE_IS_WHOLE,
        {"cut-off-from-outside"},
        """
        .   .   .   .  ::  .   .   .   .
              i        ::        i
        .   .   .   .  ::  .   .   .   .
          i       i    =>    i   i   i
        .   .   .   .  ::  .   .   .   .
              i        ::        i
        .   .   .   .  ::  .   .   .   .
        """,
    ),
    "the only way between two parts of the inside is inside": (
        BOTTLENECK,
        {"inside-bottleneck"},
        """
        .   .   .   .  ::  .   .   .   .
          i       i    ::    i   i   i
        .   .   .   .  =>  .   .   .   .
              o        ::        o
        .   .   .   .  ::  .   .   .   .
        """,
    ),
    "the only way out to the border is outside": (
        BOTTLENECK,
        {"outside-bottleneck"},
        """
        .   .   .   .  ::  .   .   .   .
          i   i   i    ::    i   i   i
        .   .   .   .  ::  .   .   .   .
          i   o   i    =>    i   o   i
        .   .   .   .  ::  .   .   .   .
          i       i    ::    i   o   i
        .   .   .   .  ::  .   .   .   .
        """,
    ),
}


@pytest.mark.parametrize(("rule", "techniques", "pictures"), CASES.values(), ids=CASES)
def test_rule(rule, techniques, pictures):
    before, after = map(position_of, side_by_side(pictures))
    if rule is RAY_LINKS:  # a picture has no room for the gap right beside an arrow
        before.no |= before.grid.link(((0, 0), (0, 1)))
        after.no |= after.grid.link(((0, 0), (0, 1)))
    position = before.copy()
    assert position.apply(rule)
    assert (position.yes, position.no) == (after.yes, after.no)
    new = before.undecided & ~position.undecided
    assert {rule.why(before, p, bool(p & after.yes)).technique for p in each(new)} == techniques


def test_a_board_with_no_room_for_an_inside_clashes():
    assert settle(opening(picture(".   B\n\n.   .").puzzle)).clash


def test_a_what_if_settles_what_direct_steps_cannot():
    drawn = picture("""
        .   .   B1v .

        .---.---.---.
        |           |
        .---.   .---.
            |   |
        B1^ .---.   B1<
    """)
    position = settle(opening(drawn.puzzle))
    assert position.undecided and not position.apply(BOTTLENECK)
    while position.undecided:
        if not position.apply(BOTTLENECK):
            position.apply(shortest_refutation(position).as_rule())
        settle(position)
    assert set(position.walls) == drawn.walls
