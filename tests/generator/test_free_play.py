from itertools import product

import pytest

from castlewall.errors import PuzzleError
from castlewall.generator import Choices, generate, setting
from castlewall.logic import Grade, Tier
from castlewall.puzzle import Colour
from tests.generator.kinds import assert_sound

TIERS = (Tier.DIRECT, Tier.BOTTLENECK, Tier.WHAT_IF)


@pytest.mark.slow
@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize("size", [(4, 4), (5, 4), (6, 6), (4, 13), (11, 7)], ids=str)
def test_every_tier_can_be_made_with_every_option(size, tier):
    for grey, symmetric in product((False, True), repeat=2):
        board = generate(size=size, tier=tier, seed=1, grey=grey, symmetric=symmetric)
        assert (board.puzzle.width, board.puzzle.height) == size and board.grade.tier == tier
        assert_sound(board)
        clues = board.puzzle.clues
        assert any(clue.colour == Colour.GREY for clue in clues.values()) == grey
        if symmetric:
            assert {(size[1] - 1 - r, size[0] - 1 - c) for r, c in clues} == set(clues)


def test_the_largest_board_can_be_made():
    assert_sound(generate(size=(20, 20), tier="bottleneck", seed=1))


@pytest.mark.parametrize(
    ("size", "tier", "cause"),
    [
        ((3, 8), "direct", "4 to 20 cells a side, not 3×8"),
        ((8, 21), "direct", "4 to 20 cells a side"),
        ((8, 8), "hard", "direct, bottleneck, what-if or expert, not 'hard'"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(size, tier, cause):
    with pytest.raises(PuzzleError, match=cause):
        generate(size=size, tier=tier)


def test_making_a_board_stops_at_its_time_limit():
    with pytest.raises(TimeoutError):
        generate(size=(20, 20), tier="what-if", seed=1, timeout=0.01)


def test_tries_are_bounded(monkeypatch):
    monkeypatch.setattr(setting, "WORK_PER_CELL", 50)
    impossible = setting.Recipe(4, 4, Tier.WHAT_IF, range(50, 60))
    with pytest.raises(PuzzleError, match="reached the what-if tier"):
        setting.set_board(impossible, 1)


def test_one_try_that_takes_all_the_work_does_not_end_the_search(monkeypatch):
    asked = {"size": (6, 6), "tier": "what-if"}
    boards = [generate(**asked, seed=seed) for seed in range(4)]
    monkeypatch.setattr(setting, "WORK_PER_CELL", 1)
    assert [generate(**asked, seed=seed) for seed in range(4)] == boards


def test_a_tier_takes_more_what_ifs_than_it_aims_for_and_a_level_does_not():
    many = Grade(Tier.WHAT_IF, 0, 41)
    assert Choices(size=(20, 20), tier="what-if").recipe().is_met_by(many)
    assert not Choices(level=8).recipe().is_met_by(many)


@pytest.mark.slow
def test_a_loop_that_cannot_be_pinned_down_is_left_for_another():
    assert_sound(generate(size=(20, 20), tier="what-if", seed=9100))
