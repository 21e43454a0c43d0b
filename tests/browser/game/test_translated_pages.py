"""In each language no English is left on a page, no label is clipped, and none scrolls sideways."""

import json
import re

import pylopdf_fonts_jp
import pytest
from playwright.sync_api import expect

from castlewall import generate
from castlewall.formats import own_json, own_link
from tests.browser.clipping import clipped
from tests.browser.game.test_narrow_screens import PAGES
from tests.browser.player import dialog, remember
from tests.support.contests import WELL
from tests.support.hands import Mouse, grid
from tests.support.languages import TRANSLATED, english_in, said

# Words that come and go, such as announcements, are noted as they appear.
NOTE_ALL_WORDS = """
window.shown = new Set();
const attributeFilter = ["aria-label", "aria-description", "aria-valuetext", "alt", "title",
  "placeholder"];
const note = (node) => {
  if (node.nodeType === Node.TEXT_NODE) return shown.add(node.data);
  if (node.matches?.("script, style, noscript, .too-old, textarea, [translate=no]")) return;
  for (const name of attributeFilter) shown.add(node.getAttribute?.(name) ?? "");
  node.childNodes.forEach(note);
};
new MutationObserver(() => document.querySelector(".masthead") && note(document)).observe(
  document, { subtree: true, childList: true, characterData: true, attributeFilter });
"""
# The machine may have no Japanese font, and its stand-in would be too narrow.
ADD_FONT = """async () => {
  const font = new FontFace("Japanese", await (await fetch("test-font")).arrayBuffer());
  document.fonts.add(await font.load());
}"""
BOARD = generate(level=6, seed=1)
PHONE = {"width": 360, "height": 740}

pytestmark = pytest.mark.parametrize("code", TRANSLATED)


class Reader:
    """Goes about the game in one language, and notes each label that cannot be read whole."""

    def __init__(self, page, site, code):
        self.page, self.site, self.code = page, site, code
        self.sizes, self.faults = [(320, 568)], {}
        page.add_init_script(NOTE_ALL_WORDS)
        remember(page, levels=dict.fromkeys(range(1, 8), True), settings={"notation": True})
        page.goto(f"{site}/")
        expect(page.locator("html")).to_have_attribute("lang", code)
        if code == "ja":
            page.route("**/test-font", lambda it: it.fulfill(path=pylopdf_fonts_jp.sans_path()))
            page.evaluate(ADD_FONT)

    def look(self, place):
        for width, height in self.sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            for fault in clipped(self.page):
                self.faults.setdefault(fault, []).append(f"{place} at {width}")
        self.page.set_viewport_size(PHONE)

    def settle(self):
        busy = self.page.locator("main[inert], [aria-busy=true], dialog progress")
        expect(busy).to_have_count(0)

    def go(self, address):
        self.page.goto(f"{self.site}/#/{address}")
        expect(self.page.locator("main:not([inert]) h1")).to_be_visible()
        self.settle()
        self.look(f"#/{address}")

    def press(self, english, asks=False):
        name = re.compile(f"^{re.escape(said(self.code, english))}")
        scope = dialog(self.page) if dialog(self.page).count() else self.page
        dialogs = self.page.locator("dialog[open]")
        before = dialogs.count()
        scope.get_by_role("button", name=name).first.click()
        if asks:  # a button stays busy while its question is open
            expect(dialogs).to_have_count(before + 1)
        else:
            self.settle()
        self.look(english)

    def close_dialogs(self):
        while self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def check(self):
        shown = self.page.evaluate("[...shown]")
        assert len(shown) > 20
        wrong = [f"English: {text}" for text in shown if english_in(text, self.code)]
        wrong += [f"a space after a stop: {text}" for text in shown if "。 " in text]
        wrong += [f"a placeholder: {text}" for text in shown if re.search(r"\{\w+\}", text)]
        wrong += [f"{fault}: {', '.join(at)}" for fault, at in self.faults.items()]
        assert not wrong, "\n".join(wrong)


@pytest.fixture
def reader(visitor, site, code):
    return Reader(visitor("phone", locale=code), site, code)


