import pickle
import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from castlewall.errors import PuzzleError
from castlewall.exact import solve
from castlewall.formats import parse
from castlewall.generator import generate
from castlewall.generator.kinds import Symmetry, Theme
from castlewall.logic import Tier, grade
from castlewall.puzzle import Arrow, Clue, Colour, Puzzle, Solution
from castlewall.workshop import Cause, FinishError, finish
from tests.generator.kinds import assert_of_kind
from tests.support.exhaustive import answers
from tests.support.pictures import picture
from tests.support.random_boards import small_boards
from tests.support.tough import unsettleable

DONE = parse("castle/7/7/c222i232243f243b142i231d10.b211e233")
LOOP = solve(DONE).solution.links
BLANK = Puzzle(7, 7, {})
THEME = picture("""
    .   .   .   .   .   .   .   .

    .   W3> .   .   .   .   .   .

    .   .   .   .   .   G2v .   .

    .   .   .   .   .   .   .   .

    .   .   B   .   .   .   .   .

    .   .   .   .   .   .   G   .

    .   .   .   .   .   .   .   .
""").puzzle


def assert_finished(board, tier, locked):
    assert answers(board.puzzle, 2) == [board.solution.links]
    assert board.grade == grade(board.puzzle)
    assert board.grade.tier == tier
    assert locked.items() <= board.puzzle.clues.items()


def obstacle(*arguments, **options):
    with pytest.raises(FinishError) as raised:
        finish(*arguments, seed=1, **options)
    return raised.value


@pytest.mark.parametrize("tier", ["direct", "bottleneck", "what-if"])
def test_a_drawn_loop_becomes_the_only_answer(tier):
    board = finish(BLANK, tier, loop=LOOP, seed=1, timeout=None)
    assert_finished(board, tier, {})
    assert board.solution.links == LOOP


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("tier", ["direct", "bottleneck", "what-if"])
def test_locked_clues_stay_as_they_are(tier, seed):
    assert_finished(finish(THEME, tier, seed=seed, timeout=None), tier, THEME.clues)


@pytest.mark.slow
def test_an_expert_board_can_be_asked_for():
    assert_finished(finish(Puzzle(10, 10, {}), "expert", seed=1, timeout=None), "expert", {})


def test_a_loop_and_locked_clues_together_with_the_title_kept():
    locked = {(3, 3): replace(DONE.clues[3, 3], colour=Colour.GREY), (4, 2): Clue(Colour.WHITE)}
    board = finish(Puzzle(7, 7, locked, "Keep", "Ann"), "what-if", loop=LOOP, seed=1, timeout=None)
    assert_finished(board, "what-if", locked)
    assert (board.solution.links, board.puzzle.title, board.puzzle.author) == (LOOP, "Keep", "Ann")


@pytest.mark.parametrize("loop", [LOOP, None])
def test_unlocked_clues_are_kept_where_they_help(loop):
    board = finish(DONE, "bottleneck", loop=loop, locked=[], seed=1, timeout=None)
    assert board.puzzle == DONE


@pytest.mark.parametrize("loop", [LOOP, None])
def test_unlocked_clues_that_are_in_the_way_go(loop):
    wrong = {(0, 0): Clue(Colour.WHITE), (0, 6): Clue(Colour.WHITE)}
    draft = replace(DONE, clues={**DONE.clues, **wrong})
    board = finish(draft, "direct", loop=loop, locked=[(3, 3)], seed=1, timeout=None)
    assert_finished(board, "direct", {(3, 3): DONE.clues[3, 3]})


def test_a_seed_gives_the_same_board_and_another_seed_another():
    first, again, other = (finish(THEME, "direct", seed=s, timeout=None) for s in (5, 5, 6))
    assert first == again
    assert first.puzzle != other.puzzle


