"""One board for several players, as they see it."""

import re
from itertools import pairwise
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from castlewall import parse
from castlewall.charts.daily import daily_board
from castlewall.puzzle import Puzzle
from castlewall.server.records.daily import today
from tests.browser.axe import assert_accessible
from tests.browser.clipping import clipped
from tests.browser.player import (
    answer_with,
    button,
    by_a_name,
    dialog,
    finish,
    link,
    next_card,
    reload,
    start_level,
    stop_time,
    stored,
    tab_to,
)
from tests.support.hands import Finger, Keyboard, Mouse, cursor, grid, links, walls
from tests.support.live import Connection, Seated, post_board, share, wall
from tests.support.server import serving

BLANK = Puzzle(6, 6, {})
# Every connection that the page has tried, and ways to spoil them.
WATCH_LINES = """
window.lines = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    lines.push({ socket: this, at: performance.now() });
    for (const type of ["open", "message"]) {
      this.addEventListener(type, (event) => {
        if (sessionStorage.deaf) event.stopImmediatePropagation();
      });
    }
  }
  send(text) { if (!sessionStorage.mute) super.send(text); }
};"""


def expect_walls(page, wanted):
    page.wait_for_function(
        """(count) => [...document.querySelectorAll("[role=gridcell]")]
          .flatMap(({ ariaLabel }) => ariaLabel.match(/wall (.*)/)?.[1].split(" and ") ?? [])
          .length === 2 * count""",
        arg=len(wanted),
    )
    assert walls(page) == wanted


def join(page, server, code):
    page.goto(f"{server.url}/#/together/{code}")
    expect(page.locator(".company .own")).to_be_visible()


def said(page):
    return page.locator(".message")


def cleared(page):
    return page.locator(".cleared")


@pytest.mark.server_only
def test_two_people_solve_one_board(phone, laptop, site):
    site = by_a_name(site)
    loop = start_level(phone, site)["solution"]
    Finger(phone).drag(*loop[:3])
    button(phone, "More").click()
    button(phone, "Play together").click()
    expect(phone).to_have_url(re.compile(r"/#/together/\w{22}$"))
    expect(phone.get_by_label("Link to join")).to_have_value(phone.url)
    expect(phone.locator("dialog")).to_have_count(0)
    code, board = phone.get_by_alt_text("QR code").bounding_box(), grid(phone).bounding_box()
    assert code["y"] >= board["y"] + board["height"]
    assert_accessible(phone)

    laptop.goto(f"{phone.url}.")
    expect_walls(laptop, links(loop[:3]))
    expect(said(phone)).to_have_text("Player 2 has joined.")
    Keyboard(laptop).drag(*loop[2:4])
    expect(phone.get_by_text("Player 2: Wall drawn from row")).to_be_attached()
    expect(phone.locator(".their-cursor.seat-2")).to_be_visible()
    expect(phone.locator(".their-number").last).to_have_text("2")
    Finger(phone).drag(*loop[3:6])
    expect_walls(laptop, links(loop[:6]))

    laptop.keyboard.press("z")
    expect_walls(phone, links(loop[:3]) | links(loop[3:6]))
    expect(button(laptop, "Undo")).to_be_disabled()
    laptop.keyboard.press("y")
    button(laptop, "Clear").click()
    expect(cleared(phone)).to_contain_text("Player 2 cleared the board.")
    expect_walls(phone, set())
    button(phone, "Undo").click()
    expect(said(phone)).to_contain_text("Someone else has changed that")
    reload(laptop)
    button(laptop, "Undo").click()
    expect_walls(phone, links(loop[:6]))
    expect(cleared(phone)).to_be_empty()

    button(laptop, "Coach").click()
    button(laptop, "Nudge").click()
    expect(said(phone)).to_have_text("Player 2 asked the coach for a nudge.")
    button(phone, "Hint 3 left").click()
    expect(button(laptop, "Hint 2 left")).to_be_visible()
    expect(laptop.get_by_text("Where to look")).to_be_visible()
    button(phone, "Undo").click()
    expect_walls(laptop, links(loop[:6]))

    before = stored(laptop)
    Mouse(laptop).drag(*loop[5:], loop[0])
    for page in (phone, laptop):
        expect(finish(page)).to_contain_text("Solved with 1 nudge and 1 hint.")
        expect(finish(page)).to_contain_text("A shared solve sets no record.")
    assert stored(laptop) == before | {"castlewall/intro": ANY}
    for page in (phone, laptop):
        link(page, "Back to Home").click()
        expect(next_card(page)).to_be_visible()
        expect(page.locator(".greeting, .way-back")).to_have_count(0)


