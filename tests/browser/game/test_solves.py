"""A win is for good, and every page tells the same of it."""

import json
import re
import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from castlewall.charts.atlas import charts
from tests.browser.charts import Chart
from tests.browser.player import (
    answer_with,
    bring_in,
    button,
    dealt,
    dialog,
    erase,
    export,
    finish,
    link,
    notice,
    start_level,
    stop_time,
    stored,
)
from tests.server.players import eventually
from tests.support.hands import Mouse, grid, links, walls
from tests.support.server import serving

RELEASED = Path(__file__).parents[2] / "released"
PACK = (
    (RELEASED / "pack-link-1.txt").read_text("utf-8").strip().removeprefix("https://example.org/")
)
WELL = [(0, 0), (0, 2), (2, 2), (2, 0)]


def figures(page, name):
    """Solved, unaided, best and median."""
    heading = page.get_by_role("heading", name=name, exact=True)
    return page.locator(".groups > li", has=heading).locator("dd")


def win_after(page, milliseconds, loop):
    Mouse(page).start_clock(loop)
    page.clock.run_for(milliseconds)
    Mouse(page).build(loop)
    expect(finish(page)).to_be_visible()
    expect(finish(page)).not_to_contain_text("Saving")
    return finish(page).inner_text()


def visit(page, address):
    page.evaluate("(address) => void (location.hash = address)", address)


@pytest.mark.server_only
def test_a_ranked_finish_shows_no_time_before_the_servers(laptop, site):
    chart, held = Chart.without_record(site), []
    chart.open(laptop, site)
    laptop.route("**/finish", lambda route: held.append(route))
    with laptop.expect_request("**/finish"):
        Mouse(laptop).build(chart.loop)
    expect(finish(laptop)).to_contain_text("Saving your time")
    assert not re.search(r"\d:\d\d", laptop.locator("main").inner_text())
    expect(link(finish(laptop), "Review")).to_have_count(0)
    with laptop.expect_response("**/finish") as reply:
        held[0].continue_()
    seconds = reply.value.json()["attempt"]["milliseconds"] // 1000
    shown = f"{seconds // 60}:{seconds % 60:02}"
    expect(finish(laptop)).to_contain_text(f"Solved in {shown} ")
    expect(laptop.get_by_role("timer")).to_have_text(shown)
    expect(link(finish(laptop), "Review")).to_be_visible()


@pytest.mark.server_only
def test_a_ranked_time_is_the_servers_everywhere(laptop, site):
    first, second = (Chart(chart) for chart in charts()[20:22])
    stop_time(laptop)
    first.open(laptop, site)
    time.sleep(2)
    win_after(laptop, 60_000, first.loop)
    visit(laptop, f"#/chart/{second.id}")
    expect(finish(laptop)).to_be_hidden()
    expect(grid(laptop)).to_be_visible()
    with laptop.expect_response("**/finish") as reply:
        words = win_after(laptop, 3000, second.loop)
    seconds = reply.value.json()["attempt"]["milliseconds"] // 1000
    assert f"Solved in 0:{seconds:02} " in words
    assert "1:00" not in words
    laptop.clock.resume()
    link(finish(laptop), "Review").click()
    expect(laptop.locator(".overview")).to_contain_text(f"Solved in 0:{seconds:02} ")
    visit(laptop, "#/stats")
    expect(laptop.locator(".board-list li").first).to_contain_text(f"Solved in 0:{seconds:02} ")
    laptop.get_by_text("as a table").click()
    expect(laptop.locator(".groups td").nth(1)).to_have_text(f"0:{seconds:02}")


@pytest.mark.slow
@pytest.mark.server_only
@pytest.mark.parametrize("then", ["comes back", "wins another"])
def test_a_win_before_the_verdict_gets_its_difficulty_and_its_mistakes(laptop, site, then):
    board = "1/7/7/223e222b141d20.b121b222l112b142a112i234/"
    known = """async () => {
      const { allReviews } = await import("./app/client/saves/solves/reviews.js");
      const { unique, difficulty, techniques, seconds } = allReviews().at(-1);
      return [unique, difficulty, Boolean(techniques), seconds];
    }"""
    laptop.route(re.compile("/app/(open|rate)$"), lambda route: route.abort())
    Mouse(laptop).build(dealt(laptop, lambda: laptop.goto(f"{site}/#/board/{board}"))["solution"])
    expect(finish(laptop)).to_be_visible()
    *unknown, seconds = laptop.evaluate(known)
    assert unknown == [False, None, False]
    loop = start_level(laptop, site)["solution"]
    laptop.unroute_all()
    if then == "comes back":
        laptop.go_back()
    else:
        Mouse(laptop).build(loop)
    eventually(lambda: laptop.evaluate(known) == [True, 3, True, seconds])


