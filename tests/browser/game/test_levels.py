import re

import pytest
from playwright.sync_api import expect

from castlewall.generator import LEVELS
from tests.browser.player import (
    button,
    dealt,
    dialog,
    expect_board,
    finish,
    link,
    notice,
    offer,
    pass_over,
    reload,
    remember,
    start_level,
    stop_time,
    tab_to,
)
from tests.support.hands import Finger, Keyboard, Mouse, grid, links, walls


@pytest.mark.slow
def test_a_pointer_wins_all_eight_levels_in_turn(laptop, site):
    laptop.goto(site)
    onward, mouse = link(laptop, "Play Courtyard"), Mouse(laptop)
    expect(laptop.get_by_role("img", name="Locked")).to_have_count(7)
    for level in LEVELS:
        card = laptop.get_by_text(f"Level {level.number} · {level.side}×{level.side}")
        board = dealt(laptop, onward.click)
        expect(laptop.get_by_role("heading", level=1)).to_have_text(level.name)
        expect(card).to_be_visible()
        expect(finish(laptop)).to_be_hidden()
        mouse.build(board["solution"])
        expect(finish(laptop)).to_contain_text("with no help")
        expect(offer(laptop)).to_be_focused()
        while level != LEVELS[-1] and offer(laptop).inner_text().startswith("Lesson"):
            pass_over(laptop)
        onward = finish(laptop).get_by_role("button", name="Next")
    link(laptop, "Back to Home").click()
    expect(laptop.get_by_role("heading", level=1)).to_have_text("The castle is complete")
    expect(laptop.locator(".hero .raised")).to_have_count(8)
    expect(laptop.get_by_role("img", name="Locked")).to_have_count(0)


def test_a_finger_wins_and_replays_the_same_board(phone, site):
    phone.goto(site)
    board, finger = dealt(phone, link(phone, "Play Courtyard").tap), Finger(phone)
    how = phone.get_by_text("Drag from cell to cell")
    expect(how).to_be_in_viewport(ratio=1)
    finger.drag(*board["solution"][:2])
    finger.drag(*board["solution"][1:], board["solution"][0])
    expect(finish(phone)).to_contain_text("The Courtyard stands")
    shown, words = grid(phone).bounding_box(), finish(phone).bounding_box()
    assert words["y"] >= shown["y"] + shown["height"]
    expect(dialog(phone)).to_have_count(0)

    button(phone, "Replay").tap()
    expect(finish(phone)).to_be_hidden()
    expect(how).to_have_count(0)
    assert not walls(phone)
    finger.build(board["solution"])
    link(phone, "Back to Home").tap()
    expect(link(phone, "Gatehouse")).to_be_visible()
    button(phone, "Replay Courtyard").tap()
    expect_board(phone, board["puzzle"])
    assert not walls(phone)

    link(phone, "Back to Home").tap()
    link(phone, "Courtyard").tap()
    expect_board(phone, board["puzzle"])
    assert dealt(phone, button(phone, "New puzzle").tap)["puzzle"] != board["puzzle"]


def test_replay_from_the_list_loses_no_work_done_since_the_win(laptop, site):
    board = start_level(laptop, site)
    Mouse(laptop).build(board["solution"])
    button(laptop, "Undo").click()
    Mouse(laptop).drag(*board["solution"][:4])
    link(laptop, "Back to Home").click()
    button(laptop, "Replay Courtyard").click()
    expect_board(laptop, board["puzzle"])
    assert not walls(laptop)
    button(laptop, "Undo").click()
    assert walls(laptop) == links(board["solution"][:4])


def test_a_keyboard_alone_picks_wins_undoes_sets_and_leaves(laptop, site):
    laptop.goto(site)
    keys = Keyboard(laptop)
    tab_to(laptop, link(laptop, "Courtyard"))
    board = dealt(laptop, lambda: keys.press("Enter"))
    keys.build(board["solution"])
    expect(button(laptop, "Next: Gatehouse")).to_be_focused()
    keys.press("z")
    expect(finish(laptop)).to_be_hidden()
    expect(grid(laptop)).to_be_focused()

    tab_to(laptop, button(laptop, "Settings"))
    keys.press("Enter")
    clock = laptop.get_by_role("switch", name="Show the clock")
    tab_to(laptop, clock)
    keys.press("Space", "Escape")
    expect(laptop.get_by_role("timer")).to_be_hidden()
    expect(grid(laptop)).to_be_visible()
    keys.press("Escape")
    expect(link(laptop, "Play Gatehouse")).to_be_visible()


def test_addresses_that_lead_nowhere_say_why(laptop, site):
    for address, why in {
        "level/3": "Bailey opens once Gatehouse is solved",
        "level/9": "no such level",
        "moat": "no page at this address",
        "opened/abc": "does not have that board",
        "board/1/5/5/a/": "cut short",
    }.items():
        laptop.goto(f"{site}/#/{address}")
        expect(laptop.locator("main")).to_contain_text(why)


def test_a_slip_onto_new_puzzle_loses_nothing(phone, site):
    remember(phone, levels={1: True, 2: True})
    first = start_level(phone, site, 3)
    Finger(phone).drag(*first["solution"][:7])
    dealt(phone, button(phone, "New puzzle").tap)
    assert not walls(phone)
    button(phone, "Bring back the last").tap()
    expect_board(phone, first["puzzle"])
    assert walls(phone) == links(first["solution"][:7])

    for _ in range(5):
        last = dealt(phone, lambda: button(phone, "New puzzle").press("Enter"))
    reload(phone)
    expect_board(phone, last["puzzle"])
    button(phone, "More").tap()
    button(phone, "Earlier boards").tap()
    expect(phone.get_by_role("button", name="Not begun")).to_have_count(3)
    phone.get_by_role("button", name="In progress").tap()
    expect_board(phone, first["puzzle"])
    assert walls(phone) == links(first["solution"][:7])


def test_without_the_server_the_board_in_hand_can_be_finished(laptop, site, has_server):
    away = f"This needs the {'server' if has_server else 'network'}"
    board = start_level(laptop, site)
    laptop.context.set_offline(True)
    for needs_server in ("New puzzle", "Share"):
        button(laptop, needs_server).click()
        expect(notice(laptop)).to_contain_text(away)
        button(laptop, "Dismiss").click()
    button(laptop, "Hint 3 left").click()
    expect(laptop.get_by_role("status")).to_contain_text("2 hints left")
    button(laptop, "Undo").click()
    Mouse(laptop).build(board["solution"])
    expect(finish(laptop)).to_contain_text(re.compile(r"Solved in \d+:\d\d with 1 hint\."))
    button(laptop, "Next: Gatehouse").click()
    expect(notice(laptop)).to_contain_text(away)
    expect_board(laptop, board["puzzle"])

    laptop.context.set_offline(False)
    dealt(laptop, button(laptop, "Next: Gatehouse").click)
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Gatehouse")


def test_the_first_board_costs_at_most_80_kb(phone, site):
    devtools, sizes = phone.context.new_cdp_session(phone), []
    devtools.send("Network.enable")
    devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    hosts = set()
    phone.on("request", lambda request: hosts.add(request.url[: len(site)]))
    stop_time(phone)  # some seconds on, the game fetches the rest of itself
    phone.goto(site)
    dealt(phone, link(phone, "Play Courtyard").tap)
    phone.wait_for_load_state("networkidle")
    assert hosts == {site}
    assert 30_000 < sum(sizes) <= 80_000, f"{sum(sizes)} bytes in {len(sizes)} files"
