"""`--lang`, and full-width digits in what a command is given."""

import json
from dataclasses import replace

import pytest
from rich.cells import cell_len

from castlewall.formats import Document, Format, own_link, parse, write
from castlewall.line_breaks import lines_of
from tests.book.pages import Pages
from tests.formats.samples import PUZZLE, URL
from tests.support.command import castlewall
from tests.support.languages import TRANSLATED, english_in, said

WIDE_DIGITS = {code: code + 0xFEE0 for code in b"0123456789"}
ALL_WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}


@pytest.mark.parametrize("code", TRANSLATED)
def test_explain_speaks_the_language_and_keeps_its_codes(code):
    told = castlewall("explain", "--lang", code, URL).out
    assert english_in(told, code) == []
    assert max(map(cell_len, told.splitlines())) <= 100
    ours, english = (
        json.loads(castlewall("explain", "--json", *flags, URL).out)["steps"]
        for flags in (["--lang", code], [])
    )
    assert [step["rule"] for step in ours] == [step["rule"] for step in english]
    assert all(a["text"] != b["text"] for a, b in zip(ours, english, strict=True))


def test_a_command_is_english_whatever_the_locale_and_names_the_languages(monkeypatch):
    for name in ("LANG", "LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(name, "de_DE.UTF-8")
    assert "Rows and columns count from 1" in castlewall("explain", URL).out
    refused = castlewall("explain", "--lang", "tlh", URL)
    assert refused.code == 2 and "en, de, ja" in refused.err


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_book_is_all_in_the_language(code, tmp_path):
    options = ("--level", "1", "--count", "2", "--seed", "1", "--site", "example.org")
    done = castlewall("book", *options, "--ink-saving", "--lang", code, "-o", tmp_path / "a.pdf")
    assert (done.code, done.err) == (0, "")
    pages = Pages((tmp_path / "a.pdf").read_bytes())
    assert said(code, "How to play") in pages.texts[1]
    assert english_in(" ".join(pages.texts), code) == []
    for page in pages.pages:
        text, margin = page.get_textpage(), 40  # points
        boxes = [text.get_rect(n) for n in range(text.count_rects())]
        assert all(
            margin < left and right < page.get_width() - margin for left, _, right, _ in boxes
        )


def test_japanese_breaks_between_characters_but_not_before_a_stop_or_inside_a_word():
    assert lines_of("線は「輪」です。Castle Wallの3本", 3, len) == [
        *("線は", "「輪」", "です。", "Castle", "Wall", "の3本"),
    ]
    assert lines_of("one two-three four", 9, len) == ["one", "two-three", "four"]


@pytest.mark.parametrize("to", list(Format))
def test_full_width_digits_are_digits_in_every_format(to):
    assert parse(write(Document(PUZZLE), to).text.translate(WIDE_DIGITS)) == PUZZLE


def test_a_link_may_be_all_in_full_width_and_a_title_stays_as_typed():
    assert parse(URL.translate(ALL_WIDE)) == PUZZLE
    title = "No.1".translate(ALL_WIDE)
    named = write(Document(replace(PUZZLE, title=title)), Format.JSON).text
    grid = f"Title: {title}\n{write(Document(PUZZLE), Format.GRID).text}"
    for text in (named, grid, f"{own_link.url(PUZZLE, 'https://a.org')}?title={title}"):
        assert parse(text).title == title


def test_options_take_full_width_digits():
    usual = ("5x4", "--tier", "direct", "--seed", "12")
    wide = [each.translate(ALL_WIDE) if each[0].isdigit() else each for each in usual]
    done = castlewall("generate", "--size", *wide)
    assert (done.code, done.out) == (0, castlewall("generate", "--size", *usual).out)
