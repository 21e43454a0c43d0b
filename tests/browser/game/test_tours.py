"""Every page and dialog, with a keyboard alone and with a pad alone. On the way, axe looks."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from castlewall import generate
from castlewall.charts.collection import collection
from castlewall.formats import own_json, own_link
from tests.browser.axe import assert_accessible
from tests.browser.charts import Chart
from tests.browser.player import (
    button,
    dealt,
    dialog,
    expect_board,
    expect_gone,
    finish,
    link,
    notice,
    remember,
    steer,
    tab_to,
)
from tests.formats.samples import URL
from tests.support.hands import Keyboard, Pad, cell_words, grid, walls
from tests.support.solves import recent_solve, summaries

pytestmark = pytest.mark.slow


class Typist(Keyboard):
    def choose(self, target):
        expect(target).to_be_visible()
        if target.get_attribute("type") == "radio":
            group = f"[name={target.get_attribute('name')}]"
            tab_to(self.page, self.page.locator(f"{group}:checked"))
            for _ in self.page.locator(group).all():
                if not target.is_checked():
                    self.press("ArrowRight")
        else:
            tab_to(self.page, target, most=120)
            self.press("Space" if target.get_attribute("role") == "switch" else "Enter")

    def go_on_board(self):
        tab_to(self.page, grid(self.page))

    def back(self):
        self.press("Escape")

    def spell(self, field, text):
        tab_to(self.page, field)
        self.page.keyboard.type(text)

    def look(self):
        assert_accessible(self.page)


class Padder(Pad):
    def choose(self, target):
        expect(target).to_be_visible()
        steer(self.page, self.press, target)
        self.press("a")

    def go_on_board(self):
        steer(self.page, self.press, grid(self.page))
        if grid(self.page).get_by_role("gridcell", selected=True).count():
            self.back()

    def back(self):
        self.press("b")

    def spell(self, field, text):
        self.choose(field)
        letters = self.page.get_by_role("dialog", name="Spell it")
        for key in ("Q", "Delete", *text.upper()):
            self.choose(button(letters, key.strip() or "Space"))
        assert_accessible(self.page)
        self.choose(button(letters, "Done"))

    def look(self):
        """The keyboard's tour has looked at the same."""


@pytest.fixture(params=[Typist, Padder], ids=["keyboard", "pad"])
def arrive(request, phone, site):
    """Call it with an address, for the hand that plays there."""

    def go(address=""):
        phone.goto(f"{site}/{address}")
        expect(phone.get_by_role("heading", level=1)).to_be_visible()
        return request.param(phone)

    return go


@contextmanager
def inside(hand, title):
    """A dialog that has just been asked for, and that the block closes."""
    shown = hand.page.get_by_role("dialog", name=title)
    expect(shown).to_be_visible()
    hand.look()
    yield shown
    expect_gone(hand.page, title)


def test_the_introduction_and_the_guide(phone, arrive):
    hand = arrive()
    hand.choose(link(phone, "Learn in a minute"))
    expect(grid(phone)).to_be_focused()
    hand.look()
    hand.build([(0, 0), (0, 2), (2, 2), (2, 0)])
    hand.choose(link(finish(phone), "Next"))
    expect(phone.get_by_text("2 of 3")).to_be_visible()
    hand.choose(button(phone, "More"))
    hand.choose(link(dialog(phone), "How to play"))

    hand.choose(button(phone, "Watch how to play"))
    hand.press("down" if isinstance(hand, Pad) else "Tab")
    expect(phone.locator(".replay")).to_be_in_viewport()
    hand.choose(button(phone, "Next"))
    expect(phone.locator(".seek")).to_contain_text("Step 2 of")
    hand.choose(button(phone, "Play"))
    hand.choose(button(phone, "Pause"))
    expect(button(phone, "Play")).to_be_focused()


def test_a_level_with_its_help_tools_and_menus(phone, arrive):
    remember(phone, settings={"notation": True})
    hand = arrive()
    board = dealt(phone, lambda: hand.choose(link(phone, "Play Courtyard")))
    hand.choose(phone.get_by_role("radio", name="Link"))
    expect(phone.get_by_role("radio", name="Link")).to_be_checked()
    for ending, left in (("Drop", 0), ("Keep", 1)):
        hand.choose(button(phone, "Trial"))
        hand.choose(button(phone, f"Hint {3 - left} left"))
        expect(button(phone, f"Hint {2 - left} left")).to_be_visible()
        hand.choose(button(phone, ending))
        assert len(walls(phone)) == left

    hand.choose(button(phone, "Coach"))
    with inside(hand, "Coach") as menu:
        hand.choose(button(menu, "Am I right so far?"))
    expect(phone.locator(".panel")).to_contain_text("Yes.")
    hand.back()
    hand.choose(button(phone, "Coach"))
    hand.choose(button(phone, "Walkthrough"))
    expect(button(dialog(phone), "Next")).to_be_focused()
    hand.back()
    expect_gone(phone, "Walkthrough")

    hand.choose(phone.get_by_role("radio", name="Corner"))
    hand.go_on_board()
    hand.go_to((2, 2))
    hand.press("a" if isinstance(hand, Pad) else "Enter")
    assert any("corner inside" in words for words in cell_words(phone).values())

    hand.choose(button(phone, "Share"))
    hand.choose(dialog(phone).get_by_text("Other sites and files"))
    hand.choose(button(phone, "Copy the puzz.link link"))
    expect(notice(phone)).to_contain_text("The puzz.link link is")
    hand.back()
    dealt(phone, lambda: hand.choose(button(phone, "New puzzle")))
    hand.choose(button(phone, "More"))
    hand.choose(button(phone, "Earlier boards"))
    hand.choose(phone.get_by_role("button", name="In progress"))
    expect_board(phone, board["puzzle"])


