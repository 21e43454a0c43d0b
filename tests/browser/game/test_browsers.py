"""What browsers other than the newest Chromium are told. tests/other_browsers plays in two."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import link, notice, open_settings, reload, start_level
from tests.support.hands import Mouse, Pad, grid
from tests.support.server import serving

SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/{} Safari/605.1"
AS_SAFARI_16_5 = """
delete AbortSignal.any, delete Element.prototype.checkVisibility, delete Response.json;
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
navigator.storage.persist = async () => ((window.askedToKeep = true), false);
"""


def test_a_browser_that_would_draw_wrong_colours_is_told_and_shown_no_board(laptop, site):
    laptop.add_init_script("CSS.supports = (feature) => feature !== 'selector(&)'")
    laptop.goto(f"{site}/#/level/1")
    expect(laptop.locator("main")).to_contain_text("needs Safari 16.5")
    expect(grid(laptop)).to_have_count(0)


def test_one_that_is_only_a_little_older_is_told_and_may_play(visitor, site):
    page = visitor(user_agent=SAFARI.format("16.4"))
    start_level(page, site)
    expect(notice(page)).to_contain_text("too old")


@pytest.fixture
def uncopied(site, has_server):
    if not has_server:
        yield site
        return
    with serving(copies=False) as server:
        yield server.url


def test_safari_is_asked_to_keep_the_saves_and_its_player_is_warned_once(visitor, uncopied):
    site = uncopied
    page = visitor(user_agent=SAFARI.format("16.5"))
    page.add_init_script(AS_SAFARI_16_5)
    for warnings, cells in ((1, slice(2)), (0, slice(2, 4))):
        if warnings:
            loop = start_level(page, site)["solution"]
        else:
            page.goto(f"{site}/#/level/1")
            reload(page)
        Mouse(page).drag(*loop[cells])
        page.wait_for_function("() => window.askedToKeep")
        expect(notice(page)).to_have_count(0)
        link(page, "Back to Home").click()
        expect(link(page, "Continue Courtyard")).to_be_visible()
        assert notice(page).filter(has_text="seven days").count() == warnings
    expect(open_settings(page).get_by_text("seven days")).to_be_visible()


def test_a_gamepad_that_the_browser_does_not_know_is_explained(laptop, site):
    laptop.goto(f"{site}/")
    expect(link(laptop, "Play Courtyard")).to_be_visible()
    pad = Pad(laptop)
    laptop.evaluate("navigator.getGamepads()[0].mapping = ''")
    pad.press("a")
    expect(notice(laptop)).to_contain_text("this gamepad")
