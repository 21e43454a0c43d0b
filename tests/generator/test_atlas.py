import hashlib
from collections import Counter

import pytest

from castlewall.charts.atlas import charts
from castlewall.exact import Verdict, solve
from castlewall.formats.puzzlink import url
from castlewall.logic import Climb
from castlewall.puzzle import ORIENTATIONS, Colour
from tools.choose_charts import shape, shelf

SHELVES = {"4x4": 8, "5x4": 16, "5x5": 24, "6x5": 48}


def test_the_shelves_hold_charts_of_their_size():
    assert Counter(chart.shelf for chart in charts()) == SHELVES
    assert all(c.shelf == f"{c.puzzle.width}x{c.puzzle.height}" for c in charts())


def test_no_id_or_board_ever_changes():
    """Players' records and saves hang on them."""
    listing = "".join(f"{chart.id} {url(chart.puzzle)}\n" for chart in charts())
    assert hashlib.sha256(listing.encode()).hexdigest()[:16] == "2865aab1a162c42f"


def test_the_solver_and_deduction_both_certify_every_chart():
    for chart in charts():
        climb = Climb.start(chart.puzzle).run()
        result = solve(climb.position.puzzle)
        assert solve(chart.puzzle).verdict == result.verdict == Verdict.UNIQUE, chart.id
        assert climb.position.finished and set(climb.position.walls) == result.solution.links


@pytest.mark.parametrize("name", SHELVES)
def test_a_shelf_is_varied(name):
    puzzles = [chart.puzzle for chart in charts() if chart.shelf == name]
    assert len({shape(solve(puzzle).solution) for puzzle in puzzles}) == len(puzzles)
    images = [{way.puzzle(puzzle) for way in ORIENTATIONS} for puzzle in puzzles]
    assert len(set().union(*images)) == sum(map(len, images))
    clues = [clue for puzzle in puzzles for clue in puzzle.clues.values()]
    assert {clue.colour for clue in clues} == set(Colour)
    assert any(clue.colour != Colour.GREY and not clue.arrow for clue in clues)


def test_the_chooser_fills_a_shelf_with_different_loops():
    chosen = list(shelf((5, 4), 3))
    assert [chart.id for chart in chosen] == ["5x4-01", "5x4-02", "5x4-03"]
    assert len({shape(solve(chart.puzzle).solution) for chart in chosen}) == 3
