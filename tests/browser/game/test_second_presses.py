"""A double tap or a double click does what one does."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    answer_with,
    button,
    dialog,
    expect_board,
    link,
    notice,
    open_settings,
    start_level,
)
from tests.browser.setter import new_draft
from tests.support.hands import Mouse, cell_words, crosses, grid, links, walls


@pytest.fixture(params=["phone", "laptop"])
def page(request, visitor):
    if request.param == "laptop":
        return visitor("laptop")
    return visitor("phone", viewport={"width": 390, "height": 844})


def press_twice(control, between=lambda: None):
    """A quarter of a second apart by the events' own stamps, however long `between` takes."""
    page = control.page
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    devtools, began = page.context.new_cdp_session(page), time.time() - 0.25
    for count in (1, 2):
        stamp = {"timestamp": began + (count - 1) / 4}
        if page.evaluate("navigator.maxTouchPoints"):
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                details = {"type": kind, "touchPoints": points}
                devtools.send("Input.dispatchTouchEvent", details | stamp)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                details = {"type": kind, "button": "left", "clickCount": count}
                devtools.send("Input.dispatchMouseEvent", details | point | stamp)
        if count == 1:
            between()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def test_the_second_press_spends_nothing_and_lands_on_nothing_new(page, site):
    board = start_level(page, site)
    Mouse(page).drag(*board["solution"][:4])
    press_twice(button(page, "Hint 3 left"), expect(button(page, "Hint 2 left")).to_be_visible)
    expect(button(page, "Hint 2 left")).to_be_visible()
    drawn = walls(page)

    press_twice(button(page, "Coach"), expect(dialog(page)).to_be_visible)
    expect(button(dialog(page), "Walkthrough")).to_be_visible()
    page.keyboard.press("Escape")

    back = button(page, "Bring back the last")
    press_twice(button(page, "New puzzle"), expect(back).to_be_visible)
    back.click()
    expect_board(page, board["puzzle"])
    assert walls(page) == drawn

    press_twice(button(page, "Undo"))  # meant to be pressed quickly
    assert walls(page) == set()
    button(page, "Redo").click()

    page.goto(f"{site}/#/")
    expect(link(page, "Continue Courtyard")).to_be_visible()
    settings = open_settings(page)
    press_twice(settings.get_by_role("switch", name="Dim finished clues"))
    expect(settings.get_by_role("switch", name="Dim finished clues")).to_be_checked()
    question = page.get_by_role("dialog", name="Erase all progress?")
    press_twice(button(settings, "Erase"), expect(question).to_be_visible)
    expect(question).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")

    press_twice(link(page, "Continue Courtyard"), expect(grid(page)).to_be_visible)
    assert (walls(page), crosses(page)) == (links(board["solution"][:4]), set())

    page.goto(f"{site}/#/packs/new")
    page.get_by_label("Title").click()
    press_twice(button(page, "Add drafts"), expect(notice(page)).to_be_visible)
    expect(notice(page)).to_contain_text("You have no drafts yet.")
    page.get_by_label("Author").click()
    expect(notice(page)).to_have_count(0)


@pytest.mark.slow
def test_stepping_the_keypad_and_the_view_count_both_presses(page, site):
    start_level(page, site)
    button(page, "Coach").click()
    button(dialog(page), "Walkthrough").press("Enter")
    expect(dialog(page)).to_contain_text("Step 1 of")
    press_twice(button(dialog(page), "Next"))
    expect(dialog(page)).to_contain_text("Step 3 of")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)

    new_draft(page, site, 60, 60)
    page.keyboard.press("w")
    press_twice(button(page, "Lock"), expect(page.locator(".padlock")).to_be_visible)
    expect(page.locator(".padlock")).to_have_count(0)

    def first_column():
        return min(cell_words(page))[1]

    button(page, "Pan right").press("Enter")
    one_press = first_column()
    press_twice(button(page, "Pan right"))
    assert first_column() > 2 * one_press > 0
    press_twice(button(page, "Zoom"), expect(button(page, "Fit")).to_be_visible)
    expect(button(page, "Zoom")).to_be_visible()


def test_a_cell_and_redo_count_both_presses(page, site):
    page.goto(f"{site}/#/board/1/4/5/c223a10.n/")
    press_twice(page.get_by_role("gridcell", name="row 5, column 1"))
    assert not crosses(page)
    page.keyboard.press("z")
    assert crosses(page) == {(4, 0)}
    page.keyboard.press("z")
    press_twice(button(page, "Redo"))
    expect(button(page, "Redo")).to_be_disabled()


def test_two_presses_with_a_key_between_them_both_count(page, site):
    start_level(page, site)

    def undo_by_key():
        expect(button(page, "Hint 2 left")).to_be_visible()
        page.keyboard.press("z")

    press_twice(button(page, "Hint 3 left"), undo_by_key)
    expect(button(page, "Hint 1 left")).to_be_visible()


def test_enter_held_down_presses_once(laptop, site):
    start_level(laptop, site)
    button(laptop, "Hint 3 left").focus()
    laptop.keyboard.down("Enter")
    expect(button(laptop, "Hint 2 left")).to_be_focused()
    laptop.keyboard.down("Enter")
    laptop.keyboard.up("Enter")
    assert len(walls(laptop)) == 1


@pytest.mark.server_only
def test_back_pressed_twice_asks_once(laptop, site):
    for address in ("", "guide", "atlas", "chart/5x5-24"):
        laptop.goto(f"{site}/#/{address}")
    expect(grid(laptop)).to_be_visible()
    laptop.go_back()
    expect(dialog(laptop)).to_contain_text("Leave this attempt?")
    laptop.go_back()
    expect(laptop).to_have_url(f"{site}/#/guide")
    assert laptop.locator("dialog").count() == 1
    answer_with(laptop, "Stay")
    expect(laptop).to_have_url(f"{site}/#/chart/5x5-24")
