"""In a browser, a board that deduction settles is solved before the SAT solver is fetched."""

import sys

from castlewall import Puzzle, Verdict, generate, solve
from castlewall.exact import formula, verdict


def test_the_ladder_gives_the_same_results_and_leaves_only_the_rest_to_the_solver(monkeypatch):
    boards = [generate(level=level, seed=1).puzzle for level in (4, 6)]
    expected, several = [solve(board) for board in boards], solve(Puzzle(3, 3, {}))
    monkeypatch.setattr(verdict, "_IN_A_BROWSER", True)
    monkeypatch.delitem(sys.modules, "pysat")
    assert solve(Puzzle(3, 3, {})) == several and several.verdict is Verdict.MULTIPLE
    monkeypatch.delattr(formula, "Formula")
    assert [solve(board) for board in boards] == expected
