import re

import pytest
from playwright.sync_api import expect

from castlewall.charts.collection import collection
from tests.browser.axe import assert_accessible
from tests.browser.charts import Chart
from tests.browser.player import (
    answer_with,
    button,
    expect_board,
    finish,
    link,
    notice,
    open_settings,
    reload,
    remember,
    steer,
    stored,
    tab_to,
)
from tests.support.hands import Finger, Keyboard, Mouse, Pad, crosses, grid, links, walls

NAME = "<b>Зоя</b> 城"


@pytest.fixture
def chart(site):
    return Chart.without_record(site)


@pytest.mark.slow
@pytest.mark.server_only
def test_a_record_is_saved_named_and_shown_to_others(visitor, site, chart):
    page, other = visitor("phone"), visitor()
    page.goto(f"{site}/#/atlas")
    shelves = page.locator(".atlas summary b")
    bands = [f"Difficulty {band}" for band in ("1 to 3", "4 to 5", "6 to 7", "8 to 10")]
    expect(shelves).to_have_text(["4×4", "5×4", "5×5", "6×5", *bands])
    expect(shelves.nth(4)).to_be_in_viewport()
    for shelf in shelves.all():
        shelf.click()
    expect(page.locator("a.chart")).to_have_count(96 + len(collection()))
    expect(page.locator(".atlas .tile")).to_have_count(0)
    with page.expect_response("**/start") as started:
        chart.card(page).tap()
    assert "solution" not in started.value.json()
    assert started.value.json()["attempt"]["solution"] is None
    expect_board(page, chart.puzzle)
    expect(page.get_by_role("radio", name="Link")).to_be_checked()
    expect(button(page, "Share")).to_have_count(0)
    Finger(page).tap(*chart.loop, chart.loop[0])
    expect(finish(page)).to_contain_text("A new record")
    expect(button(page, "Share")).to_be_visible()
    assert_accessible(page)

    other.goto(f"{site}/#/atlas")
    expect(chart.record(other)).to_contain_text("Anonymous")
    page.get_by_label("Your name for the record").fill("x" * 25)
    button(page, "Save").tap()
    expect(notice(page)).to_contain_text("1 to 24 characters")
    page.get_by_label("Your name for the record").fill(NAME)
    page.keyboard.press("Enter")
    expect(finish(page)).to_contain_text(f"by {NAME}.")
    other.reload()
    expect(chart.record(other)).to_contain_text(NAME)
    expect(chart.card(other).locator(".tile")).to_have_count(0)

    link(page, "Back to the atlas").tap()
    expect(chart.card(page)).to_be_focused()
    expect(chart.card(page)).to_contain_text("Your time")
    expect(chart.card(page).locator(".tile")).to_have_count(len(chart.puzzle["clues"]))
    expect(chart.card(page).locator(".flag").first).to_be_visible()
    expect(page.get_by_text(re.compile(r"^1 of \d+ solved"))).to_have_count(1)
    assert_accessible(page)

    second = Chart.without_record(site)
    second.open(page, site)
    second.win(page)
    expect(finish(page)).to_contain_text(f"by {NAME}.")


@pytest.mark.server_only
def test_a_name_that_is_typed_is_kept_though_the_player_goes_straight_on(visitor, site, chart):
    page = visitor("phone", viewport={"width": 360, "height": 600})
    chart.open(page, site)
    chart.win(page)
    for part in (finish(page).get_by_role("heading"), button(page, "Practice")):
        expect(part).to_be_in_viewport(ratio=1)
    page.get_by_label("Your name for the record").fill("Ann")
    with page.expect_response("**/app/name"):
        button(page, "Practice").tap()
    link(page, "Back to the atlas").tap()
    expect(chart.record(page)).to_contain_text("Ann")


def test_practice_is_empty_and_untimed_and_leaves_the_first_finish(laptop, site, chart):
    chart.open(laptop, site)
    chart.win(laptop)
    first = stored(laptop)["castlewall/solves/chart"]
    button(laptop, "Practice").click()
    expect(laptop.get_by_text("· Practice")).to_be_visible()
    expect(laptop.get_by_role("timer")).to_be_hidden()
    assert not walls(laptop)
    Mouse(laptop).drag(*chart.loop[:3])
    reload(laptop)
    assert walls(laptop) == links(chart.loop[:3])

    link(laptop, "Back to the atlas").click()
    chart.card(laptop).click()
    expect_board(laptop, chart.puzzle)
    assert not walls(laptop)
    chart.win(laptop)
    expect(finish(laptop)).to_contain_text("Your first finish stays")
    assert stored(laptop)["castlewall/solves/chart"] == first


