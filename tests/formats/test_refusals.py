"""What cannot be read is refused, with its cause and its place."""

import re
import sys

import pytest

from castlewall.errors import PuzzleError
from castlewall.formats import MAX_FAILURES, parse, read_all
from castlewall.formats.penpa.envelope import deflate
from tests.formats.samples import (
    ANSWER,
    CSPUZ,
    GM_PUZZLES,
    GRID,
    JANKO,
    JSON,
    NOQ,
    OWN_LINK,
    PENPA,
    PRINTED,
    PUZZLE,
    PZPRV3,
    PZPRV3_WALLS,
    SHEET,
    URL,
)
from tests.support.command import castlewall_process

NOT_READ = "is not a puzzle in a form that is read. These are read: puzz.link"
REFUSALS = [
    (" \n", "there is no puzzle"),
    ("hello", "'hello' is not a puzzle"),
    (f"{URL}\n{URL}", "holds 2 puzzles"),
    ("https://tinyurl.com/abc", "open it and copy the full address"),
    ("https://puzz.link/p?yajilin/5/5/a21x", "a 'yajilin' puzzle"),
    ("https://puzz.link/p?castlewall/5/5/y", "a 'castlewall' puzzle"),
    ("mashu/3/3/000", "a 'mashu' puzzle"),
    ("https://puzz.link/p?castle/5", "cut short"),
    ("castle/5/6/d031242", "cut short: it stops at row 2, column 2"),
    ("castle/5/6/d03124", "cut short: it stops at row 2, column 1"),
    ("castle/3/3/d102d", "the number 2 at row 2, column 2 has no arrow"),
    ("castle/3/3/d312d", "damaged at row 2, column 2: '312d'"),
    ("castle/3/3/D112d", "damaged at row 1, column 1"),
    ("castle/101/3/a", "1 to 100 cells a side, not 101×3"),
    ("castle/0/3/", "not 0×3"),
    (OWN_LINK.replace("board/1", "board/2"), "version 2"),
    (GRID.replace("2ex -", "2ex"), "row 2 of the grid has 4 cells, not 5"),
    (GRID.replace("6 5", "7 5"), "has 6 rows, and its first line says 7"),
    (GRID.replace("6 5", "5 5"), "has 6 rows, and its first line says 5"),
    (GRID.replace("2ex", "2x"), "the number 2 at row 2, column 1 has no arrow"),
    (GRID.replace("2ex", "2qx"), "'2qx' at row 2, column 1"),
    (GRID.replace("2ex", "5000ex"), "row 2, column 1 is not between 0 and 4095"),
    ("999999 999999\n-", "not 999999×999999"),
    (GRID + "\n" + ANSWER.replace("es nw", "- nw"), "for row 3, column 1, which does not show it"),
    (GRID + "\n" + ANSWER.replace("es nw", "nw"), "row 3 of the answer has 4 cells, not 5"),
    (JANKO.replace("castlewall", "yajilin"), "the text of a 'yajilin' puzzle"),
    (JANKO.replace("size 6", "size 7"), "the problem has 6 rows, not 7"),
    (JANKO.replace("size 6", "size six"), "a whole number, not 'six'"),
    (JANKO.replace("problem", "board"), "no rows under a line 'problem'"),
    (GM_PUZZLES.replace("Castle Wall", "Yajilin"), "the text of a 'Yajilin' puzzle"),
    (GM_PUZZLES.replace("5 6", "6 5"), "row 1 of the grid has 5 cells, not 6"),
    (GM_PUZZLES.replace("5 6", "5 5"), "has 12 rows, and its first line says 5"),
    (GM_PUZZLES.replace("b2r", "b2undefined"), "row 2, column 1 is not a clue such as w4d, b or ."),
    (CSPUZ.replace("... <1?", "<1?"), "row 1 of the grid has 4 cells, not 5"),
    (CSPUZ.replace("...", "..", 1), "'..' at row 1, column 1"),
    (CSPUZ.replace(">2o", ">2x"), "'>2x' at row 2, column 1"),
    (NOQ.replace("castlewall", "yajilin"), "of a 'yajilin' puzzle"),
    (NOQ.replace('"r": "6", ', ""), "the numbers 'r' and 'c'"),
    (NOQ.replace("1,9", "2,9"), "two odd numbers, not '2,9'"),
    (NOQ.replace('"l", "g"', '"", "g"'), "the number 1 at row 1, column 5 has no arrow"),
    (NOQ.replace('"w"', '"red"'), "at row 4, column 4 is not a number, a direction and a colour"),
    (PZPRV3.replace("castle", "slither"), "a pzprv3 file of 'slither'"),
    (PZPRV3.replace("4,2,2 .", "4,2,2"), "row 2 of the clues has 4 entries, not 5"),
    (PZPRV3.replace("4,2,2", "0,2,2"), "the number 2 at row 2, column 1 has no arrow"),
    (PZPRV3.replace("4,2,2", "4,2,3"), "'4,2,3' at row 2, column 1"),
    (PZPRV3 + PZPRV3_WALLS[:16], "row 3 of the walls across is missing"),
    (PENPA[:200], "cut short, 149 characters after 'p='"),
    ("m=edit&p=////", "does not unpack"),
    (f"m=edit&p={deflate('10,10,38')}", "first-generation"),
    (f"m=edit&p={deflate('square,3')}", "not to a board"),
    (f"m=edit&p={deflate(' ' * 1_000_001)}", "unpacks to more than the 1 MB"),
    (JSON[:-1], "broken at its line 9, column 2"),
    (JSON[:-1].replace("\n", "\n\n// a clue\n", 1), "broken at its line 11, column 2"),
    (JSON.replace('"version": 1', '"version": 2'), "version 2"),
    (JSON.replace('"width": 5', '"width": true'), "a whole number for 'width'"),
    (JSON.replace("[5, 4]", "[6, 4]"), "row 7, column 5 is off the board"),
    (JSON.replace("[5, 4]", "[4, 0]"), "row 5, column 1 is given twice"),
    (JSON.replace('"white"', '"red"'), "row 4, column 4 needs a 'colour'"),
    (JSON.replace('"white"', '"whit"'), "white, grey or black, not the text 'whit'"),
    (JSON.replace('"black"}\n]', '"black"},\n]'), "comma before a closing bracket, at its line 8"),
    ('{"url": "castle/3/3/i" , }', "a comma before a closing bracket, at its line 1"),
    ('{"size": 3, "cells": [[0, 1, 0]]}', NOT_READ),
    ('{"width": 3, "height": 3, "clues": [{"r": 1, "c": 1, "side": "in"}]}', NOT_READ),
    ('[{"id": 1, "page": "https://example.org/castle/1?p=12"}, {"id": 2}]', NOT_READ),
    ('[{"pzv": "yajilin/5/5/a21x"}]', "a 'yajilin' puzzle"),
    ("row,column,colour\n1,1,white", NOT_READ),
    ("1,2\n3,4\n5,6", NOT_READ),
    ("https://pedros.works/paper-puzzle-player?W=4x3&L=(4)2(6)1x3&G=castle-wall", NOT_READ),
    ("https://sudokupad.app/x1y2z3", NOT_READ),
    ("https://example.org/puzzles/play?data=N4IgzglgXgpiBcB", NOT_READ),
    (PRINTED.partition("\n B ")[0], "leaves the board at row 4, column 3"),
    (PRINTED.replace("G1←", "G1?"), "'g1?' at row 1, column 5 is not a clue such as W4↓"),
    (PRINTED.replace(" ·   ·   │", " ·   │"), "row 3 of the grid has 4 cells, not 5"),
    (SHEET.replace(",,,,\n,,,2", ",,,2"), "has 5 rows, and its first line says 6"),
    (SHEET.replace("1w", ",1w"), "row 1 of the grid has 6 cells, not 5"),
    (GRID.replace("2ex -", "2ex").replace(" ", "\t"), "row 2 of the grid has 4 cells"),
    (JSON.replace('"width": 5', '"width": "5"'), "for 'width', not the text '5'"),
    (JSON.replace('"arrow"', '"arow"'), "row 1, column 5 may have only"),
    (JSON.replace('"direction": "right", ', ""), "the number 2 at row 2, column 1 has no arrow"),
    (JSON[:-1] + ', "walls": [[[0, 0], [1, 1]]]}', "are not neighbouring cells"),
    ('{"a":' * 100_000, "nested too deeply"),
    (URL + " " * 1_000_000, "1 MB at most"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_refusal(text, cause):
    with pytest.raises(PuzzleError, match=re.escape(cause)):
        parse(text)


@pytest.mark.parametrize("junk", ["junk\n", "junk "])
def test_a_long_wrong_text_is_given_up_with_one_message(junk):
    first, refusal = read_all(f"{URL}\n{junk * 400_000}\n{URL}")
    assert first.puzzle == PUZZLE
    assert str(refusal).endswith("is not a puzzle, so the rest is not read")


def test_a_puzzle_is_found_after_just_under_a_megabyte_of_words():
    refusal, found = read_all("junk\n" * 199_000 + URL)
    assert "'junk' is not a puzzle" in str(refusal)
    assert found.puzzle == PUZZLE


def test_reading_stops_after_too_many_failures_in_a_row():
    *_, last = read_all("{}\n" * (MAX_FAILURES - 1) + URL)
    assert last.puzzle == PUZZLE
    *_, last = read_all("{}\n" * MAX_FAILURES + URL)
    assert str(last) == "line 10001: too much in a row is not a puzzle, so the rest is not read"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux keeps to a cap on memory")
def test_the_largest_file_of_junk_is_refused_within_400_mb():
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (400_000_000, 400_000_000))

    done = castlewall_process("solve", "-", stdin="junk\n" * 6_400_000, preexec_fn=cap)
    assert (done.code, done.out, len(done.err.splitlines())) == (2, "", 1)
    assert "not a puzzle" in done.err


def test_the_size_limit_is_for_each_puzzle_of_a_batch():
    large, small = read_all(f"{URL}{'a' * 1_000_000}\n{URL}")
    assert "1 MB at most" in str(large)
    assert small.puzzle == PUZZLE


@pytest.mark.parametrize(
    "text", [URL[:-2], OWN_LINK[:-2], PENPA.split("&a=")[0].rstrip("=")[:-2], GRID, PZPRV3, JSON]
)
def test_text_that_is_cut_anywhere_is_refused(text):
    for end in range(len(text)):
        with pytest.raises(PuzzleError):
            parse(text[:end])
