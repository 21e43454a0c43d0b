import pytest

from castlewall.errors import PuzzleError
from castlewall.rules import Fault, check
from tests.rules.cases import CASES, each_case, named
from tests.support.pictures import picture


@each_case
def test_finds_all_that_is_wrong(board, faults):
    assert [named(each.fault, each.cell) for each in check(board.puzzle, board.walls)] == faults


def test_the_cases_cover_every_fault():
    assert {fault.split()[0] for case in CASES.values() for fault in case["faults"]} == set(Fault)


def test_a_link_may_be_given_twice_or_either_way_round():
    board = picture(CASES["the smallest loop wins"]["board"])
    assert check(board.puzzle, [*board.walls, *((b, a) for a, b in board.walls)]) == []


@pytest.mark.parametrize("link", [((0, 0), (1, 1)), ((0, 0), (0, 0)), ((0, 1), (0, 2))])
def test_a_link_must_join_neighbours_on_the_board(link):
    with pytest.raises(PuzzleError, match="not neighbouring cells"):
        check(picture(".   .\n\n.   .").puzzle, [link])


def test_a_wrong_count_is_told_as_people_count():
    board = picture(CASES["too little wall on a closed loop"]["board"])
    [mistake] = check(board.puzzle, board.walls)
    assert mistake.text == "The clue at row 1, column 1 asks for 2 and its ray has 1."
