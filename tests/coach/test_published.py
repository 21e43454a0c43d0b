"""Published puzzles, with every step held against the published answer."""

import pytest

from castlewall.coach import explain
from castlewall.formats import parse
from castlewall.formats.answers import read_wall
from castlewall.logic import Climb
from tests.coach.audit import assert_true_to, every_step
from tests.support.corpus import corpus

JANKO = corpus("janko")


@pytest.mark.slow
@pytest.mark.parametrize("entries", [pytest.param(JANKO, marks=JANKO[0].marks, id="janko")])
def test_all_are_explained_to_the_end_and_most_with_no_what_if(entries, monkeypatch):
    monkeypatch.setattr(Climb, "run", lambda climb, *_: climb)  # grading would double the time
    plain, steps_of_10x10 = 0, []
    for (entry,) in (parameter.values for parameter in entries):
        puzzle = parse(entry["problem"])
        walls = read_wall(puzzle, entry["solution"])
        told = explain(puzzle)
        assert told.solved, entry["id"]
        assert {wall for step in told.steps for wall in step.walls} == walls, entry["id"]
        assert_true_to(puzzle, walls, told.steps)
        assert all(len(step.walls) <= 12 for step in every_step(told.steps)), entry["id"]
        plain += not any(step.rule.startswith("what-if") for step in told.steps)
        if (puzzle.width, puzzle.height) == (10, 10):
            steps_of_10x10.append(len(told.steps))
    assert len(entries) == 56
    assert plain >= 0.7 * len(entries)
    assert max(steps_of_10x10) <= 60
