"""Penpa+ links as setters draw them. On a 4×4 board, cell (r, c) is point 18 + 8r + c."""

import base64
import re
import zlib

import pytest

from castlewall.errors import PuzzleError
from castlewall.formats import Document, Format, export, parse, read, write
from castlewall.formats.penpa.envelope import deflate, unpack
from castlewall.puzzle import Puzzle
from tests.formats.samples import ATTEMPT, PUZZLE, SOLUTION, told
from tests.formats.spellings import CELLS
from tests.formats.spellings import penpa as drawn

OUTLINE = {"82,83": 2, "82,90": 2, "83,91": 2, "90,91": 2}  # of cell (1, 1), point 27
LONG_OUTLINE = dict.fromkeys(["82,83", "83,84", "82,90", "84,92", "90,91", "91,92"], 2)


def edge_arrow(flag, shape="arrow_fouredge_B"):
    return [[int(n == flag) for n in range(8)], shape, 2]


def square(style, tint=None):
    return {"symbol": {27: [style, "square_LL", 1]}, "tints": tint and {"symbol": {27: tint}}}


def shaded(tint, **more):
    return {"surface": {27: 3}, "tints": {"surface": {27: tint}}} | more


ONE = {"number": {27: ["1", 1, "1"]}}
PICTURE = deflate('{"url":"https://example.org/clues.png"}')


@pytest.mark.parametrize(
    ("layer", "body", "note"),
    [
        ({"number": {27: ["1_0", 1, "2"]}}, "e111j", ""),
        ({"number": {27: ["", 1, "2"]}}, "e10.j", ""),
        ({"number": {27: ["", 7, "2"], 28: ["", 7, "2"]}, "surface": {28: 4}}, "f20.i", ""),
        ({"number": {27: ["1_1", 4, "2"]}, "surface": {27: 4}}, "e231j", ""),
        ({"number": {27: ["1_2", 7, "2"]}, "surface": {27: 3}}, "e041j", ""),
        ({"surface": {27: 8, 28: 4}}, "e00.20.i", ""),
        ({"number": {27: ["1", 1, "1"]}, "symbol": {27: edge_arrow(1)}}, "e121j", ""),
        ({"number": {27: ["1", 1, "1"]}, "symbol": {27: edge_arrow(4)}}, "e131j", ""),
        ({"symbol": {27: [2, "square_LL", 1], 28: [8, "square_L", 1]}}, "e20.10.i", ""),
        (
            {"surface": {27: 1, 28: 1}, "tints": {"surface": {27: "rgba(0,0,0,1)", 28: "#ccc"}}},
            "e20.00.i",
            "",
        ),
        (
            {"surface": {19: 4, 26: 4, 28: 4, 35: 4}, "lineE": OUTLINE},
            "a20.b20.10.20.b20.f",
            "bare outline",
        ),
        ({"lineE": OUTLINE}, "e10.j", "bare outline is read as a white clue at row 2, column 2"),
        ({"lineE": LONG_OUTLINE, "number": {28: ["1_3", 1, "2"]}}, "e10.121i", "bare outline"),
        ({"surface": {27: 1}}, "e20.j", "Dark grey could mean grey or black; it is read as black"),
        ({"surface": {27: 1, 28: 4}}, "e00.20.i", "it is read as grey at row 2, column 2"),
        ({"surface": {27: 4}, "turn": 90}, "e20.j", "turned or mirrored"),
        ({"surface": {27: 4, 9: 4}}, "e20.j", "not in a cell"),
        ({"surface": {27: 4}, "thermo": [[18, 19]]}, "e20.j", "no part of a clue"),
        ({"lineE": {"82,83": 2}}, "p", "Bold borders"),
        ({"line": {"18,27": 3}}, "p", "do not join neighbouring cells"),
        ({"number": {27: ["1_0", 1, "2"]}, "tags": []}, "e111j", "another kind of puzzle"),
        ({"tags": ["castlewall", "masyu"]}, "p", "variant"),
        *((square(style), "e10.j", "") for style in (1, 6, 7, 8, 10)),
        *((square(style), "e00.j", "") for style in (3, 5, 9)),
        (square(4), "e10.j", "bare outline"),
        (square(4) | {"surface": {27: 4}}, "e20.j", ""),
        (square(8) | {"surface": {27: 4}}, "e10.j", "on shading of another colour"),
        (square(8, "#000000"), "e20.j", ""),
        (square(2, "rgb(255, 255, 255)"), "e10.j", ""),
        (square(10, "#000000"), "e10.j", ""),
        (square(8, "#444444"), "e20.j", "Dark grey"),
        (shaded("rgb(0, 0, 0)", colours_on='"true"'), "e20.j", ""),
        (shaded("rgb(0, 0, 0)", colours_on='"false"'), "e00.j", ""),
        (shaded("rgba(0, 0, 0, 0.2)"), "e00.j", ""),
        (shaded("#00000033"), "e00.j", ""),
        (shaded("#eeeeee"), "e00.j", ""),
        ({"number": {27: ["1↓", 1, "8"], 28: ["← 12", 1, "6"]}}, "e12113ci", ""),
        (ONE | {"symbol": {27: edge_arrow(2, "arrow_eight")}}, "e111j", ""),
        (ONE | {"symbol": {27: edge_arrow(2, "arrow_cross")}}, "e141j", ""),
        (ONE | {"symbol": {27: [7, "arrow_S", 2]}}, "e121j", ""),
        (ONE | {"symbol": {27: [1, "arrow_N_B", 2]}}, "e131j", ""),
        ({"number": {27: ["1_0", 7, "2"]}}, "e111j", "White text on an unshaded cell"),
        ({"number": {27: ["1_0", 1, "2"]}, "surface": {27: 3}, "tags": []}, "e011j", "Yajilin"),
        (square(9) | {"tags": []}, "e00.j", "Yajilin"),
        (square(2) | {"tags": []}, "e20.j", ""),
        ({"number": {27: ["1_0", 1, "2"]}, "lineE": OUTLINE, "tags": []}, "e111j", "another kind"),
        ({"lineE": {"82,91": 2}}, "p", "not a side of a cell"),
        ({"deletelineE": {"82,83": 1}}, "p", "rubbed out"),
        ({"unheard_of": {27: 1}}, "p", "no part of a clue"),
        ({"solver": {"surface": {27: 4}}}, "p", "the solver's marks"),
        ({"picture": PICTURE}, "p", "background picture"),
        ({"picture": deflate('{"url":null}')}, "p", ""),
    ],
)
def test_ways_to_draw_a_clue(layer, body, note):
    document = read(drawn(**layer))
    assert document.puzzle == parse(f"castle/4/4/{body}")
    assert note in told(document) if note else not document.notes


