import hashlib

import pytest

from castlewall import convert, explain, solve
from castlewall.charts.collection import collection, every_chart
from castlewall.logic import Tier, canonical_orientation
from tests.generator.kinds import assert_of_kind
from tools import choose_collection


def test_there_are_enough_full_size_boards_in_order_of_effort():
    charts = collection()
    assert len({chart.name for chart in charts}) == len(charts) >= 60
    assert all(100 <= chart.puzzle.width * chart.puzzle.height <= 289 for chart in charts)
    assert [chart.effort for chart in charts] == sorted(chart.effort for chart in charts)
    difficulties = [chart.difficulty for chart in charts]
    assert difficulties == sorted(difficulties) and difficulties[0] <= 2 and difficulties[-1] >= 8


def test_no_id_name_or_board_ever_changes():
    """Players' records and saves hang on them."""
    listing = "".join(sorted(f"{c.id} {c.name} {convert(c.puzzle)}\n" for c in collection()))
    assert hashlib.sha256(listing.encode()).hexdigest()[:16] == "24a8635498a4f4e9"


def test_no_two_are_the_same_however_they_lie():
    charts = every_chart()
    turned = {canonical_orientation(chart.puzzle).puzzle(chart.puzzle) for chart in charts}
    assert len(turned) == len({chart.id for chart in charts}) == len(charts)


def test_each_has_one_answer_and_is_of_its_kind():
    for chart in collection():
        assert solve(chart.puzzle).verdict == "unique", chart.id
        assert chart.theme or chart.technique, chart.id
        assert_of_kind(chart.puzzle, chart.symmetry, chart.theme)


@pytest.mark.slow
def test_the_coach_solves_each_as_it_is_listed():
    for chart in collection():
        told = explain(chart.puzzle)
        assert (told.difficulty, told.effort) == (chart.difficulty, chart.effort), chart.id
        assert told.solved and chart.technique in {None, *(step.rule for step in told.steps)}
        assert choose_collection.has_no_brutal_step(told, told.grade.tier), chart.id
    assert told.grade.tier == Tier.EXPERT


def test_the_chooser_keeps_the_best_of_its_candidates():
    kind = choose_collection.Kind(10, Tier.DIRECT, "one-axis", None, None)
    each = [choose_collection.best_of(kind, seed, 1).merit for seed in range(3)]
    assert choose_collection.best_of(kind, 0, 3).merit == max(each) > min(each)
