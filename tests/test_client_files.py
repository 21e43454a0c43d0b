"""The client as it is sent means what its source does."""

import json
import re

import pytest
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, String

from castlewall import words
from castlewall.charts.collection import collection
from castlewall.client_bundle import BUNDLE, bundled, not_needed_by
from castlewall.client_facts import COLLECTION
from castlewall.client_files import PREFIX, plain_files, scripts, worded_files
from castlewall.client_script import ScriptError, minified
from castlewall.client_sheets import whole_sheets


@pytest.fixture(scope="module")
def files():
    return plain_files()


def meaning(script):
    """All of a script but its comments, and the spaces that lie outside its strings."""
    return "".join(
        text if kind in String else text.strip()
        for kind, text in JavascriptLexer().get_tokens(script)
        if kind not in Comment
    )


def joined(low, top='import { a } from "./in/low.js";', later=""):
    return bundled({"top.js": top, "in/low.js": low, "later.js": later}, ["top.js"], "words.js")


def test_minifying_takes_only_comments_and_spaces_from_any_script(files):
    assert meaning("a( `${b && `c d`}` ) // e") == "a(`${b&&`c d`}`)"
    for path, script in scripts().items():
        assert meaning(minified(script)) == meaning(script), path
    sent = sum(len(content) for path, content in files.items() if path.endswith(".js"))
    assert sent < 0.8 * sum(map(len, scripts().values()))


@pytest.mark.parametrize(
    "line",
    [
        "export let b;",
        "export var b = 1;",
        "export default 1;",
        "export { a as b };",
        'export { a as b } from "../later.js";',
        'export { b } from "../later.js";',
        'export * from "../later.js";',
        "export const b = 1, c = 2;",
        'export const b = f(1, [2, 3], ";"),\n  c = 2;',
        "export const { b } = a;",
        "export const [b = 1] = a;",
        "export const [b, ...c] = a;",
        "f(); export let b;",
        "f(import.meta.url);",
        "f(...import.meta.list);",
        "f(`${import.meta.url}`);",
        "const b = await f();",
        "for await (const b of a) f(b);",
        "f(import(a));",
        'f(import("../later.js" + a));',
        'f(import("../gone.js"));',
        'import "../later.js";',
        'import * as b from "../later.js";',
        'import b from "../later.js";',
        'import { b } from "../later.js";',
        'import { b } from "../top.js";',
        'import { b } from "library";',
        "f(`${a && `b c`}`);",
        "f(`${g({ a }) + `b c`}`);",
    ],
)
def test_what_would_mean_something_else_in_the_bundle_is_refused_with_its_place(line):
    with pytest.raises(ScriptError, match=r"^in/low\.js:3: ") as refused:
        joined(f"/* One\n * two. */\n{line}\nexport const a = 1;\n")
    assert str(refused.value).endswith(line.split("\n")[0])


@pytest.mark.parametrize(
    ("later", "reason"),
    [
        ('\nimport { b } from "./in/low.js";', "in/low.js does not export b"),
        ('f(a);\nimport { a } from "./in/low.js";', "imports come first"),
        ("\nf(`${a && `b c`}`);", "take the inner template out"),
    ],
)
def test_a_module_outside_the_bundle_is_refused_likewise(later, reason):
    with pytest.raises(ScriptError, match=rf"^later\.js:2: {reason}"):
        joined("export const a = 1;", later=later)


def test_words_that_only_look_like_statements_stay_as_they_are():
    kept = [
        '`\nexport const b = 1;\nimport { c } from "./c.js";`',
        """'import("./d.js")'""",
        '/["`,]export /',
        "{import:e.import,export:reexport,f:e/2}",
        "async()=>{await e;}",
    ]
    low = "// export default\nexport const a = [\n" + "".join(f"  {k},\n" for k in kept) + "];"
    sent = joined(low)
    assert [text for text in kept if text not in sent[BUNDLE]] == []
    assert "export const{a}=" in sent["in/low.js"]


def test_a_module_outside_the_bundle_names_all_the_files_that_it_needs():
    texts = {
        "top.js": "export const a = 1;",
        "in/page.js": 'import { b } from "./near.js";',
        "in/near.js": 'import { c } from "../far.js";\nexport const b = c;',
        "far.js": 'import { a } from "./top.js";\nexport const c = a;',
    }
    sent = bundled(texts, ["top.js"], "words.js")
    assert re.findall('"(.*?)"', sent["in/page.js"]) == ["./near.js", "../far.js"]


