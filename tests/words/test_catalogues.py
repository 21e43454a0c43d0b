"""Each language's catalogue matches the source. `python -m tools.messages` updates them."""

import re
from functools import cache
from string import Formatter

import polib
import pytest
from babel.messages.plurals import get_plural

from castlewall import words
from castlewall.client_files import later_modules
from tests.support.languages import TRANSLATED, english_in
from tools import messages

pytestmark = pytest.mark.parametrize("code", TRANSLATED)


@cache
def catalogue(code):
    return polib.pofile(words.CATALOGUES / f"{code}.po")


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def misfits(entry):
    """Only a form for one thing may leave out what the English for one leaves out, or the count."""
    one, many = placeholders(entry.msgid), placeholders(entry.msgid_plural or entry.msgid)
    *singular, last = map(placeholders, forms(entry))
    return not many <= last <= one | many or any(
        not one - {"count"} <= found <= one | many for found in singular
    )


def test_placeholders_are_those_of_the_english(code):
    assert misfits(polib.POEntry(msgid="Row {row}", msgstr="Zeile {zeile}"))
    assert misfits(polib.POEntry(msgid="Row {row}", msgstr="Zeile"))
    assert [entry.msgid for entry in catalogue(code).translated_entries() if misfits(entry)] == []


def test_plurals_have_the_forms_of_the_language(code):
    count = get_plural(code).num_plurals
    assert f"nplurals={count};" in catalogue(code).metadata["Plural-Forms"]
    counted = [entry for entry in catalogue(code) if entry.msgid_plural]
    assert counted
    assert [entry.msgid for entry in counted if len(forms(entry)) != count] == []


def test_no_sentence_is_merely_copied(code):
    assert english_in("The wall is closed.", code)
    sentences = [entry for entry in catalogue(code) if entry.msgid.endswith((".", "?", "!"))]
    long = [entry for entry in sentences if entry.msgid.count(" ") > 2]
    assert [entry.msgid for entry in long if entry.msgid in forms(entry)] == []


@cache
def source():
    """The files of the client that say it, by the context and the English of each message."""
    found = {}
    for file, _, english, _, context in messages.occurrences():
        key = (context, *((english, "") if isinstance(english, str) else english))
        found.setdefault(key, set()).update(file.split("client/")[1:])
    return found


def test_no_message_is_missing_fuzzy_or_obsolete(code):
    entries = {(each.msgctxt, each.msgid, each.msgid_plural): each for each in catalogue(code)}
    advice = "run `python -m tools.messages`, and translate what it leaves empty or fuzzy"
    assert [key for key in source() if key not in entries] == [], advice
    assert [key for key in entries if key not in source()] == [], advice
    assert [key for key, entry in entries.items() if not entry.translated()] == [], advice
    # A browser is sent only the entries whose comments name a file of the client.
    for but in (set(), later_modules()):
        with words.language(code):
            sent = words.client_catalogue(but)
        needed = (entries[key].msgid_with_context for key, files in source().items() if files - but)
        assert [key for key in needed if key not in sent] == [], advice


def test_a_link_of_wall_has_one_name(code):
    other_names = re.compile(
        r"[Ss]egment|steps? of wall"
        r"|\bStück|Schritte? (der Mauer|von einem Feld)"
        r"|線の長さ|線分|(?<!城)壁"
    )
    texts = [text for each in catalogue(code) for text in (each.msgid, *forms(each))]
    assert [text for text in texts if other_names.search(text)] == []
