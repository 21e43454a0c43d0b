"""The odd-or-even argument."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from castlewall.deadline import NEVER
from castlewall.exact import Verdict, solve
from castlewall.exact.parity import odd_or_even
from castlewall.formats import parse
from castlewall.logic import opening, settle
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle
from tests.support.corpus import corpus
from tests.support.exhaustive import answers
from tests.support.full_boards import full_board, off_by_one
from tests.support.random_boards import small_boards


def rows_counted(side, numbers):
    arrows = (Arrow(Direction.RIGHT, number) for number in numbers)
    return Puzzle(side, side, {(r, 0): Clue(Colour.GREY, one) for r, one in enumerate(arrows)})


@settings(max_examples=80)
@given(small_boards())
def test_what_it_finds_holds_in_every_answer(puzzle):
    position = settle(opening(puzzle))
    if not position.clash:
        grid, (yes, no) = position.grid, odd_or_even(position, NEVER)
        for walls in map(grid.of_links, answers(puzzle)):
            true = walls | grid.inside_of(walls)
            assert (yes & ~true, no & true) == (0, 0)


@pytest.mark.parametrize("side", [21, 100])
def test_no_loop_has_an_odd_number_of_links_across(side):
    assert solve(rows_counted(side, [7] * 21 + [0] * (side - 21)), 30).verdict == Verdict.NONE


@pytest.mark.parametrize(("first", "is_wall"), [(3, True), (2, False)])
def test_the_one_link_across_that_no_ray_counts_makes_them_even(first, is_wall):
    puzzle = rows_counted(6, [first, 2, 2, 2, 2])
    blocked = {(5, column): Clue(Colour.GREY) for column in range(4)}
    position = settle(opening(replace(puzzle, clues=puzzle.clues | blocked)))
    last = position.grid.link(((5, 4), (5, 5)))
    assert last & position.undecided
    found = settle(position.supposing(*odd_or_even(position, NEVER)))
    assert last & (found.yes if is_wall else found.no)


def test_a_full_board_with_one_number_changed_has_no_answer():
    assert {solve(one, 30).verdict for one in off_by_one(full_board(16, 1))} == {Verdict.NONE}


@pytest.mark.parametrize(
    "entry", [one for one in corpus("links") if (one.values[0] or {}).get("verdict") is None]
)
def test_and_so_has_the_published_one(entry):
    assert {solve(one, 30).verdict for one in off_by_one(parse(entry["text"]))} == {Verdict.NONE}
