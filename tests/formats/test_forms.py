"""What other programs' texts hold beside the board, and locks in our own JSON."""

import json
from dataclasses import replace

import pytest

from castlewall.formats import Document, Format, own_link, parse, read, read_all, write
from castlewall.formats.document import VARIANT
from tests.formats.samples import (
    ATTEMPT,
    CSPUZ,
    GM_PUZZLES,
    GRID,
    JANKO,
    JSON,
    NAMED,
    PRINTED,
    PUZZLE,
    SHEET,
    SOLUTION,
    UNSIZED,
    URL,
    told,
)
from tests.support.command import castlewall

BRACKETED = "\n".join(f"[{line}]" if line.isalpha() else line for line in JANKO.split("\n"))


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (JANKO, ""),
        (BRACKETED.replace("size", "title Keep\nsize"), "Keep"),
        (JANKO.removeprefix("begin").removesuffix("end"), ""),
        (JANKO.replace("moves", "solution\nse sw\nne nw\nmoves"), ""),
        (JANKO.replace("https://example.org/castles", "https://puzz.link/p?castle/3/3/i"), ""),
        (GM_PUZZLES, "Keep"),
        (GM_PUZZLES.replace("Solution:", f"Solution: {URL}"), "Keep"),
    ],
)
def test_names_are_kept_and_the_published_answer_is_checked_but_not_drawn(text, title):
    document = read(text)
    assert document == Document(PUZZLE, answer=SOLUTION.links)
    assert (document.puzzle.title, document.puzzle.author) == (title, "Zoë")
    assert castlewall("check", "-", "--json", stdin=text).lines[0]["solved"]


@pytest.mark.parametrize(
    "text",
    [
        JANKO[JANKO.index("problem") : JANKO.index("solution")] + "end",
        GM_PUZZLES[GM_PUZZLES.index("5 6") : GM_PUZZLES.index(".RD")],
        SHEET.replace(",", "\t"),
        SHEET.replace(",", ";").replace("6;5;", "6 5;;"),
        "\n".join(f",{line},," for line in SHEET.split()),
        "\n".join(f'"{line}"'.replace(",", '","') for line in SHEET.split()),
        "\n".join(f'"{line}"'.replace(",", '"\t"') for line in SHEET.split()),
        GRID.replace(" ", ","),
        GRID.replace(" ", "\t\t"),
        GRID.replace("-", "\u2013"),
        f"Title: Keep\n{GRID}",
    ],
)
def test_a_grid_as_people_copy_it(text):
    assert read(text) == Document(PUZZLE)


@pytest.mark.parametrize(
    "text",
    [
        JANKO[JANKO.index("problem") : JANKO.index("solution")],
        CSPUZ.replace("...", "…"),
        CSPUZ.replace("\n", " \n") + " \n\n",
        PRINTED,
    ],
)
def test_rows_that_nothing_counts_have_their_size_told_unless_it_is_square(text):
    assert (read(text).puzzle, told(read(text))) == (PUZZLE, UNSIZED)
    square = read(text.strip("\n ").rpartition("\n")[0])
    assert (square.puzzle.height, square.notes) == (5, ())


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (GM_PUZZLES.replace("Standard", "Full"), str(VARIANT)),
        (GM_PUZZLES.replace("Castle Wall", "Castle Wall (Liar)"), str(VARIANT)),
        (JANKO.replace("size", "variant liar\nsize"), str(VARIANT)),
        (JANKO.replace("es nw", "nw"), "answer is left out: row 3 of the answer has 4 cells"),
        (GM_PUZZLES.replace("RU..D", "RU..."), "answer does not fit it. The wall has a loose end"),
        (f"Author: Zoë\n{URL}", "Line 1 is not part"),
        (f"problem\n{URL}", "Line 1 is not part"),
        (f"hm ... ...\n{URL}", "Line 1 is not part"),
    ],
)
def test_what_is_doubtful_is_told(text, note):
    document = read(text)
    assert document.puzzle == PUZZLE
    assert note in told(document)


def test_a_grey_clue_that_gm_puzzles_text_leaves_unwritten_is_read_with_a_note():
    document = read("3 2\n . .\n.  b")
    assert document.puzzle == parse("castle/3/2/00.c00.20.")
    assert (
        told(document) == "A gap in a row is read as a grey clue at row 1, column 1 (and 1 more)."
    )


@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_a_blank_line_parts_cspuz_grids_even_if_all_lines_are_spaced(line_end):
    text = f"{CSPUZ}\n\n{CSPUZ}\n".replace("\n", line_end)
    assert [each.puzzle for each in read_all(text)] == [PUZZLE, PUZZLE]


def test_wide_punctuation_ends_our_link_but_may_be_in_an_unescaped_title():
    link = own_link.url(NAMED, "https://example.org")
    assert parse(f"問題は「{link}」です。").author == NAMED.author
    assert parse(own_link.url(PUZZLE, "https://example.org") + "?title=城、二").title == "城、二"


def test_locks_travel_in_our_json_and_other_formats_say_that_they_do_not():
    locked = replace(ATTEMPT, locks=frozenset({(3, 3)}))
    data = json.loads(write(locked, Format.JSON).text)
    assert (data["version"], data["locks"]) == (1, [[3, 3]])
    assert "locks" not in write(ATTEMPT, Format.JSON).text
    for to in {*Format} - {Format.JSON}:
        assert "has no place for the locks" in told(write(locked, to))


@pytest.mark.parametrize("locks", ["front door", [[0, 0], "gate", [[3], 3]], None])
def test_a_file_that_uses_the_field_locks_for_something_else_still_opens(locks):
    assert read(json.dumps(json.loads(JSON) | {"locks": locks})) == Document(PUZZLE)
