"""`castlewall.parse` and `castlewall.convert`, as a program or a notebook calls them."""

import pytest

import castlewall
from castlewall import PuzzleError, PuzzleWarning
from tests.formats.samples import BODY, GRID, NAMED, PENPA, PUZZLE, SEVERAL_ANSWERS, URL

pytestmark = pytest.mark.filterwarnings("error::castlewall.PuzzleWarning")


def test_convert_gives_a_puzzlink_url_unless_told_otherwise():
    assert castlewall.convert(PUZZLE) == URL
    assert castlewall.convert(PUZZLE, "grid") == GRID
    assert castlewall.convert(PUZZLE, to="penpa") == PENPA


@pytest.mark.parametrize("to", ["pzprv3", "penpa", "penpa-edit", "json"])
def test_names_travel_with_no_warning(to):
    puzzle = castlewall.parse(castlewall.convert(NAMED, to))
    assert (puzzle, puzzle.title, puzzle.author) == (PUZZLE, NAMED.title, NAMED.author)


@pytest.mark.parametrize(("to", "text"), [("puzzlink", URL), ("grid", GRID)])
def test_convert_warns_its_caller_of_what_is_lost(to, text):
    with pytest.warns(PuzzleWarning, match="no place for the title or the author") as caught:
        assert castlewall.convert(NAMED, to) == text
    assert [warning.filename for warning in caught] == [__file__]


def test_convert_warns_of_a_link_with_no_answer_check():
    with pytest.warns(PuzzleWarning, match="no answer check"):
        assert "&a=" not in castlewall.convert(castlewall.parse(SEVERAL_ANSWERS), "penpa")


def test_convert_names_the_formats():
    with pytest.raises(PuzzleError, match=r"the formats are puzzlink, .*json, not 'pdf'"):
        castlewall.convert(PUZZLE, "pdf")


def test_parse_warns_its_caller_once_for_each_doubt():
    with pytest.warns(PuzzleWarning) as caught:
        assert castlewall.parse(f"castle/v:/5/6/{BODY.removesuffix('.')}") == PUZZLE
    variant, dot = caught
    assert "variant" in str(variant.message)
    assert "final dot" in str(dot.message)
    assert variant.filename == dot.filename == __file__
