"""A ranked attempt in a hasty player's hands and on a poor line, and the name on its record."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.charts import Chart
from tests.browser.player import (
    answer_with,
    button,
    expect_board,
    finish,
    link,
    notice,
    open_settings,
    stored,
)
from tests.support.hands import Mouse, links, walls

PROGRESS = Path(__file__).parents[2] / "released" / "progress-1.json"
LONG_NAME = "Wilhelmina Featherstone"


@pytest.fixture
def chart(site):
    return Chart.without_record(site)


def name_field(page):
    return page.get_by_label("Your name for the record")


@pytest.mark.server_only
def test_back_costs_nothing_before_the_clues_come_and_asks_once_after(laptop, site, chart):
    for address in ("", "guide", "atlas"):
        laptop.goto(f"{site}/#/{address}")
    laptop.route("**/start", lambda route: None, times=1)
    with laptop.expect_request("**/start") as asked:
        chart.card(laptop).click()
    assert laptop.request.fetch(asked.value).ok  # it arrives, and its answer never does
    with laptop.expect_response("**/app/atlas"):
        laptop.go_back()
    expect(laptop.locator("main:not([inert])")).to_be_visible()
    expect(chart.card(laptop)).to_contain_text("Unsolved")
    chart.card(laptop).click()
    expect(laptop.get_by_text("· Ranked")).to_be_visible()

    laptop.go_back()
    laptop.go_back()
    expect(laptop).to_have_url(f"{site}/#/guide")
    answer_with(laptop, "Stay")
    expect(laptop.get_by_role("dialog")).to_have_count(0)
    expect(laptop).to_have_url(f"{site}/#/chart/{chart.id}")
    expect(laptop.get_by_text("· Ranked")).to_be_visible()


@pytest.mark.slow
@pytest.mark.server_only
@pytest.mark.parametrize(("seconds", "cause"), [(299, None), (301, "reloaded")])
def test_clues_that_never_came_can_be_asked_for_within_five_minutes(
    laptop, site, chart, seconds, cause
):
    laptop.clock.set_fixed_time(2_000_000_000)
    laptop.goto(f"{site}/#/atlas")
    laptop.route("**/start", lambda route: None, times=1)
    with laptop.expect_request("**/start") as asked:
        chart.card(laptop).click()
    assert laptop.request.fetch(asked.value).ok
    with laptop.expect_response("**/app/atlas"):
        laptop.go_back()
    expect(laptop.locator("main:not([inert])")).to_be_visible()
    laptop.clock.set_fixed_time(2_000_000_000 + seconds)
    with laptop.expect_response("**/start") as started:
        chart.card(laptop).click()
    assert started.value.json()["attempt"]["cause"] == cause


@pytest.mark.server_only
def test_a_long_look_at_the_browsers_own_prompt_keeps_the_rank_and_is_timed(laptop, site, chart):
    laptop.clock.install()
    chart.open(laptop, site)
    Mouse(laptop).drag(*chart.loop[:2])
    laptop.clock.pause_at(laptop.evaluate("Date.now() / 1000 + 5"))
    laptop.once("dialog", lambda prompt: prompt.dismiss())
    with laptop.expect_event("dialog"):
        laptop.evaluate("location.reload()")
    laptop.clock.fast_forward("02:00")
    laptop.clock.resume()
    expect(laptop.get_by_role("timer")).to_have_text(re.compile(r"^2:\d\d"))
    expect(laptop.get_by_text("· Ranked")).to_be_visible()


@pytest.mark.slow
@pytest.mark.server_only
def test_a_server_that_hangs_costs_no_rank_and_leaves_a_new_chart_unranked(laptop, site, chart):
    laptop.goto(f"{site}/#/atlas")
    chart.card(laptop).click()
    expect_board(laptop, chart.puzzle)
    # The installed game has the client's own files and the list of charts.
    laptop.route(re.compile(r"app/(?!client/(?!main.js)|atlas/charts)"), lambda route: None)
    button(laptop, "Hint 3 left").click()
    answer_with(laptop, "Use help")
    expect(notice(laptop)).to_contain_text("cannot be reached", timeout=15_000)
    expect(laptop.get_by_text("· Ranked")).to_be_visible()
    chart.win(laptop)
    link(laptop, "Next chart").click()
    expect(laptop.get_by_role("heading", level=1)).not_to_have_text(
        f"Chart {int(chart.id[-2:])}", timeout=15_000
    )
    expect(laptop.locator(".words")).to_contain_text("the server could not be reached")


@pytest.mark.slow
def test_each_practice_has_its_own_hints_and_tells_of_work_that_it_clears(
    laptop, site, chart, has_server
):
    chart.open(laptop, site)
    button(laptop, "Hint 3 left").click()
    if has_server:
        answer_with(laptop, "Use help")
    expect(button(laptop, "Hint 2 left")).to_be_visible()
    button(laptop, "Undo").click()
    chart.win(laptop)
    for _ in range(2):
        expect(finish(laptop)).to_contain_text("with 1 hint")
        button(laptop, "Practice").click()
        button(laptop, "Hint 3 left").click()
        expect(button(laptop, "Hint 2 left")).to_be_visible()
        button(laptop, "Undo").click()
        chart.win(laptop)
    button(laptop, "Practice").click()
    Mouse(laptop).drag(*chart.loop[:3])
    link(laptop, "Back to the atlas").click()
    chart.card(laptop).click()
    expect(notice(laptop)).to_contain_text("your last one is cleared")
    button(laptop, "Take it back").click()
    assert walls(laptop) == links(chart.loop[:3])
    Mouse(laptop).drag(*chart.loop[2:], chart.loop[0])
    expect(finish(laptop)).to_contain_text("Solved with no help.")


@pytest.mark.server_only
def test_a_name_is_shown_whole_and_never_sent_unasked(phone, site, chart):
    chart.open(phone, site)
    chart.win(phone)
    name_field(phone).fill(LONG_NAME)
    phone.keyboard.press("Enter")
    expect(finish(phone)).to_contain_text(f"by {LONG_NAME}.")
    link(phone, "Back to the atlas").tap()
    name = chart.record(phone).get_by_text(LONG_NAME)
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth")
    inner, outer = name.bounding_box(), chart.record(phone).bounding_box()
    assert inner["x"] + inner["width"] <= outer["x"] + outer["width"]

    assert phone.request.post(f"{site}/app/name", data={"name": None}).ok  # as a host can
    phone.reload()
    expect(name_field(phone)).to_have_value(LONG_NAME)
    second = Chart.without_record(site)
    second.card(phone).tap()
    expect_board(phone, second.puzzle)
    second.win(phone)
    expect(name_field(phone)).to_have_value(LONG_NAME)
    assert phone.request.get(f"{site}/app/atlas").json()["name"] is None

    name_field(phone).fill("x" * 25)
    link(phone, "Next chart").tap()
    expect(phone.get_by_text("· Ranked")).to_be_visible()
    expect(finish(phone)).to_be_hidden()
    expect(notice(phone)).to_contain_text("1 to 24 characters")


TWO_LINKS = [[[0, 0], [0, 1]], [[0, 1], [0, 2]]]
SQUARE = [[[0, 0], [0, 1]], [[0, 1], [1, 1]], [[1, 1], [1, 0]], [[1, 0], [0, 0]]]


def test_a_file_with_a_damaged_attempt_or_draft_is_refused_whole(laptop, site, tmp_path):
    def attempt(**changes):
        result = {"milliseconds": 1, "cause": None, "sent": True, "walls": SQUARE} | changes
        return {"attempt/4x4-01": {"cause": None, "elapsed": 1, "finish": result}}

    def draft(**changes):
        sound = {"puzzle": {"width": 4, "height": 4, "clues": []}, "walls": [], "locked": []}
        return {"draft/a": sound | {"edited": 1} | changes}

    def bring(records):
        path = tmp_path / "progress.json"
        path.write_text(
            json.dumps({"format": "castlewall-progress", "version": 1, "records": records})
        )
        settings.locator("input[type=file]").set_input_files(path)

    released = json.loads(PROGRESS.read_bytes())["records"]
    laptop.goto(f"{site}/#/atlas")
    settings, before = open_settings(laptop), stored(laptop)
    for records in (
        attempt(cause="banana"),
        attempt(walls=TWO_LINKS),
        attempt(sent="yes"),
        attempt() | {"game/chart/4x4-01": released["game/chart/4x4-01"]},  # the loop of no answer
        draft(walls=[[[0, 0], [2, 2]]]),
        draft(symmetry="banana"),
    ):
        bring(records)
        expect(notice(laptop)).to_contain_text("That file is damaged.")
        button(laptop, "Dismiss").click()
    assert stored(laptop) == before
    bring(attempt() | draft())
    expect(notice(laptop)).to_contain_text("imported.")
    assert "castlewall/drafts/a" in stored(laptop)
