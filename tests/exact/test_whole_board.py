"""Boards whose numbers add up to their free cells."""

import pytest

from castlewall.exact import Verdict, solve
from castlewall.logic import opening
from castlewall.logic.length import Length
from castlewall.puzzle import ORIENTATIONS
from castlewall.rules import check
from tests.support.exhaustive import answers
from tests.support.full_boards import full_board
from tests.support.pictures import picture

MOVES = [None, ((2, 0), (0, 3)), ((1, 0), (4, 0)), ((2, 0), (4, 0)), ((0, 3), (0, 5))]


@pytest.mark.parametrize("moved", MOVES)
def test_the_count_agrees_with_exhaustive_search(moved, monkeypatch):
    monkeypatch.setattr("castlewall.exact.formula._FEW_CORNERS", 0)
    for seed, way in enumerate(ORIENTATIONS):
        puzzle = way.puzzle(full_board(6, seed, moved))
        every, result = answers(puzzle, 2), solve(puzzle)
        assert result.verdict == (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)[len(every)]
        assert not result.solution or check(puzzle, result.solution.links) == []


@pytest.mark.parametrize(
    ("moved", "verdict"),
    [(None, Verdict.MULTIPLE), (((3, 0), (0, 5)), Verdict.NONE), (((3, 0), (6, 0)), Verdict.NONE)],
    ids=["a tour", "an odd number of links across", "rows that cannot feed each other"],
)
def test_a_17x17_that_plain_search_cannot_settle(moved, verdict):
    puzzle = full_board(16, 1, moved)
    result = solve(puzzle, timeout=30)
    assert result.verdict == verdict
    assert all(check(puzzle, one.links) == [] for one in (result.solution, result.other) if one)


def test_the_length_counts_no_link_twice_and_goes_by_the_scarcer_colour():
    puzzle = picture("""
        G3> .   .   .   .   G3< .

        .   .   G1< G2> .   .   .

        .   .   .   .   .   .   .
    """).puzzle
    length = Length.of(opening(puzzle))
    assert length.least == 3 + 1 + 2
    assert (length.dark.bit_count(), length.light.bit_count(), length.most) == (9, 8, 16)
