import pytest
from playwright.sync_api import expect

from castlewall.formats import own_json
from tests.browser.axe import assert_accessible
from tests.browser.charts import Chart
from tests.browser.clipping import clipped
from tests.browser.player import button, dealt, dialog, expect_gone, finish, link, tab_to
from tests.support.hands import Mouse
from tests.support.times import add_times

NAMES = ["W" * 24, "<b>Зоя</b> 城", "مريم 12", "王" * 24, *(f"Player {n}" for n in range(7))]


@pytest.mark.slow
@pytest.mark.server_only
def test_a_chart_shows_its_top_ten_before_and_after_a_solve(visitor, host, site):
    chart, page = Chart.without_record(site), visitor("phone")
    add_times(host, chart.id, own_json.from_json(chart.puzzle), dict.fromkeys(NAMES, 0))
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"{site}/#/atlas/{chart.id}")
    expect(chart.card(page)).to_be_focused()
    tab_to(page, chart.record(page))
    page.keyboard.press("Enter")
    names = dialog(page).get_by_role("rowheader")
    expect(names).to_have_text(NAMES[:10])
    expect(page.locator(".tile")).to_have_count(0)
    assert clipped(page) == []
    page.keyboard.press("Escape")
    expect(chart.record(page)).to_be_focused()

    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text("· Ranked")).to_be_visible()
    chart.win(page)
    button(finish(page), "Top ten").tap()
    expect(dialog(page)).to_contain_text("Your place: 12 of 12 players.")
    expect(names).to_have_text([*NAMES[:10], "you"])
    assert_accessible(page)
    expect(page.get_by_label("Your name for the record")).to_have_count(0)
    dialog(page).get_by_label("Your name for the top ten").fill("Ann" + "\u0363" * 21)
    page.keyboard.press("Enter")
    expect(dialog(page).locator("[aria-current]")).to_contain_text("12Ann")
    assert "the page scrolls sideways" not in clipped(page)  # though those marks cannot wrap
    page.keyboard.press("Escape")
    expect_gone(page, "Top ten")
    expect(finish(page)).to_contain_text(f"by {NAMES[0]}.")
    assert clipped(page) == []


def test_a_daily_board_has_a_top_ten_where_there_is_a_server(laptop, site, has_server):
    laptop.goto(f"{site}/#/daily")
    Mouse(laptop).build(dealt(laptop, link(laptop, "Start the clock").click)["solution"])
    expect(finish(laptop)).to_contain_text("Streak")
    expect(finish(laptop)).not_to_contain_text("Saving")
    button(laptop, "More").click()
    expect(button(dialog(laptop), "Settings")).to_be_visible()
    expect(button(dialog(laptop), "Top ten")).to_have_count(int(has_server))
    laptop.goto(f"{site}/#/daily")
    expect(laptop.locator(".today")).to_be_visible()
    expect(button(laptop, "Top ten")).to_have_count(int(has_server))
    for width in (320, 360, 400):  # the record's line wraps, and the button goes with it
        laptop.set_viewport_size({"width": width, "height": 740})
        assert clipped(laptop) == []
    if has_server:
        button(laptop, "Top ten").click()
        expect(dialog(laptop)).to_contain_text("Your place: ")
