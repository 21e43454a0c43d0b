from functools import cache
from statistics import median

import pytest

from benchmarks.statistics_of_boards import tuned_on
from castlewall.coach import explain
from castlewall.errors import PuzzleError
from castlewall.generator import LEVELS, generate
from castlewall.logic import Climb, Tier, opening, settle
from castlewall.logic.reach import BOTTLENECK
from castlewall.puzzle import Colour
from tests.support.exhaustive import answers

NUMBERS = range(1, 9)


@cache
def boards(level, count=12):
    return [generate(level=level, seed=seed) for seed in range(count)]


def test_the_levels_have_their_names_and_sizes():
    assert [level.side for level in LEVELS] == [6, 6, 7, 7, 8, 8, 9, 10]
    assert (LEVELS[0].name, LEVELS[-1].name) == ("Courtyard", "Citadel")
    assert len({level.name for level in LEVELS}) == 8


@pytest.mark.slow
@pytest.mark.parametrize("level", NUMBERS)
def test_an_exhaustive_search_finds_just_the_one_answer(level):
    for board in boards(level)[:6]:
        assert board.puzzle.width == board.puzzle.height == LEVELS[level - 1].side
        assert all(clue.colour != Colour.GREY for clue in board.puzzle.clues.values())
        assert answers(board.puzzle, 2) == [board.solution.links]


@pytest.mark.parametrize("level", NUMBERS)
def test_each_level_needs_its_tier_and_no_more(level):
    for board in boards(level):
        position = settle(opening(board.puzzle))
        assert position.finished == (level <= 3)
        while position.apply(BOTTLENECK):
            settle(position)
        assert position.finished == (level <= 5)


@pytest.mark.parametrize(("level", "fewest", "most"), [(6, 1, 4), (7, 3, 8), (8, 5, 100)])
def test_what_ifs_are_few_enough_and_short_enough_to_follow(level, fewest, most):
    for board in boards(level):
        climb = Climb.start(board.puzzle).run()
        assert climb.grade == board.grade and board.grade.tier == Tier.WHAT_IF
        assert fewest <= board.grade.what_ifs <= most
        assert max(what_if.links for what_if in climb.what_ifs) <= 12


@pytest.mark.slow
@pytest.mark.parametrize("level", range(4, 9))
def test_boards_look_set_by_a_person(level):
    measured = [tuned_on(board.solution) for board in boards(level, 30)]
    usual = {name: median(each[name] for each in measured) for name in measured[0]}
    assert 0.12 <= usual["clues"] <= 0.23 and 0.31 <= usual["white clues"] <= 0.56
    assert usual["zeros"] <= 0.16 and 0.59 <= usual["wall"] <= 0.74
    assert usual["numbered clues"] < 1 and usual["cells that the wall misses"] >= 0.05
    assert usual["cells with no clue near"] < 0.16 and usual["number over room"] > 0.6


def test_the_first_three_levels_take_more_steps_each():
    steps = [median(len(explain(b.puzzle).steps) for b in boards(n, 40)) for n in (1, 2, 3)]
    assert steps[0] < steps[1] < steps[2]


def test_seeds_give_different_boards_and_no_seed_a_fresh_one():
    assert len({board.puzzle for board in boards(2)}) == len(boards(2))
    fresh = generate(level=5)
    assert generate(level=5, seed=fresh.seed) == fresh != generate(level=5)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"level": 0}, "from 1 to 8"),
        ({"level": 9}, "from 1 to 8"),
        ({}, "give a level"),
        ({"size": (6, 6)}, "a size with a difficulty or a tier"),
        ({"level": 1, "grey": True}, "a level has its own"),
    ],
)
def test_a_wrong_request_is_refused_with_its_cause(asked, cause):
    with pytest.raises(PuzzleError, match=cause):
        generate(**asked)
