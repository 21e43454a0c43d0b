"""Every way in plays, and is won, though the engine never comes."""

from datetime import date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from castlewall import solve, words
from castlewall.charts.daily import daily_board
from castlewall.formats import own_json, puzzlink
from tests.browser.player import button, expect_board, finish, notice
from tests.browser.static.waits import parts_fetched
from tests.support.arrivals import MOST_KB, arrivals, go_on_to_the_board
from tests.support.hands import Mouse, grid, links, walls
from tests.support.hosts import GITHUB_PAGES
from tests.support.languages import english_in, said
from tests.support.poor_line import poor_line
from tests.support.static_site import built, static_site
from tools.site.ready import last_day

pytestmark = pytest.mark.slow


def test_each_arrival_is_won_with_no_engine_and_a_fixed_board_gives_hints(visitor, files):
    for name, (address, puzzle) in arrivals().items():
        page, loop = visitor(), solve(puzzle).solution.cells
        page.route("**/engine/**", lambda _: None)  # it hangs
        page.goto(files.url + address)
        go_on_to_the_board(page, address, puzzlink.url(puzzle))
        expect_board(page, own_json.to_json(puzzle))
        expect(page.get_by_text("one closed wall"), name).to_be_in_viewport(ratio=1)
        if "daily" in address or "chart" in address:
            button(page, "Hint 3 left").click()
            expect(button(page, "Hint 2 left"), name).to_be_visible()
            assert len(walls(page) & links([*loop, loop[0]])) == 1
            button(page, "Undo").click()
        Mouse(page).build(loop)
        expect(finish(page), name).to_be_visible()
        expect(page.locator(".engine-wait")).to_have_count(0)
        expect(notice(page)).to_have_count(0)
        page.context.close()


@pytest.mark.parametrize("code", words.languages())
def test_each_arrival_is_light_in_each_language(visitor, code):
    with static_site(manner=GITHUB_PAGES) as host, poor_line(host) as line:
        for name, (address, puzzle) in arrivals().items():
            page, before = visitor("phone", locale=code), line.sent
            page.route("**/engine/**", lambda _: None)  # or a slow machine would count its start
            page.goto(line.url + address)
            go_on_to_the_board(page, address, puzzlink.url(puzzle))
            expect(grid(page)).to_be_visible()
            assert page.locator("html").get_attribute("lang").startswith(code)
            assert 50_000 < line.sent - before <= 1000 * MOST_KB, name
            page.context.close()
        assert not [path for path in host.asked if ".later." in path]


def test_a_later_page_waits_for_its_sentences_and_asks_again_if_they_did_not_come(visitor, files):
    page = visitor("phone", locale="de")
    page.route("**/de.later.json", lambda route: route.abort())
    page.goto(f"{files.url}/#/guide")
    expect(page.get_by_text(said("de", "Reload the page once it is back."))).to_be_visible()
    page.unroute("**/de.later.json")
    page.goto(f"{files.url}/#/editor")
    expect(page.get_by_label(said("de", "Width"))).to_be_visible()
    assert english_in(page.locator("main").inner_text(), "de") == []


def test_the_verdict_and_the_difficulty_fill_in_and_the_board_stays_put(visitor, files):
    page = visitor("phone")
    page.goto(f"{files.url}/#/board/1/4/8/e10.z/")
    expect(page.locator(".play .eyebrow")).to_have_text("Castle Wall")
    before = grid(page).bounding_box()
    expect(page.locator(".play .eyebrow")).to_have_text("Several answers", timeout=120_000)
    expect(page.get_by_text("Any loop that keeps the rules wins")).to_be_visible()
    assert grid(page).bounding_box() == before
    page.goto(files.url + arrivals()["our link"][0])
    expect(page.get_by_role("button", name="Difficulty")).to_be_in_viewport(ratio=1)


def test_a_phone_that_saves_data_fetches_no_engine_for_a_verdict(frugal, files):
    frugal.goto(f"{files.url}/#/board/1/3/3/10.h/")
    expect(grid(frugal)).to_be_visible()
    frugal.wait_for_timeout(4000)
    assert not parts_fetched(files)
    button(frugal, "Hint 3 left").tap()
    expect(frugal.locator(".play .eyebrow")).to_have_text("No answer", timeout=120_000)


def test_a_year_of_days_is_shipped_and_the_engine_deals_later_ones(frugal, files):
    last = date.fromisoformat(last_day(built()))
    assert last >= date.today() + timedelta(365)
    after = last + timedelta(1)
    frugal.clock.set_fixed_time(datetime(after.year, after.month, after.day, 12))
    frugal.goto(f"{files.url}/#/daily/{last}")
    expect_board(frugal, own_json.to_json(daily_board(last).puzzle))
    assert not parts_fetched(files)
    with frugal.expect_request("**/*wasm.bin"):
        frugal.goto(f"{files.url}/#/daily/{after}/play")