def test_the_first_pages(reader):
    reader.look("#/")
    reader.go("level/1")
    reader.press("More")
    reader.press("Settings")
    reader.check()


@pytest.mark.slow
def test_every_page(reader):
    reader.sizes += [(568, 320), (672, 900), (832, 900), (1184, 800)]
    for address in (*PAGES, "board/1/5/5/!/", ""):
        reader.go(address)
    reader.press("Menu")
    reader.close_dialogs()
    reader.press("Settings")
    reader.press("Erase", asks=True)
    reader.check()


@pytest.mark.slow
def test_a_board_with_its_coach_its_finish_and_its_review(reader, code):
    page = reader.page
    reader.sizes.append((568, 320))
    reader.go(own_link.url(BOARD.puzzle).removeprefix("/#/"))
    for name in ("Hint", "Coach", "Nudge", "Which technique?", "Coach", "Walkthrough"):
        reader.press(name)
    for _ in range(12):
        dialog(page).get_by_role("button", name=said(code, "Next"), exact=True).click()
    reader.close_dialogs()
    for menu in ("Share", "More"):
        reader.press(menu)
        reader.close_dialogs()
    reader.press("Undo")
    page.set_viewport_size({"width": 1280, "height": 800})
    Mouse(page).build(BOARD.solution.cells)
    expect(page.get_by_role("region", name=said(code, "Solved"))).to_be_visible()
    reader.look("the finish")
    page.locator("a[href^='#/review/']").click()
    expect(page.get_by_role("slider")).to_be_visible()
    reader.look("the review")
    reader.go("stats")
    reader.check()


@pytest.mark.slow
def test_a_lesson_a_refusal_the_editor_and_a_chart(reader, code, has_server):
    page = reader.page
    reader.go("lesson/sides-differ")
    reader.press("Try it")
    reader.press("Show me")
    reader.go("open")
    page.get_by_role("textbox").fill("castle/5/5/!")
    reader.press("Open")
    reader.go("editor")
    reader.press("New draft")
    expect(grid(page)).to_be_visible()
    reader.look("a draft")
    reader.press("Finish it")
    dialog(page).get_by_role("button", name=said(code, "Finish"), exact=True).click()
    expect(page.locator(".verdict")).to_contain_text(said(code, "One answer"))
    reader.settle()
    for tool in ("Title and author", "Resize", "Symmetric placing"):
        reader.press("More")
        reader.press(tool)
        reader.close_dialogs()
    reader.go("chart/6x5-48")
    reader.press("Hint", asks=has_server)
    reader.check()


@pytest.mark.slow
@pytest.mark.server_only
def test_a_shared_board_and_a_contest(reader, visitor, site, code):
    host = reader.page
    reader.go("level/1")
    reader.press("More")
    reader.press("Play together")
    expect(host.locator(".company .own")).to_be_visible()
    reader.look("a shared board")

    board = {"puzzle": own_json.to_json(WELL), "verdict": "unique"}
    pack = {"title": "7", "author": "", "about": "", "boards": [board], "kept": 1}
    saved = json.dumps({"version": 1, "data": pack})
    host.evaluate("(saved) => localStorage.setItem('castlewall/pack/a', saved)", saved)
    reader.go("packs/a")
    host.get_by_role("link", name=said(code, "Host a contest")).click()
    host.get_by_label(said(code, "Minutes"), exact=True).press("Enter")
    address = host.get_by_label(said(code, "Link to join")).input_value()

    player = Reader(visitor("phone", locale=code), site, code)
    player.go(address.partition("#/")[2])
    player.page.get_by_role("textbox").fill("42")
    player.page.keyboard.press("Enter")
    expect(host.locator(".standings li")).to_have_count(1)
    for each in (reader, player):
        each.look("the wait for the start")
    reader.press("Start the round")
    player.page.get_by_role("link", name=said(code, "Play"), exact=True).click()
    expect(grid(player.page)).to_be_visible()
    player.look("a board of the contest")
    reader.press("End the round", asks=True)
    reader.press("End it")
    expect(player.page.get_by_role("button", name=said(code, "Walkthrough"))).to_be_visible()
    for each in (reader, player):
        each.look("the results")
        each.check()
