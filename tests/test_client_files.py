"""The client as it is sent means what its source does."""

import json
import re

from pygments.lexers import JavascriptLexer
from pygments.token import Comment, String

from castlewall import words
from castlewall.client_files import CLIENT, PREFIX, client_files
from tests.support import made_up


def meaning(script):
    """All of a script but its comments, and the spaces that lie outside its strings."""
    return "".join(
        text if kind in String else text.strip()
        for kind, text in JavascriptLexer().get_tokens(script.decode())
        if kind not in Comment
    )


def test_minifying_takes_only_comments_and_spaces_from_any_script():
    assert meaning(b"a( `${b && `c d`}` ) // e") == "a(`${b&&`c d`}`)"
    files, scripts = client_files(), list(CLIENT.rglob("*.js"))
    for path in scripts:
        sent = files[PREFIX + path.relative_to(CLIENT).as_posix()]
        assert meaning(sent) == meaning(path.read_bytes()), path
    sent = sum(len(content) for path, content in files.items() if path.endswith(".js"))
    assert sent < 0.8 * sum(path.stat().st_size for path in scripts)


def test_the_page_names_only_files_that_are_there_and_no_sheet_waits_for_another():
    files = client_files()
    named = re.findall(r'(?:href|src)="([^"]+)"', files["index.html"].decode())
    assert PREFIX + "shell/router.js" in named
    assert set(named) <= set(files)
    assert b"--ink:" in files[PREFIX + "client.css"]
    assert not any(b"@import" in text for path, text in files.items() if path.endswith(".css"))


def test_each_language_has_a_catalogue_and_english_has_none(tmp_path, monkeypatch):
    made_up.write_catalogue(tmp_path)
    monkeypatch.setattr(words, "CATALOGUES", tmp_path)
    files = client_files()
    [path] = [path for path in files if "/languages/" in path]
    assert path == f"{PREFIX}languages/{made_up.CODE}.json"
    assert json.loads(files[path])["Settings"] == made_up.made_up("Settings")
    assert f'data-languages="{made_up.CODE}"'.encode() in files["index.html"]


def test_no_sheet_is_sent_with_a_colour_that_an_older_safari_would_drop():
    assert [path for path, text in client_files().items() if b"light-dark(" in text] == []
