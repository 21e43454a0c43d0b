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
    chains, steps_of_10x10 = [], []
    for (entry,) in (parameter.values for parameter in entries):
        puzzle = parse(entry["problem"])
        walls = read_wall(puzzle, entry["solution"])
        told = explain(puzzle)
        assert told.solved, entry["id"]
        assert {wall for step in told.steps for wall in step.walls} == walls, entry["id"]
        assert_true_to(puzzle, walls, told.steps)
        assert all(len(step.walls) <= 12 for step in every_step(told.steps)), entry["id"]
        if puzzle.width * puzzle.height <= 400:
            chains.append([step.chain_length for step in told.steps if step.chain])
        if (puzzle.width, puzzle.height) == (10, 10):
            steps_of_10x10.append(len(told.steps))
    assert len(entries) == 56
    assert chains.count([]) >= 48
    assert sum(map(sum, chains)) <= 40
    assert max(length for some in chains for length in some) <= 8
    assert max(steps_of_10x10) <= 60