@pytest.mark.server_only
def test_a_board_that_another_cleared_is_brought_back_and_is_ones_own_again(phone, host):
    code = share(host, parse("castle/6/6/b220b232g121f142c213c111a20.a242c"))
    phone.set_viewport_size({"width": 320, "height": 568})
    join(phone, host, code)
    first, last, later = [(0, 0), (0, 1)], [(1, 0), (2, 0)], [(3, 0), (3, 1)]
    with Seated(host, code) as bob:
        for cells in (first, last):
            Finger(phone).drag(*cells)
            bob.next("move")
        button(phone, "Coach").tap()
        button(phone, "Nudge").tap()
        expect(phone.get_by_text("Where to look")).to_be_visible()
        bob.move(wall(*first, mark=0), wall(*last, mark=0), kind="clear")
        bob.move(wall(*later))
    for part in (phone.get_by_text("Player 2 cleared the board."), button(phone, "Undo")):
        expect(part).to_be_in_viewport(ratio=1)
    assert not clipped(phone)

    link(phone, "Back to Home").tap()
    link(phone, "Back to the shared board").tap()
    button(cleared(phone), "Bring it back").tap()
    expect_walls(phone, links(first) | links(last) | links(later))
    expect(cleared(phone)).to_be_empty()
    button(phone, "Undo").tap()
    expect_walls(phone, links(first) | links(later))

    button(phone, "Clear").tap()
    phone.wait_for_function("() => !localStorage['castlewall/unsent-moves']")
    button(phone, "More").tap()
    expect(cleared(phone)).to_be_empty()
    button(phone, "Bring back what was cleared").tap()
    expect_walls(phone, links(first) | links(later))
    button(phone, "Undo").tap()
    expect_walls(phone, links(later))


@pytest.mark.server_only
def test_a_verdict_on_the_board_goes_when_another_player_draws(phone, host):
    code = share(host, parse("castle/6/6/b220b232g121f142c213c111a20.a242c"))
    join(phone, host, code)
    Finger(phone).drag((0, 0), (0, 1))
    button(phone, "Coach").tap()
    button(phone, "Am I right so far?").tap()
    verdict = phone.get_by_text("Yes. Everything on the board is right.")
    expect(verdict).to_be_visible()
    with Seated(host, code) as bob:
        bob.move(kind="nudge")
        expect(said(phone)).to_have_text("Player 2 asked the coach for a nudge.")
        expect(verdict).to_be_visible()
        bob.move(wall((1, 0), (1, 1)))
        expect(verdict).to_have_count(0)


@pytest.mark.server_only
def test_moves_made_on_a_hung_line_arrive_once_even_after_a_reload(laptop, host):
    code = share(host, BLANK)
    laptop.add_init_script(WATCH_LINES)
    stop_time(laptop)
    join(laptop, host, code)
    expect(laptop.get_by_text("This link works only on this computer.")).to_be_visible()
    with Seated(host, code) as bob:
        # The server gets this one, and its answer is lost.
        laptop.evaluate("sessionStorage.deaf = true")
        Mouse(laptop).drag((0, 0), (0, 1))
        bob.next("move")
        bob.move(wall((0, 0), (0, 1), mark=0), wall((5, 0), (5, 1)))
        laptop.evaluate("sessionStorage.mute = true")
        Mouse(laptop).drag((2, 0), (2, 2))
        laptop.clock.run_for(8000)
        expect(laptop.locator(".trouble")).to_contain_text("No connection. Play on")
        laptop.clock.run_for(30_000)
        tries = laptop.evaluate("[...lines.slice(1).map(({ at }) => at), performance.now()]")
        assert len(tries) > 6
        assert all(b - a <= 5000 for a, b in pairwise(tries))

        laptop.evaluate("delete sessionStorage.deaf; delete sessionStorage.mute")
        reload(laptop)
        assert bob.next("move")["writes"] == [wall((2, 0), (2, 1)), wall((2, 1), (2, 2))]
        expect_walls(laptop, links([(2, 0), (2, 2)]) | links([(5, 0), (5, 1)]))
        assert bob.move()["seq"] == 5


@pytest.mark.slow
@pytest.mark.server_only
def test_play_goes_on_through_a_restart_of_the_server(phone, laptop, tmp_path):
    with serving(database=tmp_path / "db") as old:
        code = share(old, BLANK)
        for page in (phone, laptop):
            join(page, old, code)
        Mouse(laptop).drag((0, 0), (0, 1))
        expect_walls(phone, links([(0, 0), (0, 1)]))
    expect(phone.locator(".trouble")).to_contain_text("No connection")
    Finger(phone).drag((1, 0), (1, 1))
    Mouse(laptop).drag((2, 0), (2, 1))
    context = laptop.context
    laptop.close()
    with serving(database=tmp_path / "db", port=old.port) as new:
        join(again := context.new_page(), new, code)
        for page in (phone, again):
            expect_walls(page, {((row, 0), (row, 1)) for row in range(3)})
        expect(phone.locator(".trouble")).to_be_empty()


