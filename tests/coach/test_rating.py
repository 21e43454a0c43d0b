"""The one scale of difficulty."""

from collections import Counter
from statistics import median

import pytest

from castlewall.coach import explain, rate
from castlewall.formats import parse
from castlewall.generator import LEVELS, generate
from castlewall.puzzle import ORIENTATIONS, Puzzle
from tests.coach.audit import assert_true_to
from tests.support.corpus import corpus
from tests.support.needing import starts

JANKO = corpus("janko")


@pytest.mark.parametrize(
    "puzzle",
    [generate(size=(9, 7), tier="what-if", seed=1).puzzle, starts("what-if")[0].puzzle],
    ids=["oblong", "what-if"],
)
def test_a_board_is_solved_and_rated_alike_however_it_lies(puzzle):
    rating, solves = rate(puzzle), set()
    for way in ORIENTATIONS:
        turned = way.puzzle(puzzle)
        told = explain(turned)
        walls = {wall for step in told.steps for wall in step.walls}
        assert_true_to(turned, walls, told.steps)
        assert rate(turned) == rating
        assert (told.difficulty, told.techniques) == (rating.difficulty, rating.techniques)
        solves.add(tuple((step.rule, len(step.walls), step.chain_length) for step in told.steps))
    (solve,) = solves
    assert set(rating.techniques) <= {rule for rule, *_ in solve}


def test_harder_techniques_rate_higher_and_are_named_first():
    techniques = ("ray-stretches", "what-if", "what-if-deep", "what-if-nested")
    ratings = [[rate(start.puzzle) for start in starts(name)[:3]] for name in techniques]
    medians = [median(rating.difficulty for rating in some) for some in ratings]
    assert medians == sorted(set(medians))
    assert medians[-1] == 10
    assert {rating.techniques[0] for rating in ratings[1]} == {"what-if"}


def test_the_effort_tells_apart_boards_of_one_difficulty_and_has_no_ceiling():
    easy = [rate(generate(level=1, seed=seed).puzzle) for seed in range(6)]
    hard = [rate(starts("what-if-nested")[0].puzzle)]
    assert all(one.difficulty == max(1, min(10, round(one.effort))) for one in easy + hard)
    assert min(one.effort for one in easy) > 0
    assert len({one.effort for one in easy}) > len({one.difficulty for one in easy})
    assert hard[0].effort > 11


def test_only_a_board_with_one_answer_is_rated_and_only_in_time():
    assert rate(Puzzle(3, 3, {})) is None
    assert rate(Puzzle(1, 3, {})) is None
    assert rate(starts("gate")[0].puzzle, timeout=0) is None


@pytest.mark.slow
def test_the_median_never_falls_from_level_to_level_and_rises_by_three():
    medians = [
        median(rate(generate(level=level.number, seed=s).puzzle).difficulty for s in range(21))
        for level in LEVELS
    ]
    assert medians == sorted(medians)
    assert medians[-1] - medians[0] >= 3


@pytest.mark.slow
@pytest.mark.parametrize("entries", [pytest.param(JANKO, marks=JANKO[0].marks, id="janko")])
def test_it_spreads_the_published_puzzles(entries):
    spread = Counter(rate(parse(one.values[0]["problem"])).difficulty for one in entries)
    assert len(spread) >= 8
    assert max(spread.values()) <= len(entries) / 3
