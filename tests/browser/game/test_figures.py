"""The player's own figures."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import (
    answer_with,
    button,
    dealt,
    finish,
    go_to,
    link,
    notice,
    open_settings,
    put_notice_away,
    remember,
    start_level,
    stop_time,
)
from tests.support.hands import Mouse, grid, walls
from tests.support.solves import recent_solve

RELEASED = Path(__file__).parents[2] / "released"


def figures(page, name):
    """Solved, unaided, best and median."""
    heading = page.get_by_role("heading", name=name, exact=True)
    return page.locator(".groups > li", has=heading).locator("dd")


def import_file(page, path):
    open_settings(page).locator("input[type=file]").set_input_files(path)


@pytest.mark.slow
def test_wins_are_counted_once_and_go_through_export_erase_and_import(laptop, site, tmp_path):
    def win(board, seconds):
        Mouse(laptop).start_clock(board["solution"])
        laptop.clock.run_for(seconds * 1000 + 200)
        Mouse(laptop).build(board["solution"])
        expect(finish(laptop)).to_be_visible()
        return finish(laptop).inner_text()

    def another():
        return dealt(laptop, lambda: button(finish(laptop), "New puzzle").press("Enter"))

    stop_time(laptop)
    assert "personal best" not in win(start_level(laptop, site), 9)
    board = another()
    assert "A personal best, down from 0:09." in win(board, 5)
    button(laptop, "Replay").click()
    assert "personal best" not in win(board, 1)  # the answer was known
    link(finish(laptop), "Review").click()
    expect(laptop.locator(".overview")).to_contain_text("Solved in 0:01")
    laptop.go_back()
    expect(finish(laptop)).to_be_visible()
    board = another()
    button(laptop, "Hint 3 left").click()
    button(laptop, "Undo").click()
    assert "personal best" not in win(board, 2)

    laptop.clock.resume()
    go_to(laptop, "Statistics")
    counted = ["3", "2", "0:05", "0:05"]
    expect(figures(laptop, "Courtyard")).to_have_text(counted)
    expect(figures(laptop, "Citadel")).to_have_count(0)
    laptop.get_by_text("The last 3 times, as a table").click()
    table = laptop.get_by_role("table", name="Courtyard")
    expect(table.locator("td:nth-child(2)")).to_have_text(["0:02", "0:05", "0:09"])
    assert_accessible(laptop)

    with laptop.expect_download() as download:
        button(open_settings(laptop), "Export").click()
    download.value.save_as(tmp_path / "all.json")
    button(laptop, "Erase").click()
    answer_with(laptop, "Erase")
    expect(notice(laptop)).to_contain_text("erased")
    button(laptop, "Dismiss").click()
    go_to(laptop, "Statistics")
    expect(laptop.locator("main")).to_contain_text("Solve a board, and its time")
    for _ in range(2):
        import_file(laptop, tmp_path / "all.json")
        expect(notice(laptop)).to_contain_text("imported")
        put_notice_away(laptop)
        expect(figures(laptop, "Courtyard")).to_have_text(counted)
    expect(laptop.get_by_text("1 more solve")).to_be_visible()

    unwon = recent_solve(1, 1, 0)
    unwon["moves"] = {name: items[:-1] for name, items in unwon["moves"].items()}
    for records in ({"review/level-1/a": unwon}, {"solves": {"free/a": [1, "soon", 0, 5, 5]}}):
        progress = {"format": "castlewall-progress", "version": 1, "records": records}
        (tmp_path / "bad.json").write_text(json.dumps(progress), encoding="utf-8")
        import_file(laptop, tmp_path / "bad.json")
        expect(notice(laptop)).to_contain_text("damaged")
        button(laptop, "Dismiss").click()
        laptop.keyboard.press("Escape")


@pytest.mark.slow
@pytest.mark.parametrize("imported", [False, True])
def test_the_wins_of_the_first_release_are_counted_and_replay_evenly(laptop, site, imported):
    records = json.loads((RELEASED / "browser-1.json").read_text(encoding="utf-8"))
    if not imported:
        remember(laptop, **{key.split("/", 1)[1]: text for key, text in records.items()})
    laptop.goto(f"{site}/#/")
    if imported:
        expect(link(laptop, "Courtyard")).to_be_visible()
        import_file(laptop, RELEASED / "progress-1.json")
    button(laptop, "Replay Courtyard").click()
    expect(grid(laptop)).to_be_visible()
    assert not walls(laptop)
    laptop.goto(f"{site}/#/stats")
    expect(laptop.locator(".totals dd").first).to_have_text("2")
    expect(figures(laptop, "4×4")).to_have_text(["1", "1", "0:04", "0:04"])
    expect(laptop.locator("section", has_text="Drills done")).to_contain_text("One way on")
    link(laptop, "Courtyard").click()
    expect(laptop.locator(".overview")).to_contain_text("so it replays evenly")
    assert walls(laptop)
    laptop.get_by_role("slider").press("Home")
    assert not walls(laptop)


def test_groups_streaks_and_the_commonest_stalls(phone, site):
    def day(number, cause=None):
        finished = {"milliseconds": 1000 * number, "walls": [], "cause": cause, "sent": True}
        return {f"attempt/daily-2026-03-{number:02}": {"elapsed": 0, "finish": finished}}

    solves = {
        f"free/{n}": [n, 100 - 5 * n, 0, 8, 8, 3, ["bottleneck", "what-if"][: n % 3]]
        for n in range(10)
    }
    solves["free/hard"] = [10, 300, 1, 8, 8, 7, []]
    solves["chart/collection-01"] = [11, 200, 0, 10, 10, 1, []]
    solves["packed/a"] = [12, 20, 0, 5, 3, None, []]
    days = day(2) | day(3) | day(4) | day(5, "late") | day(6) | day(9) | day(10)
    remember(phone, solves=solves, levels={2: True}, **days)
    phone.clock.set_fixed_time("2026-03-11T12:00:00Z")
    phone.goto(f"{site}/#/stats")
    for name, expected in {
        "8×8 · Difficulty 3 of 10": ["10", "10", "0:55", "1:17"],
        "8×8 · Difficulty 7 of 10": ["1", "0", "–", "5:00"],
        "10×10 · Difficulty 1 of 10": ["1", "1", "3:20", "3:20"],
        "5×3": ["1", "1", "0:20", "0:20"],
        "Gatehouse": ["1", "0", "–", "–"],
    }.items():
        expect(figures(phone, name)).to_have_text(expected)
    expect(phone.locator(".gain")).to_contain_text("28% less time")
    expect(phone.locator(".stalls small")).to_have_text(["6 stalls", "3 stalls"])
    expect(phone.locator(".stalls a").first).to_have_attribute("href", "#/lesson/bottleneck/drill")
    expect(phone.locator("section", has_text="Daily streaks").locator("dd")).to_have_text(
        ["2", "3"]
    )
    expect(phone.locator(".calendar a.solved")).to_have_count(6)