def test_only_an_import_of_a_module_with_later_sentences_waits_for_them():
    texts = {
        "top.js": 'export { a } from "./in/low.js";\nf(import("./in/far.js"));',
        "in/low.js": 'export const a = import("./page.js");',
        "in/page.js": 'import "./near.js";\nf(import("./far.js"), import("./near.js"));',
        "in/near.js": "f();",
        "in/far.js": "f();",
    }
    later = not_needed_by(["top.js", "in/page.js"], texts)
    assert later == {"in/far.js"}
    sent = bundled(texts, ["top.js"], "words.js", later)
    assert re.findall(r'laterWords\(\(\)=>import\("(.*?)"', sent[BUNDLE]) == ["./in/far.js"]
    assert 'laterWords(()=>import("../in/far.js")),import("./near.js")' in sent["in/page.js"]
    assert 'from"../words.js"' in sent["in/page.js"]


def test_a_sheet_is_sent_whole_with_its_meaning():
    sheets = {
        "a/top.css": '/* A note. */\n@import "../low.css";\np {\n  & :is(b, i) { --none: ; }\n}',
        "low.css": '@media (width > 1px) {\n  q::after {\n    content: "/*  a */";\n'
        "    color: light-dark(red, rgb(0 0 0 / 50%));\n  }\n}",
    }
    assert whole_sheets(sheets)["a/top.css"] == (
        '@media (width > 1px){q::after{content: "/*  a */";'
        "color: var(--if-light,red)var(--if-dark,rgb(0 0 0 / 50%));}}p{& :is(b,i){--none: ;}}"
    )


@pytest.mark.parametrize(
    "line",
    ['@import "gone.css";', '@import "b.css" print;', "p { color: light-dark(red); }", "p { ) }"],
)
def test_a_sheet_that_is_not_understood_is_refused_with_its_place(line):
    with pytest.raises(ValueError, match=r"^a\.css:2: "):
        whole_sheets({"a.css": f"\n{line}", "b.css": ""})


def test_the_collection_is_listed_without_its_clues(files):
    listed = json.loads(files[PREFIX + COLLECTION])
    kind = {"theme": "no-numbers", "symmetry": "half", "technique": None}
    kind["techniques"] = ["cut-off", "sides-differ", "loose-end"]
    assert {"id": "collection-01", "name": "Bodiam", "side": 10, "difficulty": 1} | kind in listed
    assert [board["id"] for board in listed] == [chart.id for chart in collection()]


def test_the_page_names_only_files_that_are_there_and_no_sheet_waits_for_another(files):
    named = re.findall(r'(?:href|src)="([^"]+)"', files["index.html"].decode())
    assert PREFIX + BUNDLE in named
    assert set(named) <= set(files)
    assert b"--ink:" in files[PREFIX + "client.css"]
    assert not any(b"@import" in text for path, text in files.items() if path.endswith(".css"))


def test_each_language_has_a_catalogue_and_english_has_none(files):
    worded = worded_files()
    paths = [path for path in worded if "/languages/" in path]
    names = ("de", "ja", "de.later", "ja.later")
    assert paths == [f"{PREFIX}languages/{name}.json" for name in names]
    german, later = worded[paths[0]](), worded[paths[2]]()
    assert "Einstellungen" in json.loads(german).values()
    assert b"Settings" not in german + later
    with words.language("de"):
        assert len(json.loads(german) | json.loads(later)) == len(words.client_catalogue())
    assert len(german) < len(later)
    assert b'data-languages="de ja"' in files["index.html"]


def test_no_sheet_is_sent_with_a_colour_that_an_older_safari_would_drop(files):
    assert [path for path, text in files.items() if b"light-dark(" in text] == []


def test_no_sheet_gives_an_underline_in_a_shorthand_that_safari_would_drop(files):
    sheets = b"".join(text for path, text in files.items() if path.endswith(".css"))
    values = {value.strip() for value in re.findall(rb"text-decoration:([^;}]+)", sheets)}
    assert b"underline" in values
    assert values <= {b"none", b"underline", b"line-through"}
