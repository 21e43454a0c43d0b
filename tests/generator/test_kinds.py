from itertools import cycle, islice, product

import pytest

from castlewall import PuzzleError, explain, generate, solve
from castlewall.coach import TECHNIQUES
from castlewall.generator import Choices
from castlewall.generator.kinds import Symmetry, Theme
from castlewall.generator.setting import set_board, without_repeats
from castlewall.logic import grade
from tests.generator.kinds import assert_of_kind

QUICK = ("loose-end", "two-or-none", "cut-off", "early-loop", "ray-most", "ray-stretches")


def checked(size, symmetry=None, theme=None, tier=None, **more):
    board = generate(size=size, symmetry=symmetry, theme=theme, tier=tier, **more)
    result = solve(board.puzzle)
    assert (result.verdict, result.solution) == ("unique", board.solution)
    assert board.grade.tier == tier or not tier
    assert_of_kind(board.puzzle, symmetry, theme)
    return board


@pytest.mark.slow
@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("symmetry", [None, *Symmetry])
def test_every_theme_goes_with_every_symmetry(symmetry, theme):
    board = checked((8, 8), symmetry, theme, seed=1)
    assert board.grade == grade(board.puzzle) and board.grade.tier != "expert"


@pytest.mark.parametrize(
    "technique",
    [
        pytest.param(rule, marks=() if rule in QUICK else pytest.mark.slow)
        for rule in TECHNIQUES
        if rule != "what-if-nested"  # which is refused
    ],
)
def test_the_coach_uses_a_featured_technique(technique):
    told = explain(checked((10, 10), technique=technique, seed=1).puzzle)
    assert told.solved and technique in {step.rule for step in told.steps}


@pytest.mark.slow
def test_an_expert_board_is_beyond_the_ladder_and_needs_no_search():
    board = checked((10, 10), tier="expert", seed=2)
    told = explain(board.puzzle)
    assert told.solved and told.grade == board.grade


def test_an_expert_board_rates_above_ordinary_what_if_ones():
    """Left to the tier alone, this seed's board would fall to one pattern, and rate 4."""
    assert explain(checked((10, 10), tier="expert", seed=1).puzzle).difficulty >= 7


def test_a_board_with_no_numbers_can_need_a_what_if():
    checked((7, 7), theme="no-numbers", tier="what-if", seed=2)


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"size": (8, 9), "symmetry": "quarter"}, "only a square board .* 8×9"),
        ({"symmetry": "diagonal"}, "half, quarter, mirror, not 'diagonal'"),
        ({"theme": "primes"}, "no-numbers, .* not 'primes'"),
        ({"technique": "search"}, "loose-end, .* not 'search'"),
        ({"technique": "gate", "tier": "direct"}, "what-if tier or above, not direct"),
        ({"technique": "ray-full", "theme": "no-numbers"}, "reads numbers"),
        ({"technique": "crossing-arrows", "theme": "one-axis"}, "never cross"),
        ({"technique": "what-if-nested"}, "too rare to be found"),
        ({"tier": "expert", "theme": "no-numbers"}, "too easy for the expert tier"),
        ({"size": None, "level": 3, "theme": "one-axis"}, "a level has its own"),
        pytest.param(
            {"size": (4, 4), "tier": "expert"},
            "reached the expert tier",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(asked, reason):
    with pytest.raises(PuzzleError, match=reason):
        generate(**{"size": (8, 8), "seed": 1, "timeout": 60} | asked)


@pytest.mark.slow
def test_boards_repeat_once_there_are_no_others():
    recipe = Choices(None, (4, 4), "direct", symmetry="quarter", theme="no-numbers").recipe()
    boards = list(without_repeats((set_board(recipe, seed) for seed in range(12)), recipe))
    first_repeat = next(
        n for n, b in enumerate(boards) if b.puzzle in [a.puzzle for a in boards[:n]]
    )
    assert len(boards) == 12 and len({board.puzzle for board in boards}) == first_repeat


@pytest.mark.slow
@pytest.mark.parametrize("part", range(10))
def test_a_thousand_boards_across_the_kinds_have_one_answer(part):
    tiers = ("direct", "bottleneck", "what-if")
    # These have so few boards that a given tier may be refused.
    narrow = {*product((None, *Symmetry), ["no-numbers"]), ("quarter", "one-number")}
    kinds = [
        {
            "size": (side, side + (side % 2 and symmetry != "quarter")),
            "symmetry": symmetry,
            "theme": theme,
            "tier": None if (symmetry, theme) in narrow else tier,
        }
        for side, symmetry, theme, tier in product(
            (7, 8, 9), (None, *Symmetry), (None, *Theme), tiers
        )
    ]
    kinds += [{"size": (8, 8), "technique": rule} for rule in QUICK]
    kinds += [{"size": (8, 8), "tier": tier, "grey": True} for tier in tiers]
    kinds += [{"size": (10, 10), "tier": "expert"}]
    for seed, kind in islice(enumerate(cycle(kinds)), 100 * part, 100 * part + 100):
        checked(**kind, seed=seed)


def test_symmetric_is_the_half_turn_and_is_refused_beside_a_symmetry_that_lacks_it():
    asked = {"size": (6, 6), "tier": "direct", "seed": 1}
    assert generate(**asked, symmetric=True) == generate(**asked, symmetry="half")
    quarter = generate(**asked, symmetry="quarter")
    assert generate(**asked, symmetric=True, symmetry="quarter") == quarter
    with pytest.raises(PuzzleError, match="half, and not mirror"):
        generate(**asked, symmetric=True, symmetry="mirror")
