"""The game in a made-up language, where any English that is left shows."""

import re

import pytest
from playwright.sync_api import expect

from castlewall import generate
from castlewall.formats import own_link
from tests.browser.player import dialog
from tests.support.hands import Mouse, grid
from tests.support.made_up import CODE, escaped, made_up, package_that_speaks_it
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
  node.childNodes.forEach(note);
};
new MutationObserver(() => document.documentElement.lang === "%s" && note(document)).observe(
  document, { subtree: true, childList: true, characterData: true, attributeFilter });
"""
pytestmark = pytest.mark.server_only  # the static site is built from the same files
BOARD = generate(level=6, seed=1)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(package_that_speaks_it(tmp_path_factory.mktemp("package"))))
        with serving() as server:
            patch.undo()
            yield server.url


@pytest.fixture
def page(visitor):
    page = visitor("laptop", locale=CODE)
    page.add_init_script(NOTE_ALL_WORDS % CODE)
    yield page
    shown = page.evaluate("[...shown]")
    assert len(shown) > 20
    english = [text for text in shown if escaped(text)]
    assert not english, "\n".join(english)


def settle(page):
    expect(page.locator("main[inert], [aria-busy=true], dialog progress")).to_have_count(0)


def press(page, english, asks=False):
    name = re.compile(f"^{re.escape(made_up(english))}")
    scope = dialog(page) if dialog(page).count() else page
    scope.get_by_role("button", name=name).first.click()
    if not asks:  # a button stays busy while its question is open
        settle(page)


def close_dialogs(page):
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def go(page, site, address):
    page.goto(f"{site}/{address}")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    settle(page)


def test_the_check_sees_english_and_the_made_up_language_leaves_none():
    assert escaped(made_up("Row {row} of Castle Wall").format(row=2)) == []
    assert escaped(f"{made_up('Row')} 2 is full") == ["is", "full"]


def test_every_page_of_the_menu(page, site):
    go(page, site, "")
    expect(page.locator("html")).to_have_attribute("lang", CODE)
    addresses = page.locator("nav a").evaluate_all("(links) => links.map((link) => link.hash)")
    assert len(addresses) > 5
    for address in [
        *dict.fromkeys(addresses),
        "#/intro",
        "#/stats",
        "#/nowhere",
        "#/board/1/5/5/!/",
        "#/",
    ]:
        go(page, site, address)
    press(page, "Settings")
    press(page, "Erase", asks=True)
    expect(page.locator("dialog[open]")).to_have_count(2)


def test_a_board_with_its_coach_its_mistakes_and_its_finish(page, site):
    go(page, site, own_link.url(BOARD.puzzle, "")[1:])
    press(page, "Hint")
    press(page, "Coach")
    press(page, "Nudge")
    press(page, "Which technique?")
    press(page, "Coach")
    press(page, "Walkthrough")
    onward = dialog(page).get_by_role("button", name=made_up("Next"), exact=True)
    for _ in range(12):
        onward.click()
    close_dialogs(page)
    for menu in ("Share", "More"):
        press(page, menu)
        close_dialogs(page)
    press(page, "Undo")
    Mouse(page).build(BOARD.solution.cells)
    expect(page.get_by_role("region", name=made_up("Solved"))).to_be_visible()
    page.locator("a[href^='#/review/']").click()
    expect(page.get_by_role("slider")).to_be_visible()
    go(page, site, "#/stats")


def test_a_chart_a_lesson_and_a_refusal(page, site):
    go(page, site, "#/lessons")
    page.locator(".lessons a").first.click()
    press(page, "Try it")
    press(page, "Show me")
    go(page, site, "#/open")
    page.get_by_role("textbox").fill("castle/5/5/!")
    with page.expect_response("**/app/open"):
        press(page, "Open")
    go(page, site, "#/chart/6x5-48")
    press(page, "Hint", asks=True)
    press(page, "Use help")


def test_the_editor(page, site):
    go(page, site, "#/editor")
    press(page, "New draft")
    expect(grid(page)).to_be_visible()
    press(page, "Finish it")
    with page.expect_response("**/app/finish"):
        press(page, "Finish")
    expect(page.locator(".verdict")).to_contain_text(made_up("One answer"))
    for tool in ("Title and author", "Resize", "Symmetric placing"):
        press(page, "More")
        press(page, tool)
        close_dialogs(page)
