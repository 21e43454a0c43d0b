"""Someone who has never won is told what the game is, wherever they arrive."""

import pytest
from playwright.sync_api import expect

from castlewall import generate
from castlewall.charts.collection import collection
from castlewall.formats import own_link
from tests.browser.axe import assert_accessible
from tests.browser.player import button, finish, link, remember, start_level, stop_time
from tests.support.contests import COURT, Visitor
from tests.support.hands import Finger, Mouse, grid, walls
from tests.support.live import share

WELL = "#/board/1/3/3/d10.d/"
RING = [(0, 0), (0, 2), (2, 2), (2, 0), (0, 0)]
INTRODUCTION = [
    RING,
    [(0, 0), (0, 2), (1, 2), (1, 4), (3, 4), (3, 0), (0, 0)],
    [(0, 0), (0, 3), (2, 3), (2, 0), (0, 0)],
]


def welcome(page):
    return page.locator(".greeting")


def key(page):
    return page.locator(".key li")


def test_a_friends_link_welcomes_waits_and_leads_through_the_introduction_and_back(phone, site):
    stop_time(phone)
    phone.goto(f"{site}/{WELL}?title=A%20%26%20B")
    for words in ("Castle Wall", "one closed wall", "Drag from cell to cell"):
        expect(welcome(phone).get_by_text(words)).to_be_in_viewport(ratio=1)
    expect(key(phone)).to_have_text(["inside"])
    phone.clock.run_for(3000)
    expect(phone.get_by_role("timer")).to_have_text("0:00")
    Finger(phone).drag(*RING[:2])
    phone.clock.run_for(2100)
    expect(phone.get_by_role("timer")).to_have_text("0:02")

    link(phone, "Learn in a minute").tap()
    for number, loop in enumerate(INTRODUCTION, 1):
        expect(phone.get_by_text(f"{number} of 3")).to_be_visible()
        phone.clock.run_for(1000)
        Mouse(phone).drag(*loop)
        link(finish(phone), "Next" if number < 3 else "Back to your board").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("A & B")
    assert len(walls(phone)) == 2
    expect(welcome(phone)).to_have_count(0)
    expect(key(phone)).to_have_text(["inside"])


@pytest.mark.slow
def test_the_clock_waits_on_a_past_day_but_not_on_a_chart_or_for_a_player(visitor, site):
    for address, records, time in (
        ("daily/2026-01-05", {}, "0:00"),
        ("level/1", {}, "0:00"),
        ("chart/4x4-01", {}, "0:02"),
        (WELL[2:], {"levels": {1: True}}, "0:02"),
    ):
        page = visitor()
        remember(page, **records)
        stop_time(page)
        page.goto(f"{site}/#/{address}")
        expect(grid(page)).to_be_visible()
        page.clock.run_for(2400)
        expect(page.get_by_role("timer"), address).to_have_text(time)


@pytest.mark.slow
def test_the_key_goes_once_the_game_is_known_and_grey_once_it_has_been_met(visitor, site):
    learner, knowing = visitor("phone"), visitor("phone")
    for page, levels in ((learner, "1"), (knowing, "12345")):
        remember(page, levels=dict.fromkeys(levels, True))
        page.goto(f"{site}/#/board/1/4/3/c232a10.a00.d/")
    expect(key(learner)).to_have_text(
        ["inside", "outside", "either side", "2→2 cell-to-cell links that way"]
    )
    expect(key(knowing)).to_have_text(["either side"])
    Mouse(knowing).drag(*RING)
    button(knowing, "Replay").click()
    expect(key(knowing)).to_have_count(0)
    start_level(knowing, site)
    expect(knowing.locator(".key, .greeting")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "de", "ja"])
def test_the_welcome_is_whole_and_covers_nothing_on_any_phone(visitor, site, language):
    page = visitor("phone", locale=language)
    boards = ("level/1", "chart/5x5-01", "daily/2026-01-01", "board/1/17/17/zzzzzzzzzzi10.20.r/")
    for address in boards:
        page.goto("about:blank")
        page.goto(f"{site}/#/{address}")
        for width, height in (320, 568), (360, 640), (390, 720), (740, 360):
            page.set_viewport_size({"width": width, "height": height})
            for part in (welcome(page), grid(page), page.locator(".tools")):
                expect(part, f"{address} at {width}").to_be_in_viewport(ratio=0.99)
            page.wait_for_function(
                """() => {
                  const box = (name) => document.querySelector(name).getBoundingClientRect();
                  const [board, card] = [box(".stage"), box(".greeting")];
                  return (card.top >= board.bottom || card.left >= board.right)
                    && card.bottom <= box(".tools").top;
                }"""
            )
    assert_accessible(page)


@pytest.mark.slow
def test_a_mistake_is_told_in_the_welcomes_place_and_the_board_stays_put(visitor, site):
    page = visitor("phone", viewport={"width": 320, "height": 568})
    page.goto(f"{site}/#/board/1/4/5/e10.n/")
    expect(page.get_by_text("Several answers", exact=True)).to_be_visible()
    before = grid(page).bounding_box()
    Finger(page).drag((3, 0), (3, 1), (4, 1), (4, 0), (3, 0))
    expect(page.locator(".why")).to_be_in_viewport(ratio=1)
    expect(welcome(page)).to_be_hidden()
    assert grid(page).bounding_box() == before


@pytest.mark.slow
@pytest.mark.parametrize("levels", ["", "1", "12345"])
def test_the_difficulty_is_whole_on_tall_and_large_boards(visitor, site, levels):
    page = visitor("phone", viewport={"width": 390, "height": 720})
    remember(page, levels=dict.fromkeys(levels, True))
    large = next(chart.puzzle for chart in collection() if chart.puzzle.width == 17)
    for puzzle in (generate(size=(6, 8), tier="direct", seed=1).puzzle, large):
        page.goto("about:blank")
        page.goto(own_link.url(puzzle, site))
        expect(page.get_by_role("button", name="Difficulty")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
@pytest.mark.server_only
def test_a_shared_board_and_a_waiting_room_welcome_and_the_introduction_leads_back(phone, host):
    with Visitor(host) as teacher:
        rooms = f"together/{share(host, COURT)}", f"contest/{teacher.hosting().code}"
    for room in rooms:
        phone.goto(f"{host.url}/#/{room}")
        expect(welcome(phone).get_by_text("one closed wall")).to_be_in_viewport(ratio=1)
        link(phone, "Learn in a minute").tap()
        expect(phone.get_by_text("1 of 3")).to_be_visible()
        phone.keyboard.press("Escape")
        expect(phone).to_have_url(f"{host.url}/#/{room}")
        expect(welcome(phone)).to_be_visible()