@settings(max_examples=40)
@given(small_boards(), st.booleans())
def test_any_small_draft_is_finished_or_refused_with_a_true_reason(puzzle, drawn):
    every = answers(puzzle)
    try:
        loop = every[0] if every and drawn else None
        board = finish(puzzle, Tier.DIRECT, loop=loop, seed=1, timeout=None)
    except FinishError as error:
        assert (error.cause == Cause.CLASH) == (not every)
        assert error.cause != Cause.TWIN or len(every) > 1
    else:
        assert_finished(board, Tier.DIRECT, puzzle.clues)


def test_a_loop_that_no_clues_can_pin_down_shows_where():
    drawn = picture("""
        .---.---.---.
        |           |
        .   .---.   .
        |   |   |   |
        .---.   .---.
    """)
    error = obstacle(drawn.puzzle, "what-if", loop=drawn.walls)
    assert error.cause == Cause.TWIN
    assert error.links ^ drawn.walls in answers(drawn.puzzle)
    assert error.links


def test_a_tier_that_is_too_low_for_the_loop_is_told_from_bad_luck():
    hard = parse("castle/5/5/242o212211b241d")
    blank, loop = replace(hard, clues={}), solve(hard).solution.links
    error = obstacle(blank, "direct", loop=loop)
    assert error.cause == Cause.TOO_HARD
    assert error.links
    assert_finished(finish(blank, grade(hard).tier, loop=loop, seed=1), grade(hard).tier, {})


def test_a_loop_that_would_need_clues_to_count_several_ways_gets_stuck():
    drawn = picture("""
        .---.   .---.---.
        |   |   |       |
        .   .---.   .---.
        |           |
        .---.   .   .---.
            |           |
        .   .   .---.---.
            |   |
        .   .---.   .   .
    """)
    error = obstacle(drawn.puzzle, "direct", loop=drawn.walls, timeout=None)
    assert error.cause == Cause.STUCK
    assert error.links


def test_a_board_too_small_for_the_tier_is_too_easy():
    assert obstacle(parse("castle/3/3/d10.d"), "what-if", timeout=None).cause == Cause.TOO_EASY


def outline(*turns):
    cells = [turns[0]]
    for row, column in (*turns[1:], turns[0]):
        while (here := cells[-1]) != (row, column):
            down, right = (row > here[0]) - (row < here[0]), (column > here[1]) - (column < here[1])
            cells.append((here[0] + down, here[1] + right))
    return Solution(Puzzle(8, 8, {}), tuple(cells[:-1])).links


SQUARE = outline((1, 1), (1, 6), (6, 6), (6, 1))
ELL = outline((1, 1), (1, 3), (4, 3), (4, 6), (6, 6), (6, 1))


@pytest.mark.parametrize("loop", [SQUARE, ELL, LOOP], ids=["square", "ell", "winding"])
def test_the_hardest_tier_finishes_any_plain_loop(loop):
    board = finish(Puzzle(8, 8, {}), "hardest", loop=loop, seed=1, timeout=None)
    assert board.grade.tier >= "what-if" and board.solution.links == loop
    assert_finished(board, board.grade.tier, {})


def test_the_hardest_tier_may_be_the_lowest():
    assert finish(parse("castle/3/3/d10.d"), "hardest", timeout=None).grade.tier == "direct"


def test_advice_names_the_tiers_that_work():
    hard = parse("castle/5/5/242o212211b241d")
    blank, loop = replace(hard, clues={}), solve(hard).solution.links
    error = pickle.loads(pickle.dumps(obstacle(blank, "direct", loop=loop, timeout=None)))
    assert "what-if" in error.tiers and not error.unlock
    for tier in error.tiers:
        assert tier in str(error).partition("It can be finished at")[2]
        assert_finished(finish(blank, tier, loop=loop, seed=1, timeout=None), tier, {})


def test_advice_says_when_the_locked_clues_are_the_cause():
    easy = finish(Puzzle(8, 8, {}), "direct", seed=1, timeout=None).puzzle
    error = obstacle(easy, "bottleneck", timeout=None)
    assert (error.cause, error.unlock, error.tiers) == (Cause.TOO_EASY, True, ("direct",))
    assert "The kept clues are the cause" in str(error)
    assert_finished(finish(easy, "bottleneck", locked=[], seed=1, timeout=None), "bottleneck", {})


