import pytest
from hypothesis import given, settings

from castlewall.exact import Verdict, solve
from castlewall.puzzle import Colour, Puzzle
from tests.support.exhaustive import answers
from tests.support.random_boards import small_boards

VERDICTS = (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)


def assert_agrees_with_exhaustive_search(puzzle):
    every = answers(puzzle)
    result = solve(puzzle)
    found = {solution.links for solution in (result.solution, result.other) if solution}
    assert result.verdict == VERDICTS[min(len(every), 2)]
    assert len(found) == min(len(every), 2)
    assert found <= set(every)


@pytest.mark.parametrize(("side", "loops"), [(1, 0), (2, 1), (3, 13), (4, 213)])
def test_exhaustive_search_counts_the_loops_of_an_empty_grid(side, loops):
    assert len(set(answers(Puzzle(side, side, {})))) == loops  # OEIS A140517


@settings(max_examples=150, deadline=None)
@given(small_boards())
def test_agrees_with_exhaustive_search(puzzle):
    assert_agrees_with_exhaustive_search(puzzle)


@settings(max_examples=100, deadline=None)
@given(small_boards(colours=(Colour.BLACK, Colour.GREY)))
def test_agrees_with_exhaustive_search_with_no_white_clue(puzzle):
    assert_agrees_with_exhaustive_search(puzzle)


@pytest.mark.parametrize("width", range(1, 5))
@pytest.mark.parametrize("height", range(1, 5))
def test_agrees_with_exhaustive_search_with_no_clue(width, height):
    assert_agrees_with_exhaustive_search(Puzzle(width, height, {}))
