"""No label is clipped and no page scrolls sideways, even in a wide font on the smallest phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.clipping import clipped
from tests.browser.player import button, dialog, finish, link, remember, start_level
from tests.browser.setter import edit
from tests.support.hands import Mouse

WIDE_FONT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.setProperty("--sans", '"DejaVu Sans", Verdana');
  document.documentElement.style.setProperty("--serif", '"DejaVu Serif", Verdana');
})"""
# Each text must lie within the screen, its button or card, and every box that would cut it.
SPILT = """() => {
  const [spilt, range] = [[], new Range()];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    if (parent.closest(".unseen, .voice, svg") || !parent.checkVisibility()) continue;
    range.selectNode(texts.currentNode);
    const text = range.getBoundingClientRect();
    for (let box = parent; box; box = box.parentElement) {
      const holds = box.matches("html, button, .button, .card, .choice label");
      if (!holds && getComputedStyle(box).overflowX !== "hidden") continue;
      const { left, right, bottom } = box.getBoundingClientRect();
      const cut = text.left < left - 0.5 || text.right > right + 0.5 || text.bottom > bottom + 4;
      const broken = !/\\s/.test(texts.currentNode.data) && range.getClientRects().length > 1;
      if (text.width && (cut || broken)) spilt.push(texts.currentNode.data);
    }
  }
  const boxes = [...document.querySelectorAll(".side :is(.button, .choice label)")]
    .filter((each) => each.checkVisibility())
    .map((each) => [each.textContent, each.getBoundingClientRect()]);
  for (const [name, a] of boxes) {
    const covers = ([, b]) => a !== b && a.left + 1 < b.right && b.left + 1 < a.right
      && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    if (boxes.some(covers) || a.right > innerWidth) spilt.push(name);
  }
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) spilt.push("the page is too wide");
  if (boxes.length && scrollHeight > clientHeight) spilt.push("the play screen is too tall");
  return spilt;
}"""


def assert_whole(page, where):
    assert page.evaluate(SPILT) == [], where


@pytest.mark.slow
@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (1280, 900)])
def test_every_label_is_whole(visitor, site, width, height):
    page = visitor("laptop", viewport={"width": width, "height": height})
    page.add_init_script(WIDE_FONT)
    remember(page, levels=dict.fromkeys("12345", True), settings={"notation": True})
    solution = start_level(page, site, 6)["solution"]
    Mouse(page).drag(*solution[:2])
    button(page, "Trial").click()
    assert_whole(page, "a level")
    Mouse(page).drag(*solution[1:], solution[0])
    expect(finish(page)).to_be_visible()
    assert_whole(page, "its finish")

    link(page, "Review").click()
    expect(page.get_by_role("slider")).to_be_visible()
    assert_whole(page, "its review")

    page.goto(f"{site}/#/")
    expect(button(page, "Replay Watchtower")).to_be_visible()
    assert_whole(page, "home")
    offer = page.get_by_role("region", name="Next for you").locator(".button").first
    for needed in (page.get_by_role("heading", level=1), offer):
        box = needed.bounding_box()
        assert box["y"] + box["height"] <= height - 60  # above the bar of pages

    for address, heading in {
        "intro/2": "White in, black out",
        "board/1/17/17/zzzzzzzzzzi10.20.r/": "17×17 board",
        "stats": "Your statistics",
        "free": "Free play",
        "open": "Open a puzzle",
        "guide": "How to play",
        "chart/4x4-01": "Chart 1",
    }.items():
        page.goto(f"{site}/#/{address}")
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        assert_whole(page, address)


@pytest.mark.slow
def test_long_words_stay_whole_round_a_walkthrough(visitor, site):
    page = visitor("phone", viewport={"width": 320, "height": 568}, locale="de-DE")
    page.add_init_script(WIDE_FONT)
    page.goto(f"{site}/#/board/1/6/6/b220b232g121f142c213c111a20.a242c/")
    expect(button(page, "Coach")).to_be_visible()
    assert clipped(page) == []
    button(page, "Coach").tap()
    button(page, "Lösungsweg").tap()
    for control in (dialog(page).locator(".difficulty"), dialog(page).get_by_text("Kurzfassung")):
        assert control.bounding_box()["height"] <= 33  # one line
    assert clipped(page) == []


@pytest.mark.slow
def test_an_analysis_shows_that_it_scrolls(phone, site):
    edit(phone, site, "castle/6/6/b220b232g121f142c213c111a20.a242c")
    button(phone, "Analysis").tap()
    findings = phone.get_by_role("group", name="Analysis")
    expect(findings).to_contain_text("Techniques")
    expect(findings).to_have_attribute("data-more", "")
    findings.hover()
    phone.mouse.wheel(0, 2000)
    expect(findings).not_to_have_attribute("data-more", "")


def test_a_drop_down_has_room_for_its_longest_choice(visitor, site):
    page = visitor("phone", viewport={"width": 320, "height": 568}, locale="de-DE")
    page.add_init_script(WIDE_FONT)
    page.goto(f"{site}/#/book")
    expect(page.get_by_label("Von Level")).to_be_visible()
    cut = """(all) => all.filter((select) => {
      const given = select.offsetWidth;
      select.style.width = "max-content";
      select.style.maxWidth = "none";
      return select.offsetWidth > given;
    }).map((select) => select.textContent)"""
    assert page.locator("select").evaluate_all(cut) == []