def test_margins_are_not_part_of_the_board():
    link = drawn(cells=[27, 1, 1, 6, 1, 1], surface={28: 4})
    assert parse(link) == parse("castle/3/2/a20.d")


def test_an_empty_cell_among_outlined_clues_stays_empty():
    puzzle = parse("castle/5/5/g20.c20.a20.c20.g")
    assert read(write(Document(puzzle), Format.PENPA).text) == Document(puzzle)


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        ({"number": {27: ["3", 1, "1"]}}, "the number 3 at row 2, column 2 has no arrow"),
        ({"number": {27: ["3_5", 1, "2"]}}, "the arrow at row 2, column 2 is diagonal"),
        ({"number": {27: ["A_1", 1, "2"]}}, "'A_1' at row 2, column 2"),
        ({"number": {27: ["1_0", 1, "2"]}, "symbol": {27: edge_arrow(1)}}, "more than one arrow"),
        ({"surface": {27: 7}}, "the shading at row 2, column 2 is not white, grey or black"),
        ({"symbol": {27: [1, "circle_L", 1]}}, "'circle_L' at row 2, column 2"),
        ({"number": {27: ["1↘", 1, "8"]}}, "is diagonal"),
        ({"number": {27: ["↑1↓", 1, "8"]}}, "more than one arrow"),
        ({"number": {27: ["1↑2", 1, "8"]}}, "not a number with an arrow"),
        ({"number": {27: ["12", 1, "4"]}, "symbol": {27: edge_arrow(1)}}, "'12' at row 2"),
        (ONE | {"symbol": {27: edge_arrow(1, "arrow_eight")}}, "is diagonal"),
        (ONE | {"symbol": {27: [2, "arrow_S", 2]}}, "is diagonal"),
        (square(8, "#ff0000"), "not white, grey or black"),
        (square(11), "'square_LL' at row 2, column 2"),
        (shaded("teal"), "not white, grey or black"),
        ({"surface": {27: [3, 4]}}, "not white, grey or black"),
        ({"tags": ["yajilin"]}, "tagged 'yajilin'"),
        ({"grid": "hex"}, "a 'hex' grid"),
        ({"cells": CELLS[:-1]}, "no cell at row 4, column 4"),
    ],
)
def test_drawing_that_is_not_castle_wall_is_refused(layer, cause):
    with pytest.raises(PuzzleError, match=re.escape(cause)):
        parse(drawn(**layer))


def lines_of(link):
    return unpack(link.partition("&p=")[2]).split("\n")


def test_a_solve_link_checks_the_answer_as_penpa_spells_it():
    written = write(Document(PUZZLE), Format.PENPA, SOLUTION)
    answer = zlib.decompress(base64.b64decode(written.text.partition("&a=")[2]), -15).decode()
    assert answer.startswith('[[],["21,22,1","21,30,1","22,31,1","30,39,1",')
    assert answer.endswith('"58,59,1","59,60,1"],[],[],[],[]]')
    assert "#m=solve&" in written.text and not written.notes
    assert lines_of(written.text)[7] == '{"sol_loopline":true}'


def test_a_link_without_an_answer_check_says_so():
    written = export(Document(Puzzle(3, 3, {})), Format.PENPA, timeout=None, answer_check=True)
    assert "&a=" not in written.text
    assert "no answer check" in told(written)


def test_progress_travels_in_a_cloned_solve_and_names_are_not_markup():
    link = write(ATTEMPT, Format.PENPA, SOLUTION).text
    lines = lines_of(link)
    assert "&l=solvedup&a=" in link
    assert lines[0].split(",")[15] == "Title: Château%2C &lt;b&gt;zQ&lt;/b&gt; a/b}"
    assert (lines[8], lines[11]) == ('{"sol_loopline":true}', "")


@pytest.mark.parametrize(
    ("size", "middle"), [((13, 13), 144), ((10, 10), 286), ((16, 11), 1049), ((5, 6), 220)]
)
def test_the_board_is_centred(size, middle):
    link = write(Document(Puzzle(*size, {})), Format.PENPA_EDIT).text
    assert lines_of(link)[0].split(",")[9] == str(middle)
