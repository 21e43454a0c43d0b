"""Seeded random boards come back as they went, and random damage is never a traceback."""

import csv
import io
import json
import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from castlewall.cli.terminal import board_text
from castlewall.errors import PuzzleError
from castlewall.formats import Document, Format, own_json, own_link, parse, read, read_all, write
from castlewall.formats.document import one_line
from castlewall.formats.penpa.envelope import pack, unpack
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle
from tests.formats import spellings
from tests.formats.samples import ANSWER, ATTEMPT, GRID, JSON, NESTED, NOQ, PENPA, TABLE, TEXTS

SIGNS = [*"/{}[]\"',.:&=#?%<>z0129-\n\\ é²٣\x00\ud800", "%2C", "&amp;", "null", '"line"', "http://"]
NAMES = (st.text() | st.lists(st.sampled_from(SIGNS)).map("".join)).map(one_line)
ARROWS = st.builds(Arrow, st.sampled_from(Direction), st.integers(0, 20) | st.integers(0, 4095))
CLUES = st.builds(Clue, st.sampled_from(Colour), st.none() | ARROWS)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(SIGNS),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(SIGNS), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def documents(draw):
    blank = Puzzle(draw(st.integers(1, 9)), draw(st.integers(1, 9)), {})
    clues = draw(st.dictionaries(st.sampled_from(list(blank.cells())), CLUES))
    links = [
        (a, b)
        for a in blank.cells()
        for b in ((a[0], a[1] + 1), (a[0] + 1, a[1]))
        if blank.holds(b)
    ]
    marked = draw(st.lists(st.sampled_from(links), unique=True)) if links else []
    puzzle = replace(blank, clues=clues, title=draw(NAMES), author=draw(NAMES))
    return Document(puzzle, frozenset(marked[::2]), frozenset(marked[1::2]))


def names(puzzle):
    return puzzle.title, puzzle.author


@pytest.mark.slow
@given(documents())
def test_each_format_gives_back_all_that_it_holds(document):
    puzzle = document.puzzle
    for to in (Format.JSON, Format.PZPRV3, Format.PENPA, Format.PENPA_EDIT):
        back = read(write(document, to).text)
        assert (back, names(back.puzzle)) == (document, names(puzzle))
    back = parse(own_link.url(puzzle, "https://example.org"))
    assert (back, names(back)) == (puzzle, names(puzzle))
    assert read(write(document, Format.PUZZLINK).text) == Document(puzzle)
    if Clue(Colour.GREY) not in puzzle.clues.values():
        assert read(write(document, Format.GRID).text) == Document(puzzle)


@given(documents())
def test_other_programs_spellings_give_the_same_board(document):
    puzzle = document.puzzle
    assert parse(spellings.noq(puzzle)) == puzzle
    text = spellings.gm_puzzles(puzzle)
    if all(map(str.strip, text.splitlines())):
        assert read(text).puzzle == puzzle
    else:  # a row of grey clues with no number is a blank line
        with pytest.raises(PuzzleError, match="its first line says"):
            read(text)
    if Clue(Colour.GREY) not in puzzle.clues.values():
        assert parse(spellings.janko(puzzle)) == puzzle
    if min(puzzle.width, puzzle.height) > 1:
        twice = read_all(spellings.cspuz(puzzle) * 2)
        assert [each.puzzle for each in twice] == [puzzle, puzzle]


@given(documents().filter(lambda each: each.puzzle.height > 1))
def test_a_printed_board_gives_back_its_clues_and_any_wall(document):
    text = board_text(document.puzzle, document.walls)
    assume(document.puzzle.width > 1 or not text.isascii())  # or it is a column of letters
    back = read(f"A title\n{text}\n\nSome words.")
    assert (back.puzzle, back.walls) == (document.puzzle, document.walls)
    assert read(re.sub(" +", " ", text)).puzzle == document.puzzle


@given(documents(), st.sampled_from("\t,;"))
def test_a_grid_comes_back_from_a_spreadsheet(document, delimiter):
    assume(Clue(Colour.GREY) not in document.puzzle.clues.values() and document.puzzle.width > 1)
    text = write(document, Format.GRID).text.replace("-", "").replace(" ", delimiter)
    assert read(text) == Document(document.puzzle)


