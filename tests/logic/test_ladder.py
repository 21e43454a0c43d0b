import pytest

from castlewall.deadline import Deadline
from castlewall.generator import generate
from castlewall.logic import Grade, Tier, grade
from castlewall.puzzle import ORIENTATIONS, Puzzle


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "request_",
    [{"level": 5}, {"level": 7}, {"level": 8}, {"size": (9, 6), "tier": "what-if", "grey": True}],
    ids=str,
)
def test_a_board_grades_alike_in_all_eight_orientations(request_, seed):
    board = generate(seed=seed, **request_)
    assert {grade(way.puzzle(board.puzzle)) for way in ORIENTATIONS} == {board.grade}


def test_a_board_with_many_answers_is_beyond_the_three_tiers():
    assert grade(Puzzle(4, 4, {})) == Grade(Tier.EXPERT, 0, 0)


def test_grading_stops_at_its_deadline():
    with pytest.raises(TimeoutError):
        grade(Puzzle(40, 40, {}), Deadline(0))


def test_a_grade_reads_as_words():
    assert str(Grade(Tier.DIRECT, 0, 0)) == "direct tier"
    assert str(Grade(Tier.WHAT_IF, 1, 3)) == "what-if tier (1 bottleneck, 3 what-ifs)"
