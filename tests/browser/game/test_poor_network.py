"""Every wait has a limit and a way out, and a network that hangs or lies is told plainly."""

import pytest
from PIL import ImageColor
from playwright.sync_api import expect

from tests.browser.player import button, expect_board, link, notice, open_settings, start_level

SIGN_IN = {"content_type": "text/html", "body": "<h1>Sign in to the hotel's network</h1>"}


def hang(page, pattern="**/*"):
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def let_pass(page, held, seconds):
    """Once a request is hanging."""
    for _ in range(1500):
        if held:
            break
        page.wait_for_timeout(20)
    assert held
    page.clock.fast_forward(seconds * 1000)


@pytest.mark.slow
def test_a_network_that_hangs_is_told_within_seconds(laptop, site, has_server):
    board = start_level(laptop, site)
    hang(laptop)
    button(laptop, "New puzzle").click()
    # The static site tries for a ready board, and then for its engine.
    patience = 15_000 if has_server else 25_000
    expect(notice(laptop)).to_contain_text("cannot be reached", timeout=patience)
    expect(button(laptop, "New puzzle")).not_to_have_attribute("aria-busy", "true")
    expect_board(laptop, board["puzzle"])
    laptop.goto(f"{site}/#/daily")
    expect(laptop.locator("main")).to_contain_text("cannot be reached", timeout=15_000)


@pytest.mark.slow
def test_a_page_comes_by_itself_once_a_line_that_hung_is_back(laptop, site):
    laptop.goto(f"{site}/")
    expect(link(laptop, "Play Courtyard")).to_be_visible()
    hang(laptop)
    link(laptop, "Learn").click()
    expect(laptop.get_by_role("heading", name="No connection")).to_be_visible()
    laptop.unroute("**/*")  # which lets them go
    expect(laptop.locator(".lessons a").first).to_be_visible()


@pytest.mark.server_only
def test_a_request_that_is_lost_on_a_good_line_ends_too(laptop, site):
    laptop.clock.install()
    laptop.goto(f"{site}/")
    name = open_settings(laptop).get_by_role("textbox")
    held = hang(laptop, "**/app/name")
    name.fill("Ada")
    name.press("Enter")
    let_pass(laptop, held, 21)
    expect(notice(laptop)).to_contain_text("The answer did not come in time.")


def test_a_sign_in_page_is_named(laptop, site):
    board = start_level(laptop, site)
    laptop.route("**/*", lambda route: route.fulfill(**SIGN_IN))
    button(laptop, "New puzzle").click()
    expect(notice(laptop)).to_contain_text("sign in")
    expect_board(laptop, board["puzzle"])
    laptop.goto(f"{site}/#/guide")
    expect(laptop.locator("main")).to_contain_text("sign in")


def test_a_slow_page_says_so_on_a_card_and_can_be_given_up(phone, site):
    phone.goto(f"{site}/")
    expect(link(phone, "Play Courtyard")).to_be_visible()
    hang(phone, "**/levels/level.js")
    link(phone, "Play Courtyard").tap()
    card = phone.get_by_role("status").filter(has_text="Loading…")
    backing = card.evaluate("(card) => getComputedStyle(card).backgroundColor")
    assert len(ImageColor.getrgb(backing)) == 3  # opaque
    button(card, "Cancel").tap()
    expect(phone.locator("main:not([inert])")).to_contain_text("Play Courtyard")
    expect(card).to_have_count(0)


def test_a_first_visit_that_stalls_is_not_left_blank(phone, site):
    phone.clock.install()
    held = hang(phone, "**/first-board.js")
    phone.goto(f"{site}/", wait_until="domcontentloaded")
    let_pass(phone, held, 9)
    expect(phone.locator("main")).to_contain_text("slow to load")
    held[0].continue_()
    expect(link(phone, "Play Courtyard")).to_be_visible()


def test_a_button_that_waits_shows_it_with_reduced_motion_too(phone, site):
    start_level(phone, site)
    hang(phone, "**/share/dialog.js")
    button(phone, "Share").tap()
    expect(button(phone, "Share").locator(".icon")).to_have_css("opacity", "0.4")


def test_a_dialog_that_was_slow_to_come_does_not_open_over_the_next_page(laptop, site):
    start_level(laptop, site)
    held = hang(laptop, "**/shell/dialog.js")
    with laptop.expect_request("**/shell/dialog.js"):
        button(laptop, "More").click()
    link(laptop, "Home").click()
    expect(link(laptop, "Play Courtyard")).to_be_visible()
    held[0].continue_()
    open_settings(laptop)  # which needs the same script
    expect(laptop.locator("dialog")).to_have_count(1)


def test_words_are_shown_while_the_first_script_or_a_part_of_a_page_comes(phone, site):
    held = hang(phone, "**/main.js")
    phone.goto(f"{site}/", wait_until="commit")
    expect(phone.get_by_role("status")).to_have_css("opacity", "1")
    held.pop().continue_()
    phone.unroute("**/main.js")
    start_level(phone, site)
    held = hang(phone, "**/coach/*.js")
    button(phone, "Coach").tap()
    words = phone.get_by_role("status").filter(has_text="Loading…")
    expect(words).to_be_in_viewport(ratio=1)
    phone.unroute("**/coach/*.js")  # which lets them go
    expect(button(phone, "Nudge")).to_be_visible()
    expect(words).to_have_count(0)


def test_a_page_that_waits_for_the_engine_shows_one_card_and_cancel_leads_back(phone, site):
    phone.goto(f"{site}/#/lessons")
    expect(phone.locator(".lessons a").first).to_be_visible()
    before = phone.url
    phone.route("**/app/drill", lambda route: None)
    phone.route("**/*-wasm.bin", lambda route: None)
    phone.goto(f"{site}/#/lesson/loose-end/drill")
    expect(phone.get_by_role("dialog")).to_contain_text("1 s so far")
    expect(phone.get_by_text("Loading…")).to_be_hidden()
    button(phone, "Cancel").tap()
    expect(phone.locator("main:not([inert]) .lessons a").first).to_be_visible()
    assert phone.url == before