def test_a_chart_keeps_a_chosen_tap_clears_one_cell_and_restarts_with_its_hints_used(
    phone, site, chart, has_server
):
    remember(phone, settings={"tap": "cross"})
    chart.open(phone, site)
    Finger(phone).tap(chart.loop[0])
    assert crosses(phone) == {chart.loop[0]}
    button(phone, "Undo").tap()
    phone.get_by_role("radio", name="Link").tap()
    Finger(phone).drag(*chart.loop[:4])
    Finger(phone).tap(chart.loop[1])
    button(phone, "Clear").tap()
    assert walls(phone) == links(chart.loop[2:4])
    button(phone, "Hint 3 left").tap()
    if has_server:
        answer_with(phone, "Use help")
    expect(button(phone, "Hint 2 left")).to_be_visible()
    button(phone, "More").tap()
    button(phone, "Restart").tap()
    answer_with(phone, "Restart")
    assert not walls(phone)
    for tool in ("Undo", "Redo", "Clear", "Hint 2 left", "Coach"):
        expect(button(phone, tool)).to_be_in_viewport(ratio=1)


def reloading(page, chart):
    asked = []
    page.once("dialog", lambda question: (asked.append(question.type), question.accept()))
    reload(page)
    assert asked == ["beforeunload"]


def leaving(page, chart):
    link(page, "Back to the atlas").click()
    answer_with(page, "Stay")
    expect(page.get_by_text("· Ranked")).to_be_visible()
    link(page, "Back to the atlas").click()
    answer_with(page, "Leave")
    expect(chart.card(page)).to_contain_text("Begun")
    chart.card(page).click()


def setting_the_clock(page, chart):
    page.clock.set_system_time("2001-01-01")


def sleeping(page, chart):
    page.clock.fast_forward("10:00")


def freezing(page, chart):
    page.evaluate("document.dispatchEvent(new Event('freeze'))")


def hinting(page, chart):
    button(page, "Hint 3 left").click()
    answer_with(page, "Cancel")
    expect(page.get_by_text("· Ranked")).to_be_visible()
    assert not walls(page)
    button(page, "Hint 3 left").click()
    answer_with(page, "Use help")
    expect(button(page, "Hint 2 left")).to_be_visible()
    button(page, "Undo").click()


def nudging(page, chart):
    button(page, "Coach").click()
    button(page, "Nudge").click()
    answer_with(page, "Use help")
    button(page.locator(".coach"), "Close").click()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (reloading, "the page was reloaded"),
        (leaving, "you left the chart"),
        (setting_the_clock, "clock jumped"),
        (sleeping, "the browser was suspended"),
        (freezing, "the browser was suspended"),
        (hinting, "help was used"),
        (nudging, "help was used"),
    ],
)
@pytest.mark.server_only
def test_a_broken_attempt_is_unranked_and_says_why(laptop, site, chart, mishap, cause):
    laptop.clock.install()
    chart.open(laptop, site)
    Mouse(laptop).tap(chart.loop[0])
    mishap(laptop, chart)
    expect(laptop.get_by_text("· Unranked")).to_be_visible()
    expect(laptop.locator(".words")).to_contain_text(cause)
    chart.win(laptop)
    expect(finish(laptop)).to_contain_text(
        re.compile(rf"Solved in \d+:\d\d.*unranked, because.*{cause}")
    )
    listed = laptop.request.get(f"{site}/app/atlas").json()["charts"]
    [known] = [each for each in listed if each["id"] == chart.id]
    assert known["record"] is None and known["attempt"]["milliseconds"] is not None


@pytest.mark.server_only
def test_a_finish_long_out_of_the_servers_reach_is_unranked_and_is_handed_in_later(
    laptop, site, chart
):
    laptop.clock.install()
    chart.open(laptop, site)
    laptop.context.set_offline(True)
    chart.win(laptop)
    expect(finish(laptop)).to_contain_text("Your time runs on until your wall gets there.")
    laptop.clock.fast_forward("06:00")
    with laptop.expect_response("**/finish") as sent:
        laptop.context.set_offline(False)
        laptop.goto(f"{site}/#/atlas")
    assert sent.value.json()["attempt"]["cause"] == "unreachable"
    expect(chart.card(laptop)).to_contain_text(re.compile("Your time.*unranked.*No record"))


@pytest.mark.server_only
def test_help_that_cannot_reach_the_server_costs_neither_a_hint_nor_the_rank(laptop, site, chart):
    chart.open(laptop, site)
    laptop.context.set_offline(True)
    button(laptop, "Hint 3 left").click()
    answer_with(laptop, "Use help")
    expect(notice(laptop)).to_contain_text("This needs the server")
    expect(button(laptop, "Hint 3 left")).to_be_visible()
    expect(laptop.get_by_text("· Ranked")).to_be_visible()


def hide(page, hidden):
    page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.mark.server_only
