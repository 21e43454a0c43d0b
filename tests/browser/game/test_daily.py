import re
import sys
from contextlib import nullcontext
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from castlewall.charts.daily import WEEK, daily_board
from castlewall.formats import own_json
from tests.browser.axe import assert_accessible
from tests.browser.player import (
    button,
    dealt,
    dialog,
    expect_board,
    finish,
    link,
    notice,
    open_settings,
    remember,
)
from tests.support.hands import Finger
from tests.support.server import serving

SQUARE = [[[0, 0], [0, 1]], [[0, 1], [1, 1]], [[1, 1], [1, 0]], [[1, 0], [0, 0]]]
SERVE_AT = """
from datetime import datetime
from castlewall import cli
from castlewall.charts import daily as boards
from castlewall.server.records import daily

class Stopped(datetime):
    now = staticmethod(lambda _zone: datetime.fromisoformat({moment!r}))

boards.datetime = daily.datetime = Stopped
cli.main()
"""


def solved(day, cause=None):
    result = {"milliseconds": 9000, "cause": cause, "walls": SQUARE, "sent": True}
    return {f"attempt/daily-{day}": {"cause": cause, "elapsed": 9000, "finish": result}}


def ago(days):
    return datetime.now(UTC).date() - timedelta(days)


def start(page, site, has_server):
    page.goto(f"{site}/#/daily")
    expect(page.locator(".today")).to_be_visible()
    expect(page.locator(".today .tile")).to_have_count(0)
    board = dealt(page, link(page, "Start the clock").tap)
    expect(page.get_by_text("Daily · Ranked")).to_have_count(int(has_server))
    return board["solution"]


@pytest.mark.slow
def test_todays_clock_does_not_wait_for_a_newcomers_first_move(phone, site, has_server):
    start(phone, site, has_server)
    expect(phone.get_by_role("timer")).to_have_text(re.compile("[1-9]"))
    expect(button(phone, "Undo")).to_be_disabled()


def test_the_daily_board_gives_a_streak_and_a_result_that_spoils_nothing(phone, site, has_server):
    Finger(phone).build(start(phone, site, has_server))
    expect(finish(phone)).to_contain_text("Streak: 1 day.")
    button(phone, "Share result").tap()
    words = (
        r"^Castle Wall daily, [\w, ]+: solved in [\d:]+ with no help. [▁-▇]{8} Streak: 1 day. \S+$"
    )
    expect(dialog(phone).get_by_role("textbox")).to_have_value(re.compile(words))
    assert_accessible(phone)
    button(phone, "Close").tap()
    link(phone, "Back to the daily board").tap()
    expect(phone.locator(".today")).to_contain_text("You solved it in")
    expect(phone.get_by_role("link", name=": solved")).to_have_count(1)
    assert_accessible(phone)


@pytest.mark.server_only
def test_a_board_solved_with_no_network_shows_its_time_its_tick_and_its_result(phone, site):
    loop = start(phone, site, has_server=True)
    phone.context.set_offline(True)
    Finger(phone).build(loop)
    expect(finish(phone)).to_contain_text("Your time runs on")
    link(phone, "Back to the daily board").tap()
    expect(phone.locator(".today")).to_contain_text(re.compile("You solved it.*Streak: 1 day."))
    expect(phone.get_by_role("link", name=": solved")).to_have_count(1)
    expect(button(phone, "Share result")).to_be_visible()


def test_the_streak_goes_through_export_and_counts_no_late_board(visitor, site):
    old, new = visitor(), visitor()
    remember(old, **solved(ago(1)), **solved(ago(2), "help"), **solved(ago(3), "late"))
    old.goto(f"{site}/#/daily")
    with old.expect_download() as download:
        button(open_settings(old), "Export").click()
    new.goto(f"{site}/#/daily")
    open_settings(new).locator("input[type=file]").set_input_files(download.value.path())
    expect(notice(new)).to_contain_text("imported")
    expect(new.locator(".today")).to_contain_text("Streak: 2 days.")


@pytest.mark.slow
def test_a_device_that_wakes_on_a_new_day_shows_that_day_and_its_size(laptop, site):
    monday = date(2030, 1, 7)
    laptop.route("**/app/daily", lambda route: route.abort())
    laptop.clock.install(time=f"{monday}T12:00:00Z")
    laptop.goto(f"{site}/#/daily")
    for days, recipe in enumerate(WEEK):
        day = monday + timedelta(days)
        laptop.clock.set_system_time(f"{day}T12:00:00Z")  # as in sleep, no timer comes nearer
        expect(laptop.locator(".today h2")).to_contain_text(f"{day.day} January")
        expect(laptop.locator(".today")).to_contain_text(f"{recipe.width}×{recipe.height}")
        expect(link(laptop, "Start the clock")).to_have_attribute("href", f"#/daily/{day}/play")


