import json
from itertools import product

import pytest

from castlewall import Colour, PuzzleError, explain, generate, parse
from castlewall.generator import setting
from castlewall.generator.choices import SIDES
from castlewall.generator.difficulties import DIFFICULTIES, offered
from castlewall.service import perform
from tests.generator.kinds import assert_of_kind, assert_sound
from tests.support.command import castlewall


def checked(size, difficulty, *, symmetry=None, theme=None, grey=False, technique=None):
    kind = {"symmetry": symmetry, "theme": theme, "grey": grey, "technique": technique}
    board = generate(size=size, difficulty=difficulty, seed=1, **kind)
    told = explain(board.puzzle)
    assert (told.solved, told.difficulty) == (True, difficulty)
    assert technique in {None, *(step.rule for step in told.steps)}
    assert any(clue.colour == Colour.GREY for clue in board.puzzle.clues.values()) == grey
    assert_of_kind(board.puzzle, symmetry, theme)
    assert_sound(board)
    return board


@pytest.mark.parametrize(("side", "difficulty"), [(6, 1), (10, 2), (7, 3), (7, 4), (7, 5)])
def test_the_coach_rates_a_board_as_it_was_asked_for(side, difficulty):
    board = checked((side, side), difficulty)
    assert board == generate(size=(side, side), difficulty=difficulty, seed=1)


@pytest.mark.parametrize(
    ("difficulty", "kind"),
    [
        (4, {"theme": "one-axis", "symmetry": "half"}),
        (4, {"theme": "all-numbered", "grey": True}),
        (3, {"theme": "one-number"}),
        (2, {"theme": "no-numbers"}),
        (5, {"technique": "early-loop"}),
    ],
    ids=str,
)
def test_a_difficulty_goes_with_a_kind(difficulty, kind):
    checked((8, 8), difficulty, **kind)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(4, 4), (6, 6), (4, 20), (10, 10), (14, 14)], ids=str)
def test_the_easiest_and_the_hardest_that_a_size_offers_are_dealt(size):
    checked(size, offered(*size)[0])
    checked(size, offered(*size)[-1])


def test_every_size_offers_some_and_the_usual_one_nearly_all():
    assert all(len(offered(*size)) >= 2 for size in product(SIDES, SIDES))
    assert offered(10, 10) == DIFFICULTIES[1:]


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"size": (4, 4), "difficulty": 9}, r"4×4 .* difficulties 1 to \d, not 9"),
        ({"size": (20, 20), "difficulty": 1}, r"20×20 .* difficulties \d to 10, not 1"),
        ({"difficulty": 6, "theme": "no-numbers"}, "difficulties 1 to 3, not 6"),
        ({"difficulty": 2, "technique": "gate"}, r"difficulties [45] to \d, not 2"),
        ({"difficulty": 0}, "from 1 to 10, not 0"),
        ({"difficulty": 11}, "from 1 to 10, not 11"),
        ({"difficulty": 4.5}, "whole number"),
        ({"difficulty": True}, "whole number"),
        ({"difficulty": 4, "tier": "direct"}, "not both"),
        ({"difficulty": 4, "size": None}, "a size with a difficulty"),
        ({"difficulty": 4, "size": None, "level": 3}, "a level has its own"),
    ],
)
def test_what_cannot_be_made_is_refused_at_once(asked, reason):
    with pytest.raises(PuzzleError, match=reason):
        generate(**{"size": (8, 8), "timeout": 0} | asked)


def test_a_kind_that_falls_short_is_refused_with_what_it_reached(monkeypatch):
    kind = {"theme": "one-number", "symmetry": "quarter"}
    monkeypatch.setattr(setting, "WORK_PER_CELL", 100)
    with pytest.raises(PuzzleError, match=r"reached difficulty 10, only \d") as refusal:
        generate(size=(10, 10), difficulty=10, seed=1, **kind)
    monkeypatch.undo()
    checked((10, 10), int(str(refusal.value)[-1]), **kind)


def test_the_command_and_the_operation_tell_the_coachs_difficulty_and_effort():
    command = castlewall("generate", "--size=7x7", "--difficulty=4", "--seed=3", "--json")
    reply = perform("deal", json.dumps({"width": 7, "height": 7, "difficulty": 4, "seed": 3}))
    line, dealt = json.loads(command.out), json.loads(reply.json)
    told = explain(parse(line["url"]))
    for made in (line, dealt):
        assert (made["url"], made["difficulty"], made["effort"]) == (line["url"], 4, told.effort)
