"""In each language no English is left on a page, no label is clipped, and none scrolls sideways."""

import re

import pylopdf_fonts_jp
import pytest
from playwright.sync_api import expect

from castlewall.formats import own_json, own_link
from tests.browser.charts import Chart
from tests.browser.clipping import clipped
from tests.browser.game.test_narrow_screens import PAGES
from tests.browser.player import dialog, remember
from tests.support.contests import WELL
from tests.support.dealt import level_board
from tests.support.hands import Mouse, grid
from tests.support.languages import TRANSLATED, english_in, said
from tests.support.server import serving

# Words that come and go, such as announcements, are noted as they appear.
NOTE_ALL_WORDS = """
window.shown = new Set();
const attributeFilter = ["aria-label", "aria-description", "aria-valuetext", "alt", "title",
  "placeholder"];
const note = (node) => {
  if (node.nodeType === Node.TEXT_NODE) return shown.add(node.data);
  if (node.matches?.("script, style, noscript, .too-old, textarea, [translate=no]")) return;
  for (const name of attributeFilter) shown.add(node.getAttribute?.(name) ?? "");
  if (node.matches?.("p") && node.textContent.includes("。 ")) shown.add(node.textContent);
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
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
MARK_AS_OLD = "(css) => document.querySelectorAll(css).forEach((it) => { it.dataset.old = ''; })"
BOARD = level_board(6)
PHONE = (360, 740)

pytestmark = pytest.mark.parametrize("code", TRANSLATED)


class Reader:
    """Goes about the game in one language, and notes each label that cannot be read whole."""

    def __init__(self, page, site, code):
        self.page, self.site, self.code = page, site, code
        self.sizes, self.faults, self.scope = [(320, 568)], {}, page
        page.add_init_script(NOTE_ALL_WORDS)
        remember(page, levels=dict.fromkeys(range(1, 8), True), settings={"notation": True})
        page.goto(f"{site}/")
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator("main:not([inert]) h1")).to_be_visible()
        if code == "ja":
            page.route("**/test-font", lambda it: it.fulfill(path=pylopdf_fonts_jp.sans_path()))
            page.evaluate(ADD_FONT)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(TWO_FRAMES)  # a board fits itself to its room a frame later

    def look(self, place):
        for width, height in self.sizes:
            self.resize(width, height)
            for fault in clipped(self.page):
                self.faults.setdefault(fault, []).append(f"{place} at {width}")
        self.resize(*PHONE)

    def go(self, address):
        self.page.evaluate(MARK_AS_OLD, "main > *")
        self.page.goto(f"{self.site}/#/{address}")
        expect(self.page.locator("main:not([inert]) > :not([data-old]) h1")).to_be_visible()
        self.look(f"#/{address}")

    def button(self, english):
        return self.scope.get_by_role("button", name=said(self.code, english), exact=True)

    def press(self, button, shows):
        """Press a button, given by its English name or found already, and wait for its effect."""
        (self.button(button) if isinstance(button, str) else button).click()
        expect(shows).to_be_visible()
        self.scope = self.page
        self.look(f"after {button}")

    def open(self, *buttons):
        """Each opens a dialog, where the next is. One that only tells of a wait does not count."""
        for button in buttons:
            self.page.evaluate(MARK_AS_OLD, "dialog")
            self.press(button, self.page.locator("dialog[open]:not([data-old], :has(progress))"))
            self.scope = dialog(self.page)

    def close_dialogs(self):
        dialogs = self.page.locator("dialog")
        for left in reversed(range(self.page.locator("dialog[open]").count())):
            self.button("Close").click()
            expect(dialogs).to_have_count(left)
        self.scope = self.page

    def sees(self, english):
        return self.page.get_by_role("button", name=said(self.code, english), exact=True)

    def check(self):
        shown = self.page.evaluate("[...shown]")
        assert len(shown) > 20
        wrong = [f"English: {text}" for text in shown if english_in(text, self.code)]
        wrong += [f"a space after a stop: {text}" for text in shown if "。 " in text]
        wrong += [f"a placeholder: {text}" for text in shown if re.search(r"\{\w+\}", text)]
        wrong += [f"{fault}: {', '.join(at)}" for fault, at in self.faults.items()]
        assert not wrong, "\n".join(wrong)


@pytest.fixture(scope="module")
def site(request, has_server):
    """Other tests leave records on the server that they share, under English names."""
    if has_server:
        with serving() as server:
            yield server.url
    else:
        yield request.getfixturevalue("host").url


@pytest.fixture
def reader(visitor, site, code):
    return Reader(visitor("phone", locale=code), site, code)


def hint(reader):
    return reader.page.get_by_role("button", name=re.compile(f"^{said(reader.code, 'Hint')}"))


def test_the_first_pages(reader, has_server):
    reader.sizes.append((672, 900))
    for size in reader.sizes:
        reader.resize(*size)
        expect(reader.page.locator(".masthead nav a:visible")).to_have_count(4 + has_server)
    reader.look("#/")
    reader.sizes.pop()
    reader.go("level/1")
    reader.open("More", "Settings")
    reader.check()


def test_the_buttons_that_steer_a_large_board_fit_the_narrowest_phone(reader):
    reader.go("board/1/20/20/" + "z" * 15 + "j/")
    reader.resize(320, 568)
    for name in ("Zoom", "Fit"):
        expect(reader.button(name)).to_be_visible()
        for each in reader.page.locator(".castle-board .bar button").all():
            expect(each).to_be_in_viewport(ratio=1)
        reader.button(name).press("Enter")


@pytest.mark.slow
def test_every_page(reader):
    reader.sizes += [(568, 320), (672, 900), (832, 900), (1184, 800)]
    for address in (*PAGES, "board/1/5/5/!/", ""):
        reader.go(address)
    reader.open("Settings", "Erase")
    reader.check()


@pytest.mark.slow
def test_a_board_with_its_coach_its_finish_and_its_review(reader, code):
    page = reader.page
    reader.sizes.append((568, 320))
    reader.go(own_link.url(BOARD.puzzle).removeprefix("/#/"))
    reader.press(hint(reader), reader.sees("Why?"))
    reader.open("Coach")
    reader.press("Nudge", reader.sees("Which technique?"))
    reader.press("Which technique?", reader.sees("Show the answer"))
    reader.open("Coach", "Walkthrough")
    for _ in range(12):
        reader.button("Next").click()
    reader.look("a step")
    reader.close_dialogs()
    for menu in ("Share", "More"):
        reader.open(menu)
        reader.close_dialogs()
    reader.button("Undo").click()
    reader.resize(1280, 800)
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
    reader.press("Try it", reader.sees("Show me"))
    reader.press("Show me", page.get_by_role("group", name=said(code, "The step")))
    reader.go("open")
    page.get_by_role("textbox").fill("castle/5/5/!")
    reader.press("Open", page.locator("main [role=alert]:not(:empty), .notice").first)
    reader.go("editor")
    reader.press("New draft", grid(page))
    reader.open("Finish it")
    reader.press("Finish", page.locator(".verdict", has_text=said(code, "One answer")))
    expect(page.locator("dialog")).to_have_count(0)
    for tool in ("Title and author", "Resize", "Symmetric placing"):
        reader.open("More", tool)
        reader.close_dialogs()
    reader.go("chart/6x5-48")
    if has_server:
        reader.open(hint(reader))
    else:
        reader.press(hint(reader), reader.sees("Why?"))
    reader.check()


@pytest.mark.slow
@pytest.mark.server_only
def test_a_record_and_its_top_ten(reader, site, code):
    page, chart = reader.page, Chart.without_record(site)
    reader.go(f"chart/{chart.id}")
    Mouse(page).build(chart.loop)
    name = page.get_by_label(said(code, "Your name for the record"))
    name.fill(chart.id)  # no word of any language, and nobody else's name
    reader.look("the question for a name")
    name.press("Enter")
    reader.open("Top ten")
    expect(dialog(page).get_by_role("rowheader")).to_have_text([chart.id])
    reader.close_dialogs()
    reader.go("atlas")
    expect(chart.record(page)).to_contain_text(chart.id)
    reader.look("the atlas with a record")
    reader.check()


@pytest.mark.slow
@pytest.mark.server_only
def test_a_shared_board_and_a_contest(reader, visitor, site, code):
    host = reader.page
    reader.go("level/1")
    reader.open("More")
    reader.press("Play together", host.locator(".company .own"))

    board = {"puzzle": own_json.to_json(WELL), "verdict": "unique"}
    pack = {"title": "7", "author": "", "about": "", "boards": [board]}
    save = "async (pack) => (await import('./app/client/saves/packs.js')).savePack('a', pack)"
    host.evaluate(save, pack)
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
    reader.press("Start the round", reader.sees("End the round"))
    player.page.get_by_role("link", name=said(code, "Play"), exact=True).click()
    expect(grid(player.page)).to_be_visible()
    player.look("a board of the contest")
    desk = Reader(host.context.new_page(), site, code)
    desk.go(host.url.partition("#/")[2].replace("host", "class"))
    expect(desk.page.locator(".board-drawing")).to_be_visible()
    desk.look("the class")
    reader.open("End the round")
    reader.press("End it", host.get_by_text(said(code, "The round is over.")).first)
    expect(player.sees("Walkthrough")).to_be_visible()
    for each in (reader, player, desk):
        each.look("the results")
    desk.page.locator(".contest-boards a").click()
    expect(grid(desk.page)).to_be_visible()
    desk.look("a player's review")
    player.go("join")
    for each in (reader, player, desk):
        each.check()
