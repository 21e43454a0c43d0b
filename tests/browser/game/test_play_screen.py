import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    answer_with,
    button,
    finish,
    open_settings,
    reload,
    remember,
    start_level,
)
from tests.support.hands import Keyboard, Mouse, cell_words, crosses, grid, links, walls

RING = [(0, 0), (0, 2), (2, 2), (2, 0)]
# A white clue inside the ring, and a black one that wants three links down the right edge.
SMALL = "#/board/1/4/5/c223a10.n/"


def test_three_hints_each_mend_one_link_and_none_comes_back(laptop, site):
    solution = start_level(laptop, site)["solution"]
    answer, mouse, said = links(solution, closed=True), Mouse(laptop), laptop.get_by_role("status")
    mouse.drag(*solution[:3])
    button(laptop, "Hint 3 left").click()
    expect(said.locator("p")).to_have_text("Drew a link. 2 hints left.")
    (added,) = walls(laptop) - links(solution[:3])
    assert added in answer
    assert set(added) & {tuple(cell) for cell in solution[:3]}

    button(laptop, "Undo").click()
    assert walls(laptop) == links(solution[:3])
    button(laptop, "Clear").click()
    mouse.build(solution)
    button(laptop, "Hint 2 left").click()
    expect(laptop.get_by_role("alert")).to_contain_text("nothing to mend")
    button(laptop, "Replay").click()
    reload(laptop)
    for left in (1, 0):
        laptop.keyboard.press("?")
        expect(button(laptop, f"Hint {left} left")).to_be_visible()
    laptop.keyboard.press("?")
    expect(said).to_have_text("All three hints for this board are used.")
    assert len(walls(laptop)) == 2


def test_a_hint_rubs_out_wrong_wall_and_lifts_a_wrong_cross(laptop, site):
    laptop.goto(f"{site}/#/board/1/5/3/d232a10.b20.d232/")  # its one answer is RING
    mouse, said = Mouse(laptop), laptop.get_by_role("status")
    mouse.drag((0, 0), (0, 1))
    mouse.drag((0, 3), (1, 3))
    mouse.tap((0, 2))
    laptop.keyboard.press("?")
    expect(said).to_contain_text("Rubbed out a wrong link")
    assert walls(laptop) == links([(0, 0), (0, 1)])
    laptop.keyboard.press("?")
    expect(said).to_contain_text("Lifted a wrong cross")
    assert (walls(laptop), crosses(laptop)) == (links([(0, 0), (0, 2)]), set())


def test_a_closed_wall_that_does_not_win_says_why_beside_the_board(phone, site):
    phone.goto(f"{site}/{SMALL}")
    mouse, why = Mouse(phone), phone.locator(".side .why")
    mouse.build(RING)
    before = grid(phone).bounding_box()
    expect(why).to_have_text("The clue at row 1, column 4 needs 3 links and has 0.")
    expect(why).to_be_in_viewport(ratio=1)
    mouse.drag((4, 0), (4, 1))
    expect(why).to_contain_text("stray pieces")
    button(phone, "Clear").tap()
    expect(why).to_be_empty()
    mouse.build([(3, 0), (3, 1), (4, 1), (4, 0)])
    expect(why).to_contain_text("The white clue at row 2, column 2 is outside the wall.")
    assert grid(phone).bounding_box() == before


def test_clearing_is_one_step_of_undo_and_restart_asks_first(laptop, site):
    laptop.clock.install()
    laptop.goto(f"{site}/{SMALL}")
    for idle in ("Undo", "Redo", "Clear"):
        expect(button(laptop, idle)).to_be_disabled()
    Mouse(laptop).build(RING)
    laptop.clock.run_for("02:00")
    button(laptop, "Clear").click()
    assert not walls(laptop)
    assert laptop.get_by_role("timer").inner_text().startswith("2:")
    button(laptop, "Undo").click()
    assert len(walls(laptop)) == 8
    laptop.keyboard.press("r")
    answer_with(laptop, "Cancel")
    assert len(walls(laptop)) == 8
    laptop.keyboard.press("r")
    answer_with(laptop, "Restart")
    expect(button(laptop, "Clear")).to_be_disabled()
    button(laptop, "Undo").click()
    button(laptop, "Redo").click()
    assert not walls(laptop)


