"""Input as people really have it gives the same board as clean input."""

import html
import json
from dataclasses import replace
from urllib.parse import quote

import pytest

from castlewall.errors import PuzzleError
from castlewall.formats import Document, own_link, parse, read, read_all
from castlewall.formats.document import VARIANT
from tests.formats.samples import (
    ANSWER,
    BODY,
    CSPUZ,
    DRAWN,
    GM_PUZZLES,
    GRID,
    JANKO,
    JSON,
    LINKS,
    NOQ,
    PATH,
    PENPA,
    PRINTED,
    PUZZLE,
    PZPRV3,
    PZPRV3_WALLS,
    TABLE,
    TEXTS,
    UNSIZED,
    URL,
    told,
)
from tests.support.command import castlewall

SAVED = {
    "clean": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "cr": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n \n") + "\n\n",
    "tabs": lambda text: text.replace(" ", "\t"),
    "indented": lambda text: "  " + text.replace("\n", "  \n  "),
    "comments": lambda text: f"# Mine\n// saved today\n{text}\n# the end",
    "code fence": lambda text: f"```\n{text}\n```",
}
PASTED = {
    "spaces": "  {}\u00a0 ".format,
    "angle brackets": "<{}>".format,
    "quotes": '"{}"'.format,
    "in a sentence": "Try this one: {}. It is fun!".format,
    "in brackets": "Hard ({}), but fair".format,
    "spoiler": "||{}||".format,
    "markdown": "[{0}]({0})".format,
    "after a wide colon": "今日の問題：{}".format,  # noqa: RUF001
    "in wide brackets": "問題は「{}」です。".format,
    "touching words": "問題は{}です".format,
    "after an emoji": "👉{}🎉".format,
    "tracking": "{}&utm_source=chat&fbclid=IwAR0".format,
    "percent-encoded": lambda link: quote(link, safe=""),
    "redirected": lambda link: f"https://example.com/url?q={quote(link, safe='')}&sa=D",
    "no scheme": lambda link: link.removeprefix("https://"),
}


@pytest.mark.parametrize("habit", SAVED)
@pytest.mark.parametrize("name", [*TEXTS, "table"])
def test_a_file_however_it_was_saved(name, habit):
    [document] = read_all(SAVED[habit]((TEXTS | {"table": TABLE})[name]))
    assert (document.puzzle, told(document)) == (PUZZLE, UNSIZED * (name in ("cspuz", "printed")))


@pytest.mark.parametrize("habit", PASTED)
@pytest.mark.parametrize("name", LINKS)
def test_a_link_however_it_was_pasted(name, habit):
    assert read(PASTED[habit](LINKS[name])) == Document(PUZZLE)


@pytest.mark.parametrize(
    "text",
    [
        PATH,
        f"?{PATH}",
        f"castle/5/6/{BODY}",
        f"http://pzv.jp/p.html?{PATH}",
        f"http://pzv.jp/p?{PATH}",
        f"https://pzplus.tck.mn/p?{PATH}",
        f"https://pzprxs.vercel.app/p?{PATH}",
        f"https://puzz.link/p?castle_edit/5/6/{BODY}",
        f"https://puzz.link/p?castle_play/5/6/{BODY}",
        f"https://puzz.link/p?type=editor&{PATH}",
        f"https://puzz.link/p?utm_source=x&{PATH}#top",
        f"https://puzz.link/p?castle/b/5/6/{BODY}",
        f"https://puzz.link/p?{quote(PATH, safe='')}=&fbclid=1",
        URL.replace("20.", "20%2E"),
        f"https://swaroopg92.github.io/penpa-edit/#m=edit&p={URL}",
        PENPA.replace("#", "?"),
        PENPA.partition("#")[2],
        PENPA.replace("+", " "),
        PENPA.replace("+", "%2B"),
        PENPA.replace("&", "&amp;"),
        GRID.upper(),
        PZPRV3.replace("\n", " /"),
        PZPRV3.replace("pzprv3", "pzprv3.1"),
        PZPRV3.replace(".", "0,-1,0").replace("4,2,2", "4,2,6"),
        f"{PZPRV3}\nhttp://pzv.jp/p.html?{PATH}",
        "https://puzz.link/p?type=player&" + "/".join(map(quote, PZPRV3.split("\n"))) + "//",
        JSON.replace('"width": 5', '"width": 5.0'),
        json.dumps(json.loads(JSON), indent=0),
        NOQ.replace('"castlewall"', "null"),
        NOQ.replace("castlewall", "Castle"),
        json.dumps({"url": URL, "seed": 1}),
        json.dumps({"puzzle": json.loads(JSON)}),
        JSON.replace("white", "WHITE").replace("left", "Left").replace("grey", "Gray"),
    ],
)
def test_every_form_of_each_format(text):
    assert read(text) == Document(PUZZLE)
    assert castlewall("convert", text, "--to", "puzzlink").out == f"{URL}\n"


