"""The seconds since a board's last move stand in a record of their own, and travel with it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import bring_in, button, export, notice, stop_time, stored
from tests.support.hands import Mouse

RELEASED = Path(__file__).parents[2] / "released"
BOARD = "#/board/1/5/5/c20.m112b213c212/"


def with_a_clock(release):
    """Its progress file, as if exported while the board of level 2 was open."""
    file = json.loads((RELEASED / f"progress-{release}.json").read_text("utf-8"))
    [game] = [name for name in file["records"] if "/level-2/" in name and name.startswith("game")]
    file["records"][f"clock/{game.partition('/')[2]}"] = {"seconds": 200, "upTo": 1_790_000_000_000}
    if "versions" in file:
        file["versions"]["clock"] = 1
    return file


def think(page, site, seconds):
    page.goto(f"{site}/{BOARD}")
    Mouse(page).drag((0, 0), (0, 1))
    page.clock.run_for(1000 * seconds)


@pytest.mark.parametrize("release", ["1", "release-2", "release-3"])
def test_a_released_files_clock_comes_with_its_board(laptop, site, release):
    stop_time(laptop)
    laptop.goto(site)
    bring_in(laptop, with_a_clock(release))
    expect(notice(laptop)).to_contain_text("imported")
    laptop.goto(f"{site}/#/level/2")
    expect(laptop.get_by_role("timer")).to_have_text("3:20")


def test_of_one_sitting_the_longer_clock_stays_though_the_other_ran_later(visitor, site):
    there, here = visitor(), visitor()
    stop_time(there)
    think(there, site, 40)
    progress = export(there)
    stop_time(here)
    here.clock.set_system_time(2_000_001_000)
    think(here, site, 5)
    bring_in(here, progress)
    expect(notice(here)).to_contain_text("imported")
    expect(here.get_by_role("timer")).to_have_text("0:40")


def test_a_slip_in_a_clocks_name_or_in_the_list_of_kinds_is_damage(laptop, site):
    text = json.dumps(with_a_clock("release-3"))
    laptop.goto(site)
    for right, wrong in (("clock/level", "clock/lewel"), ('"clock": 1', '"clack": 1')):
        bring_in(laptop, json.loads(text.replace(right, wrong)))
        expect(notice(laptop)).to_contain_text("That file is damaged.")
        button(laptop, "Dismiss").click()
    assert stored(laptop) == {}