def test_every_letter_follows_the_layout(laptop, site):
    start_level(laptop, site)
    keys = Keyboard(laptop)
    keys.press_on_layout("?", "KeyW", ctrl=True, alt=True)  # AltGr, as in Brazil
    expect(button(laptop, "Hint 2 left")).to_be_visible()
    [(cell, _)] = walls(laptop)
    keys.go_to(cell)
    keys.press_on_layout("x", "KeyB")  # Dvorak, from here on
    keys.press("z")
    assert not crosses(laptop)
    keys.press_on_layout("y", "KeyT")
    assert crosses(laptop) == {cell}
    keys.press_on_layout("r", "KeyO")
    expect(laptop.get_by_role("dialog", name="Restart?")).to_be_visible()


def test_a_tap_crosses_until_the_settings_say_otherwise(phone, site):
    phone.goto(f"{site}/{SMALL}")
    Mouse(phone).tap((4, 0))
    assert crosses(phone) == {(4, 0)}
    expect(phone.get_by_role("radiogroup", name="Tap")).to_be_hidden()
    open_settings(phone).get_by_role("radio", name="Link").tap()
    reload(phone)
    Mouse(phone).tap((3, 1), (3, 2))
    assert (walls(phone), crosses(phone)) == (links([(3, 1), (3, 2)]), {(4, 0)})


def test_the_solvers_tools_are_hidden_until_asked_for(laptop, site):
    laptop.goto(f"{site}/{SMALL}")
    mouse, tool = Mouse(laptop), laptop.get_by_role("radiogroup", name="Draw")
    mouse.drag((0, 0), (0, 1))
    expect(tool).to_be_hidden()
    open_settings(laptop).get_by_role("switch", name="Solver’s tools").check()
    laptop.keyboard.press("Escape")

    for verdict, kept in (("Drop", 1), ("Keep", 3)):
        button(laptop, "Trial").click()
        mouse.drag((2, 0), (4, 0))
        button(laptop, verdict).click()
        assert len(walls(laptop)) == kept
    tool.get_by_role("radio", name="Gap").check()
    mouse.drag((4, 1), (4, 2))
    assert walls(laptop, "no wall") == links([(4, 1), (4, 2)])
    tool.get_by_role("radio", name="Corner").check()
    mouse.tap((2.5, 1.5))
    assert cell_words(laptop)[3, 2] == "top left corner inside"

    open_settings(laptop).get_by_role("switch", name="Solver’s tools").uncheck()
    laptop.keyboard.press("Escape")
    mouse.drag((3, 3), (4, 3))
    assert len(walls(laptop)) == 4


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["phone", "sideways", "laptop"])
def test_the_largest_level_and_its_buttons_fit_without_scrolling(visitor, site, screen):
    page = visitor(screen)
    remember(page, levels={7: True}, settings={"notation": True})
    solution = start_level(page, site, 8)["solution"]
    board, view = grid(page).bounding_box(), page.viewport_size
    assert len(cell_words(page)) == 100
    assert board["width"] >= (0.93 if screen != "laptop" else 0.8) * min(view.values())

    def assert_all_in_view():
        controls = page.locator(".play :is(.button, input):visible")
        boxes = controls.evaluate_all("(all) => all.map((each) => each.getBoundingClientRect())")
        assert len(boxes) >= 10
        for box in boxes:
            assert min(box["width"], box["height"]) >= 44
            assert 0 <= box["top"] < box["bottom"] <= view["height"]
            assert 0 <= box["left"] < box["right"] <= view["width"]
            assert screen == "phone" or box["left"] >= board["x"] + board["width"]
        scrolling = """() => [document.documentElement, ...document.querySelectorAll(".side > *")]
          .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
          .map((box) => box.className)"""
        assert page.evaluate(scrolling) == []

    button(page, "Trial").click()
    assert_all_in_view()
    Mouse(page).build(solution)
    expect(finish(page)).to_be_visible()
    assert_all_in_view()
    assert grid(page).bounding_box() == board
