import subprocess
import sys
import threading
import time

import pytest
from hypothesis import given, settings

from castlewall.errors import PuzzleError
from castlewall.exact import Verdict, solve
from castlewall.formats import parse, read
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle, Solution
from castlewall.rules import check
from tests.support.corpus import corpus
from tests.support.exhaustive import answers
from tests.support.pictures import picture
from tests.support.random_boards import small_boards
from tests.support.tough import unsettleable

VERDICTS = (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)


def assert_agrees_with_exhaustive_search(puzzle):
    every = answers(puzzle)
    result = solve(puzzle)
    found = {solution.links for solution in (result.solution, result.other) if solution}
    assert result.verdict == VERDICTS[min(len(every), 2)]
    assert len(found) == min(len(every), 2)
    assert found <= set(every)
    assert not result.solution or result.solution == Solution(puzzle, result.solution.cells)


@pytest.mark.parametrize(("side", "loops"), [(1, 0), (2, 1), (3, 13), (4, 213)])
def test_exhaustive_search_counts_the_loops_of_an_empty_grid(side, loops):
    assert len(set(answers(Puzzle(side, side, {})))) == loops  # OEIS A140517


@settings(max_examples=120)
@given(small_boards())
def test_agrees_with_exhaustive_search(puzzle):
    assert_agrees_with_exhaustive_search(puzzle)


@settings(max_examples=80)
@given(small_boards(colours=(Colour.BLACK, Colour.GREY)))
def test_agrees_with_exhaustive_search_with_no_white_clue(puzzle):
    assert_agrees_with_exhaustive_search(puzzle)


@settings(max_examples=60)
@given(small_boards())
def test_what_is_kept_for_large_boards_agrees_too(puzzle):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("castlewall.exact.search._FEW_CORNERS", 0)
        patch.setattr("castlewall.exact.search._MANY_CORNERS", 0)
        assert_agrees_with_exhaustive_search(puzzle)


@pytest.mark.parametrize("width", range(1, 5))
@pytest.mark.parametrize("height", range(1, 5))
def test_agrees_with_exhaustive_search_with_no_clue(width, height):
    assert_agrees_with_exhaustive_search(Puzzle(width, height, {}))


def test_with_no_white_clue_the_wall_may_lie_on_either_side_of_a_barrier():
    puzzle = picture("""
        .   .   B   .   .

        .   .   B   .   .
    """).puzzle
    result = solve(puzzle)
    assert {result.solution.cells[0], result.other.cells[0]} == {(0, 0), (0, 3)}
    assert result.differences == result.solution.links | result.other.links


def test_two_loops_are_not_an_answer():
    puzzle = picture("""
        .   .   G1> .   .

        .   .   G1< .   .
    """).puzzle
    assert solve(puzzle).verdict == Verdict.NONE


def test_clues_far_apart_on_the_largest_board_are_joined_up():
    white, black = Clue(Colour.WHITE), Clue(Colour.BLACK, Arrow(Direction.UP, 9))
    puzzle = Puzzle(100, 100, {(2, 2): white, (97, 96): white, (3, 95): white, (50, 50): black})
    result = solve(puzzle, timeout=60)
    assert result.verdict == Verdict.MULTIPLE
    assert result.differences
    assert check(puzzle, result.solution.links) == check(puzzle, result.other.links) == []


@pytest.mark.parametrize("side", [21, 100])
def test_the_time_limit_is_kept(side):
    puzzle, began = unsettleable(side), time.process_time()
    assert solve(puzzle, timeout=0.5).verdict == Verdict.UNKNOWN
    assert time.process_time() - began < 1.5


def test_a_search_that_ran_out_of_time_does_not_go_on_behind_our_back():
    before = set(threading.enumerate())
    solve(unsettleable(21), timeout=0.5)
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


@pytest.mark.parametrize(
    ("lacking", "unusable"),
    [
        ("_BUDGETS_HOLD", "pysat.solvers.Minicard.prop_budget"),
        ("_HAS_THREADS", "threading.Thread.start"),
    ],
    ids=["as on Windows", "as in a browser"],
)
def test_the_time_limit_holds_without_budgets_or_without_threads(monkeypatch, lacking, unusable):
    monkeypatch.setattr(f"castlewall.exact.time_limit.{lacking}", False)
    monkeypatch.setattr(unusable, None)
    began = time.monotonic()
    assert solve(unsettleable(21), timeout=0.5).verdict == Verdict.UNKNOWN
    assert time.monotonic() - began < 10
    assert solve(parse("castle/7/7/c222i232243f243b142i231d10.b211e233")).verdict == Verdict.UNIQUE


def test_a_long_search_gives_the_same_result_as_a_short_one(monkeypatch):
    puzzle = parse("castle/10/10/a226h243l10.121d231i233b121b20.231e111b241l134a245l114a113141l214")
    expected = solve(puzzle)
    monkeypatch.setattr("castlewall.exact.time_limit._MOMENT", 1)
    assert solve(puzzle) == expected
    assert [expected.solution.links] == answers(puzzle)


@pytest.mark.parametrize("entry", corpus("janko"))
def test_a_published_puzzle_gives_its_published_answer(entry):
    result = solve(parse(entry["url"]))
    assert result.verdict == Verdict.UNIQUE
    assert result.solution.links == read(f"{entry['problem']}\n{entry['solution']}").walls


@pytest.mark.parametrize("entry", corpus("links"))
def test_a_shared_link_gives_its_verdict(entry):
    if entry["verdict"] == "refused":
        with pytest.raises(PuzzleError):
            parse(entry["text"])
    else:  # the corpus gives no verdict for its 17×17, whose numbers add up to its free cells
        verdict = entry["verdict"] or Verdict.UNIQUE
        assert solve(parse(entry["text"]), timeout=30).verdict == verdict


def test_a_board_that_deduction_settles_needs_no_sat_library():
    code = """if True:
        import sys
        sys.modules["pysat"] = None
        import castlewall
        assert castlewall.solve(castlewall.parse("castle/4/3/c220a10.e032")).verdict == "unique"
    """
    subprocess.run([sys.executable, "-c", code], check=True)
