import json
import pickle

import pytest

from castlewall import FinishError, Puzzle, PuzzleError, explain, finish, generate, parse
from tests.generator.kinds import assert_of_kind, assert_sound
from tests.support.command import castlewall

DRAFT = parse("castle/7/7/x142x")
DEALT = generate(size=(7, 7), tier="direct", seed=1)


def difficulty_of(board):
    assert_sound(board)
    return explain(board.puzzle).difficulty


@pytest.mark.parametrize("difficulty", [2, 5])
def test_the_locked_clues_stay_and_the_coach_rates_it_as_asked(difficulty):
    board = finish(DRAFT, difficulty=difficulty, seed=1)
    assert difficulty_of(board) == difficulty
    assert board.puzzle.clues[3, 3] == DRAFT.clues[3, 3]


def test_the_loop_stays_and_the_theme_is_kept():
    board = finish(
        Puzzle(7, 7, {}), difficulty=4, loop=DEALT.solution, theme="all-numbered", seed=1
    )
    assert (difficulty_of(board), board.solution.links) == (4, DEALT.solution.links)
    assert_of_kind(board.puzzle, None, "all-numbered")


def test_a_puzzle_that_has_the_difficulty_already_is_left_as_it_is():
    board = finish(DEALT.puzzle, difficulty=difficulty_of(DEALT), locked=(), seed=1)
    assert board.puzzle == DEALT.puzzle


def test_with_nothing_asked_it_is_made_as_hard_as_is_found():
    board = finish(DEALT.puzzle, loop=DEALT.solution, locked=(), seed=1)
    assert difficulty_of(board) > difficulty_of(DEALT)


def test_a_difficulty_out_of_reach_is_refused_with_those_that_work():
    has = difficulty_of(DEALT)
    with pytest.raises(FinishError, match=f"difficulty {has + 2}. The kept clues are") as refusal:
        finish(DEALT.puzzle, difficulty=has + 2, seed=1)
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.cause, error.unlock, error.difficulties[-1]) == ("out-of-reach", True, has)
    assert "tier" not in str(error)


@pytest.mark.parametrize(
    ("asked", "reason"),
    [({"difficulty": 11}, "1 to 10, not 11"), ({"difficulty": 3, "tier": "direct"}, "not both")],
)
def test_a_bad_aim_is_refused(asked, reason):
    with pytest.raises(PuzzleError, match=reason):
        finish(DRAFT, **asked)


def test_the_command_takes_a_difficulty_and_tells_it():
    done = castlewall("finish", "castle/7/7/x142x", "--difficulty=3", "--seed=1", "--json")
    line = json.loads(done.out)
    told = explain(parse(line["url"]))
    assert (line["difficulty"], line["effort"], told.difficulty) == (3, told.effort, 3)
