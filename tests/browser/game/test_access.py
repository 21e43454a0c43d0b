import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import (
    MENU,
    button,
    dealt,
    go_to,
    link,
    open_settings,
    remember,
    start_level,
)
from tests.support.hands import Mouse

LIT_IN_THE_BAR = """[...document.querySelectorAll(".masthead nav > *")]
  .filter((it) => it.offsetWidth && getComputedStyle(it).backgroundColor !== "rgba(0, 0, 0, 0)")
  .map((it) => it.textContent)"""


@pytest.mark.slow
def test_axe_finds_nothing_while_playing(phone, site):
    remember(phone, settings={"notation": True}, **{"game/level-1/abc": "damaged"})
    start_level(phone, site)
    board = dealt(phone, button(phone, "New puzzle").tap)
    assert_accessible(phone)
    button(phone, "Dismiss").tap()
    Mouse(phone).build(board["solution"])
    assert_accessible(phone)
    button(phone, "Share").tap()
    expect(phone.get_by_role("dialog", name="Share this board")).to_be_visible()
    assert_accessible(phone)
    button(phone, "Close").tap()
    button(phone, "More").tap()
    expect(button(phone, "Print")).to_be_visible()
    assert_accessible(phone)
    button(phone, "Earlier boards").tap()
    expect(phone.get_by_role("dialog", name="Earlier boards")).to_be_visible()
    assert_accessible(phone)
    phone.goto(f"{site}/#/")
    expect(link(phone, "Gatehouse")).to_be_visible()
    assert_accessible(phone)
    go_to(phone, "Free play")
    assert_accessible(phone)


@pytest.mark.slow
def test_axe_finds_nothing_on_the_other_pages_or_in_the_settings(laptop, site):
    laptop.goto(f"{site}/#/board/1/4/3/e10.f/")
    Mouse(laptop).build([(0, 2), (0, 3), (1, 3), (1, 2)])
    assert_accessible(laptop)
    go_to(laptop, "Open")
    button(laptop, "Open").click()
    assert_accessible(laptop)
    for address, heading in (("guide", "How to play"), ("moat", "This page cannot be shown")):
        laptop.goto(f"{site}/#/{address}")
        expect(laptop.get_by_role("heading", name=heading, level=1)).to_be_visible()
        assert_accessible(laptop)
    settings = open_settings(laptop)
    assert_accessible(laptop)
    button(settings, "Erase").click()
    assert_accessible(laptop)


@pytest.mark.slow
def test_a_phone_reaches_every_page_and_none_is_wider_than_it(phone, site, has_server):
    phone.goto(site)
    entries = phone.get_by_role("navigation", name="Pages").get_by_role("link")
    expect(entries).to_have_text([*MENU, *["Contests"] * has_server])
    for entry, tabs in reversed(MENU.items()):
        for name in tabs or [entry]:
            go_to(phone, name)
            expect(phone.locator(".masthead [aria-current]")).to_have_text(entry)
            assert phone.evaluate(LIT_IN_THE_BAR) == [entry]
            assert phone.evaluate("document.documentElement.scrollWidth") == 360
