"""Drags and taps, by mouse, pen and finger."""

from playwright.sync_api import expect

from tests.browser.board.table import ANSWER, blank
from tests.support.hands import links


def test_a_drag_draws_and_one_along_wall_rubs_out(table, hand):
    hand.drag((0, 0), (0, 2), (2, 2))
    assert table.walls == links([(0, 0), (0, 2), (2, 2)])
    hand.drag((0, 1), (0, 2), (1, 2), (1, 4))
    assert table.walls == links([(0, 0), (0, 1)]) | links([(1, 2), (2, 2)])
    assert table.steps == 2


def test_a_drag_that_starts_off_the_wall_never_rubs_out(table):
    table.mouse.drag((0, 1), (0, 2))
    table.mouse.drag((0, 0), (0, 3))
    assert table.walls == links([(0, 0), (0, 3)])


def test_moving_back_takes_the_last_links_back(table, hand):
    hand.drag((2, 0), (2, 4), (2, 2), (3, 2))
    assert table.walls == links([(2, 0), (2, 2), (3, 2)])


def test_a_stroke_taken_all_the_way_back_leaves_nothing(table, hand):
    hand.drag((2, 0), (2, 3), (2, 0))
    assert table.steps == 0


def test_the_wall_shows_while_it_is_being_drawn(table):
    with table.finger.dragging((2, 0), (2, 3)):
        expect(table.page.locator(".wall-top path")).to_have_count(1)
        assert table.steps == 0
    assert table.steps == 1


def test_a_swipe_of_two_events_fills_eight_links_and_is_one_step(table, hand):
    table.deal(".   .   .   .   .   .   .   .   .   B\n\n" + blank(10, 1))
    hand.drag((1, 0), (1, 8))
    hand.drag((0, 0), (0, 9))
    assert table.walls == links([(0, 0), (0, 8)]) | links([(1, 0), (1, 8)])
    table.keys.press("z")
    assert table.walls == links([(1, 0), (1, 8)])


def test_a_button_answers_a_tap_straight_after_a_flick(table):
    button = table.page.get_by_role("button", name="Other")
    button.evaluate("(it) => it.addEventListener('click', () => passedOn.push(1), { once: true })")
    other = button.bounding_box()
    table.finger.drag((2, 0), (2, 1), (2, 2), (2, 4))
    table.page.touchscreen.tap(other["x"] + 5, other["y"] + 5)
    table.page.wait_for_function("() => passedOn.length")


def test_a_wobbling_finger_draws_a_straight_wall(table):
    table.finger.drag((2, 0), (2.45, 1), (1.55, 2), (2.52, 3), (2, 4))
    assert table.walls == links([(2, 0), (2, 4)])


def test_a_drag_off_the_board_runs_along_its_edge(table):
    table.mouse.drag((2, 1), (4.5, 1), (4.5, 3))
    assert table.walls == links([(2, 1), (3, 1), (3, 3)])


def test_a_drag_stops_at_a_clue_or_a_cross_and_is_never_a_tap(table, hand):
    hand.tap((2, 2))
    hand.drag((1, 0), (1, 3))
    hand.drag((1, 1), (1, 3))
    hand.drag((2, 0), (2, 4))
    hand.drag((2, 2), (2, 4))
    assert (table.walls, table.crosses) == (links([(2, 0), (2, 1)]), {(2, 2)})
    assert (table.steps, table.caption) == (2, "")


def test_a_stopped_drag_goes_on_when_the_pointer_comes_back(table):
    table.mouse.drag((1, 4), (1, 0), (1, 2), (2, 2))
    assert table.walls == links([(1, 4), (1, 2), (2, 2)])


def test_one_stroke_back_to_its_start_wins(table, hand):
    hand.build(ANSWER)
    assert (table.won, table.steps) == (True, 1)


def test_a_tap_crosses_and_uncrosses(table, hand):
    hand.tap((2, 2), (3, 3), (2, 2))
    assert table.crosses == {(3, 3)}


def test_crossing_a_cell_removes_its_wall_in_the_same_step(table):
    table.finger.drag((2, 0), (2, 4))
    table.finger.tap((2, 2))
    assert table.walls == links([(2, 0), (2, 1)]) | links([(2, 3), (2, 4)])
    table.keys.press("z")
    assert (table.walls, table.crosses) == (links([(2, 0), (2, 4)]), set())


