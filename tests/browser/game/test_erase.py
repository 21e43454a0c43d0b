"""Erase takes all that it names, of this site alone, and can be taken back."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.charts import Chart
from tests.browser.player import (
    button,
    dialog,
    erase,
    go_to,
    link,
    open_settings,
    remember,
    start_level,
    stop_time,
    stored,
)
from tests.support.hands import Mouse, grid, links, walls

RELEASED = Path(__file__).parents[2] / "released"
ON_THE_HOME_SCREEN = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
const matches = matchMedia;
window.matchMedia = (query) => matches(query.includes("standalone") ? "all" : query);
"""


def test_a_second_tap_erases_nothing_as_the_question_waits(phone, site):
    remember(phone, levels={1: True})
    stop_time(phone)
    phone.goto(f"{site}/")
    settings = open_settings(phone)
    phone.clock.run_for(1000)
    button(settings, "Erase").press("Enter")
    agree = button(phone.get_by_role("dialog", name="Erase all progress?"), "Erase")
    phone.clock.run_for(560)
    expect(agree).to_be_disabled()
    agree.tap(force=True)
    records = phone.get_by_role("switch", name="Erase my records too")
    for switch in records.all():
        phone.wait_for_timeout(500)  # or else it would be a double tap
        switch.tap(force=True)
        expect(switch).not_to_be_checked()
    phone.clock.run_for(1000)
    expect(agree).to_be_enabled()
    assert "castlewall/solves/level-1" in stored(phone)


def test_what_was_erased_comes_back_after_a_reload_and_joins_what_is_new(laptop, site):
    remember(laptop, settings={"theme": "dark"}, levels={1: True}, lessons="damaged")
    loop = start_level(laptop, site, 2)["solution"]
    Mouse(laptop).drag(*loop[:4])
    erase(laptop)
    assert stored(laptop) == {}
    laptop.reload()
    Mouse(laptop).drag(*start_level(laptop, site)["solution"][:2])
    button(open_settings(laptop), "Bring it back").click()
    expect(laptop.locator("html")).to_have_attribute("data-theme", "dark")
    expect(laptop.locator("dialog")).to_have_count(0)
    expect(grid(laptop)).to_be_visible()
    assert len(walls(laptop)) == 1
    assert stored(laptop)["castlewall/lessons"] == "damaged"
    laptop.goto(f"{site}/#/level/2")
    expect(laptop.get_by_role("heading", name="Gatehouse")).to_be_visible()
    assert walls(laptop) == links(loop[:4])
    expect(button(open_settings(laptop), "Bring it back")).to_have_count(0)


@pytest.mark.server_only
def test_a_record_that_was_erased_comes_back_too(laptop, site):
    chart = Chart.without_record(site)
    chart.open(laptop, site)
    chart.win(laptop)
    erase(laptop, records=True)
    go_to(laptop, "Atlas")
    expect(chart.card(laptop)).to_contain_text("No record")
    button(open_settings(laptop), "Bring it back").click()
    expect(chart.record(laptop)).to_contain_text("you")
    expect(chart.card(laptop)).to_contain_text("Your time")


@pytest.mark.server_only
def test_unsent_moves_and_the_codes_of_rooms_go_too(laptop, site):
    laptop.goto(f"{site}/#/board/1/5/5/c20.m112b213c212/")
    button(laptop, "More").click()
    button(dialog(laptop), "Play together").click()
    expect(laptop.locator(".company .own")).to_be_attached()
    code = laptop.url.rsplit("/", 1)[1]
    unsent = json.dumps([{"code": "elsewhere", "move": {"id": "m"}, "time": 10**13}])
    laptop.evaluate("(text) => localStorage.setItem('castlewall-unsent-moves-1', text)", unsent)
    laptop.reload()
    expect(laptop.locator(".company .own")).to_be_attached()
    assert "elsewhere" in stored(laptop)["castlewall/unsent-moves"]
    erase(laptop)
    left = laptop.evaluate("({ ...localStorage, ...sessionStorage })")
    del left["castlewall-erased-progress"]
    assert code not in str(left) and "elsewhere" not in str(left)


def test_a_new_app_on_the_home_screen_offers_to_take_progress(phone, site):
    phone.add_init_script(ON_THE_HOME_SCREEN)
    phone.goto(f"{site}/")
    link(phone, "Bring my progress").tap()
    address = (RELEASED / "progress-link-1.txt").read_text("utf-8")
    phone.get_by_label("Link to my progress").fill(address.strip())
    button(phone, "Open the link").tap()
    expect(phone.locator("main")).to_contain_text("8 boards solved")
    button(phone, "Add my progress").tap()
    expect(link(phone, "Gatehouse")).to_be_visible()
    expect(link(phone, "Bring my progress")).to_have_count(0)
