"""The public calls, with arguments as a programmer would naturally give them, or slip."""

import json
from pathlib import Path

import pytest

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
        (lambda: make_book([PUZZLE], paper=4), "the paper is one of a4, letter, not 4"),
        (lambda: make_book([PUZZLE], per_page="4"), "6 puzzles, not '4'"),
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
