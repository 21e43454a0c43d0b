"""The keyboard, and the buttons of a pad."""

import pytest

from tests.browser.board.table import ANSWER
from tests.support.hands import links, route


def test_the_keyboard_alone_wins(table):
    table.keys.build(ANSWER)
    assert table.won


def test_the_pad_alone_wins(table):
    table.pad("a", *(button for side in route(*ANSWER, ANSWER[0]) for button in (side, "a")))
    assert (table.won, table.selected) == (True, None)


def test_arrows_move_the_cursor_over_clues_and_stop_at_the_edge(table):
    table.keys.press("ArrowUp", "ArrowDown", "ArrowRight", "ArrowRight")
    assert (table.cursor, table.passed_on) == ((1, 2), [])


def test_the_cursor_shows_for_keys_and_not_for_a_finger(table):
    outline = "getComputedStyle(document.querySelector('[data-cursor]')).outlineStyle"
    table.finger.tap((2, 2))
    assert table.ask(outline) == "none"
    table.keys.press("ArrowUp")
    assert table.ask(outline) == "solid"
    assert table.deal().ask(outline) == "solid"


def test_shift_and_an_arrow_toggles_the_link_and_moves(table):
    table.keys.press("Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowLeft", "Shift+ArrowDown")
    assert (table.walls, table.cursor) == (links([(0, 0), (0, 1)]), (0, 1))
    assert table.said == "The clue at row 2, column 2 is in the way: wall never enters a clue."


def test_space_does_what_a_tap_does(table):
    table.keys.press("Space")
    assert table.crosses == {(0, 0)}
    table.set(tap="link")
    table.keys.press("ArrowRight", "Space", "ArrowRight", "Space")
    assert table.walls == links([(0, 1), (0, 2)])


def test_enter_selects_and_links_whatever_a_tap_does(table):
    table.keys.press("Enter", "ArrowDown", "Enter")
    assert (table.walls, table.selected) == (links([(0, 0), (1, 0)]), [1, 0])


def test_x_and_pad_y_toggle_a_cross(table):
    table.keys.press("x", "ArrowRight", "Shift+X")
    table.pad("y", "right", "y")
    assert table.crosses == {(0, 0), (0, 2)}


def test_a_key_held_down_crosses_once(table):
    table.page.keyboard.down("x")
    table.keys.press("x")
    assert table.crosses == {(0, 0)}


@pytest.mark.parametrize("key", ["Space", "Enter", "a"])
def test_a_clue_shows_its_ray(table, key):
    table.keys.go_to((1, 1))
    (table.pad if key == "a" else table.keys.press)(key)
    assert table.caption == "Has 0, needs 1, can still get 2"


@pytest.mark.parametrize("key", ["Delete", "Backspace", "x"])
def test_clear_cell_removes_the_links_of_the_selected_cell(table, key):
    table.mouse.drag((2, 0), (2, 3))
    table.keys.press("ArrowLeft", "Enter", "ArrowUp")
    (table.pad if key == "x" else table.keys.press)(key)
    assert (table.walls, table.steps) == (links([(2, 0), (2, 1)]), 2)


@pytest.mark.parametrize(
    ("undo", "redo"),
    [("z", "y"), ("Control+z", "Control+Shift+Z"), ("Meta+z", "Meta+Shift+Z"), ("lb", "rb")],
)
def test_undo_and_redo(table, undo, redo):
    press = table.pad if undo == "lb" else table.keys.press
    table.mouse.drag((2, 0), (2, 3))
    press(undo, undo)
    assert table.walls == set()
    press(redo, redo)
    assert table.walls == links([(2, 0), (2, 3)])


@pytest.mark.parametrize(
    ("z", "other"),
    [
        pytest.param(("z", "KeyW"), ("w", "KeyZ"), id="AZERTY"),
        pytest.param(("z", "KeyY"), ("y", "KeyZ"), id="QWERTZ"),
        pytest.param(("z", "Slash"), (";", "KeyZ"), id="Dvorak"),
        pytest.param(("z", "BracketLeft"), ("à", "KeyZ"), id="BÉPO"),
        pytest.param(("я", "KeyZ"), ("ц", "KeyW"), id="Russian"),
    ],
)
def test_undo_follows_the_letter_on_the_key(table, z, other):
    table.keys.press("x", "ArrowRight", "x")
    table.keys.press_on_layout(*other)
    assert table.steps == 2
    table.keys.press_on_layout(*z)
    table.keys.press_on_layout(*z, ctrl=True)
    assert table.steps == 0


def test_escape_cancels_the_stroke_then_the_selection_then_is_passed_on(table):
    with table.mouse.dragging((2, 0), (2, 3)):
        table.keys.press("Escape")
    assert table.steps == 0
    table.keys.press("Enter", "Escape")
    assert (table.selected, table.passed_on) == (None, [])
    table.keys.press("Escape")
    table.pad("a", "b", "b")
    assert (table.selected, table.passed_on) == (None, ["Escape", "b"])


def test_what_the_board_does_not_use_reaches_the_page(table):
    table.keys.press("r", "?", "Control+x")
    table.pad("start", "up", "down")
    assert table.passed_on == ["r", "?", "Control", "x", "start", "up"]
    assert table.steps == 0


def test_undo_works_from_a_button_but_space_and_pad_a_stay_with_it(table):
    table.keys.press("x", "Tab", "z", "Space")
    table.pad("a", "down")
    assert (table.steps, table.passed_on) == (0, ["Tab", " ", "a", "down"])


def test_typing_a_name_leaves_the_board_alone(table):
    table.keys.press("x")
    table.page.get_by_label("Name").press_sequentially("zx z")
    assert (table.steps, table.page.get_by_label("Name").input_value()) == (1, "zx z")


def test_keys_do_not_reach_the_board_behind_a_dialog(table):
    table.ask("host.appendChild(document.createElement('dialog')).showModal()")
    table.keys.press("x", "Shift+ArrowRight")
    assert table.steps == 0