@pytest.mark.server_only
def test_a_chart_with_its_questions_its_record_and_practice(phone, site, arrive):
    chart = Chart.without_record(site)
    hand = arrive(f"#/chart/{chart.id}")
    hand.drag(*chart.loop[:2])
    hand.look()
    for asks, title, reply in (
        (link(phone, "Back to the atlas"), "Leave this attempt?", "Stay"),
        (button(phone, "Hint 3 left"), "Use help?", "Cancel"),
    ):
        hand.choose(asks)
        with inside(hand, title) as question:
            hand.choose(button(question, reply))
    hand.choose(button(phone, "More"))
    hand.choose(button(phone, "Restart"))
    with inside(hand, "Restart?") as question:
        hand.choose(button(question, "Restart"))
    assert not walls(phone)

    hand.go_on_board()
    hand.build(chart.loop)
    hand.spell(phone.get_by_label("Your name for the record"), "Al B")
    hand.choose(button(phone, "Save"))
    expect(finish(phone)).to_contain_text("by Al B.")
    hand.choose(button(phone, "Practice"))
    expect(phone.get_by_text("· Practice")).to_be_visible()
    expect(grid(phone)).to_be_focused()


def test_the_daily_board_and_a_lesson(phone, site, arrive):
    hand = arrive("#/daily")
    hand.look()
    board = dealt(phone, lambda: hand.choose(link(phone, "Start the clock")))
    expect(grid(phone)).to_be_focused()
    hand.build(board["solution"])
    expect(finish(phone)).to_contain_text("Streak")
    hand.choose(button(phone, "Share result"))
    hand.choose(dialog(phone).get_by_role("button", name="Copy"))
    expect(notice(phone)).to_contain_text("result is")
    hand.back()
    hand.choose(link(phone, "Back to the daily board"))

    hand.choose(link(phone, "Learn"))
    hand.choose(phone.locator(".lessons a").first)
    hand.choose(button(phone, "Try it"))
    expect(grid(phone)).to_be_focused()
    lessons = phone.request.get(f"{site}/app/client/lessons/en.lessons.json")
    [wall] = lessons.json()["lessons"]["loose-end"]["goal"]["walls"]
    hand.drag(*map(tuple, wall))
    expect(link(phone, "Next lesson")).to_be_focused()


def test_a_large_opened_board_is_panned_seen_whole_and_removed(phone, arrive):
    board = generate(size=(16, 16), tier="direct", seed=1)
    hand = arrive(own_link.url(board.puzzle, "")[1:])
    hand.choose(button(phone, "Pan right"))
    assert (0, 0) not in cell_words(phone)
    hand.choose(button(phone, "Whole board"))
    expect(phone.locator(".window")).to_be_visible()
    hand.look()
    hand.back()
    expect(phone.locator(".window")).to_have_count(0)
    hand.back()
    expect(button(phone, "Remove 16×16 board")).to_be_visible()
    hand.look()
    hand.choose(button(phone, "Remove 16×16 board"))
    with inside(hand, "Remove this board?") as question:
        hand.choose(button(question, "Remove"))
    expect(phone.locator(".board-list li")).to_have_count(0)


