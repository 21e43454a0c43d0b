"""Drills, and the lessons that were chosen from them."""

from dataclasses import replace

import pytest

from castlewall.coach import TECHNIQUES, explain, nudge
from castlewall.coach.catalogue import rank
from castlewall.deadline import NEVER, Deadline
from castlewall.exact import solve
from castlewall.puzzle import ORIENTATIONS, place
from castlewall.teaching import drills
from castlewall.teaching.drill_starts import starts
from castlewall.teaching.drills import drill
from castlewall.teaching.exercises import exercises
from castlewall.teaching.lessons import lesson, watched
from tests.coach.audit import assert_true_to, facts, is_forced, truth


def assert_teaches(technique, puzzle, cells, position, told):
    result = solve(puzzle)
    assert (result.verdict, result.solution.cells) == ("unique", cells)
    walls = result.solution.links
    assert facts(position).items() <= truth(puzzle, walls).items()
    assert set() < set(told.target.walls) <= walls - set(position.walls)
    assert told.rule == technique
    assert len(told.steps) <= 4
    assert_true_to(puzzle, walls, told.steps, facts(position))


def shorten_walks(monkeypatch, changes):
    for name, one in TECHNIQUES.items():
        if one.drills.changes:
            fewer = replace(one.drills, changes=changes(one.drills.changes))
            monkeypatch.setitem(TECHNIQUES, name, replace(one, drills=fewer))


@pytest.fixture
def short_walks(monkeypatch):
    """A longer walk only makes a drill fresher, and takes most of its time."""
    shorten_walks(monkeypatch, lambda changes: max(3, changes // 5))


@pytest.mark.slow
@pytest.mark.parametrize("technique", TECHNIQUES)
def test_every_technique_has_drills(technique, short_walks):
    dealt = drill(technique, seed=1)
    puzzle, cells = dealt.answer.puzzle, dealt.answer.cells
    assert_teaches(technique, puzzle, cells, dealt.position, dealt.nudge)


@pytest.mark.parametrize("technique", ["cut-off", "early-loop", "two-arrows", "what-if"])
def test_nothing_easier_draws_wall_in_a_drill(technique, short_walks):
    dealt = drill(technique, seed=2)
    assert rank(nudge(dealt.answer, dealt.position).rule) >= rank(technique)


def test_a_seed_gives_the_same_drill_and_other_seeds_fresh_ones():
    known = {way.puzzle(start.puzzle) for start in starts("gate") for way in ORIENTATIONS}
    dealt = [drill("gate", seed) for seed in (1, 1, 2, 3)]
    assert dealt[0] == dealt[1]
    assert len({one.answer.puzzle for one in dealt} - known) == 3


@pytest.mark.parametrize("technique", ["loose-end", "gate", "what-if-nested"])
def test_a_drill_that_is_under_way_stops_at_its_deadline(technique, monkeypatch):
    """The time runs out once the first board is being searched for an exercise."""
    tried = []

    def check(deadline):
        if tried and deadline is not NEVER:
            raise TimeoutError

    def watched_exercises(puzzle, *rest):
        tried.append(puzzle)
        return exercises(puzzle, *rest)

    shorten_walks(monkeypatch, lambda _: 1)
    monkeypatch.setattr(drills, "exercises", watched_exercises)
    monkeypatch.setattr(Deadline, "check", check)
    with pytest.raises(TimeoutError):
        drill(technique, seed=1, timeout=60)
    assert len(tried) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "technique",
    [t.id for t in TECHNIQUES.values() if t.drills.changes],
)
def test_every_start_is_a_drill_itself_so_that_no_walk_fails(technique):
    assert len(starts(technique)) >= 3
    assert all(any(exercises(start.puzzle, technique)) for start in starts(technique))


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_every_technique_has_a_true_lesson(technique):
    taught = lesson(technique)
    puzzle = taught.answer.puzzle
    assert_teaches(technique, puzzle, taught.answer.cells, taught.position, taught.nudge)
    assert all(is_forced(puzzle, step) for step in taught.nudge.steps)
    assert any(taught.start in wall for wall in taught.nudge.target.walls)
    if (last := taught.nudge.steps[-1]).text.count("The loose end at") == 1 and not last.rays:
        assert f"The loose end at {place(taught.start)} " in last.text


def test_the_board_to_watch_is_a_short_solve_by_direct_steps():
    told = explain(watched())
    assert told.solved
    assert 8 <= len(told.steps) <= 12
    assert {step.tier for step in told.steps} == {"direct"}


@pytest.mark.slow
@pytest.mark.parametrize(("technique", "unlucky"), [("what-if-deep", 102), ("what-if-nested", 103)])
def test_drills_of_the_last_resorts_each_have_a_wall_of_their_own(technique, unlucky):
    """The unlucky seed's first four walks give no drill."""
    kept = starts("what-if-deep") + starts("what-if-nested")
    known = {drills._turned(start, way).links for start in kept for way in ORIENTATIONS}
    walls = {drill(technique, seed).answer.links for seed in (0, 1, 2, 3, unlucky)}
    assert len(walls - known) == 5
