import base64

import pytest

from castlewall.formats import parse
from castlewall.generator import generate
from tests.book.pages import Pages
from tests.formats.samples import NO_ANSWER, URL


def order(guest, **body):
    made = guest.ask("/app/book", body)
    return Pages(base64.b64decode(made["pdf"])), made["notes"]


def test_a_book_of_levels_has_codes_for_this_site(guest, server):
    pages, notes = order(guest, levels=[2], count=1, seed=5, qr=True, title="Стены")
    [link] = pages.codes(2)
    assert link.startswith(f"{server.url}/#/board/1/")
    assert parse(link) == generate(level=2, seed=5).puzzle
    assert ("Стены" in pages.texts[0], notes) == (True, [])


def test_a_book_of_free_play(guest):
    free_play = {"width": 6, "height": 5, "tier": "direct"}
    pages, _ = order(guest, free_play=free_play, count=2, per_page=1, paper="letter")
    assert ["6 × 5" in text for text in pages.texts] == [False, False, True, True, False]


def test_a_book_of_ones_own_puzzles_comes_with_its_notes(guest):
    pages, notes = order(guest, text=f"{URL}\n{URL[:40]}\n{NO_ANSWER}", title="城 성")
    assert "2 Castle Wall puzzles" in pages.texts[0]
    assert notes[0].startswith("Left out, line 2: the link is cut short")
    assert notes[1] == "No answer: puzzle 2."
    assert "城" in pages.texts[0]
    assert "성" in notes[2] and "城" not in notes[2]


def test_many_puzzles_that_are_left_out_are_counted(guest):
    _, notes = order(guest, text="\n".join([URL, *[URL[:40]] * 200]))
    assert (len(notes), notes[-1]) == (21, "180 more are left out.")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "is made from levels"),
        ({"levels": [1], "text": URL}, "is made from levels"),
        ({"levels": [1, 2], "count": 101}, "1 to 200 puzzles, not 202"),
        ({"levels": [1], "count": 10**15}, "1 to 200 puzzles"),
        ({"levels": [1] * 200, "count": int("9" * 4299)}, "'count' must be a whole number"),
        ({"levels": [1], "per_page": 5}, "1, 2, 4 or 6"),
        ({"text": "/etc/hostname"}, "is not a puzzle"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused(guest, body, cause):
    response = guest.post("/app/book", json=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]
