"""Where reasoning runs out, a search gives one link. No step draws too many."""

import time

import pytest

from castlewall.coach import Sheet, explain, last_resorts, nudge, rate
from castlewall.exact import solve
from castlewall.formats import parse
from castlewall.formats.puzzlink import url
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle
from tests.coach.audit import assert_true_to
from tests.support.command import castlewall
from tests.support.corpus import corpus
from tests.support.full_boards import full_board
from tests.support.needing import starts
from tests.support.tough import unsettleable

HARD = starts("what-if-nested")[0]


def _has_verdict(case):
    return case.values[0] and case.values[0]["verdict"]


@pytest.fixture
def weak(monkeypatch):
    """A coach that runs out of reasons soon, on a small board."""
    monkeypatch.setattr(last_resorts, "_NESTED_TRIES", 50)


def test_a_search_step_says_what_it_is_and_reasoning_goes_on(weak):
    stuck, told = explain(HARD.puzzle), explain(HARD.puzzle, to_the_end=True)
    assert (stuck.outcome, told.outcome) == ("stuck", "solved")
    assert told.steps[: len(stuck.steps)] == stuck.steps
    search, *rest = told.steps[len(stuck.steps) :]
    assert (search.rule, len(search.walls), search.chain) == ("search", 1, ())
    assert "search" in search.text
    assert "search" in told.summary
    assert any(step.rule != "search" for step in rest)
    assert_true_to(HARD.puzzle, HARD.links, told.steps)
    rating = rate(HARD.puzzle)
    assert (rating.difficulty, rating.techniques[0]) == (10, "search")
    assert {(one.difficulty, one.techniques) for one in (stuck, told)} == {(10, rating.techniques)}
    assert stuck.effort == told.effort == rating.effort > 10


def test_a_nudge_searches_too(weak):
    steps = explain(HARD.puzzle).steps
    walls, gaps, inside, outside = (
        tuple(mark for step in steps for mark in getattr(step, kind))
        for kind in ("walls", "gaps", "inside", "outside")
    )
    told = nudge(HARD, Sheet(walls, gaps, (), inside, outside))
    assert (told.kind, told.rule) == ("step", "search")
    assert set() < set(told.target.walls) <= HARD.links


def test_when_deep_what_ifs_take_too_long_it_searches_instead(monkeypatch):
    def too_slow(*_):
        raise TimeoutError

    monkeypatch.setattr(last_resorts, "what_if_with_patterns", too_slow)
    hurried = explain(HARD.puzzle, 60, to_the_end=True)
    assert (hurried.solved, hurried.difficulty, hurried.effort) == (True, None, None)
    assert "ran out of time" in next(step.text for step in hurried.steps if step.rule == "search")
    assert explain(HARD.puzzle, 60).outcome == "out-of-time"


def test_a_slow_exact_solver_changes_no_step_and_no_rating(weak, monkeypatch):
    told = explain(HARD.puzzle)
    monkeypatch.setattr(last_resorts, "_GLANCE", 0)
    assert explain(HARD.puzzle) == told


def test_no_search_picks_one_of_several_answers():
    told = explain(Puzzle(4, 4, {}), to_the_end=True)
    assert (told.outcome, told.steps, told.difficulty) == ("several-answers", (), None)


@pytest.mark.slow
@pytest.mark.parametrize("entry", [one for one in corpus("links") if not _has_verdict(one)])
def test_the_command_goes_to_the_end_only_when_asked(entry):
    """On the published 17×17, whose clues only count."""
    board = parse(entry["text"])
    (plain,), (whole,) = (
        castlewall("explain", url(board), "--json", *flag).lines for flag in ((), ["--to-the-end"])
    )
    assert (plain["outcome"], whole["outcome"]) == ("stuck", "solved")
    assert "search" in {step["rule"] for step in whole["steps"]}
    assert plain["difficulty"] == whole["difficulty"] == 10


def test_numbers_that_need_more_cells_than_there_are_break_a_rule():
    puzzle = full_board(8, 2)
    clues = dict(puzzle.clues)
    for cell in sorted((c for c in clues if c[0]), key=lambda c: clues[c].arrow.number)[:2]:
        clues[cell] = Clue(Colour.BLACK, Arrow(Direction.RIGHT, clues[cell].arrow.number + 1))
    told = explain(Puzzle(puzzle.width, puzzle.height, clues))
    assert told.outcome == "no-answer"
    assert len(told.steps[-1].rays) > 2


def test_a_long_ray_and_a_long_corridor_are_drawn_twelve_links_at_a_time():
    blocks = {(1, column): Clue(Colour.GREY) for column in range(2, 30)}
    puzzle = Puzzle(31, 3, blocks | {(0, 0): Clue(Colour.GREY, Arrow(Direction.RIGHT, 29))})
    for steps in (explain(puzzle).steps, nudge(solve(puzzle).solution, Sheet()).steps):
        assert all(len(step.walls) <= 12 for step in steps)
    steps = explain(puzzle).steps
    assert {step.rule for step in steps if len(step.walls) == 12} >= {"loose-end"}
    assert sum(len(step.walls) for step in steps) > 58


@pytest.mark.parametrize(
    "puzzle",
    [Puzzle(100, 100, {}), Puzzle(100, 100, {(50, 50): Clue(Colour.WHITE)}), unsettleable(100)],
    ids=["empty", "one clue", "counts"],
)
def test_the_time_limit_is_kept_on_the_largest_board(puzzle):
    began = time.process_time()
    assert not explain(puzzle, 0.5, to_the_end=True).solved
    assert time.process_time() - began < 2.5
