"""Nudges and reasons, from a player's own position."""

from dataclasses import replace
from random import Random

import pytest

from castlewall.coach import TECHNIQUES, Sheet, explain, nudge, why
from castlewall.generator import generate
from castlewall.puzzle import place
from tests.coach.audit import assert_true_to, facts, is_forced, truth
from tests.support.needing import starts

BOARD = generate(level=5, seed=2)
ANSWER, PUZZLE = BOARD.solution, BOARD.puzzle
WALLS = tuple(sorted(ANSWER.links))
TRUTH = truth(PUZZLE, ANSWER.links)
LINKS = [spot for spot in TRUTH if isinstance(spot[0], tuple)]
GAPS = [link for link in LINKS if not TRUTH[link] and not PUZZLE.clues.keys() & set(link)]
INNER = [(r, c) for r in range(1, PUZZLE.height) for c in range(1, PUZZLE.width)]
INSIDE, OUTSIDE = ([corner for corner in INNER if TRUTH[corner] == side] for side in (True, False))


@pytest.mark.parametrize("answer", [ANSWER, starts("what-if")[0]], ids=["level", "what-if"])
def test_following_nudges_finishes_a_board(answer):
    sheet = Sheet()
    while (told := nudge(answer, sheet)).kind == "step":
        assert told.target.walls
        assert_true_to(answer.puzzle, answer.links, told.steps, facts(sheet))
        sheet = Sheet(sheet.walls + told.target.walls)
    assert told.kind == "finished"
    assert sorted(sheet.walls) == sorted(answer.links)


@pytest.mark.parametrize("seed", range(6))
def test_a_nudge_starts_from_whatever_the_player_has_right(seed):
    chance = Random(seed)
    walls, gaps, inside, outside = (chance.sample(m, 3) for m in (WALLS, GAPS, INSIDE, OUTSIDE))
    sheet = Sheet(tuple(walls), tuple(gaps), (), tuple(inside), tuple(outside))
    told = nudge(ANSWER, sheet)
    assert set() < set(told.target.walls) <= ANSWER.links - set(walls)
    assert_true_to(PUZZLE, ANSWER.links, told.steps, facts(sheet))
    assert all(is_forced(PUZZLE, step) for step in told.steps)


def test_a_nudge_gives_away_more_at_each_stage():
    told = nudge(ANSWER, Sheet(WALLS[1:], tuple(GAPS)))
    technique = TECHNIQUES[told.rule]
    assert told.where.startswith("Look ")
    assert str(technique.name) not in told.where
    assert 0 < len(told.area) <= 9
    assert told.what == f"{technique.name}. {technique.idea}"
    assert told.target.walls == tuple(wall for step in told.steps for wall in step.walls)


def test_a_loose_end_with_one_way_on_comes_before_anything_else():
    told = nudge(ANSWER, Sheet(WALLS[1:], tuple(GAPS)))
    assert (told.rule, told.target.walls) == ("loose-end", WALLS[:1])
    assert set(WALLS[0]) <= set(told.area)


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        (Sheet(walls=(GAPS[0],)), "The wall on the link"),
        (Sheet(gaps=(WALLS[-1],)), "The cross on the link"),
        (Sheet(crosses=(WALLS[-1][1],)), "wall goes there"),
        (Sheet(inside=(OUTSIDE[-1],)), "is not inside"),
        (Sheet(outside=(INSIDE[-1],)), "is not outside"),
    ],
)
def test_a_mistake_comes_first_with_the_steps_that_show_it(wrong, words):
    told = nudge(ANSWER, replace(wrong, walls=WALLS[:3] + wrong.walls))
    assert (told.kind, told.target, told.wrong) == ("mistake", wrong, wrong)
    assert words in told.what
    assert told.steps
    assert_true_to(PUZZLE, ANSWER.links, told.steps, dict.fromkeys(WALLS[:3], True))
    assert facts(wrong).keys() <= facts(told.steps[-1].conclusion).keys()
    assert told.steps[-1].text.endswith(told.what)
    assert told.rule in TECHNIQUES


def test_the_reason_for_any_wrong_wall_ends_on_that_link_and_names_it():
    for link in GAPS:
        told = nudge(ANSWER, Sheet(walls=(link,)))
        last = told.steps[-1]
        assert link in last.conclusion.gaps
        assert (last.figure.ending or last.text).endswith(told.what)


def test_a_wrong_wall_is_explained_even_where_a_right_cross_covers_it():
    link = next(link for link in GAPS if link[0] not in ANSWER.cells)
    assert link in nudge(ANSWER, Sheet(walls=(link,), crosses=link[:1])).steps[-1].gaps


@pytest.mark.parametrize("seed", range(8))
def test_a_beginners_first_nudge_speaks_of_no_corner(seed):
    told = nudge(generate(level=1, seed=seed).solution, Sheet())
    assert "corner" not in " ".join([told.what, *(step.text for step in told.steps)])
    assert told.rule != "sides-differ" or "white" in told.what


def test_of_several_mistakes_the_first_listed_is_pointed_out():
    told = nudge(ANSWER, Sheet((GAPS[3], *WALLS, GAPS[0])))
    assert (told.target.walls, told.wrong.walls) == ((GAPS[3],), (GAPS[3], GAPS[0]))


def test_with_no_time_help_says_so():
    answer = starts("what-if")[0]
    last = [wall for step in explain(answer.puzzle).steps for wall in step.walls][-1]
    assert nudge(answer, Sheet(), timeout=0).kind == "stuck"
    told = why(answer, Sheet(), last, timeout=0)
    assert (told.wall, told.steps) == (True, ())
    assert "no reason in time" in told.text


def test_why_reasons_up_to_any_link_without_using_the_mark_on_it():
    for link in (*WALLS[::3], *GAPS[::3]):
        told = why(ANSWER, Sheet(walls=(link,)), link[::-1])
        assert told.wall == TRUTH[link] == facts(told.steps[-1].conclusion)[link]
        assert str(place(min(link))) in told.steps[-1].text
        assert_true_to(PUZZLE, ANSWER.links, told.steps)


def test_why_leaves_out_what_the_link_does_not_rest_on():
    link = nudge(ANSWER, Sheet()).target.walls[0]
    assert len(why(ANSWER, Sheet(), link).steps) <= 2


def test_why_of_a_link_into_a_clue():
    told = why(ANSWER, Sheet(), next(link for link in LINKS if link[0] in PUZZLE.clues))
    assert not told.wall
    assert told.text.endswith("is empty: the wall never enters a clue.")
