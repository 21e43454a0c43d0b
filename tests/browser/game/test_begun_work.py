"""Begun work, and the time spent on it, is never dropped, changed or hidden unasked."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    button,
    dealt,
    dialog,
    expect_board,
    finish,
    go_to,
    link,
    notice,
    open_settings,
    reload,
    remember,
    start_level,
    stop_time,
    stored,
)
from tests.support.hands import Mouse, grid, links, walls

RELEASED = Path(__file__).parents[2] / "released"
SMALL = "#/board/1/5/5/c20.m112b213c212/"


def seconds_on(page):
    minutes, seconds = page.get_by_role("timer").text_content().split(":")
    return 60 * int(minutes) + int(seconds)


def import_records(page, path, records):
    progress = {"format": "castlewall-progress", "version": 1, "records": records}
    path.write_text(json.dumps(progress), encoding="utf-8")
    settings = dialog(page) if dialog(page).count() else open_settings(page)
    settings.locator("input[type=file]").set_input_files(path)


def records_of(page):
    return {key.split("/", 1)[1]: json.loads(text)["data"] for key, text in stored(page).items()}


def test_work_after_a_win_is_timed_shown_and_kept(laptop, site):
    laptop.clock.install()
    board = start_level(laptop, site)
    Mouse(laptop).build(board["solution"])
    button(laptop, "Undo").click()  # a look back is no new work
    won_at = seconds_on(laptop)
    laptop.clock.run_for(5000)
    assert seconds_on(laptop) == won_at
    button(laptop, "Redo").click()

    button(laptop, "Clear").click()
    Mouse(laptop).drag(*board["solution"][:5])
    laptop.clock.run_for(5000)
    assert seconds_on(laptop) >= won_at + 5
    link(laptop, "Back to Home").click()
    expect(laptop.locator(".level").first).to_contain_text("In progress")
    link(laptop, "Courtyard").click()
    dealt(laptop, button(laptop, "New puzzle").click)
    expect(button(laptop, "Bring back the last")).to_be_visible()
    for _ in range(4):
        dealt(laptop, button(laptop, "New puzzle").click)
    button(laptop, "More").click()
    button(laptop, "Earlier boards").click()
    expect(dialog(laptop)).to_contain_text("The last four boards are kept")
    laptop.get_by_role("button", name="In progress").click()
    expect_board(laptop, board["puzzle"])
    assert walls(laptop) == links(board["solution"][:5])


def test_free_play_keeps_a_board_that_had_only_help_and_says_what_goes(laptop, site):
    remember(laptop, recipe={"width": 4, "height": 5, "tier": "direct"})
    laptop.goto(f"{site}/#/free")
    laptop.get_by_label("Width").fill("5")
    helped = dealt(laptop, lambda: laptop.keyboard.press("Enter"))
    assert helped["puzzle"]["width"] == 5
    addresses = [laptop.url]
    button(laptop, "Coach").click()
    button(laptop, "Nudge").click()
    button(laptop.locator(".coach"), "Close").click()
    for _ in range(5):
        dealt(laptop, button(laptop, "New puzzle").click)
        addresses.append(laptop.url)
    button(laptop, "Bring back the last").click()
    expect(laptop).to_have_url(addresses[-2])
    laptop.goto(addresses[0])
    expect_board(laptop, helped["puzzle"])
    laptop.goto(addresses[1])
    expect(laptop.locator("main")).to_contain_text("The last four boards are kept")


def test_two_windows_count_the_time_once_and_a_crash_loses_none(laptop, visitor, site):
    stop_time(laptop)
    loop = start_level(laptop, site)["solution"]
    other = laptop.context.new_page()
    other.goto(f"{site}/#/level/1")
    expect(grid(other)).to_be_visible()
    for window in (laptop, other):
        Mouse(window).start_clock(loop)
    for _ in range(10):
        laptop.clock.run_for(1000)
    Mouse(laptop).drag(*loop[:2])
    expect(button(other, "Undo")).to_be_enabled()
    Mouse(other).drag(*loop[1:3])
    expect(laptop.locator("[role=gridcell][aria-label*=wall]")).to_have_count(3)
    assert {seconds_on(laptop), seconds_on(other)} <= {9, 10, 11}

    other.close()
    laptop.clock.run_for(12_000)
    # What is in storage while the page still runs is all that a crash would leave.
    back = visitor(storage_state=laptop.context.storage_state())
    stop_time(back)
    back.goto(f"{site}/#/level/1")
    assert 20 <= seconds_on(back) <= 23


def test_an_import_shows_its_work_and_refuses_what_is_untrue(visitor, site, tmp_path):
    there, here, path = visitor(), visitor(), tmp_path / "progress.json"
    board = start_level(there, site)
    Mouse(there).drag(*board["solution"][:6])
    ((name, save),) = records_of(there).items()

    start_level(here, site)
    before = stored(here).keys()
    for records in (
        {name: save | {"solution": [257, 259, 771, 769]}},
        {name: save | {"solution": save["solution"][::2]}},
        {name: save | {"help": {"banana": 1}}},
        {"levels": {"7": "banana"}},
        {"levels": {"9": True}},
        {"recipe": {"tier": "banana"}},
    ):
        import_records(here, path, records)
        expect(notice(here)).to_contain_text("That file is damaged.")
        button(here, "Dismiss").click()
    assert stored(here).keys() == before

    import_records(here, path, {name: save})
    expect_board(here, board["puzzle"])
    assert walls(here) == links(board["solution"][:6])
    link(here, "Back to Home").click()
    expect(link(here, "Continue Courtyard")).to_be_visible()


@pytest.mark.parametrize("imported", [False, True], ids=["stored", "imported"])
def test_new_work_on_a_board_that_the_first_release_called_solved_is_unfinished(
    laptop, site, tmp_path, imported
):
    progress = json.loads((RELEASED / "progress-1.json").read_text(encoding="utf-8"))
    name = "game/level-1/8lx6p3itcnuy"
    save = progress["records"][name]
    (win,) = save["timeline"]["steps"]
    save["timeline"] |= {"steps": [win, "clear", win[:2]], "at": 3}
    assert save["solved"]
    records = {name: save, "levels": {"1": True}}
    if imported:
        laptop.goto(site)
        import_records(laptop, tmp_path / "progress.json", records)
        expect(notice(laptop)).to_contain_text("imported")
    else:
        remember(laptop, **records)
        laptop.goto(site)
    expect(laptop.locator(".level").first).to_contain_text("Solved · In progress")

    laptop.goto(f"{site}/#/level/1")
    expect_board(laptop, save["puzzle"])
    assert walls(laptop) == links([(0, 0), (0, 2)])
    expect(button(laptop, "Pause")).to_be_visible()
    expect(finish(laptop)).to_be_hidden()
    for _ in range(2):
        button(laptop, "Undo").click()
    expect(finish(laptop)).to_contain_text("Solved in 0:00 with no help.")


def test_a_trial_keeps_its_buttons_without_the_solvers_tools(laptop, site):
    remember(laptop, settings={"notation": True})
    laptop.goto(f"{site}/{SMALL}")
    button(laptop, "Trial").click()
    Mouse(laptop).drag((0, 0), (0, 1))
    open_settings(laptop).get_by_role("switch", name="Solver’s tools").uncheck()
    laptop.keyboard.press("Escape")
    expect(button(laptop, "Drop")).to_be_visible()
    reload(laptop)
    expect(laptop.get_by_text("A trial is on.")).to_be_visible()
    expect(laptop.get_by_role("radiogroup", name="Draw")).to_be_hidden()
    button(laptop, "Keep").click()
    expect(laptop.locator(".notation")).to_be_hidden()
    assert len(walls(laptop)) == 1


def test_opening_a_board_again_keeps_its_names_and_tells_of_another_wall(laptop, site):
    def paste(text):
        go_to(laptop, "Open")
        laptop.get_by_role("textbox").fill(text)
        laptop.keyboard.press("Control+Enter")

    laptop.goto(f"{site}/#/board/1/3/3/d10.d/?title=Moat&author=Ada")
    Mouse(laptop).drag((2, 0), (2, 2))
    paste("https://puzz.link/p?castle/3/3/d10.d")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Moat")
    expect(laptop.locator(".play .eyebrow")).to_contain_text("by Ada")
    expect(notice(laptop)).to_have_count(0)

    paste("pzprv3\ncastle\n3\n3\n. . .\n. 0,-,1 .\n. . .\n1 1\n0 0\n0 0\n0 0 0\n0 0 0")
    expect(button(laptop, "Show that wall")).to_be_visible()
    assert walls(laptop) == links([(2, 0), (2, 2)])
    button(laptop, "Show that wall").click()
    assert walls(laptop) == links([(0, 0), (0, 2)])
    laptop.keyboard.press("z")
    laptop.keyboard.press("z")
    assert walls(laptop) == links([(2, 0), (2, 2)])


def test_a_link_that_was_opened_before_needs_no_engine(laptop, site):
    laptop.goto(f"{site}/{SMALL}")
    Mouse(laptop).drag((0, 0), (0, 1))
    # Only the client's own files come, as from the service worker with no network.
    laptop.route(re.compile("/app/(?!client/)|/engine/"), lambda route: route.abort())
    reload(laptop)
    assert walls(laptop) == links([(0, 0), (0, 1)])
    expect(finish(laptop)).to_be_hidden()


@pytest.mark.server_only
def test_a_new_puzzle_that_does_not_come_can_be_cancelled(laptop, site):
    board = start_level(laptop, site)
    Mouse(laptop).drag(*board["solution"][:3])
    laptop.route("**/app/deal", lambda never_answered: None)
    button(laptop, "New puzzle").click()
    button(dialog(laptop), "Cancel").click()
    expect(button(laptop, "New puzzle")).not_to_have_attribute("aria-busy", "true")
    assert walls(laptop) == links(board["solution"][:3])