@pytest.mark.slow
@pytest.mark.server_only
def test_a_ninth_player_waits_and_eight_fit_a_small_phone(phone, host):
    code = share(host, BLANK, [wall((0, 0), (0, 1))])
    others = [Seated(host, code) for _ in range(8)]
    phone.set_viewport_size({"width": 320, "height": 568})
    let_in = {"address": "192.0.2.1", "always_open": True, "addresses": []}
    phone.route("**/app/network", lambda route: route.fulfill(json=let_in))
    phone.route("**/app/qr", lambda route: route.abort())
    phone.goto(f"{host.url}/#/together/{code}")
    expect(phone.locator(".trouble")).to_contain_text("This board has 8 players")
    Finger(phone).drag((3, 0), (3, 1))
    assert not clipped(phone)
    others.pop().socket.close()
    expect(phone.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(8)
    expect_walls(phone, links([(0, 0), (0, 1)]))
    others[2].send("cursor", cell=[4, 5])
    expect(phone.locator(".their-number")).to_have_text("3")
    assert not clipped(phone)
    assert_accessible(phone)

    tab_to(phone, button(phone, "Show where player 3 is"))
    phone.keyboard.press("Enter")
    expect(grid(phone)).to_be_focused()
    assert cursor(phone) == (4, 5)
    tab_to(phone, button(phone, "Invite"))
    phone.keyboard.press("Enter")
    picture = dialog(phone).get_by_alt_text("QR code")
    expect(dialog(phone).locator(".qr-code")).to_contain_text("cannot be reached")
    phone.unroute("**/app/qr")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    expect(picture).to_be_visible()
    assert not clipped(phone)
    assert_accessible(phone)
    for other in others:
        other.socket.close()


@pytest.mark.slow
@pytest.mark.server_only
def test_a_ranked_attempt_cannot_be_shared(laptop, site):
    laptop.goto(f"{site}/#/chart/5x5-09")
    button(laptop, "More").click()
    expect(button(laptop, "Print")).to_be_visible()
    expect(button(laptop, "Play together")).to_have_count(0)
    laptop.keyboard.press("Escape")
    button(laptop, "Hint 3 left").click()
    answer_with(laptop, "Use help")
    expect(button(laptop, "Share")).to_be_visible()
    button(laptop, "More").click()
    expect(button(laptop, "Play together")).to_be_visible()


@pytest.mark.server_only
def test_a_link_to_a_shared_daily_board_asks_before_it_costs_the_rank(visitor, host):
    code = share(host, daily_board(today()).puzzle)
    careful, sociable = (visitor("phone", timezone_id="UTC") for _ in range(2))
    for page in (careful, sociable):
        page.goto(f"{host.url}/#/together/{code}")
        expect(page.get_by_text("you can set no record on it")).to_be_visible()
        expect(grid(page)).to_have_count(0)
    assert_accessible(careful)
    careful.get_by_role("link", name="Play it alone first").tap()
    button(sociable, "Join").tap()
    expect(sociable.locator(".company .own")).to_be_visible()
    sociable.goto(f"{host.url}/#/daily")
    for page, rank in ((careful, "Ranked"), (sociable, "Unranked")):
        page.get_by_role("link", name=re.compile("Start the clock|Continue")).tap()
        expect(page.get_by_text(f"Daily · {rank}")).to_be_visible()


def expect_no_offer(page, site, why):
    start_level(page, site)
    button(page, "More").click()
    expect(button(page, "Print")).to_be_visible()
    expect(button(page, "Play together")).to_have_count(0)
    page.goto(f"{site}/#/together/{'a' * 22}")
    expect(page.get_by_text(why)).to_be_visible()


def test_a_link_that_leads_nowhere_says_why(laptop, site, has_server):
    if has_server:
        laptop.goto(f"{site}/#/together/{'a' * 22}")
        expect(laptop.get_by_text("There is no shared board at this link.")).to_be_visible()
    else:
        expect_no_offer(laptop, site, "needs a server")


@pytest.mark.slow
@pytest.mark.server_only
def test_a_host_can_turn_it_off(laptop):
    with serving(rooms=0) as server, Connection(server, "/app/live/together/any") as line:
        assert "turned off" in line.next("refused", final=True)["detail"]
        assert "turned off" in post_board(server, BLANK).json()["detail"]
        expect_no_offer(laptop, server.url, "turned off")