@pytest.mark.slow
@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("symmetry", [None, *Symmetry])
def test_a_symmetry_and_a_theme_are_kept_round_a_locked_clue(symmetry, theme):
    arrow = None if theme == "no-numbers" else Arrow("down", 2)
    locked = {(1, 2): Clue(Colour.WHITE, arrow)}
    tier = "bottleneck" if theme == "no-numbers" else "direct"
    board = finish(Puzzle(8, 8, locked), tier, symmetry=symmetry, theme=theme, seed=1, timeout=None)
    assert_finished(board, tier, locked)
    assert_of_kind(board.puzzle, symmetry, theme)


def test_a_drawn_loop_gets_symmetric_clues_and_unlocked_ones_bow_to_the_theme():
    dealt = generate(size=(8, 8), tier="direct", symmetry="half", seed=2)
    kind = {"symmetry": "half", "theme": "one-axis"}
    board = finish(dealt.puzzle, "hardest", loop=dealt.solution, locked=[], seed=1, **kind)
    assert board.solution.links == dealt.solution.links
    assert_finished(board, board.grade.tier, {})
    assert_of_kind(board.puzzle, **kind)


def test_locked_clues_that_break_the_theme_or_the_symmetry_are_shown():
    error = obstacle(THEME, "direct", theme="one-number")
    assert (error.cause, error.cells) == (Cause.CLASH, ((1, 1), (2, 5)))
    assert obstacle(THEME, "direct", theme="all-numbered").cells == ((4, 2), (5, 6))
    error = obstacle(
        Puzzle(8, 8, {(4, 2): Clue("white")}),
        "direct",
        loop=outline((1, 1), (1, 5), (6, 5), (6, 1)),
        symmetry="mirror",
    )
    assert (error.cause, error.cells) == (Cause.CLASH, ((4, 5),))
    assert "row 5, column 6, where the loop runs" in str(error)


def test_an_open_loop_shows_its_loose_ends():
    missing = min(LOOP)
    error = obstacle(BLANK, "direct", loop=LOOP - {missing})
    assert (error.cause, error.cells) == (Cause.BROKEN_LOOP, missing)


def test_a_locked_clue_that_the_loop_breaks_is_shown():
    error = obstacle(Puzzle(7, 7, {(3, 3): Clue(Colour.BLACK)}), "direct", loop=LOOP)
    assert (error.cause, error.cells) == (Cause.CLASH, ((3, 3),))
    assert "black clue at row 4, column 4 is inside" in str(error)


def test_locked_clues_that_clash_are_shown():
    error = obstacle(replace(THEME, clues={**THEME.clues, (4, 3): Clue(Colour.WHITE)}), "direct")
    assert (error.cause, error.cells) == (Cause.CLASH, ((4, 2), (4, 3)))


@pytest.mark.parametrize("puzzle", [unsettleable(21), Puzzle(50, 50, {})], ids=["hard", "large"])
def test_the_time_limit_is_kept(puzzle):
    began = time.process_time()
    assert obstacle(puzzle, "what-if", timeout=0.2).cause == Cause.TIME
    assert time.process_time() - began < 3


@pytest.mark.parametrize(
    ("puzzle", "tier", "options", "message"),
    [
        (BLANK, "hard", {}, "not 'hard'"),
        (BLANK, "direct", {"locked": [(1, 1)]}, "no clue to lock at row 2, column 2"),
        (BLANK, "direct", {"loop": [((0, 0), (2, 2))]}, "not neighbouring"),
        (Puzzle(51, 5, {}), "direct", {}, "up to 50 cells a side"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(puzzle, tier, options, message):
    with pytest.raises(PuzzleError, match=message):
        finish(puzzle, tier, **options)
