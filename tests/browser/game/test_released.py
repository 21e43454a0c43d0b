"""What players stored with a release opens, whole, in this one."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.charts import Chart
from tests.browser.player import (
    bring_in,
    button,
    expect_board,
    go_to,
    link,
    notice,
    open_settings,
    remember,
    stored,
)
from tests.browser.setter import choose
from tests.support.hands import cell_words, crosses, grid, links, walls
from tests.support.server import serving

RELEASED = Path(__file__).parents[2] / "released"
SHARED = "#/board/1/5/6/d031242l132a20.042f01020./?title=Ch%C3%A2teau&author=Zo%C3%AB"
SAVED_ON = "2026-12-29T12:00:00Z"  # a browser forgets a contest after some weeks
LAST_PLAYED = "2026-12-31T14:00:00Z"  # on a later day, the daily board is offered first
WRITE = """async (records) => {
  const { storageArea } = await import("./app/client/platform/browser-storage.js");
  for (const key in records) localStorage[key.replace("castlewall", storageArea)] = records[key];
}"""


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
    link(laptop, "Gatehouse").click()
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
        "atlas/4x4-01": "Your time 0:04.3",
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
    link(laptop, "Gatehouse").click()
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


@pytest.mark.parametrize("restore", [from_the_browser, from_a_progress_file])
@pytest.mark.parametrize("release", ["release-2-played", "release-3"])
def test_every_kind_of_play(laptop, site, restore, release, has_server):
    """The figures are those that the second release showed of the same profile.

    It rounded each time to the nearest tenth, and so had 0:38 in all.
    """
    laptop.clock.install(time=LAST_PLAYED)
    laptop.route("**/app/daily", lambda route: route.abort())  # the server's day has moved on
    restore(laptop, site, release)
    link(laptop, "Gatehouse").click()
    button(laptop, "Redo").click()
    assert len(walls(laptop)) == 6
    laptop.goto(f"{site}/#/stats")
    expect(laptop.locator(".totals dd")).to_have_text(["8", "7", "0:37"])
    expect(laptop.locator(".groups dd")).to_contain_text(["2", "1", "0:05", "0:05", "0:02", "0:10"])
    laptop.get_by_text("7 more solves").click()
    reviews = ["Château", "Practice", "with 1 hint", "Solved again", "Solved in 0:05 with no help"]
    expect(laptop.locator(".board-list li")).to_contain_text(reviews)
    for address, words in {
        "packs/55f5beeafefa": "2 of 3 solved",
        "daily": "You solved it in 0:10.0.",
        "free": "Difficulty 2 of 10 · Solved",
        "open": "Château 城",
        "editor": "3×3",
        "atlas/4x4-01": "Your time 0:02",
        "chart/4x4-02": "you left the chart" if has_server else "Chart 2",
    }.items():
        laptop.goto(f"{site}/#/{address}")
        expect(laptop.locator("main")).to_contain_text(words)
    assert len(walls(laptop)) == 2
    expect(laptop.get_by_role("timer")).not_to_have_text(re.compile("0:0[0-2]"))
    expect(laptop.locator(".notice.storage")).to_have_count(0)


def test_former_records_are_migrated_once_and_reading_writes_nothing(laptop, site):
    laptop.clock.install(time=LAST_PLAYED)
    from_the_browser(laptop, site, "release-2-played")
    expect(link(laptop, "Continue Gatehouse")).to_be_visible()
    migrated = stored(laptop)
    assert not [key for key in migrated if key.split("/")[1] in ("game", "attempt", "levels")]
    assert '"clues"' not in "".join(migrated.values())
    laptop.reload()
    for name in ("Free play", "Open", "Home"):
        go_to(laptop, name)
    expect(link(laptop, "Home")).to_have_attribute("aria-current", "true")
    assert stored(laptop) == migrated


@pytest.mark.parametrize("release", ["release-2-played", "release-3"])
def test_a_slip_in_a_name_is_damage(laptop, site, release):
    text = (RELEASED / f"progress-{release}.json").read_text(encoding="utf-8")
    laptop.goto(site)
    for right, wrong in (("level-2", "lewel-2"), ('"game(?=s?/)', '"gane'), ("packed/", "pack3d/")):
        bring_in(laptop, json.loads(re.sub(right, wrong, text)))
        expect(notice(laptop)).to_contain_text("That file is damaged.")
        button(laptop, "Dismiss").click()
    assert stored(laptop) == {}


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
        Chart().shelf(laptop).click()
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


@pytest.mark.slow
def test_a_day_lost_to_an_upgrade_breaks_no_streak(laptop, site):
    laptop.goto(site)
    samples = [RELEASED / f"browser-{name}.json" for name in ("release-3", "passed-day")]
    streak = "async () => (await import('./app/client/saves/days.js')).streakOn('2027-01-02')"
    for sample, days in zip(samples, (0, 1), strict=True):
        records = json.loads(sample.read_text(encoding="utf-8"))
        laptop.evaluate(WRITE, records)
        assert laptop.evaluate(streak) == days


@pytest.mark.slow
@pytest.mark.server_only
def test_an_erasure_that_the_server_has_yet_to_hear_of(laptop, site):
    with laptop.expect_request("**/app/copy/erase"):
        laptop.goto(site)
        laptop.evaluate(WRITE, json.loads((RELEASED / "browser-copy-1.json").read_text("utf-8")))
        laptop.reload()


@pytest.mark.server_only
def test_a_class_and_its_moves_open(laptop, tmp_path):
    dump, database = (RELEASED / "database-7.sql").read_text(encoding="utf-8"), tmp_path / "db"
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(f"{dump} UPDATE contests SET expires = 1e15;")
    with serving(database=database) as server:
        laptop.goto(server.url + re.search(r"#/host/\S+", dump)[0])
        expect(link(laptop, "See the class")).to_be_visible()
        laptop.goto(laptop.url.replace("#/host", "#/class"))
        laptop.get_by_role("link", name="Zoë 1 of 2 solved").click()
        expect(laptop.get_by_text("Not solved after")).to_be_visible()
        assert len(walls(laptop)) == 2