@pytest.mark.parametrize("end", ["", "/", ">", "&utm_source=chat"])
def test_a_final_dot_that_a_chat_app_ate_is_put_back(end):
    document = read(URL.removesuffix("./") + end)
    assert document.puzzle == PUZZLE
    assert told(document) == "The link had lost its final dot, which has been put back."


@pytest.mark.parametrize(
    "text",
    [
        f"castle/v:/5/6/{BODY}",
        f"https://puzz.link/p?castle/v:full/5/6/{BODY}",
        f"v:full\n{PZPRV3}",
        "https://puzz.link/p?v:/" + quote(PZPRV3.replace("\n", "/")),
    ],
)
def test_a_variant_is_read_with_a_warning(text):
    assert read(text) == Document(PUZZLE, notes=(VARIANT,))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (URL.replace("a20.", "a24."), "An arrow with no number says nothing"),
        (URL.removesuffix("/") + "c122", "goes on past the last cell of 5×6"),
        (f"My best puzzle\n{GRID}", "Line 1 is not part of the puzzle"),
        (f"{GRID}\nby me", "Line 8 is not part of the puzzle"),
        (PZPRV3 + '\ninfo:{"metadata": {"source": "https://e.org/x"}}', "https://e.org/x"),
        (PZPRV3 + '\ninfo:{"metadata": {"auth', "metadata is damaged"),
    ],
)
def test_what_is_passed_over_is_told(text, note):
    document = read(text)
    assert document.puzzle == PUZZLE
    assert note in told(document)


@pytest.mark.parametrize(
    "ending",
    [
        "",
        "\nTrialData(1)" + PZPRV3.split("5", 1)[1] + PZPRV3_WALLS.replace("1", "0"),
        '\n\nhistory:{\n "type": "pzpr",\n "datas": [\n  [\n   "BL,2,1,0,1"\n  ]\n ]\n}',
    ],
)
def test_pzprv3_gives_the_wall_as_it_stands(ending):
    assert read(PZPRV3 + PZPRV3_WALLS + ending) == Document(PUZZLE, DRAWN.walls, DRAWN.gaps)


@pytest.mark.parametrize("form", ["lines", "one line", "url"])
def test_pzprv3_gives_its_metadata_in_every_form(form):
    metadata = {"author": "A/B", "comment": "Title: Keep\nAfter (https://puzz.link/p?castle/3/3/i)"}
    lines = f"{PZPRV3}\n\ninfo:{json.dumps({'metadata': metadata}, indent=1)}".split("\n")
    text = {
        "lines": "\n".join(lines),
        "one line": "/".join(lines),
        "url": "https://puzz.link/p?" + "/".join(quote(line, safe="!'()*") for line in lines),
    }[form]
    puzzle = read(text).puzzle
    assert (puzzle, puzzle.title, puzzle.author) == (PUZZLE, "Keep", "A/B")


@pytest.mark.parametrize("between", ["", "Solution:"])
def test_grid_text_may_be_followed_by_its_answer(between):
    assert read(f"{GRID}\n{between}\n{ANSWER}") == Document(PUZZLE, DRAWN.walls)


@pytest.mark.parametrize(
    "pasted",
    [
        lambda link: f'<a href="{html.escape(link)}">Play</a>',
        lambda link: f"Monday,{link},easy",
        lambda link: f"Monday;{link};easy",
    ],
    ids=["from HTML", "between commas", "between semicolons"],
)
def test_our_link_keeps_its_names_in_a_page_or_a_spreadsheet(pasted):
    named = replace(PUZZLE, title="Moat, wall &amp; keep", author="Zoë; Ada")
    found = parse(pasted(own_link.url(named, "https://example.org")))
    assert (found, found.title, found.author) == (PUZZLE, named.title, named.author)


def test_names_are_tidied():
    title = parse(
        json.dumps(json.loads(JSON) | {"title": "\x1b[31mZoe\u0308\nof\xa0old\ud800"})
    ).title
    assert title == "Zoë of old"


def test_a_bad_puzzle_of_any_format_does_not_lose_the_others():
    cut = {name: text[: len(text) * 2 // 3] for name, text in TEXTS.items()}
    cut |= {"janko": JANKO[:110], "gm": GM_PUZZLES[:130], "cspuz": f"{CSPUZ[:50]}\n"}
    cut |= {"printed": f"{PRINTED[:60]}\nand"}
    texts = [part for name, text in TEXTS.items() for part in (cut[name], text)]
    found = list(read_all("\n".join([*texts, "no puzzle here", URL])))
    assert all(isinstance(each, PuzzleError) for each in found[::2])
    assert [each.puzzle for each in found[1::2]] == [PUZZLE] * (len(TEXTS) + 1)
    assert str(found[2]).startswith("line 3: ")


@pytest.mark.parametrize(
    "text",
    [
        f"{URL} {PENPA}",
        f"{URL},{URL}",
        f"[{JSON}, {JSON}]",
        json.dumps([URL, PENPA]),
        JSON + "\n" + JSON,
    ],
)
def test_other_ways_to_list_puzzles(text):
    assert [each.puzzle for each in read_all(text)] == [PUZZLE, PUZZLE]
