"""The order in which the coach finds the wall, for a setter."""

from castlewall.coach import explain, outline, rate
from castlewall.generator import generate
from castlewall.puzzle import Puzzle
from tests.support.needing import starts


def test_it_has_the_wall_of_each_step_and_all_steps_but_the_direct_ones():
    puzzle = starts("side-by-side")[0].puzzle
    told, steps = outline(puzzle), explain(puzzle).steps
    assert told.order == tuple(step.walls for step in steps)
    assert [steps[key.at] for key in told.key_steps] == [s for s in steps if s.tier != "direct"]
    assert all(key.step == steps[key.at] for key in told.key_steps)
    assert (told.outcome, told.rating) == ("solved", rate(puzzle))


def test_the_key_steps_of_an_easy_board_are_those_of_its_hardest_technique():
    told = outline(generate(level=1, seed=1).puzzle)
    assert len({key.step.rule for key in told.key_steps}) == 1


def test_a_board_with_no_answer_ends_at_its_contradiction():
    told = outline(Puzzle(1, 4, {}))
    assert (told.outcome, told.key_steps[-1].step.rule) == ("no-answer", "contradiction")
