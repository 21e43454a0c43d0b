"""What players stored with a release opens, whole, in this one."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import button, expect_board, link, notice, open_settings, remember
from tests.support.hands import cell_words, crosses, grid, links, walls

RELEASED = Path(__file__).parents[2] / "released"
SHARED = "#/board/1/5/6/d031242l132a20.042f01020./?title=Ch%C3%A2teau&author=Zo%C3%AB"


def from_the_browser(page, site):
    records = json.loads((RELEASED / "browser-1.json").read_text(encoding="utf-8"))
    remember(page, **{key.removeprefix("castlewall/"): text for key, text in records.items()})
    page.goto(site)


def from_a_progress_file(page, site):
    page.goto(site)
    open_settings(page).locator("input[type=file]").set_input_files(RELEASED / "progress-1.json")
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


def test_a_shared_link_of_the_first_format(laptop, site):
    laptop.goto(f"{site}/{SHARED}")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Château")
    expect(laptop.get_by_text("by Zoë")).to_be_visible()
    expect_board(laptop, json.loads((RELEASED / "puzzle-1.json").read_text(encoding="utf-8")))


def test_puzzle_json_of_the_first_format(laptop, site):
    laptop.goto(f"{site}/#/open")
    laptop.locator("input[type=file]").set_input_files(RELEASED / "puzzle-1.json")
    expect_board(laptop, json.loads((RELEASED / "puzzle-1.json").read_text(encoding="utf-8")))
