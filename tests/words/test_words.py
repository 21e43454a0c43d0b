import pickle

import pytest

from castlewall import words
from castlewall.words import listed, message, message_in, plural
from tools import messages

CATALOGUE = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n==2 ? 1 : 2;\n"

#: rules.py
msgid "{what} is at {place}."
msgstr "{place}: {what}!"

#: client/board.js
msgctxt "tool"
msgid "Link"
msgstr "Ligo"

#: client/board.js rules.py
msgid "{count} link"
msgid_plural "{count} links"
msgstr[0] "unu"
msgstr[1] "paro"
msgstr[2] "{count} ligoj"
"""


@pytest.fixture
def catalogues(tmp_path, monkeypatch):
    monkeypatch.setattr(words, "CATALOGUES", tmp_path)
    (tmp_path / "xx.po").write_text(CATALOGUE)
    return tmp_path


def test_a_message_is_worded_when_it_is_shown_and_not_when_it_is_found(catalogues):
    found = message("{what} is at {place}.", what=message_in("tool", "Link"), place="{here}")
    found = pickle.loads(pickle.dumps(found))
    with words.language("xx"):
        assert str(found) == "{here}: Ligo!"
        assert str(message("Link")) == "Link"
    assert str(found) == "Link is at {here}."


def test_a_language_has_its_own_plural_forms(catalogues):
    counts = [plural("{count} link", "{count} links", n) for n in (0, 1, 2)]
    assert list(map(str, counts)) == ["0 links", "1 link", "2 links"]
    with words.language("xx"):
        assert list(map(str, counts)) == ["0 ligoj", "unu", "paro"]


@pytest.mark.parametrize("code", ["tlh", "../xx", ""])
def test_a_language_that_we_do_not_speak_gives_english(catalogues, code):
    with words.language(code):
        assert words.current_language() == "en"


def test_lists():
    assert [str(listed(items)) for items in ("a", "ab", "abcd")] == [
        "a",
        "a and b",
        "a, b, c and d",
    ]


def test_the_client_gets_only_its_own_sentences(catalogues):
    with words.language("xx"):
        assert words.client_catalogue() == {
            "tool\x04Link": "Ligo",
            "{count} link": ["unu", "paro", "{count} ligoj"],
        }


def test_one_command_starts_a_catalogue_and_keeps_what_is_translated(catalogues):
    messages.update("fr")
    path = catalogues / "fr.po"
    entry = 'msgid "{first} and {last}"\nmsgstr '
    text = path.read_text("utf-8")
    assert ".js" in text
    path.write_text(text.replace(f'{entry}""', f'{entry}"{{first}} et {{last}}"'), "utf-8")
    messages.update("fr")
    with words.language("fr"):
        assert str(listed("ab")) == "a et b"
