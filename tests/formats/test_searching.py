"""Any JSON or table is searched for the puzzles in its values."""

import json

import pytest

from castlewall.errors import PuzzleError
from castlewall.formats import packs, parse, read, read_all
from tests.formats.samples import ANSWER, GRID, JSON, NOQ, PATH, PENPA, PUZZLE, TABLE, URL

RING = "castle/3/3/d10.d"
BOTH = [PUZZLE, parse(RING)]
PAGE = "https://example.org/castle/1?p=12"


def found(text):
    return [str(each) if isinstance(each, PuzzleError) else each.puzzle for each in read_all(text)]


@pytest.mark.parametrize(
    "data",
    [
        {"a": PATH, "b": RING},
        {"rows": [{"source": PAGE, "pzv": PATH, "size": "6 5"}, {"pzv": RING, "note": "W B"}]},
        {"url": PAGE, "boards": [json.loads(JSON), {"text": f"Try {RING} too"}]},
        [{"problem": GRID, "solution": ANSWER, "penpa": PENPA}, {"link": RING}],
        [["title", "link"], ["Keep", URL], ["Well", RING]],
        {"saved": [json.loads(NOQ), json.dumps({"url": RING})]},
        {"pack": json.loads(packs.write(packs.Cover(), BOTH))},
        {"link": packs.url(packs.Cover(), BOTH, "https://example.org")},
    ],
    ids=range(8),
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json_of_any_shape(data, indent):
    assert found(json.dumps(data, indent=indent)) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        f"sep=;\nOur club\n\nno;link;from\n1;{URL};{PAGE}\n;;\n2;{RING};\nTotal;;2\n;;\n",
        f'"name","link"\r\n"Keep, the","{URL}"\r\n"Well","{RING}"\r\n',
        f"#\tpuzz.link\tPenpa+\n1\t{URL}\t{PENPA}\n2\t{RING}\t\n",
        f"| name | link |\n|---|:--|\n| Keep | [play]({URL}) |\n| Well | {RING} |",
        f'id,problem,solution\n1,"{GRID}","{ANSWER}"\n2,"3 3\n- - -\n- o -\n- - -",',
        f'"{GRID}"\n"3 3\n- - -\n- o -\n- - -"',
        f"Link\n{URL}\n{RING}",
        f"{TABLE}\n\n3 3\n- - -\n- o -\n- - -",
        f'{TABLE}\n# Old;{RING};\n{{"url": "{RING}", "note": "a;b"}}',
    ],
    ids=[
        "titled",
        "quoted",
        "two forms",
        "markdown",
        "grids",
        "no header",
        "one column",
        "more",
        "mixed",
    ],
)
def test_a_table_of_any_shape(text):
    assert found(text) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        f"Author,link,Title\nZoë,{URL},Keep",
        json.dumps({"title": "Keep", "author": "Zoë", "x": URL}),
    ],
)
def test_a_title_and_an_author_beside_a_puzzle_are_kept(text):
    puzzle = read(text).puzzle
    assert (puzzle.title, puzzle.author) == ("Keep", "Zoë")


def test_a_bad_row_or_item_is_told_of_and_loses_no_other():
    one, cut, short, last = found(f"{TABLE}\nA;{URL[:40]};\nB;https://t.co/abc;\nC;{RING};")
    assert [one, last] == BOTH
    assert cut.startswith("line 3: the link is cut short")
    assert short.startswith("line 4: the link 'https://t.co/abc' holds no puzzle")
    one, other, cut = found(json.dumps([{"p": URL}, {"p": "mashu/3/3/000"}, {"p": URL[:40]}]))
    assert one == PUZZLE
    assert "a 'mashu' puzzle" in other
    assert "cut short" in cut