def test_a_time_is_rounded_one_way(laptop, site):
    stop_time(laptop)
    assert "Solved in 0:11" in win_after(laptop, 11_975, start_level(laptop, site)["solution"])
    board = dealt(laptop, lambda: button(finish(laptop), "New puzzle").press("Enter"))
    words = win_after(laptop, 11_200, board["solution"])
    assert "Solved in 0:11" in words and "personal best" not in words
    visit(laptop, "#/stats")
    expect(figures(laptop, "Courtyard")).to_have_text(["2", "2", "0:11", "0:11"])


def test_help_after_the_win_is_no_part_of_the_result(laptop, site):
    laptop.goto(f"{site}/#/daily")
    Mouse(laptop).build(dealt(laptop, link(laptop, "Start the clock").click)["solution"])
    expect(finish(laptop)).to_contain_text("with no help")
    laptop.keyboard.press("r")
    answer_with(laptop, "Restart")
    button(laptop, "Hint 3 left").click()
    expect(button(laptop, "Hint 2 left")).to_be_visible()
    expect(laptop.get_by_text("Daily · Practice")).to_be_visible()
    link(laptop, "Back to the daily board").click()
    button(laptop, "Share result").click()
    expect(dialog(laptop)).to_contain_text("with no help")


def test_practice_is_timed_by_its_sitting_and_marked(laptop, site):
    chart = Chart(charts()[5])
    stop_time(laptop)
    chart.open(laptop, site)
    win_after(laptop, 5000, chart.loop)
    button(finish(laptop), "Practice").press("Enter")
    expect(finish(laptop)).to_be_hidden()
    laptop.clock.run_for(15_000)
    visit(laptop, "#/atlas")
    chart.card(laptop).press("Enter")
    expect(grid(laptop)).to_be_visible()
    win_after(laptop, 2200, chart.loop)
    visit(laptop, "#/stats")
    expect(laptop.locator(".totals dd").first).to_have_text("1")
    latest = laptop.locator(".board-list li").first
    expect(latest).to_contain_text("Practice")
    expect(latest).to_contain_text("Solved in 0:02")


def test_a_packs_tick_and_time_outlast_later_play_and_follow_another_tab(laptop, site):
    stop_time(laptop)
    laptop.goto(f"{site}/{PACK}")
    expect(laptop.get_by_text("0 of 3 solved")).to_be_visible()
    tile, board = laptop.locator(".pack-boards a").first, laptop.context.new_page()
    board.goto(f"{site}/{tile.get_attribute('href')}")
    expect(grid(board)).to_be_visible()
    win_after(board, 7200, WELL)

    def is_ticked():
        expect(tile).to_contain_text("Solved in 0:07")
        expect(laptop.get_by_text("1 of 3 solved")).to_be_visible()

    is_ticked()
    Mouse(board).drag((0, 0), (0, 1))
    expect(finish(board)).to_be_hidden()
    board.clock.run_for(5000)
    is_ticked()
    Mouse(board).drag((0, 0), (0, 1))
    expect(finish(board)).to_contain_text("Solved in 0:07")
    button(board, "Replay").press("Enter")
    expect(finish(board)).to_be_hidden()
    assert not walls(board)
    is_ticked()
    board.keyboard.press("z")
    expect(finish(board)).to_contain_text("Solved in 0:07")
    board.keyboard.press("y")
    expect(finish(board)).to_be_hidden()
    assert "Solved in 0:01" in win_after(board, 1200, WELL)
    is_ticked()


@pytest.mark.server_only
def test_what_the_server_keeps_after_an_erase_is_the_same_on_every_page(laptop, tmp_path):
    with serving(database=tmp_path / "records.sqlite3") as server:
        laptop.goto(f"{server.url}/#/daily")
        Mouse(laptop).build(dealt(laptop, link(laptop, "Start the clock").click)["solution"])
        expect(finish(laptop)).to_contain_text("A new record")
        solve_yesterday_too(tmp_path / "records.sqlite3")
        erase(laptop)
        visit(laptop, "#/stats")
        streaks = laptop.locator("section", has_text="Daily streaks").locator("dd")
        expect(streaks).to_have_text(["2", "2"])
        expect(laptop.locator(".totals dd").nth(1)).to_have_text("2")
        visit(laptop, "#/daily")
        expect(laptop.locator(".today")).to_contain_text("Streak: 2 days.")
        days = laptop.locator(".calendar a.solved")
        expect(days).to_have_count(min(2, date.today().day))


