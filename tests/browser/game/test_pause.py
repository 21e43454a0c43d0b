import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.charts import Chart
from tests.browser.player import answer_with, button, finish, start_level
from tests.support.hands import Mouse, Pad, grid, links, walls


def seconds(page):
    minutes, rest = page.get_by_role("timer").inner_text().split(":")
    return 60 * int(minutes) + int(rest)


def expect_paused_for_a_minute(page):
    expect(button(page, "Resume")).to_be_focused()
    assert not re.search("grid|clue|Undo", page.locator("main").aria_snapshot())
    expect(page.locator(".board-host .board-drawing")).to_be_hidden()
    page.clock.run_for(300)
    before = seconds(page)
    for _ in range(15):
        page.clock.fast_forward(4000)
    assert seconds(page) == before
    return before


@pytest.mark.slow
def test_a_key_a_button_and_the_pad_stop_the_clock_and_hide_the_board(laptop, site):
    laptop.clock.install()
    loop = start_level(laptop, site)["solution"]
    Mouse(laptop).drag(*loop[:3])
    laptop.keyboard.press("p")
    for key in ("z", "?", "r", "x"):
        laptop.keyboard.press(key)
    expect_paused_for_a_minute(laptop)
    laptop.reload()
    stopped = expect_paused_for_a_minute(laptop)
    other = laptop.context.new_page()
    other.goto(laptop.url)
    expect(button(other, "Resume")).to_be_visible()
    laptop.keyboard.press("p")
    expect(grid(other)).to_be_visible()
    button(other, "Pause").click()
    expect(grid(laptop)).to_be_hidden()
    other.close()
    laptop.keyboard.press("p")
    expect(grid(laptop)).to_be_focused()
    assert walls(laptop) == links(loop[:3])
    expect(button(laptop, "Hint 3 left")).to_be_visible()
    laptop.clock.run_for(3000)
    assert stopped + 2 <= seconds(laptop) < stopped + 30

    pad = Pad(laptop)
    for pause, resume in [
        (button(laptop, "Pause").click, lambda: laptop.keyboard.press("Escape")),
        (lambda: pad.press("back"), lambda: pad.press("back")),
    ]:
        pause()
        expect(grid(laptop)).to_be_hidden()
        resume()
        expect(grid(laptop)).to_be_focused()
    Mouse(laptop).drag(*loop[2:], loop[0])
    expect(finish(laptop)).to_be_visible()
    expect(button(laptop, "Pause")).to_be_hidden()


@pytest.mark.server_only
def test_a_ranked_attempt_asks_first_and_then_is_unranked(phone, site):
    chart = Chart.without_record(site)
    phone.clock.install()
    chart.open(phone, site)
    button(phone, "Pause").tap()
    answer_with(phone, "Cancel")
    expect(phone.get_by_text("· Ranked")).to_be_visible()
    phone.keyboard.press("p")
    answer_with(phone, "Pause")
    stopped = expect_paused_for_a_minute(phone)
    assert_accessible(phone)
    button(phone, "Resume").tap()
    chart.win(phone)
    expect(finish(phone)).to_contain_text("unranked, because it was paused")
    listed = phone.request.get(f"{site}/app/atlas").json()["charts"]
    [known] = [each for each in listed if each["id"] == chart.id]
    assert (known["record"], known["attempt"]["cause"]) == (None, "paused")
    assert known["attempt"]["milliseconds"] < 1000 * (stopped + 45)
