"""Large boards: clipping, panning, zooming and the overview."""

import pytest
from playwright.sync_api import expect

from tests.browser.board.table import blank
from tests.support.hands import links


def view(table):
    """The first and the last cell in view."""
    words = table.words
    return min(words), max(words)


def button(table, name):
    return table.page.get_by_role("button", name=name)


def cell_size(table):
    a, b = table.mouse.aim((0, 0), (0, 1))
    return b["x"] - a["x"]


@pytest.mark.parametrize("screen", ["phone", "sideways", "laptop"])
def test_a_ten_by_ten_is_whole_and_fills_its_place(table_on, screen):
    table = table_on(screen).deal(blank(10, 10))
    host = table.page.locator("#host").bounding_box()
    assert view(table) == ((0, 0), (9, 9))
    assert 0.95 < 10 * cell_size(table) / min(host["width"], host["height"]) <= 1
    expect(button(table, "Whole board")).to_be_hidden()


def test_a_large_board_is_clipped_and_its_buttons_pan_to_each_edge(table):
    table.deal(blank(13, 25))
    first, last = view(table)
    assert cell_size(table) == pytest.approx(28, abs=0.1)
    assert first == (0, 0) and last[0] < 24 and last[1] < 12
    for name in ("Pan right", "Pan down"):
        button(table, name).tap()
        expect(button(table, name)).to_be_disabled()
    assert view(table)[1] == (24, 12)
    table.finger.drag((24, 9), (24, 12))
    assert table.walls == links([(24, 9), (24, 12)])
    for name in ("Pan left", "Pan up"):
        button(table, name).tap()
    assert view(table) == (first, last)


def test_the_view_follows_the_cursor_and_the_wheel(table):
    table.deal(blank(17, 40)).keys.go_to((0, 13))
    assert view(table)[1][1] == 13
    table.page.mouse.move(180, 300)
    table.page.mouse.wheel(0, 3 * 28)
    expect(table.page.get_by_role("row").first).to_have_attribute("aria-rowindex", "4")


def test_a_caption_goes_when_its_clue_is_panned_out_of_view(table):
    table.deal(blank(30, 30).replace(".  ", "B2v", 1)).finger.tap((0, 0))
    expect(table.page.locator(".ray-caption")).to_be_visible()
    button(table, "Pan right").tap()
    expect(table.page.locator(".ray-caption")).to_be_hidden()


def test_the_overview_is_read_only_and_a_tap_in_it_goes_there(table):
    table.deal(blank(30, 30).replace(".", "B", 1)[:-1] + "W")
    assert table.count(".clues > g") == 1
    button(table, "Whole board").tap()
    assert table.count(".clues > g") == 2
    table.keys.press("x", "Escape")
    assert (table.count(".window"), table.passed_on[-1:]) == (0, ["x"])
    button(table, "Whole board").tap()
    table.finger.press({"x": 100, "y": 200})
    table.finger.move({"x": 250, "y": 200})
    table.finger.lift()
    assert (table.count(".window"), table.steps) == (1, 0)
    table.pad("b")
    assert table.count(".window") == 0
    button(table, "Whole board").tap()
    stage = table.page.locator(".stage")
    stage.tap(position={"x": 330, "y": 330})
    expect(table.page.get_by_role("gridcell", name="row 30, column 30")).to_be_visible()
    assert table.steps == 0


def test_a_second_finger_cancels_the_stroke_and_zooms(table):
    table.deal(blank(10, 10))
    size = cell_size(table)
    start, middle, second, spread = table.finger.aim((4, 1), (4, 4), (4, 6), (4, 8))
    table.finger.press(start)
    table.finger.move(middle)
    table.finger.press(second, 1)
    table.finger.move(spread, 1)
    table.finger.lift(1)
    table.finger.lift()
    assert cell_size(table) == pytest.approx(2 * size, rel=0.02)
    assert (table.ask("board.timeline.steps"), table.count(".wall-top path")) == ([], 0)


def test_a_button_zooms_in(table):
    table.deal(blank(17, 17))
    size = cell_size(table)
    button(table, "Zoom").tap()
    assert cell_size(table) == pytest.approx(1.5 * size, abs=0.1)


def test_ctrl_and_the_wheel_or_plus_and_minus_zoom_and_0_zooms_back(table):
    table.deal(blank(10, 10))
    resting = cell_size(table)
    table.keys.press("+", "+")
    twice = cell_size(table)
    table.keys.press("-")
    assert resting < cell_size(table) < twice
    table.keys.press("0")
    assert cell_size(table) == pytest.approx(resting, abs=0.1)
    table.page.mouse.move(180, 200)
    table.page.keyboard.down("Control")
    table.page.mouse.wheel(0, -100)
    table.page.keyboard.up("Control")
    expect(button(table, "Fit")).to_be_visible()
    assert cell_size(table) > resting


def test_two_fingers_pan(table):
    table.deal(blank(17, 40)).finger.pinch([(10, 5), (14, 5)], [(7, 1), (11, 1)])
    assert view(table)[0] == (3, 4)


@pytest.mark.parametrize("lifted", [0, 1])
def test_lifting_one_of_two_fingers_neither_draws_nor_moves_and_fit_goes_back(table, lifted):
    table.deal(blank(17, 17))
    resting = cell_size(table)
    a, b, spread, away = table.finger.aim((5, 3), (5, 6), (5, 9), (12, 1))
    table.finger.press(a)
    table.finger.press(b, 1)
    table.finger.move(spread, 1)
    table.finger.lift(lifted)
    zoomed = view(table)
    table.finger.move(away, 1 - lifted)
    table.finger.lift(1 - lifted)
    assert (view(table), table.steps) == (zoomed, 0)
    assert cell_size(table) > 1.5 * resting
    button(table, "Fit").tap()
    assert cell_size(table) == pytest.approx(resting, abs=0.1)


def test_fitting_by_keyboard_hands_the_focus_back_to_the_cells(table):
    table.deal(blank(8, 8)).keys.press("+")
    button(table, "Fit").press("Enter")
    assert view(table) == ((0, 0), (7, 7))
    expect(table.page.get_by_role("grid")).to_be_focused()


def test_the_largest_board_can_be_drawn_on_in_its_far_corner(table):
    table.deal(blank(100, 100)).ask("board.moveCursor([99, 99])")
    table.finger.drag((99, 99), (99, 97), (97, 97), (97, 99), (99, 99))
    assert table.won
    assert table.ask("isTimeline(puzzle, board.timeline)")


def test_a_drag_at_the_edge_pans_the_board_and_draws_on(table, hand):
    table.deal(blank(14, 14))
    last = view(table)[1][1]
    with hand.dragging((3, last - 1), (3, last + 0.7)):
        expect(button(table, "Pan right")).to_be_disabled()
    assert table.walls == links([(3, last - 1), (3, 13)])
    assert table.steps == 1


def test_a_mistake_that_is_named_comes_into_view_and_so_does_a_highlight(table):
    table.deal(blank(30, 30).replace(".  ", "B0>", 1)).ask("board.moveCursor([0, 29])")
    table.finger.drag((0, 27), (0, 28))
    assert table.said.endswith("The clue at row 1, column 1 needs 0 links and has 1.")
    assert view(table)[0] == (0, 0)
    lit = {"cells": [(0, 0)], "contradiction": {"cells": [(29, 20), (25, 28)]}}
    table.ask("(lit) => board.bringIntoView(lit)", lit)
    for name in ("row 30, column 21", "row 26, column 29"):
        expect(table.page.get_by_role("gridcell", name=name)).to_be_visible()
