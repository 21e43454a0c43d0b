"""In a browser, a board that deduction settles is solved before the SAT solver is fetched."""

import sys

from hypothesis import given, settings

from castlewall import Puzzle, Verdict, generate, solve
from castlewall.deadline import NEVER
from castlewall.exact import formula, verdict
from castlewall.exact.probing import probe
from castlewall.logic import Climb, opening
from castlewall.puzzle import ORIENTATIONS
from tests.support.exhaustive import answers
from tests.support.random_boards import small_boards


def test_probing_gives_the_same_results_and_leaves_only_the_rest_to_the_solver(monkeypatch):
    boards = [generate(level=level, seed=1).puzzle for level in (4, 6, 8)]
    expected, several = [solve(board) for board in boards], solve(Puzzle(3, 3, {}))
    monkeypatch.setattr(verdict, "_IN_A_BROWSER", True)
    monkeypatch.delitem(sys.modules, "pysat")
    assert solve(Puzzle(3, 3, {})) == several and several.verdict is Verdict.MULTIPLE
    monkeypatch.delattr(formula, "Formula")
    assert [solve(board) for board in boards] == expected


@settings(max_examples=150)
@given(small_boards())
def test_probing_loses_no_answer_and_reaches_all_that_the_ladder_does(puzzle):
    position, ladder = probe(opening(puzzle), NEVER), Climb(ORIENTATIONS[0], opening(puzzle)).run()
    for links in answers(puzzle):
        wall = position.grid.of_links(links)
        facts = wall | position.grid.inside_of(wall)
        assert not position.yes & ~facts and not position.no & facts
    assert position.clash or not (
        ladder.position.clash or position.undecided & ~ladder.position.undecided
    )