ALL_GREY = {(row, column): Clue(Colour.GREY) for row in range(3) for column in range(2)}


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(documents(), st.sampled_from(["puzzlink", "pzprv3", "json"])),
        min_size=1,
        max_size=3,
    ),
    st.sampled_from("\t,;"),
)
@example([(Document(Puzzle(2, 3, ALL_GREY)), "pzprv3")], ",")  # its rows look like another form
def test_puzzles_are_found_in_any_table_or_json(batch, delimiter):
    rows = [{"no": n, "board": write(each, Format(to)).text} for n, (each, to) in enumerate(batch)]
    table = csv.DictWriter(file := io.StringIO(), ["no", "board", "note"], delimiter=delimiter)
    table.writeheader()
    table.writerows(rows)
    for text in (file.getvalue(), json.dumps({"page": {"rows": rows}}, indent=1)):
        assert [each.puzzle for each in read_all(text)] == [each.puzzle for each, _ in batch]


@given(documents(), st.data())
def test_our_json_gives_back_locks(document, data):
    locks = data.draw(st.frozensets(st.sampled_from(list(document.puzzle.cells()))))
    locked = replace(document, locks=locks & {*document.puzzle.clues})
    assert read(write(locked, Format.JSON).text) == locked


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(documents(), st.sampled_from([f for f in Format if f != "grid"])),
        min_size=1,
        max_size=4,
    )
)
def test_a_file_may_mix_formats(batch):
    text = "\n".join(f"{write(document, to).text}\n{GRID}" for document, to in batch)
    assert [each.puzzle for each in read_all(text)][::2] == [each.puzzle for each, _ in batch]


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = (
            text[:at] + draw(st.sampled_from(["", *SIGNS])) + text[at + draw(st.integers(0, 3)) :]
        )
    return text


def assert_read_or_refused(text):
    found = list(read_all(text))
    assert found
    for each in found:
        if isinstance(each, PuzzleError):
            assert str(each).isprintable()
        else:
            assert read(write(each, Format.JSON).text) == replace(
                each, notes=(), answer=frozenset()
            )


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [*TEXTS.values(), f"{GRID}\n{ANSWER}", write(ATTEMPT, Format.PZPRV3).text, TABLE],
    ids=[*TEXTS, "answer", "metadata", "table"],
)
@given(st.data())
def test_damaged_text_is_read_or_refused(text, data):
    assert_read_or_refused(data.draw(damaged(text)))


@given(damaged(unpack(PENPA.partition("&p=")[2])))
def test_damage_inside_a_penpa_link(payload):
    assert_read_or_refused("m=edit&p=" + pack(payload.encode(errors="replace").decode()))


@st.composite
def misshapen(draw, value):
    """The same JSON, with any value in place of one of its parts."""
    if not (value and isinstance(value, list | dict) and draw(st.integers(0, 4))):
        return draw(VALUES)
    key = draw(st.sampled_from(list(value if isinstance(value, dict) else range(len(value)))))
    copy = value.copy()
    copy[key] = draw(misshapen(value[key]))
    return copy


@given(misshapen(json.loads(NOQ)) | misshapen(json.loads(NESTED)))
def test_other_json_of_the_wrong_shape(data):
    assert_read_or_refused(json.dumps(data))


_HAND_DRAWN = {
    "number": {"27": ["1↓", 1, "8"], "28": ["2", 7, "1"]},
    "symbol": {"27": [10, "square_LL", 1], "28": [[1, 0, 0, 0, 0, 0, 0, 0], "arrow_eight", 2]},
    "surface": {"28": 3},
    "tints": {"surface": {"28": "rgb(0, 0, 0)"}, "symbol": {"27": "#fff"}},
}


@given(misshapen(_HAND_DRAWN).filter(lambda layer: isinstance(layer, dict)))
def test_penpa_drawing_of_the_wrong_shape(layer):
    assert_read_or_refused(spellings.penpa(**layer))


@given(misshapen(json.loads(JSON) | {"walls": [[[0, 1], [0, 2]]], "locks": [[0, 4]]}))
def test_json_of_the_wrong_shape(data):
    assert_read_or_refused(json.dumps(data))
    with suppress(PuzzleError):
        assert own_json.from_json(data) == parse(json.dumps(data))
