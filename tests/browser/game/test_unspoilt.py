"""No answer is shown unasked, and no offer takes back more than it says."""

import json
import re

import pytest
from playwright.sync_api import expect

import castlewall
from castlewall.coach import outline
from castlewall.formats import own_json
from tests.browser.axe import assert_accessible
from tests.browser.player import button, dialog, finish, notice, remember, stored
from tests.browser.setter import clues, edit, new_draft, verdict
from tests.support.hands import Keyboard, Mouse, grid, links, walls

WELL, RING = "castle/3/3/d10.d", [(0, 0), (0, 2), (2, 2), (2, 0)]


@pytest.fixture
def with_answer():
    loop = sorted(links(RING, closed=True))
    return json.dumps(own_json.to_json(castlewall.parse(WELL)) | {"walls": loop})


@pytest.mark.parametrize(
    "strokes", [[RING[1:], [RING[-1], RING[0]]], [[*RING[1:], RING[0]]]], ids=["two", "one"]
)
def test_a_wall_that_comes_with_a_board_is_offered_and_is_no_solve(
    phone, site, with_answer, strokes
):
    phone.goto(f"{site}/#/open")
    phone.get_by_role("textbox").fill(with_answer)
    button(phone, "Open").tap()
    expect(button(phone, "Show that wall")).to_be_visible()
    assert not walls(phone)
    Mouse(phone).drag(*RING[:2])
    button(phone, "More").tap()
    button(phone, "Show that wall").tap()
    expect(finish(phone)).to_contain_text("This wall came with the board.")
    expect(finish(phone)).not_to_contain_text("Solved in")
    for _ in range(2):
        button(phone, "Undo").tap()
    assert walls(phone) == links(RING[:2])
    for _ in range(2):
        button(phone, "Redo").tap()
    expect(finish(phone)).to_contain_text("This wall came with the board.")
    for _ in range(2):
        button(phone, "Undo").tap()
    for stroke in strokes:
        Mouse(phone).drag(*stroke)
    expect(finish(phone)).to_contain_text("with 1 use of help.")
    assert any("/solves/" in name for name in stored(phone))


def test_the_editor_shows_neither_a_files_loop_nor_the_answer_unasked(laptop, site, with_answer):
    edit(laptop, site, with_answer)
    expect(verdict(laptop)).to_contain_text("Difficulty")
    lit = laptop.locator(".castle-board .conclusion")
    assert (walls(laptop), lit.count()) == (set(), 0)
    laptop.get_by_role("button", name="The answer").click()
    expect(lit.first).to_be_attached()
    button(laptop, "Show that wall").click()
    assert walls(laptop) == links(RING, closed=True)


@pytest.mark.slow
def test_on_request_the_editor_shades_the_order_of_solving_and_lists_the_key_steps(phone, site):
    puzzle = castlewall.generate(level=6, seed=1).puzzle
    edit(phone, site, castlewall.convert(puzzle))
    button(phone, "Analysis").tap()
    shaded = phone.locator(".order-face path")
    expect(verdict(phone)).to_contain_text("Difficulty")
    expect(shaded).to_have_count(0)
    button(phone, "How is it solved?").tap()
    for shade in (0, 5):
        expect(shaded.and_(phone.locator(f".shade-{shade}")).first).to_be_attached()
    keys = outline(puzzle, 60).key_steps
    rows = phone.get_by_role("button", name=re.compile(r"^\d+\. "))
    expect(rows).to_contain_text([key.step.text for key in keys])
    row, words = rows.first.bounding_box(), rows.first.locator("small").bounding_box()
    assert words["width"] > 0.8 * row["width"]
    assert_accessible(phone)
    rows.first.tap()
    expect(phone.locator(".castle-board .conclusion").first).to_be_attached()


def test_the_offer_to_take_an_edit_back_goes_with_the_next_edit(laptop, site):
    new_draft(laptop, site)
    keys = Keyboard(laptop)
    keys.press("d")
    keys.drag((0, 0), (0, 2))
    keys.press("w")
    expect(button(notice(laptop), "Take it back")).to_be_visible()
    keys.press("ArrowDown", "b")
    expect(notice(laptop)).to_have_count(0)
    assert len(clues(laptop)) == 2


def test_a_draft_that_is_added_again_takes_its_old_place_in_the_pack(laptop, site):
    def draft(text, title, edited):
        puzzle = own_json.to_json(castlewall.parse(text)) | {"title": title}
        return {"puzzle": puzzle, "walls": [], "locked": [], "edited": edited}

    def add(*titles):
        button(laptop, "Add drafts").click()
        expect(dialog(laptop).locator(".board-drawing")).to_have_count(2)
        for title in titles:
            dialog(laptop).get_by_role("switch", name=title).check()
        button(laptop, "Add").click()

    drafts = {"draft/a": draft(WELL, "Wel", 1), "draft/b": draft("castle/4/4/e10.j", "Yard", 2)}
    remember(laptop, **drafts)
    laptop.goto(f"{site}/#/packs/new")
    add("Wel", "Yard")
    rows = laptop.locator(".pack-order b")
    expect(rows).to_have_text(["1. Wel", "2. Yard"])
    pack = laptop.url
    laptop.goto(f"{site}/#/editor/a")
    expect(grid(laptop)).to_be_focused()
    Keyboard(laptop).press("b")
    laptop.goto(pack)
    add("Wel")
    expect(laptop.get_by_text("1 board is brought up to date.")).to_be_visible()
    expect(rows).to_have_text(["1. Wel", "2. Yard"])
    expect(laptop.locator(".pack-order li").first).to_contain_text("No answer")


def test_a_link_that_discord_would_cut_says_so(laptop, site):
    laptop.goto(f"{site}/#/board/1/30/30/{'20.' * 900}/")
    button(laptop, "Share").click()
    expect(dialog(laptop).get_by_text("Discord takes only 2,000 characters").first).to_be_visible()
