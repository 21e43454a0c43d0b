"""From 320 px up, in a wide font, no label is clipped and no page scrolls sideways."""

import re

import pytest
from playwright.sync_api import expect

from castlewall.client_files import CLIENT, PREFIX
from tests.browser.clipping import clipped
from tests.browser.player import button, dialog, finish, link, remember, start_level
from tests.support.hands import Mouse, grid

SMALLEST = [(320, 568)]
OTHERS = [(360, 740), (568, 320), (672, 900), (844, 390), (1024, 768), (1280, 900)]
PAGES = (
    *("", "level/6", "atlas", "daily", "free", "open", "guide", "intro/2", "lessons"),
    *("lesson/sides-differ", "editor", "book", "board/1/5/5/c20.m112b213c212/", "nowhere"),
    *("stats", "progress", "packs/new", "host", "join"),
)
# The elements that move once these stylesheets apply too.
MOVED_BY = """async (paths) => {
  const absent = paths.filter((path) => !document.querySelector(`link[href="${path}"]`));
  const fetched = (href) => new Promise((done, onerror) => {
    const link = Object.assign(document.createElement("link"), { href, onerror, media: "not all" });
    document.head.append(Object.assign(link, { rel: "stylesheet", onload: () => done(link) }));
  });
  const sheets = await Promise.all(absent.map(fetched));
  const all = [...document.querySelectorAll("body *")].filter((each) => each.checkVisibility());
  const boxes = () => all.map((each) => JSON.stringify(each.getBoundingClientRect()));
  const before = boxes();
  for (const { sheet } of sheets) sheet.media.mediaText = "all";
  const moved = boxes().flatMap((box, n) => (box === before[n] ? [] : all[n]));
  return moved.map((each) => `${each.tagName}.${each.getAttribute("class")}`);
}"""


@pytest.mark.slow
def test_a_page_looks_the_same_whichever_were_seen_before_it(phone, site):
    sheets = set(re.findall(r'"([\w/-]+\.css)"', (CLIENT / "routes.js").read_text("utf-8")))
    remember(phone, levels=dict.fromkeys(range(1, 8), True))
    moved = {}
    for address in PAGES:
        phone.goto("about:blank")
        phone.goto(f"{site}/#/{address}")
        expect(phone.locator("main:not([inert]) h1")).to_be_visible()
        moved[address] = phone.evaluate(MOVED_BY, [PREFIX + path for path in sorted(sheets)])
    assert not any(moved.values()), "\n".join(f"{at}: {found[:8]}" for at, found in moved.items())


def test_the_check_sees_each_way_to_lose_a_label(phone, site):
    phone.goto(f"{site}/")
    expect(link(phone, "Play Courtyard")).to_be_visible()
    heading = phone.locator("h1")
    down = link(phone, "Play Courtyard").bounding_box()["y"] - heading.bounding_box()["y"]
    for style, fault in {
        f"position: relative; top: {down}px": "lies under",
        "width: 4rem; overflow: hidden; white-space: nowrap": "leaves H1",
        "width: 50rem": "sideways",
    }.items():
        heading.evaluate("(heading, style) => { heading.style.cssText = style; }", style)
        assert fault in " ".join(clipped(phone))


@pytest.mark.slow
@pytest.mark.parametrize("sizes", [SMALLEST, OTHERS], ids=["320", "wider"])
def test_every_page_and_dialog_keeps_its_labels(phone, site, sizes):
    faults = {}

    def look(place):
        for width, height in sizes:
            phone.set_viewport_size({"width": width, "height": height})
            for fault in clipped(phone):
                faults.setdefault(fault, []).append(f"{place} at {width}")
        phone.set_viewport_size({"width": 360, "height": 740})

    def look_into(*names):
        for name in names:
            count = phone.locator("dialog").count() if name == "Erase" else 0
            before = phone.locator("dialog").evaluate_all("(all) => all.map((d) => d.ariaLabel)")
            button(dialog(phone) if before else phone, name).click()
            phone.wait_for_function(
                "([before, count]) => [...document.querySelectorAll('dialog[open]')]"
                ".slice(count).some((each) => !before.includes(each.ariaLabel))",
                arg=[before, count],
            )
            look(" > ".join(names[: names.index(name) + 1]))
        for _ in range(phone.locator("dialog[open]").count()):
            phone.keyboard.press("Escape")
        expect(phone.locator("dialog")).to_have_count(0)

    def go(address):
        phone.goto(f"{site}/#/{address}")
        phone.wait_for_function("() => !document.querySelector('main').inert && document.title")
        expect(phone.locator("main:not([inert]) h1")).to_be_visible()

    remember(phone, levels=dict.fromkeys(range(1, 8), True), settings={"notation": True})
    loop = start_level(phone, site)["solution"]
    Mouse(phone).drag(*loop[:2])
    button(phone, "Hint 3 left").click()
    expect(button(phone, "Why?")).to_be_visible()
    look("level")
    look_into("Coach")
    look_into("Share")
    look_into("More", "Settings", "Erase")
    button(phone, "Clear").click()
    Mouse(phone).build(loop)
    expect(finish(phone)).to_be_visible()
    look("finish")
    for address in PAGES:
        go(address)
        look(f"#/{address}")
    go("editor")
    button(phone, "New draft").click()
    expect(grid(phone)).to_be_visible()
    look("draft")
    look_into("More", "Resize")
    look_into("Finish it")
    go("chart/6x5-48")
    look("chart")
    assert not faults, "\n".join(f"{fault}: {', '.join(at)}" for fault, at in faults.items())
