"""The public calls, with arguments as a programmer would naturally give them, or slip."""

import inspect
import json
import math
import pickle
from datetime import timedelta
from pathlib import Path

import pytest

import castlewall
from castlewall import (
    Arrow,
    Clue,
    Colour,
    Direction,
    Puzzle,
    PuzzleError,
    Solution,
    analyse,
    check,
    convert,
    explain,
    finish,
    generate,
    make_book,
    parse,
    render,
    solve,
)
from castlewall.logic import Tier
from tests.formats.samples import PUZZLE, SOLUTION, URL
from tests.support.hands import links

LISTS = json.loads(json.dumps(sorted(SOLUTION.links)))
TWO_LOOPS = [
    *links([(0, 0), (0, 1), (1, 1), (1, 0)], closed=True),
    *links([(3, 0), (3, 1), (4, 1), (4, 0)], closed=True),
]


def test_words_do_for_colours_and_directions():
    puzzle = Puzzle(3, 3, {(1, 1): Clue("white", Arrow("down", 0))})
    assert puzzle.clues[1, 1].colour is Colour.WHITE
    assert puzzle.clues[1, 1].arrow.direction is Direction.DOWN
    assert solve(parse(convert(puzzle, "json"))).verdict == "unique"


@pytest.mark.parametrize("wall", [LISTS, SOLUTION], ids=["lists", "solution"])
def test_lists_or_a_solution_do_for_links(wall):
    assert check(PUZZLE, wall) == []
    board = finish(PUZZLE, "direct", loop=wall, locked=[[0, 4]], seed=1)
    assert board.solution.links == SOLUTION.links


def test_a_loop_is_the_same_from_any_cell_and_either_way_round():
    cells = [list(cell) for cell in SOLUTION.cells]
    assert Solution(PUZZLE, cells[3:] + cells[:3]) == Solution(PUZZLE, cells[::-1]) == SOLUTION


def test_tiers_compare_by_difficulty():
    assert sorted(Tier) == ["direct", "bottleneck", "what-if", "expert"]
    assert "direct" < Tier.BOTTLENECK <= "bottleneck" < Tier.WHAT_IF < "expert"
    assert Tier.EXPERT >= "what-if" and not Tier.DIRECT >= "bottleneck"


def test_one_part_needs_no_list():
    found = analyse(PUZZLE, parts="spare")
    assert found.spare and not found.deduction


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: Clue("purple"), "a colour is one of white, black, grey, not 'purple'"),
        (lambda: Clue("white", ("up", 1)), "is an Arrow or None"),
        (lambda: Arrow("north", 1), "a direction is one of"),
        (lambda: Arrow("up", 1.5), "a whole number, not 1.5"),
        (lambda: Arrow("up", True), "a whole number, not True"),
        (lambda: Puzzle(3, 3, {(0, 0): Clue("grey", Arrow("up", 5000))}), "between 0 and 4095"),
        (lambda: Puzzle(3, 3, {(0, 0): Clue("grey", Arrow("up", -1))}), "between 0 and 4095"),
        (lambda: Puzzle(3, 3, {(0, 0): "white"}), "not a Clue"),
        (lambda: Puzzle(3, 3, {"a1": Clue("white")}), "a cell is a row and a column"),
        (lambda: Puzzle(3.0, 3, {}), "width is a whole number"),
        (lambda: Puzzle(3, 3, {}, title=b"Moat"), "are text"),
        (lambda: check(PUZZLE, SOLUTION.cells), "a link is a pair of cells"),
        (lambda: Solution.from_links(PUZZLE, [((0, 0), (0, 1))]), "not a closed loop"),
        (lambda: Solution.from_links(PUZZLE, TWO_LOOPS), "more than one loop"),
        (lambda: generate(level="3"), "not '3'"),
        (lambda: generate(size="6x6", tier="direct"), "a width and a height"),
        (lambda: render(Puzzle(2, 2, {}), wall=SOLUTION), "not neighbouring cells of this board"),
        (lambda: make_book([PUZZLE], paper=4), "paper is text, not 4"),
        (lambda: make_book([PUZZLE], per_page="4"), "per_page is a whole number, not '4'"),
        (lambda: make_book([PUZZLE], paper="a5"), "the paper is one of a4, letter, not 'a5'"),
        (lambda: solve(PUZZLE, "5"), r"solve\(\)'s timeout is a number of seconds, not '5'"),
        (lambda: generate(level=1, grey="no"), "grey is True or False, not 'no'"),
        (lambda: generate(level=1, seed=1.5), "seed is a whole number, not 1.5"),
        (lambda: generate(size=(6, 6), symmetric=True, symmetry="mirror"), "symmetr"),
        (lambda: check(PUZZLE, None), "links is a list, not None"),
        (lambda: Puzzle(3, 3, [Clue("white")]), "a dict from each cell to its Clue"),
        (lambda: Solution(PUZZLE, ["a1"]), "a cell is a row and a column"),
    ],
)
def test_a_wrong_value_is_refused_at_once_with_its_cause(slip, cause):
    with pytest.raises(PuzzleError, match=cause):
        slip()


@pytest.mark.parametrize(
    "call",
    [solve, explain, analyse, convert, lambda p: check(p, []), lambda p: finish(p, "direct")],
)
def test_a_link_in_place_of_a_puzzle_points_to_parse(call):
    with pytest.raises(TypeError, match=r"a Puzzle is needed, not str: parse\(\)"):
        call(URL)


@pytest.mark.parametrize("given", [URL.encode(), Path("puzzle.txt")])
def test_parse_takes_text(given):
    with pytest.raises(TypeError, match="a link or a file's text"):
        parse(given)


def test_what_is_plainly_meant_is_done():
    assert Puzzle(3, 3, None, title=None) == Puzzle(3, 3, []) == Puzzle(3, 3, {})
    assert Solution.from_links(PUZZLE, LISTS) == Solution.from_links(PUZZLE, SOLUTION) == SOLUTION
    assert PUZZLE.ray((0, 4), "left") == PUZZLE.ray((0, 4), Direction.LEFT)
    assert render(PUZZLE, wall=None, cell=40.0) == render(PUZZLE, cell=40)
    assert generate(level=1.0, seed=2.0) == generate(level=1, seed=2)
    assert solve(PUZZLE, timedelta(minutes=1)).verdict == "unique"
    assert convert(PUZZLE, "penpa", timeout=None) == convert(PUZZLE, "penpa")
    assert b"Castle Wall" in make_book([PUZZLE], title=None)


def test_a_call_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(solve)) is solve


GOOD = {
    analyse: {"puzzle": PUZZLE},
    check: {"puzzle": PUZZLE, "links": []},
    convert: {"puzzle": PUZZLE},
    explain: {"puzzle": PUZZLE},
    finish: {"puzzle": PUZZLE, "tier": "direct"},
    generate: {"size": (5, 5), "tier": "direct"},
    make_book: {"puzzles": [PUZZLE]},
    render: {"puzzle": PUZZLE},
    solve: {"puzzle": PUZZLE},
}


@pytest.mark.parametrize("name", [name for name in castlewall.__all__ if name.islower()])
@pytest.mark.parametrize("wrong", [math.nan, object(), [[["?"]]]], ids=["nan", "object", "lists"])
def test_no_argument_of_any_call_takes_nonsense_or_fails_deep_inside(name, wrong):
    call = getattr(castlewall, name)
    for argument in inspect.signature(call).parameters:
        with pytest.raises((PuzzleError, TypeError)) as refusal:
            call(**GOOD.get(call, {}) | {argument: wrong})
        assert str(refusal.traceback[-1].statement).lstrip().startswith("raise "), argument
