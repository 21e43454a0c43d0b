import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.player import (
    button,
    dealt,
    expect_board,
    finish,
    go_to,
    link,
    notice,
    open_settings,
    reload,
    remember,
    start_level,
    stored,
)
from tests.support.hands import Mouse, crosses, grid, links, walls

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError"); },
})"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; n++) {
    try { localStorage[n] = "x".repeat(size); } catch { size /= 2; }
  }
}"""


def kill(page):
    """End the tab's process. The page hears nothing of it."""
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://kill")


@pytest.mark.parametrize("address", ["level/1", "board/1/4/5/c223a10.n/"])
def test_marks_history_and_time_survive_a_killed_tab(laptop, site, address):
    laptop.goto(f"{site}/#/{address}")
    free = laptop.locator("[role=gridcell][aria-label$=empty]")
    free.first.click()
    expect(laptop.get_by_role("timer")).not_to_have_text("0:00")
    free.last.click()
    button(laptop, "Undo").click()
    marked, seen = crosses(laptop), grid(laptop).aria_snapshot()
    other = laptop.context.new_page()
    other.goto(f"{site}/app/client/icon.svg")
    other.wait_for_function("() => Object.values(localStorage).join().includes('],\"at\":1')")
    other.close()
    kill(laptop)

    back = laptop.context.new_page()
    back.goto(f"{site}/#/{address}")
    expect(grid(back)).to_be_visible()
    assert back.get_by_role("timer").text_content() != "0:00"
    assert grid(back).aria_snapshot() == seen
    button(back, "Redo").click()
    assert crosses(back) > marked
    button(back, "Undo").click()
    button(back, "Undo").click()
    assert not crosses(back)


def win_and_return(page, board):
    Mouse(page).build(board["solution"])
    link(page, "Back to Home").click()
    expect(link(page, "Gatehouse")).to_be_visible()
    link(page, "Courtyard").click()
    expect(finish(page)).to_be_visible()


def test_with_no_storage_the_game_says_so_and_goes_on(laptop, site):
    laptop.add_init_script(NO_STORAGE)
    board = start_level(laptop, site)
    expect(notice(laptop)).to_contain_text("save nothing")
    win_and_return(laptop, board)


def test_full_storage_is_reported_and_saving_resumes_when_there_is_room(laptop, site):
    board = start_level(laptop, site)
    laptop.evaluate(FILL_STORAGE)
    win_and_return(laptop, board)
    expect(notice(laptop)).to_contain_text("storage is full")
    laptop.evaluate("localStorage.removeItem(0)")
    button(laptop, "Undo").click()
    button(laptop, "Redo").click()
    reload(laptop)
    expect(finish(laptop)).to_be_visible()
    link(laptop, "Back to Home").click()
    expect(link(laptop, "Gatehouse")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "words"),
    [('{"version": 1, "da', "damaged"), ('{"version": 2, "data": {}}', "newer version")],
)
def test_what_cannot_be_read_is_reported_and_left_alone(laptop, site, text, words):
    names = ("settings", "solves/level-1", "games/level-1/abc", "levels", "game/level-1/abc")
    remember(laptop, **dict.fromkeys(names, text))
    board = start_level(laptop, site)
    expect(notice(laptop)).to_contain_text(words)
    open_settings(laptop).get_by_role("radio", name="Link").check()
    laptop.keyboard.press("Escape")
    win_and_return(laptop, board)
    reload(laptop)
    expect(finish(laptop)).to_be_visible()
    everything = laptop.evaluate("({ ...localStorage })")
    assert [everything[f"castlewall/{name}"] for name in names] == [text] * 5


def test_a_save_of_the_wrong_shape_is_damage_too(laptop, site):
    start_level(laptop, site)
    ((_, text),) = stored(laptop).items()
    save = json.loads(text)["data"]
    spoilt = [
        {"puzzle": None},
        {"puzzle": save["puzzle"].replace("1/6/", "1/2/")},
        {"puzzle": {}},
        {"timeline": {"version": 1, "steps": [], "at": 4}},
        {"solution": [455]},
        {"seconds": "soon"},
        {"help": None},
        {"verdict": "maybe"},
    ]
    records = {
        f"opened/{n}": json.dumps({"version": 1, "data": save | change})
        for n, change in enumerate([{}, *spoilt])
    }
    laptop.evaluate(
        """(records) => {
          const [games] = Object.keys(localStorage).join(" ").match(/\\S+\\/games\\/(?=level)/);
          for (const [id, text] of Object.entries(records)) localStorage[games + id] = text;
        }""",
        records,
    )
    go_to(laptop, "Open")
    expect(notice(laptop)).to_contain_text("damaged")
    expect(laptop.locator(".board-list li")).to_have_count(1)


def test_two_tabs_keep_each_others_progress(laptop, site):
    first = start_level(laptop, site)
    loop, other = first["solution"], laptop.context.new_page()
    other.goto(f"{site}/#/level/1")
    Mouse(other).drag(*loop[:3])
    expect(button(laptop, "Undo")).to_be_enabled()
    laptop.bring_to_front()
    Mouse(laptop).drag(*loop[2:6])
    expect(other.locator("[role=gridcell][aria-label*=wall]")).to_have_count(6)

    other.bring_to_front()
    second = dealt(other, button(other, "New puzzle").click)
    Mouse(other).drag(*second["solution"][:4])
    laptop.bring_to_front()
    Mouse(laptop).drag(*loop[5:], loop[0])
    expect(finish(laptop)).to_be_visible()
    assert walls(other) == links(second["solution"][:4])
    other.close()

    button(laptop, "More").click()
    button(laptop, "Earlier boards").click()
    laptop.get_by_role("button", name="In progress").click()
    expect_board(laptop, second["puzzle"])
    assert walls(laptop) == links(second["solution"][:4])
