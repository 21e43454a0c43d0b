"""Share's snippet, pasted into a long page of another origin.

That page differs only in its port, so the browser would give a frame the game's cookie and storage.
"""

from contextlib import ExitStack
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from castlewall.charts.daily import daily_board
from castlewall.formats.own_json import to_json
from tests.browser.axe import assert_accessible
from tests.browser.player import button, expect_board, finish, link, remember, stored, tab_to
from tests.support.hands import grid, walls
from tests.support.static_site import static_site

PACK = (Path(__file__).parents[2] / "released" / "pack-link-1.txt").read_text("utf-8").strip()
PACK_HASH = PACK[PACK.index("#") :]
WELL = "#/board/1/3/3/d10.d/?title=%22%3E%3Cb%3EWell"
RING = [(0, 0), (0, 2), (2, 2), (2, 0), (0, 0)]
DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  const get = () => { throw new DOMException("Access is denied.", "SecurityError"); };
  if (top !== self) Object.defineProperty(window, name, { get, configurable: true });
}"""
OVERFLOWING = """() => [...document.querySelectorAll(".stage, .tools .button, .full-game, h1")]
  .map((each) => each.getBoundingClientRect())
  .filter((box) => box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight)"""


@pytest.fixture
def blog():
    """Shows a page with this HTML in it, and gives its frame."""
    with ExitStack() as hosts:

        def show(page, html):
            head = '<!doctype html><meta name="viewport" content="width=device-width">'
            text = (
                f'{head}<link rel="icon" href="data:,"><p>Hello</p>{html}<p style="height:300vh">'
            )
            page.goto(f"{hosts.enter_context(static_site({'index.html': text.encode()})).url}/")
            return page.locator("iframe").element_handle().content_frame()

        yield show


def snippet(page, address):
    page.goto(address)
    button(page, "Share").click()
    page.get_by_text("Embed in a web page").click()
    return page.get_by_role("textbox", name="HTML for your page").input_value()


def middle(frame, cell):
    box = frame.get_by_role(
        "gridcell", name=f"row {cell[0] + 1}, column {cell[1] + 1}:"
    ).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, frame, cells):
    page.mouse.move(*middle(frame, cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*middle(frame, cell))
    page.mouse.up()


def swipe(page, start, end):
    devtools = page.context.new_cdp_session(page)
    for step in range(7):
        x, y = (a + (b - a) * step / 6 for a, b in zip(start, end, strict=True))
        event = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        devtools.send("Input.dispatchTouchEvent", event)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_an_embedded_board_fits_plays_and_reaches_nothing_of_the_player(laptop, site, blog):
    remember(laptop, settings={"tap": "link", "name": "Ann"})
    html = snippet(laptop, f"{site}/{WELL}")
    laptop.context.add_cookies([{"name": "who", "value": "Ann", "url": f"{site}/"}])
    posted, game = [], laptop.context.new_page()
    laptop.on("request", lambda request: request.method == "POST" and posted.append(request))
    laptop.goto("about:blank")
    game.goto(f"{site}/#/open")
    before = stored(game)
    posted.clear()

    frame = blog(laptop, html)
    expect(frame.get_by_role("heading", level=1)).to_have_text('"><b>Well')
    expect(laptop.locator("iframe")).to_have_attribute("title", 'Castle Wall: "><b>Well')
    expect(laptop.locator("iframe")).not_to_be_focused()
    expect(frame.get_by_role("radio", name="Cross", include_hidden=True)).to_be_checked()
    expect(link(frame, "Play on Castle Wall")).to_have_attribute("href", f"{site}/{WELL}")
    expect(button(frame, "More")).to_have_count(0)
    for width, height in (280, 280), (400, 300), (300, 500), (700, 320), (1100, 700), (480, 640):
        laptop.locator("iframe").evaluate(
            "(f, s) => Object.assign(f, s)", {"width": width, "height": height}
        )
        frame.wait_for_function(f"() => innerWidth === {width} && !({OVERFLOWING})().length")
        frame.wait_for_function("() => document.querySelector('.stage').clientWidth > 120")
    button(frame, "Hint 3 left").click()
    expect(button(frame, "Hint 2 left")).to_be_visible()
    button(frame, "Undo").click()
    drag(laptop, frame, RING)
    expect(finish(frame)).to_contain_text("with 1 hint")
    expect(link(finish(frame), "Review")).to_have_count(0)  # The full game lacks this solve.
    laptop.reload()
    expect(finish(laptop.frame_locator("iframe"))).to_be_visible()
    assert stored(game) == before
    assert not [request for request in posted if "cookie" in request.all_headers()]


def test_an_embedded_pack_needs_no_storage_and_lets_a_finger_scroll(phone, site, blog):
    phone.add_init_script(DENY_STORAGE)
    frame = blog(phone, snippet(phone, f"{site}/{PACK_HASH}"))
    expect(frame.locator(".eyebrow")).to_have_text("1 of 3 · Douves · by Zoë")
    swipe(phone, middle(frame, (2, 0)), middle(frame, (1, 0)))
    phone.wait_for_function("() => scrollY > 20")
    assert not walls(frame)
    phone.wait_for_function(
        "() => { const was = scrollY; scrollTo(0, 0); return !was; }", polling=200
    )
    frame.get_by_text("Tap to play").tap()
    expect(frame.get_by_text("Tap to play")).to_be_hidden()
    swipe(phone, middle(frame, (2, 0)), middle(frame, (0, 0)))
    expect(button(frame, "Undo")).to_be_enabled()
    assert (len(walls(frame)), phone.evaluate("scrollY")) == (2, 0)

    tab_to(phone, button(frame, "Following board"))
    phone.keyboard.press("Enter")
    expect(frame.get_by_role("heading", level=1)).to_have_text("Château")
    phone.keyboard.press("Shift+Tab")
    phone.keyboard.press("Enter")
    expect(frame.get_by_role("heading", level=1)).to_have_text("Well")
    assert len(walls(frame)) == 2
    expect(frame.locator(".notice")).to_have_count(0)


def test_the_wheel_passes_over_a_clipped_board_and_no_other_page_starts_in_a_frame(
    laptop, site, has_server, blog
):
    frame = blog(
        laptop,
        f'<iframe src="{site}/embed.html#/board/1/30/3/d10.zzzg/" width=400 height=600></iframe>',
    )
    expect(button(frame, "Whole board")).to_be_visible()
    laptop.mouse.move(*middle(frame, (1, 1)))
    laptop.mouse.wheel(0, 200)
    laptop.wait_for_function("() => scrollY > 100")

    frame = blog(laptop, f'<iframe src="{site}/"></iframe>')
    if has_server:
        assert frame.url.startswith("chrome-error:")
    else:
        expect(frame.locator("body")).to_have_text(
            "The full game opens in a tab of its own.Play on Castle Wall"
        )

    laptop.goto(f"{site}/embed.html{PACK_HASH}")
    expect(grid(laptop)).to_be_visible()
    assert_accessible(laptop)
    laptop.goto(f"{site}/embed.html{PACK_HASH[:-30]}")
    expect(laptop.get_by_role("status")).to_contain_text("cut short")


@pytest.mark.slow
def test_a_win_offers_a_fresh_board_and_a_swipe_then_scrolls_the_page(phone, site, blog):
    frame = blog(phone, f'<iframe src="{site}/embed.html{WELL}" width=280 height=280></iframe>')
    expect(frame.get_by_text("one closed wall")).to_be_in_viewport(ratio=1)
    frame.get_by_text("Tap to play").tap()
    for start, end in pairwise(RING):
        swipe(phone, middle(frame, start), middle(frame, end))
    fresh = link(finish(frame), "Play a fresh board")
    for part in (finish(frame).get_by_role("heading"), fresh, grid(frame)):
        expect(part).to_be_in_viewport(ratio=1)
    with phone.context.expect_page() as opened:
        fresh.tap()
    expect(grid(opened.value)).to_be_visible()
    assert "embed" not in opened.value.url
    opened.value.close()

    swipe(phone, middle(frame, (2, 0)), middle(frame, (0, 0)))
    phone.wait_for_function("() => scrollY > 20")
    assert len(walls(frame)) == 8


@pytest.mark.slow
def test_the_smallest_frame_has_room_for_a_wide_board_and_all_its_buttons(visitor, site):
    page = visitor(viewport={"width": 280, "height": 280})
    page.goto(f"{site}/embed.html#/board/1/16/11/q10.a220z20.zzzzy/")
    expect(page.get_by_role("gridcell", name="row 5, column 7:")).to_be_in_viewport(ratio=1)
    expect(link(page, "Learn in a minute")).to_be_in_viewport(ratio=1)
    for control in page.get_by_role("button").all():
        expect(control).to_be_in_viewport(ratio=1)
    assert_accessible(page)


@pytest.mark.slow
def test_todays_board_is_embedded_and_its_introduction_leads_to_the_daily_page(laptop, site):
    laptop.goto(f"{site}/embed.html#/daily")
    expect_board(laptop, to_json(daily_board(date.today()).puzzle))
    expect(link(laptop, "Play on Castle Wall")).to_have_attribute("href", f"{site}/#/daily")
    with laptop.context.expect_page() as opened:
        link(laptop, "Learn in a minute").click()
    link(opened.value, "Skip").click()
    expect(link(opened.value, "Start the clock")).to_be_visible()
