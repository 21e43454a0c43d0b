"""Whole solves: that they are sound, that they read well, and how they end."""

import re
from dataclasses import replace
from functools import cache
from itertools import count

import pytest
from hypothesis import given, settings

from castlewall.coach import TECHNIQUES, Marks, Outcome, explain, last_resorts
from castlewall.deadline import Deadline
from castlewall.generator import generate
from castlewall.logic import Tier, grade
from castlewall.puzzle import Puzzle
from tests.coach.audit import assert_true_to, every_step, is_forced, nesting
from tests.support.exhaustive import answers
from tests.support.needing import starts
from tests.support.pictures import picture
from tests.support.random_boards import small_boards

BEYOND_DIRECT = [one.id for one in TECHNIQUES.values() if one.tier != Tier.DIRECT]


@cache
def solve_needing(technique):
    answer = starts(technique)[0]
    return answer, explain(answer.puzzle)


def drawn(told):
    return {wall for step in told.steps for wall in step.walls}


@pytest.mark.parametrize("technique", BEYOND_DIRECT)
def test_every_step_is_true_and_its_premises_alone_force_it(technique):
    answer, told = solve_needing(technique)
    assert told.solved
    assert drawn(told) == answer.links
    assert_true_to(answer.puzzle, answer.links, told.steps)
    assert technique in {step.rule for step in told.steps}
    for step in every_step(told.steps):
        assert is_forced(answer.puzzle, step), step.text


def test_without_its_premises_or_its_arrows_a_step_is_not_forced():
    answer, told = solve_needing("ray-most")
    step = next(step for step in told.steps if step.rule == "ray-most")
    assert not is_forced(answer.puzzle, replace(step, premises=Marks()))
    assert not is_forced(answer.puzzle, replace(step, rays=()))


@pytest.mark.parametrize("technique", BEYOND_DIRECT)
def test_a_step_is_a_few_whole_sentences(technique):
    for step in every_step(solve_needing(technique)[1].steps):
        assert re.fullmatch(r"[A-Z][^.]+\.( [A-Z][^.]+\.){0,4}", step.text), step.text
        assert len(step.text) <= 300, step.text


@pytest.mark.parametrize("technique", [one.id for one in TECHNIQUES.values() if one.supposes])
def test_a_what_if_says_why_here_and_nothing_in_its_chain_reads_like_an_answer(technique):
    for step in every_step(solve_needing(technique)[1].steps):
        if step.chain:
            why, supposed = step.text.split(". ")[:2]
            assert supposed.startswith("Suppose ")
            assert step.figure.pages[0].text.startswith(f"{why}. {supposed}.")
            assert step.figure.ending.split(". ")[-1] == step.text.split(". ")[-1]
        for link in step.chain[:-1]:
            assert "would" in link.text.split(". ")[-1], link.text
            assert "draw " not in link.text.lower(), link.text


def test_only_the_last_resort_has_one_what_if_inside_another():
    _, told = solve_needing("what-if-nested")
    depths = {(step.rule, nesting([step])) for step in told.steps if step.chain}
    assert ("what-if-nested", 2) in depths
    assert depths <= {("what-if", 1), ("what-if-deep", 1), ("what-if-nested", 2)}
    longest = max(len(list(every_step(step.chain))) for step in told.steps)
    assert told.longest_chain == longest
    assert f"The longest chain has {longest} steps" in told.summary


@pytest.mark.parametrize("seed", range(3))
def test_a_10x10_reads_as_a_few_dozen_steps_and_keeps_the_ladders_grade(seed):
    board = generate(level=8, seed=seed)
    told = explain(board.puzzle)
    assert (board.puzzle.width, board.puzzle.height) == (10, 10)
    assert drawn(told) == board.solution.links
    assert len(told.steps) <= 60
    assert told.grade == grade(board.puzzle)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(small_boards())
def test_the_outcome_agrees_with_exhaustive_search(puzzle):
    every, told = answers(puzzle, 3), explain(puzzle)
    outcomes = (Outcome.NO_ANSWER, Outcome.SOLVED, Outcome.SEVERAL_ANSWERS)
    assert told.outcome == outcomes[min(len(every), 2)]
    for walls in every:
        assert_true_to(puzzle, walls, told.steps)


def test_with_several_answers_it_draws_what_they_share():
    puzzle = picture("""
        .   .   .   .

        .   W   .   .

        .   .   .   .
    """).puzzle
    told = explain(puzzle)
    assert (told.solved, told.outcome, told.grade) == (False, "several-answers", None)
    assert drawn(told) == frozenset.intersection(*answers(puzzle))
    assert "more than one answer" in told.summary
    assert f"drew {len(drawn(told))} links of wall" in told.summary


def test_with_no_answer_it_ends_at_the_broken_rule():
    told = explain(
        picture("""
            .   .   .   B0<

            .   W   .   .

            .   .   .   .
        """).puzzle
    )
    assert (told.solved, told.outcome) == (False, "no-answer")
    assert told.steps[-1].text == "But now the 0 at row 1, column 4 gets too much wall."
    assert told.steps[-1].contradiction.cells == ((0, 3),)
    assert "has no answer" in told.summary


def test_a_board_too_small_for_a_loop_has_no_answer():
    assert "no room for any wall" in explain(Puzzle(1, 4, {})).steps[-1].text


def test_when_stuck_it_says_so_and_shows_how_far_it_came(monkeypatch):
    answer, whole = solve_needing("what-if-nested")
    monkeypatch.setattr(last_resorts, "nested_what_if", lambda *_: [])
    told = explain(answer.puzzle)
    stop = [step.rule for step in whole.steps].index("what-if-nested")
    assert (told.solved, told.outcome, told.steps) == (False, "stuck", whole.steps[:stop])
    assert re.match(rf"The coach is stuck.* It took {stop} step.* still undecided", told.summary)


def test_out_of_time_it_says_so_and_shows_how_far_it_came(monkeypatch):
    board, looks = generate(level=5, seed=1), count()

    def check(_):
        if next(looks) == 40:
            raise TimeoutError

    monkeypatch.setattr(Deadline, "check", check)
    told = explain(board.puzzle, 60)
    assert (told.solved, told.outcome, told.grade) == (False, "out-of-time", None)
    assert set() < drawn(told) < board.solution.links
    assert "ran out of time" in told.summary
    assert f"drew {len(drawn(told))} links of wall" in told.summary