def test_restart_a_hidden_clock_and_a_switch_of_tabs_keep_the_rank_and_the_time(
    laptop, site, chart
):
    laptop.clock.install()
    chart.open(laptop, site)
    Mouse(laptop).drag(*chart.loop[:3])
    hide(laptop, True)
    laptop.clock.fast_forward("01:00")  # a hidden tab may get no tick for this long
    hide(laptop, False)
    button(laptop, "More").click()
    button(laptop, "Restart").click()
    assert_accessible(laptop)
    answer_with(laptop, "Restart")
    assert not walls(laptop)
    expect(laptop.get_by_role("timer")).to_have_text(re.compile(r"^1:\d\d"))
    open_settings(laptop).get_by_role("switch", name="Show the clock").uncheck()
    laptop.keyboard.press("Escape")
    expect(laptop.get_by_role("timer")).to_be_hidden()
    chart.win(laptop)
    expect(finish(laptop)).to_contain_text("A new record")


@pytest.mark.slow
def test_the_collection_is_listed_timed_and_practised_as_the_atlas_is(phone, site, has_server):
    first = next(each for each in collection() if each.puzzle.width <= 10)
    chart = Chart(first)
    phone.goto(f"{site}/#/atlas")
    expect(chart.shelf(phone)).to_be_in_viewport()
    for shelf in phone.locator(".collection summary").all():
        shelf.click()
    expect(phone.locator(".collection h3")).to_have_text([each.name for each in collection()])
    expect(chart.card(phone)).to_contain_text(f"Difficulty {first.difficulty} of 10")
    expect(phone.locator(".collection .tile")).to_have_count(0)
    chart.card(phone).tap()
    expect_board(phone, chart.puzzle)
    expect(phone.get_by_role("heading", level=1)).to_have_text(first.name)
    chart.win(phone)
    expect(finish(phone).get_by_text("A new record")).to_have_count(int(has_server))
    expect(link(finish(phone), "Play Courtyard")).to_be_visible()
    link(phone, "Back to the atlas").tap()
    expect(chart.card(phone)).to_be_focused()
    expect(chart.card(phone)).to_contain_text("Your time")
    chart.card(phone).tap()
    expect(phone.get_by_text("Collection · Practice")).to_be_visible()
    phone.goto(f"{site}/#/stats")
    expect(phone.locator(".stats .board-list a")).to_have_text(first.name)


def test_an_attempt_that_is_not_ranked_counts_no_time_out_of_view(laptop, site, chart):
    remember(laptop, **{f"attempt/{chart.id}": {"cause": "left", "elapsed": 120_000}})
    laptop.clock.install()
    chart.open(laptop, site)
    hide(laptop, True)
    for _ in range(5):
        laptop.clock.fast_forward("01:00")
    hide(laptop, False)
    laptop.clock.run_for(300)
    expect(laptop.get_by_role("timer")).to_have_text(re.compile(r"^2:\d\d"))


@pytest.mark.slow
def test_a_pad_alone_picks_a_chart_solves_undoes_sets_and_leaves(laptop, site, chart, has_server):
    laptop.goto(site)
    expect(link(laptop, "Boards")).to_be_visible()
    pad = Pad(laptop)
    steer(laptop, pad.press, link(laptop, "Boards"))
    pad.press("a")
    steer(laptop, pad.press, chart.shelf(laptop))
    pad.press("a")
    steer(laptop, pad.press, chart.card(laptop))
    pad.press("a")
    expect(grid(laptop)).to_be_focused()
    pad.build(chart.loop)
    expect(finish(laptop)).to_contain_text("A new record" if has_server else "Solved in")
    pad.press("lb")
    assert len(walls(laptop)) == len(chart.loop) - 1
    pad.press("start")
    expect(laptop.get_by_role("dialog", name="Settings")).to_be_visible()
    pad.press("b", "b")
    expect(chart.card(laptop)).to_be_focused()


@pytest.mark.slow
def test_a_keyboard_alone_picks_a_chart_solves_undoes_sets_and_leaves(
    laptop, site, chart, has_server
):
    laptop.goto(f"{site}/#/atlas")
    keys = Keyboard(laptop)
    tab_to(laptop, chart.card(laptop))
    keys.press("Enter")
    expect(grid(laptop)).to_be_focused()
    keys.build(chart.loop)
    expect(finish(laptop)).to_contain_text("A new record" if has_server else "Solved in")
    expect(link(laptop, "Next chart")).to_be_focused()
    keys.press("z")
    assert len(walls(laptop)) == len(chart.loop) - 1
    tab_to(laptop, button(laptop, "Settings"))
    keys.press("Enter")
    expect(laptop.get_by_role("dialog", name="Settings")).to_be_visible()
    keys.press("Escape", "Escape")
    expect(chart.card(laptop)).to_be_focused()
