"""What players stored with a release opens, whole, in this one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import button, expect_board, link, notice, open_settings, remember
from tests.browser.setter import choose
from tests.support.hands import cell_words, crosses, grid, links, walls
from tests.support.server import serving

RELEASED = Path(__file__).parents[2] / "released"
SHARED = "#/board/1/5/6/d031242l132a20.042f01020./?title=Ch%C3%A2teau&author=Zo%C3%AB"
SAVED_ON = "2026-12-29T12:00:00Z"  # a browser forgets a contest after some weeks


def from_the_browser(page, site, release="1"):
    records = json.loads((RELEASED / f"browser-{release}.json").read_text(encoding="utf-8"))
    remember(page, **{key.removeprefix("castlewall/"): text for key, text in records.items()})
    page.goto(site)


def from_a_progress_file(page, site, release="1"):
    page.goto(site)
    file = RELEASED / f"progress-{release}.json"
    open_settings(page).locator("input[type=file]").set_input_files(file)
    expect(notice(page)).to_contain_text("imported")


@pytest.mark.parametrize("restore", [from_the_browser, from_a_progress_file])
def test_progress_of_the_first_format(laptop, site, restore, has_server):
    restore(laptop, site)
    expect(laptop.locator("html")).to_have_attribute("data-theme", "dark")
    link(laptop, "Continue Gatehouse").click()
    expect(button(laptop, "Hint 2 left")).to_be_visible()
    sure = links([(0, 0), (0, 2), (1, 2), (1, 3)])
    assert walls(laptop) == sure | {((4, 3), (5, 3))}
    assert (walls(laptop, "no wall"), crosses(laptop)) == ({((1, 5), (2, 5))}, {(3, 4)})
    assert "corner inside" in cell_words(laptop)[2, 2]
    button(laptop, "Redo").click()
    assert len(walls(laptop)) == 6
    button(laptop, "Drop").click()
    assert walls(laptop) == sure

    for address, words in {
        "atlas": "Your time 0:04.3",
        "free": "5×4",
        "lessons": "Learnt",
        "open": "by Ελένη · In progress",
        "chart/4x4-02": "you left the chart" if has_server else "Chart 2",
    }.items():
        laptop.goto(f"{site}/#/{address}")
        expect(laptop.locator("main")).to_contain_text(words)
    assert len(walls(laptop)) == 3
    laptop.goto(f"{site}/#/editor")
    link(laptop, "Château").click()
    expect(grid(laptop)).to_be_visible()
    assert walls(laptop) == links([(2, 0), (2, 1), (1, 1)])
    expect(laptop.locator(".padlock")).to_be_visible()
    expect(laptop.locator(".notice.storage")).to_have_count(0)


@pytest.mark.parametrize("restore", [from_the_browser, from_a_progress_file])
def test_progress_of_the_second_release(laptop, site, restore):
    restore(laptop, site, "release-2")
    link(laptop, "Continue Gatehouse").click()
    expect(grid(laptop)).to_be_visible()
    assert len(walls(laptop)) == 3
    settings = open_settings(laptop)
    for choice in ("Paper", "Violet"):
        expect(settings.get_by_label(choice)).to_be_checked()
    laptop.keyboard.press("Escape")
    expect(laptop.locator("dialog")).to_have_count(0)

    laptop.goto(f"{site}/#/stats")
    expect(laptop.locator("main dd").first).to_have_text("3")
    laptop.locator("a[href^='#/review/level-1/']").click()
    expect(laptop.locator(".overview")).to_contain_text("Solved in 0:07")
    expect(laptop.get_by_role("table", name="The pace of the solve")).to_be_attached()
    laptop.goto(f"{site}/#/packs/55f5beeafefa")
    expect(laptop.get_by_role("progressbar", name="1 of 3 solved")).to_be_attached()
    laptop.goto(f"{site}/#/daily/2026-03-14")
    expect(grid(laptop)).to_be_visible()
    assert len(walls(laptop)) == 2
    laptop.goto(f"{site}/#/editor")
    laptop.locator("a[href^='#/editor/']").first.click()
    expect(button(laptop, "Undo")).to_be_enabled()
    choose(laptop, "Symmetric placing")
    expect(laptop.get_by_label("Half turn")).to_be_checked()
    expect(laptop.locator(".notice.storage")).to_have_count(0)


@pytest.mark.server_only
def test_rooms_and_records_of_the_second_release(laptop, tmp_path):
    dump = (RELEASED / "database-4.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / "records.sqlite3")) as connection:
        connection.executescript(dump)
        for table in ("contests", "shared_boards"):  # or they would have expired by now
            connection.executescript(f"UPDATE {table} SET expires = 2 * expires")
    laptop.clock.install(time=SAVED_ON)
    with serving(database=tmp_path / "records.sqlite3") as server:
        from_the_browser(laptop, server.url, "release-2")
        laptop.goto(f"{server.url}/#/together/JapLK2MRiT7AuyW5gqPGhw")
        expect(laptop.locator(".company .own")).to_be_visible()
        assert (walls(laptop), crosses(laptop)) == (links([(0, 0), (0, 2)]), {(1, 0)})
        laptop.goto(f"{server.url}/#/host/9A4jYipgTwXcS0z2oA7Adw")
        expect(laptop.locator(".standings li")).to_contain_text(["=1+11/3", "Zoë0/3"])
        expect(button(laptop, "Players")).to_be_visible()
        laptop.goto(f"{server.url}/#/atlas")
        expect(laptop.locator("main")).to_contain_text("Åsa 王")


def test_a_shared_link_of_the_first_format(laptop, site):
    laptop.goto(f"{site}/{SHARED}")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Château")
    expect(laptop.get_by_text("by Zoë")).to_be_visible()
    expect_board(laptop, json.loads((RELEASED / "puzzle-1.json").read_text(encoding="utf-8")))


def test_puzzle_json_of_the_first_format(laptop, site):
    laptop.goto(f"{site}/#/open")
    laptop.locator("input[type=file]").set_input_files(RELEASED / "puzzle-1.json")
    expect_board(laptop, json.loads((RELEASED / "puzzle-1.json").read_text(encoding="utf-8")))
