from datetime import date, timedelta
from itertools import product

import pytest

from castlewall.errors import PuzzleError
from castlewall.exact import Verdict, solve
from castlewall.generator import generate, setting
from castlewall.generator.daily import daily_board
from castlewall.logic import Tier, grade
from castlewall.puzzle import Colour

TIERS = (Tier.DIRECT, Tier.BOTTLENECK, Tier.WHAT_IF)


def assert_sound(board):
    result = solve(board.puzzle)
    assert (result.verdict, result.solution) == (Verdict.UNIQUE, board.solution)
    assert grade(board.puzzle) == board.grade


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


def test_attempts_are_bounded(monkeypatch):
    monkeypatch.setattr(setting, "WORK_PER_CELL", 50)
    impossible = setting.Recipe(4, 4, Tier.WHAT_IF, range(50, 60))
    with pytest.raises(PuzzleError, match="reached the what-if tier"):
        setting.set_board(impossible, 1)


def test_the_daily_board_is_fixed_by_its_date_and_grows_harder_through_the_week():
    monday = date(2027, 1, 4)
    week = [daily_board(monday + timedelta(days)) for days in range(7)]
    effort = [(TIERS.index(b.grade.tier), b.grade.what_ifs, b.puzzle.width) for b in week]
    assert effort == sorted(set(effort))
    assert daily_board(monday) == week[0] != daily_board(monday + timedelta(7))
    for board in week:
        assert_sound(board)
