"""The same few tools on every board, and the ways in which people hold a device."""

from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import (
    answer_with,
    button,
    finish,
    notice,
    open_settings,
    reload,
    remember,
    start_level,
)
from tests.support.hands import (
    Finger,
    Keyboard,
    Mouse,
    Pad,
    Pen,
    cell_words,
    crosses,
    grid,
    links,
    walls,
)

SMALL = "#/board/1/4/5/c223a10.n/"
# A white clue, a black one that wants three links down the right edge, and a grey one.
COLOURS = "#/board/1/4/5/c223a10.g00.f/"
TALL_PHONE = {"viewport": {"width": 390, "height": 720}}
DARK_READER = Path(__file__).parents[3] / "node_modules/darkreader/darkreader.js"
WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
"""


def controls(page):
    return page.locator("main :is(a, button, input):visible")


def test_a_level_on_a_phone_has_ten_controls_at_most(visitor, site):
    phone = visitor("phone", **TALL_PHONE)
    remember(phone, levels={1: True})
    start_level(phone, site, 2)
    assert controls(phone).count() <= 10


@pytest.mark.parametrize(
    "address", ["level/1", SMALL[2:], "chart/4x4-02", "chart/collection-01", "lesson/loose-end"]
)
def test_every_board_has_the_same_tools_and_only_a_small_chart_the_tap_switch(
    laptop, site, address
):
    laptop.goto(f"{site}/#/{address}")
    for name in ("Undo", "Redo", "Clear"):
        expect(button(laptop, name)).to_be_visible()
    tap = laptop.get_by_role("radiogroup", name="Tap")
    expect(tap).to_be_visible(visible=address == "chart/4x4-02")
    laptop.locator("[role=gridcell][aria-label$=empty]").first.click(button="right")
    button(laptop, "More").click()
    expect(button(laptop, "Restart")).to_be_visible()


def test_a_wide_board_has_two_thirds_of_a_phone_beside_the_solvers_tools(visitor, site):
    phone = visitor("phone", **TALL_PHONE)
    remember(phone, settings={"notation": True})
    phone.goto(f"{site}/#/board/1/24/14/10.{'z' * 12}w/")
    expect(button(phone, "Trial")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_role("radiogroup", name="Tap")).to_be_in_viewport(ratio=1)
    expect(button(phone, "Coach")).to_be_in_viewport(ratio=1)
    phone.wait_for_function(
        "() => document.querySelector('.stage').offsetHeight >= innerHeight * 2 / 3"
    )
    # On a taller one the cells grow, and leave no empty bands above and below them.
    phone.set_viewport_size({"width": 390, "height": 844})
    phone.wait_for_function("() => document.querySelector('[role=grid]').offsetHeight >= 14 * 37")


def test_clear_takes_the_selected_cell_or_else_the_board_and_says_which(phone, site):
    remember(phone, settings={"tap": "link"})
    phone.goto(f"{site}/{SMALL}")
    clear, mouse = button(phone, "Clear"), Mouse(phone)
    mouse.drag((4, 0), (4, 3))
    mouse.tap((4, 0))
    expect(clear).to_contain_text("cell")
    expect(clear).to_have_accessible_description("Clear the selected cell")
    clear.tap()
    assert walls(phone) == links([(4, 1), (4, 3)])
    phone.keyboard.press("Escape")
    expect(clear).to_contain_text("all")
    clear.press("Enter")
    assert not walls(phone)
    button(phone, "Undo").tap()
    button(phone, "More").tap()
    button(phone, "Restart").tap()
    answer_with(phone, "Restart")
    assert not walls(phone)


def test_a_loose_end_follows_its_one_way_on_in_the_same_step(phone, site):
    phone.goto(f"{site}/{SMALL}")
    mouse = Mouse(phone)
    mouse.drag((0, 0), (0, 1))
    assert len(walls(phone)) == 1
    button(phone, "Undo").tap()
    open_settings(phone).get_by_role("switch", name="Follow forced wall").check()
    phone.keyboard.press("Escape")
    mouse.drag((0, 0), (0, 1))
    assert walls(phone) == links([(2, 0), (0, 0), (0, 2), (1, 2)])
    mouse.tap((2, 1))
    assert walls(phone) == links([(3, 0), (0, 0), (0, 2), (1, 2)])
    mouse.drag((3, 0), (2, 0))
    assert len(walls(phone)) == 5
    for _ in range(3):
        button(phone, "Undo").tap()
    assert (walls(phone), crosses(phone)) == (set(), set())


def test_the_tools_of_a_sideways_phone_can_stand_on_the_left(sideways, site):
    sideways.goto(f"{site}/{SMALL}")
    open_settings(sideways).get_by_role("switch", name="Left-handed").check()
    sideways.keyboard.press("Escape")
    undo, coach = (button(sideways, name).bounding_box()["x"] for name in ("Undo", "Coach"))
    assert undo < coach < grid(sideways).bounding_box()["x"]
    Mouse(sideways).drag((4, 0), (4, 1))
    assert walls(sideways) == links([(4, 0), (4, 1)])


def test_the_screen_stays_awake_until_a_pause_a_win_or_ten_idle_minutes(phone, site):
    phone.add_init_script(WAKE_LOCKS)
    phone.clock.install()
    solution = start_level(phone, site)["solution"]
    assert phone.evaluate("locks") == 1
    button(phone, "Pause").tap()
    assert phone.evaluate("locks") == 0
    button(phone, "Resume").tap()
    phone.clock.fast_forward("09:00")
    assert phone.evaluate("locks") == 1
    phone.clock.fast_forward("01:10")
    assert phone.evaluate("locks") == 0
    Mouse(phone).drag(*solution[:2])
    assert phone.evaluate("locks") == 1
    Mouse(phone).drag(*solution[1:], solution[0])
    expect(finish(phone)).to_be_visible()
    assert phone.evaluate("locks") == 0


def test_a_palm_between_two_strokes_of_a_pen_leaves_no_cross(phone, site):
    phone.goto(f"{site}/{SMALL}")
    pen, palm = Pen(phone), Finger(phone)
    pen.drag((0, 0), (0, 1))
    [place] = palm.aim((4, 3))
    palm.press({**place, "radiusX": 40, "radiusY": 40})
    palm.lift()
    pen.drag((2, 0), (3, 0))
    assert (len(walls(phone)), crosses(phone)) == (2, set())


def test_every_kind_of_fault_is_named_and_a_red_clue_tells_its_own(phone, site):
    phone.goto(f"{site}/#/board/1/4/5/241b223a10.n/")
    Mouse(phone).build([(3, 0), (3, 1), (4, 1), (4, 0)])
    why = phone.locator(".side .why")
    expect(why).to_contain_text("needs 1 link and has 0")
    expect(why).to_contain_text("The white clue at row 2, column 2 is outside the wall.")
    expect(why).to_contain_text("1 more to mend")
    Mouse(phone).tap((1, 1))
    expect(phone.locator(".ray-caption")).to_have_text(
        "It is outside the wall, and must be inside."
    )


def test_words_that_do_not_fit_show_that_they_scroll(visitor, site):
    phone = visitor("phone", viewport={"width": 320, "height": 480})
    phone.goto(f"{site}/#/board/1/4/5/241b223a10.n/")
    Mouse(phone).build([(3, 0), (3, 1), (4, 1), (4, 0)])
    words = phone.locator(".words")
    expect(words).to_have_attribute("data-more", "")
    words.hover()
    phone.mouse.wheel(0, 500)
    expect(words).not_to_have_attribute("data-more", "")


def test_a_large_board_opens_where_it_was_left_and_is_won_whole(phone, site):
    phone.goto(f"{site}/#/board/1/17/17/{'z' * 10}i10.s/")
    expect(grid(phone)).to_be_focused()
    Keyboard(phone).go_to((16, 16))
    ring = [(14, 13), (14, 15), (16, 15), (16, 13)]
    Mouse(phone).drag(*ring[:3])
    reload(phone)
    assert walls(phone) == links(ring[:3])
    phone.keyboard.press("ArrowLeft")
    assert walls(phone) == links(ring[:3])
    Mouse(phone).drag(*ring[2:], ring[0])
    expect(finish(phone)).to_be_visible()
    assert len(cell_words(phone)) == 17 * 17


def test_a_notice_leaves_the_board_alone_and_a_nudge_its_size(visitor, site):
    phone = visitor("phone", viewport={"width": 360, "height": 560})
    solution = start_level(phone, site)["solution"]
    button(phone, "Coach").tap()
    button(phone, "Nudge").tap()
    sizes = []
    for offer in ("Which technique?", "Show the answer", "Close"):
        expect(button(phone, offer)).to_be_in_viewport(ratio=1)
        sizes.append(phone.locator(".board-host").bounding_box())
        button(phone, offer).press("Enter")
    assert sizes == sizes[:1] * 3
    Mouse(phone).build(solution)
    button(phone, "Hint 3 left").tap()
    box = notice(phone).bounding_box()
    assert box["y"] + box["height"] <= grid(phone).bounding_box()["y"] + 4


def test_a_paused_board_prints_as_the_board(laptop, site):
    laptop.goto(f"{site}/{SMALL}")
    button(laptop, "Pause").click()
    laptop.pdf()
    laptop.emulate_media(media="print")
    expect(laptop.locator(".paper .board-drawing")).to_be_visible()
    expect(button(laptop, "Resume")).to_be_hidden()


def test_a_pad_goes_from_a_sunday_to_the_monday(laptop, site):
    laptop.goto(f"{site}/#/daily")
    button(laptop, "Earlier month").click()
    weeks = laptop.locator(".calendar tbody tr")
    weeks.nth(1).get_by_role("link").last.focus()
    Pad(laptop).press("right")
    expect(weeks.nth(2).get_by_role("link").first).to_be_focused()


def assert_true_colours(page, tmp_path):
    page.screenshot(path=tmp_path / "shot.png")
    shot = Image.open(tmp_path / "shot.png").convert("L")
    middles = Mouse(page).aim((1, 1), (3, 1), (0.36, 3))
    lightness = [shot.getpixel((point["x"], point["y"])) for point in middles]
    assert all(lighter - darker > 60 for lighter, darker in pairwise(lightness))
    corners = [
        value for point in Mouse(page).aim((-0.3, 2.7), (0.3, 3.3)) for value in point.values()
    ]
    assert shot.crop(corners).getextrema()[1] > 180, "the black clue's number can be read"
    page.evaluate("location.hash = '#/level/1'")
    expect(page.get_by_role("heading", name="Courtyard")).to_be_visible()
    tiles = []
    for tile in page.locator(".key i:not(.grey)").all():
        tile.screenshot(path=tmp_path / "key.png")
        tiles.append(Image.open(tmp_path / "key.png").convert("L").crop((4, 4, 14, 14)))
    (inside, _), (_, outside), (digit, ground) = (tile.getextrema() for tile in tiles)
    assert min(inside, ground) > 200 and max(outside, digit) < 100


@pytest.mark.parametrize(
    ("system", "theme"), [("dark", "light"), ("dark", "dark"), ("light", "light")]
)
def test_a_browsers_forced_dark_mode_changes_no_clue(visitor, site, system, theme, tmp_path):
    page = visitor("laptop", color_scheme=system)  # on a light one, no page can refuse it
    remember(page, settings={"theme": theme})
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page.goto(f"{site}/{COLOURS}")
    expect(grid(page)).to_be_visible()
    assert_true_colours(page, tmp_path)


@pytest.mark.skipif(not DARK_READER.exists(), reason="Dark Reader comes with `make lint`")
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_dark_reader_changes_no_clue(visitor, site, theme, tmp_path):
    page = visitor("laptop", color_scheme=theme, bypass_csp=True)
    page.goto(f"{site}/{COLOURS}")
    expect(grid(page)).to_be_visible()
    page.add_script_tag(path=DARK_READER)
    page.evaluate("DarkReader.setFetchMethod(fetch), DarkReader.enable({})")
    page.wait_for_load_state("networkidle")
    assert_true_colours(page, tmp_path)
