"""Readers, writers, the rules and a book's notes speak the language that is set."""

import pickle
import re
from dataclasses import replace

import pytest

from castlewall import words
from castlewall.coach import rate
from castlewall.errors import PuzzleError
from castlewall.formats import Format, read, read_all, write
from castlewall.pictures.print.book import pdf
from castlewall.pictures.print.contents import BookEntry, Layout
from castlewall.pictures.print.pdf import PdfWriter
from castlewall.rules import check
from tests.formats.samples import ATTEMPT, PUZZLE, SOLUTION, URL
from tests.formats.spellings import penpa
from tests.support.languages import english_in


@pytest.fixture(autouse=True)
def in_japanese():
    with words.language("ja"):
        yield


def escaped(text):
    return english_in(text, "ja")


def test_an_error_is_worded_where_it_is_read_even_in_another_process():
    with words.language(words.ENGLISH):
        error, _ = read_all(f"castle/3/3/d102d\n{URL}")
    assert isinstance(error, PuzzleError)
    copy = pickle.loads(pickle.dumps(error))
    assert escaped(str(copy)) == []
    with words.language(words.ENGLISH):
        assert str(copy) == "line 1: the number 2 at row 2, column 2 has no arrow"


def test_notes_and_mistakes():
    locked = replace(ATTEMPT, locks=frozenset({(3, 3)}))
    notes = [note for to in Format for note in write(locked, to).notes]
    notes += read(penpa(surface={27: 1, 28: 1, 9: 4}, turn=90, thermo=[[18, 19]])).notes
    mistakes = check(PUZZLE, [((0, 3), (0, 4)), ((2, 0), (2, 1))]) + check(PUZZLE, [])
    assert len(notes) > 10 and len(mistakes) > 5
    assert escaped(" ".join([*map(str, notes), *(each.text for each in mistakes)])) == []


def test_the_book(monkeypatch):
    written = []
    monkeypatch.setattr(PdfWriter, "write", lambda _, text, *__: written.append(str(text)))
    named = replace(PUZZLE, title="성", author="1")
    entries = [
        BookEntry(named, SOLUTION, rate(PUZZLE), links=(URL,)),
        BookEntry(PUZZLE, None, None),
    ]
    printed = pdf(entries, Layout(ink_saving=True))
    assert len(written) > 40 and printed.notes
    told = re.sub(r"U\+\w+", "", " ".join(map(str, printed.notes)))
    assert escaped(" ".join([*written, told])) == []