def test_a_keyboard_alone_opens_one_of_many_and_edits_it(phone, site):
    phone.goto(f"{site}/#/open")
    hand = Typist(phone)
    hand.spell(phone.get_by_role("textbox"), f"castle/3/3/d10.d\n{URL}")
    hand.choose(button(phone, "Edit"))
    expect(phone.locator(".chooser button")).to_be_focused()
    hand.look()
    hand.press("Shift+Tab", "ArrowUp", "Tab", "Enter")
    expect(phone.locator(".verdict")).to_contain_text("One answer")
    hand.look()

    hand.choose(button(phone, "More"))
    with inside(hand, "This draft") as menu:
        hand.choose(button(menu, "Title and author"))
    with inside(hand, "Title and author"):
        hand.press(*"Moat", "Enter")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Moat")
    hand.choose(button(phone, "More"))
    hand.choose(button(phone, "Resize"))
    with inside(hand, "Resize"):
        hand.press("ArrowUp", "Enter")
    expect(grid(phone)).to_have_attribute("aria-colcount", "6")
    hand.choose(button(phone, "More"))
    hand.choose(button(phone, "Symmetric placing"))
    hand.choose(phone.get_by_role("radio", name="Mirror"))
    hand.choose(button(phone, "Done"))
    hand.choose(button(phone, "More"))
    hand.choose(button(phone, "Clear the clues"))
    hand.choose(button(phone, "Finish it"))
    hand.choose(button(phone, "Finish"))
    expect(phone.locator(".verdict")).to_contain_text(re.compile(r"One answer · Difficulty \d"))
    hand.choose(button(phone, "Analysis"))
    expect(phone.get_by_role("group", name="Analysis")).to_be_visible()
    hand.look()


def test_a_keyboard_alone_makes_a_book_and_moves_its_progress(phone, site):
    phone.goto(f"{site}/#/book")
    hand = Typist(phone)
    for source in ("Free play", "My own"):
        hand.choose(phone.get_by_role("radio", name=source))
        hand.look()
    hand.spell(phone.locator("textarea"), URL)
    with phone.expect_download() as book:
        hand.choose(button(phone, "Make the PDF"))
    assert book.value.path().read_bytes().startswith(b"%PDF")

    hand.choose(button(phone, "Settings"))
    hand.choose(phone.get_by_role("radio", name="Dark"))
    with phone.expect_download() as progress:
        hand.choose(button(phone, "Export"))
    hand.choose(button(phone, "Erase"))
    agree = button(phone.get_by_role("dialog", name="Erase all progress?"), "Erase")
    expect(agree).to_be_enabled()
    hand.choose(agree)
    expect(notice(phone)).to_contain_text("erased")
    hand.choose(button(phone, "Settings"))
    with phone.expect_file_chooser() as chooser:
        hand.choose(button(phone, "Import"))
    chooser.value.set_files(progress.value.path())
    expect(phone.locator("html")).to_have_css("color-scheme", "dark")

    phone.route("**/levels/level.js", lambda route: route.abort())
    hand.choose(link(phone, "Play Courtyard"))
    expect(phone.get_by_role("heading", level=1)).to_have_text("No connection")
    hand.look()


def test_a_keyboard_alone_goes_from_the_statistics_through_a_review(phone, site):
    solve = recent_solve(1, 1, 1000)
    solve["moves"]["tenths"] = [tenths + 600 for tenths in solve["moves"]["tenths"]]
    remember(phone, solves=summaries(20, 10**12), **{"review/level-1/a": solve})
    phone.goto(f"{site}/#/stats")
    hand = Typist(phone)
    hand.choose(phone.locator(".board-list a"))
    hand.choose(phone.get_by_role("button", name="Stall of"))
    expect(link(phone, "Drill it")).to_be_visible()
    hand.look()
    hand.choose(button(phone, "Forward"))
    expect(phone.locator(".place")).to_contain_text("Move 1 of")
    tab_to(phone, phone.get_by_role("slider"))
    hand.press("ArrowRight")
    expect(phone.locator(".place")).to_contain_text("Move 2 of")
    hand.back()
    hand.choose(phone.locator(".groups summary").first)
    expect(phone.locator("details[open]").get_by_role("table")).to_be_visible()
    hand.look()


def test_a_keyboard_alone_reaches_the_collection_and_a_past_day(phone, site):
    phone.goto(f"{site}/#/atlas")
    hand, first = Typist(phone), collection()[0]
    hand.choose(Chart(first).shelf(phone))
    expect(Chart(first).card(phone)).to_be_visible()
    hand.press("Tab")
    expect(Chart(first).card(phone)).to_be_focused()
    hand.look()
    hand.press("Enter")
    expect_board(phone, own_json.to_json(first.puzzle))
    expect(grid(phone)).to_be_focused()

    phone = phone.context.new_page()
    phone.goto(f"{site}/#/daily")
    hand = Typist(phone)
    hand.choose(button(phone, "Earlier month"))
    day = phone.locator(".calendar a").first
    address = day.get_attribute("href")
    hand.choose(day)
    expect(grid(phone)).to_be_focused()
    assert address in phone.url
    hand.look()


def test_a_keyboard_alone_wins_an_embedded_board(phone, site):
    phone.goto(f"{site}/embed.html#/board/1/3/3/d10.d/")
    hand = Typist(phone)
    expect(grid(phone)).to_be_visible()
    hand.go_on_board()
    hand.build([(0, 0), (0, 2), (2, 2), (2, 0)])
    hand.look()
    hand.choose(button(finish(phone), "Replay"))
    expect(finish(phone)).to_be_hidden()
    assert not walls(phone)