def solve_yesterday_too(database):
    today, yesterday = (f"daily-{date.today() - timedelta(ago)}" for ago in (0, 1))
    with closing(sqlite3.connect(database)) as connection, connection:
        for table, column in (("charts", "id"), ("attempts", "chart")):
            connection.executescript(
                f"""CREATE TEMP TABLE copied AS SELECT * FROM {table} WHERE {column} = '{today}';
                UPDATE copied SET {column} = '{yesterday}';
                INSERT OR IGNORE INTO {table} SELECT * FROM copied; DROP TABLE copied;"""
            )


def test_home_follows_another_tab_and_its_replay_can_be_undone(laptop, site):
    laptop.goto(f"{site}/#/")
    card, other = laptop.locator(".level").first, laptop.context.new_page()
    loop = start_level(other, site)["solution"]
    Mouse(other).build(loop)
    expect(card).to_contain_text("Solved")
    expect(link(laptop, "Gatehouse")).to_be_visible()
    button(other, "Replay").click()
    Mouse(other).drag(*loop[:4])
    expect(card).to_contain_text("In progress")
    button(laptop, "Replay Courtyard").click()
    expect(grid(laptop)).to_be_visible()
    assert not walls(laptop)
    button(laptop, "Undo").click()
    assert walls(laptop) == links(loop[:4])


def test_an_import_leaves_the_clock_of_a_replay_alone(laptop, site):
    laptop.clock.install()
    loop = start_level(laptop, site)["solution"]
    win_after(laptop, 74_000, loop)
    progress = export(laptop)
    button(laptop, "Replay").click()
    Mouse(laptop).drag(*loop[:3])
    bring_in(laptop, progress)
    expect(notice(laptop)).to_contain_text("imported")
    expect(laptop.get_by_role("timer")).to_have_text(re.compile(r"^0:"))
    assert walls(laptop) == links(loop[:3])


@pytest.mark.server_only
@pytest.mark.parametrize("lost", ["request", "reply"])
def test_a_ranked_finish_outlasts_a_drop_in_the_line(laptop, site, lost):
    def drop(route):
        if lost == "reply":
            route.fetch()
        route.abort()

    chart = Chart.without_record(site)
    chart.open(laptop, site)
    laptop.route("**/finish", drop, times=2)
    Mouse(laptop).build(chart.loop)
    expect(laptop.get_by_label("Your name for the record")).to_be_visible()
    expect(laptop.locator("main")).not_to_contain_text("nranked")


def test_still_to_finish_lists_begun_days_with_their_year(laptop, site):
    dealt(laptop, lambda: laptop.goto(f"{site}/#/daily/2026-03-09"))
    board = dealt(laptop, lambda: visit(laptop, "#/daily/2026-03-02"))
    Mouse(laptop).drag(*board["solution"][:3])
    visit(laptop, "#/daily")
    begun = laptop.locator("section", has_text="Still to finish").get_by_role("link")
    expect(begun).to_have_text([re.compile("2 March 2026|March 2, 2026")])


def test_two_devices_end_with_the_same_solves_whichever_imports_first(visitor, site):
    devices = visitor(), visitor()
    for page, seconds in zip(devices, (9, 4), strict=True):
        page.clock.install(time=2_000_000_000 - 1000 * seconds)
        page.goto(f"{site}/#/board/1/3/3/d10.d/")
        Mouse(page).drag((0, 0), (0, 1))
        page.clock.run_for(seconds * 1000)
        Mouse(page).drag((0, 1), *WELL[1:], WELL[0])
        expect(finish(page)).to_be_visible()
        visit(page, "#/stats")
    files = [export(page) for page in devices]
    for page, progress in zip(devices, reversed(files), strict=True):
        bring_in(page, progress)
        expect(notice(page)).to_contain_text("imported")
        expect(page.locator(".totals dd").first).to_have_text("1")
    one, other = (stored(page)["castlewall/solves/opened"] for page in devices)
    assert one == other
    assert [row.endswith(" r") for row in json.loads(one)["data"]["rows"]] == [False, True]
