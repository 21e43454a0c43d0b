"""The client as it is sent means what its source does."""

import json
import re

import pytest
from pygments.lexers import JavascriptLexer
from pygments.token import Comment, String

from castlewall.client_bundle import BUNDLE, bundled
from castlewall.client_files import (
    CLIENT,
    PREFIX,
    minified,
    plain_files,
    worded_files,
)


def meaning(script):
    """All of a script but its comments, and the spaces that lie outside its strings."""
    return "".join(
        text if kind in String else text.strip()
        for kind, text in JavascriptLexer().get_tokens(script)
        if kind not in Comment
    )


def test_minifying_takes_only_comments_and_spaces_from_any_script():
    assert meaning("a( `${b && `c d`}` ) // e") == "a(`${b&&`c d`}`)"
    scripts = {path: path.read_text("utf-8") for path in CLIENT.rglob("*.js")}
    for path, script in scripts.items():
        assert meaning(minified(script)) == meaning(script), path
    sent = sum(len(content) for path, content in plain_files().items() if path.endswith(".js"))
    assert sent < 0.8 * sum(map(len, scripts.values()))


@pytest.mark.parametrize("line", ["export let a;", "export default 1;", "f(import.meta.url);"])
def test_a_module_that_would_mean_something_else_in_the_bundle_is_named(line):
    scripts = {"top.js": 'import { a } from "./in/low.js";', "in/low.js": line}
    with pytest.raises(ValueError, match=r"in/low\.js is a part of the first board"):
        bundled(scripts, ["top.js"], "words.js", minified)


def test_the_page_names_only_files_that_are_there_and_no_sheet_waits_for_another():
    files = plain_files()
    named = re.findall(r'(?:href|src)="([^"]+)"', files["index.html"].decode())
    assert PREFIX + BUNDLE in named
    assert set(named) <= set(files)
    assert b"--ink:" in files[PREFIX + "client.css"]
    assert not any(b"@import" in text for path, text in files.items() if path.endswith(".css"))


def test_each_language_has_a_catalogue_and_english_has_none():
    files = worded_files()
    paths = [path for path in files if "/languages/" in path]
    assert paths == [f"{PREFIX}languages/{code}.json" for code in ("de", "ja")]
    assert json.loads(files[paths[0]]())["Settings"] == "Einstellungen"
    assert b'data-languages="de ja"' in plain_files()["index.html"]


def test_no_sheet_is_sent_with_a_colour_that_an_older_safari_would_drop():
    assert [path for path, text in plain_files().items() if b"light-dark(" in text] == []


def test_no_sheet_gives_an_underline_in_a_shorthand_that_safari_would_drop():
    sheets = b"".join(text for path, text in plain_files().items() if path.endswith(".css"))
    values = {value.strip() for value in re.findall(rb"text-decoration:([^;}]+)", sheets)}
    assert b"underline" in values
    assert values <= {b"none", b"underline", b"line-through"}
