import json
from dataclasses import replace

import pytest

from castlewall.errors import PuzzleError
from castlewall.formats import (
    Document,
    Format,
    Written,
    own_json,
    own_link,
    parse,
    puzzlink,
    read,
    write,
)
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle
from castlewall.service import perform
from tests.formats.samples import (
    ATTEMPT,
    GRID,
    NAMED,
    OWN_LINK,
    PUZZLE,
    PZPRV3,
    PZPRV3_WALLS,
    SOLUTION,
    URL,
)
from tests.support.command import castlewall


def test_the_plain_formats_are_spelt_as_their_owners_spell_them():
    assert write(Document(PUZZLE), Format.PUZZLINK) == Written(URL)
    assert write(Document(PUZZLE), Format.GRID) == Written(GRID)
    assert own_link.url(PUZZLE, "https://example.org/") == OWN_LINK
    written = write(replace(ATTEMPT, puzzle=PUZZLE), Format.PZPRV3).text
    assert written.split() == (PZPRV3.replace(".", "0,-1,0") + PZPRV3_WALLS).split()


@pytest.mark.parametrize(("number", "token"), [(13, "22d"), (18, "2712"), (995, "2-23e3")])
def test_long_numbers_in_a_link(number, token):
    puzzle = Puzzle(28, 1, {(0, 0): Clue(Colour.BLACK, Arrow(Direction.DOWN, number))})
    assert puzzlink.body(puzzle) == f"{token}za"
    assert parse(f"castle/28/1/{token.upper()}za") == puzzle


@pytest.mark.parametrize("to", [Format.PUZZLINK, Format.GRID])
def test_what_a_format_cannot_hold_is_reported(to):
    [note] = write(ATTEMPT, to).notes
    assert str(note).endswith("has no place for the title or the author or the wall drawn so far.")


def test_grid_text_refuses_to_drop_a_plain_grey_clue():
    with pytest.raises(PuzzleError, match="grey clue with no number at row 2, column 2"):
        write(read("castle/3/3/d00.d"), Format.GRID)


def test_pzprv3_metadata_avoids_the_signs_that_pzprjs_trips_on():
    metadata = write(Document(NAMED), Format.PZPRV3).text.partition("info:")[2]
    assert (metadata.count("/"), metadata.count("{"), metadata.count("}")) == (0, 2, 2)


@pytest.mark.parametrize("to", Format)
@pytest.mark.slow
def test_the_fullest_board_is_within_the_limits(to):
    clue = Clue(Colour.BLACK, Arrow(Direction.RIGHT, 98))
    puzzle = Puzzle(100, 100, dict.fromkeys(Puzzle(100, 100, {}).cells(), clue))
    assert parse(write(Document(puzzle), to).text) == puzzle


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("example.org", "https://example.org"),
        (" HTTP://10.0.0.2:8000/#/levels ", "http://10.0.0.2:8000/"),
        ("https://example.org/games/", "https://example.org/games/"),
    ],
)
def test_a_site_as_people_type_it(typed, address):
    assert own_link.site_address(typed) == address


@pytest.mark.parametrize("typed", ["", "my site", "ftp://example.org", "example.org/?a=1"])
def test_what_is_no_site(typed):
    with pytest.raises(PuzzleError, match="a site is an address"):
        own_link.site_address(typed)


def shared(**request):
    asked = {"puzzle": own_json.to_json(PUZZLE), "walls": sorted(SOLUTION.links), **request}
    exports = json.loads(perform("share", json.dumps(asked)).json)["formats"]
    return {name: export["text"] for name, export in exports.items()}


def test_nothing_that_is_shared_holds_the_wall_or_the_answer_unasked():
    assert shared() == shared(walls=[]) == {to: write(Document(PUZZLE), to).text for to in Format}
    assert "&a=" not in shared()["penpa"]
    assert "&a=" in shared(answer_check=True)["penpa"]
    holding = {name for name, text in shared(with_wall=True).items() if read(text).walls}
    assert holding == {"json", "pzprv3", "penpa-edit"}


def test_converting_keeps_a_wall_but_no_link_for_solving_shows_the_whole_answer():
    begun = replace(ATTEMPT, walls=frozenset(sorted(ATTEMPT.walls)[1:]))
    for given, to, kept in (
        (ATTEMPT, "pzprv3", True),
        (begun, "penpa", True),
        (ATTEMPT, "penpa", False),
    ):
        done = castlewall("convert", write(given, Format.JSON).text, "--to", to)
        assert read(done.out).walls == (given.walls if kept else set())
        assert ("the whole answer" in done.err) != kept