@pytest.mark.slow
def test_a_past_day_opens_at_once_from_the_calendar_and_mends_no_streak(phone, site):
    remember(phone, **solved(ago(0)), **solved(ago(2)))
    phone.goto(f"{site}/#/daily/{ago(0)}")
    expect(phone).to_have_url(f"{site}/#/daily")
    expect(button(phone, "Later month")).to_be_disabled()
    if ago(0).day == 1:
        button(phone, "Earlier month").tap()
    yesterday, board = phone.locator(f".calendar a[href$='{ago(1)}']"), daily_board(ago(1))
    yesterday.tap()
    expect_board(phone, own_json.to_json(board.puzzle))
    expect(phone.get_by_text("· Ranked")).to_have_count(0)
    Finger(phone).build(board.solution.cells)
    button(finish(phone), "Share result").tap()
    expect(dialog(phone)).to_contain_text(
        re.compile(f"no help. [▁-▇]{{8}} {site}/#/daily/{ago(1)}")
    )
    button(phone, "Close").tap()
    link(phone, "Back to the daily board").tap()
    expect(yesterday).to_have_accessible_name(re.compile("solved after its day"))
    expect(phone.locator(".today")).to_contain_text("Streak: 1 day.")
    assert_accessible(phone)

    while button(phone, "Earlier month").is_enabled():
        button(phone, "Earlier month").press("Enter")
    expect(phone.get_by_role("table", name="January 2026").get_by_role("link")).to_have_count(31)
    for day, words in {
        ago(-1): "That day has not come yet.",
        "2026-02-30": "There is no such day.",
        "2025-12-31": "The first daily board is that of 1 January 2026.",
    }.items():
        phone.goto(f"{site}/#/daily/{day}")
        expect(phone.locator("main")).to_contain_text(words)


@pytest.mark.parametrize(
    ("zone", "moment", "wait"),
    [
        ("Asia/Singapore", "2026-01-01T01:00+08:00", "23 hours"),
        ("Pacific/Honolulu", "2026-01-01T23:00-10:00", "1 hour|60 minutes"),
    ],
)
def test_the_daily_board_is_that_of_the_players_own_date(
    visitor, site, has_server, zone, moment, wait
):
    utc, board = datetime.fromisoformat(moment).astimezone(UTC), daily_board(date(2026, 1, 1))
    command = (sys.executable, "-c", SERVE_AT.format(moment=utc.isoformat()))
    with serving(command=command) if has_server else nullcontext() as server:
        phone = visitor("phone", timezone_id=zone)
        phone.clock.install(time=utc)
        phone.goto(f"{server.url if server else site}/#/daily")
        expect(phone.locator(".today h2")).to_have_text("Thursday 1 January")
        expect(phone.locator(".today")).to_contain_text(re.compile(f"in ({wait}), at midnight"))
        link(phone, "Start the clock").tap()
        expect_board(phone, own_json.to_json(board.puzzle))
        expect(phone.get_by_text("Daily · Ranked")).to_have_count(int(has_server))
        Finger(phone).build(board.solution.cells)
        expect(finish(phone)).to_contain_text("Streak: 1 day.")
        expect(finish(phone).get_by_text("A new record")).to_have_count(int(has_server))


def test_home_turns_to_the_new_day_while_it_is_in_view(laptop, site):
    remember(laptop, **solved(date(2026, 3, 9)))
    laptop.clock.install(time="2026-03-09T12:00Z")
    laptop.goto(f"{site}/#/")
    today = laptop.get_by_role("link", name=re.compile("^Today’s board"))
    expect(today).to_contain_text("Solved · 1 day in a row")
    laptop.clock.fast_forward("24:00:00")
    expect(today).not_to_contain_text("Solved")
    expect(today).to_contain_text("1 day in a row")


@pytest.mark.parametrize(
    ("zone", "moment", "days", "streak"),
    [
        ("Asia/Singapore", "2026-03-10T23:00Z", (8, 9), 2),  # the 10th is over only here
        ("Asia/Singapore", "2026-03-11T04:00Z", (8, 9), 0),
        ("Pacific/Honolulu", "2026-03-10T05:00Z", (8, 9, 10), 3),  # the 10th is to come only here
    ],
)
def test_a_streak_that_was_counted_in_utc_is_kept(visitor, site, zone, moment, days, streak):
    page = visitor(timezone_id=zone)
    page.route("**/app/daily", lambda route: route.abort())
    page.clock.install(time=datetime.fromisoformat(moment))
    remember(page, **{k: v for day in days for k, v in solved(date(2026, 3, day)).items()})
    page.goto(f"{site}/#/daily")
    expect(page.locator(".today h2")).to_contain_text("March")
    streaks = page.locator(".today").get_by_text("Streak")
    expect(streaks).to_have_text([f"Streak: {streak} days."] if streak else [])


@pytest.mark.slow
@pytest.mark.server_only
def test_a_record_leaves_the_tools_in_view_on_the_smallest_phone(visitor):
    page = visitor("phone", viewport={"width": 320, "height": 568})
    with serving() as server:  # whose day has no record yet
        Finger(page).build(start(page, server.url, has_server=True))
        expect(finish(page)).to_contain_text("Your name for the record")
        for name in ("Share result", "Undo"):
            expect(button(page, name)).to_be_in_viewport(ratio=1)