def test_with_link_a_tap_selects_and_one_on_a_neighbour_toggles(table, hand):
    table.set(tap="link")
    hand.tap((2, 0))
    assert (table.selected, table.count("[aria-selected]"), table.steps) == ([2, 0], 1, 0)
    hand.tap((2, 1), (2, 2), (3, 2), (2, 2), (0, 0))
    assert (table.walls, table.selected) == (links([(2, 0), (2, 2)]), [0, 0])
    hand.tap((0, 0))
    assert table.selected is None


def test_a_crossed_cell_takes_no_wall_from_any_input(table):
    table.set(tap="link")
    table.mouse.right_click((2, 2))
    table.finger.tap((2, 1), (2, 2), (2, 3))
    table.keys.press("Shift+ArrowLeft", "ArrowLeft", "Shift+ArrowLeft")
    table.pad("a", "up", "a")
    assert (table.walls, table.crosses) == (set(), {(2, 2)})


def test_a_right_click_toggles_a_cross(table):
    table.set(tap="link")
    for cell in [(2, 2), (3, 3), (2, 2), (1, 1)]:
        table.mouse.right_click(cell)
    assert table.crosses == {(3, 3)}


def test_a_long_press_toggles_a_cross(table):
    table.set(tap="link")
    table.finger.long_press((2, 2))
    assert (table.crosses, table.selected) == ({(2, 2)}, None)
    table.finger.long_press((2, 2))
    assert table.crosses == set()


def test_a_finger_that_rested_to_think_can_still_draw(table):
    with table.finger.dragging((2, 0)):
        expect(table.page.locator(".held")).to_be_attached()
        table.finger.move(*table.finger.aim((2, 2)))
    assert (table.walls, table.crosses) == (links([(2, 0), (2, 2)]), set())


def test_a_palm_beside_the_pen_does_not_cancel_its_stroke(table):
    with table.pen.dragging((2, 0), (2, 2)):
        table.finger.tap((3, 4))
    assert (table.walls, table.crosses) == (links([(2, 0), (2, 2)]), set())


def test_a_touch_that_the_system_takes_away_leaves_nothing(table):
    start, end = table.finger.aim((2, 0), (2, 3))
    table.finger.press(start)
    table.finger.move(end)
    table.finger.cancel()
    assert (table.steps, table.count(".wall-top path")) == (0, 0)


def test_a_tap_on_a_clue_tells_what_its_ray_has_needs_and_can_get(table, hand):
    table.deal("B3> .---.   .   .   .   G   .\n\n" + blank(8, 1))
    hand.tap((0, 0))
    assert table.caption == table.said == "Has 1, needs 3, can still get 3"
    assert table.count(".glow .ray") == 1
    hand.tap((0, 5))
    assert (table.caption, table.count(".glow .ray")) == ("", 0)
    hand.tap((0, 0))
    assert table.caption == "Has 1, needs 3, can still get 2"
    hand.tap((0, 6))
    assert table.caption == "Only blocks the way"
    hand.tap((0, 6))
    assert table.caption == ""


def test_what_stops_a_stroke_is_named_and_marked_until_the_next_move(table, hand):
    hand.tap((2, 2))
    for drag in ([(2, 0), (2, 4)], [(2, 2), (0, 2)]):
        hand.drag(*drag)
        assert table.said == "The cross at row 3, column 3 is in the way. Tap it to lift it."
        assert (table.count(".in-the-way"), table.count(".badge")) == (1, 1)
    hand.drag((1, 0), (1, 3))
    assert table.said.startswith("The clue at row 2, column 2 is in the way")
    hand.drag((0, 0), (0, 4))  # up to a clue, which is no mistake
    assert table.count(".in-the-way") == 0

    table.set(tap="link")
    lifting = "row 3, column 3 is in the way. A long press, a right click or X lifts it."
    hand.tap((2, 3), (2, 2))
    assert table.said.endswith(lifting)
    table.keys.press("z", "ArrowDown", "Shift+ArrowUp")
    assert table.said.endswith(lifting)


def test_a_right_button_drag_crosses_or_uncrosses_all_that_it_passes_in_one_step(table):
    table.mouse.drag((1, 2), (2, 2))
    table.mouse.right_click((1, 3))
    table.mouse.right_drag((1, 0), (1, 4), (1, 3))
    assert table.crosses == {(1, 0), (1, 2), (1, 3), (1, 4)}
    assert (table.walls, table.steps) == (set(), 3)
    table.mouse.right_drag((1, 3), (1, 4), (2, 4))
    assert table.crosses == {(1, 0), (1, 2)}
