"""Errors and the win, as the eye and a screen reader meet them."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.board.table import ANSWER, blank

FIELD = """
    W3> .   .   .   .

    .   .   B   .   .

    .   .   .   .   .
"""


def test_a_branch_gets_a_ring_at_once_and_loses_it_on_undo(table):
    table.mouse.drag((2, 0), (2, 4))
    table.mouse.drag((2, 2), (3, 2))
    assert table.count(".branch") == 1
    assert table.said.endswith("The wall branches at row 3, column 3.")
    table.keys.press("z")
    assert table.count(".branch") == 0


def test_too_much_wall_marks_the_clue_at_once_and_clearing_unmarks_it(table):
    table.mouse.drag((1, 2), (1, 4))
    assert (table.count(".white.broken"), table.count(".badge")) == (1, 1)
    assert table.why_not == "The clue at row 2, column 2 needs 1 link and has 2."
    table.do("clear")
    assert (table.count(".broken"), table.count(".badge"), table.why_not) == (0, 0, "")


def test_too_little_wall_and_wrong_sides_wait_for_the_loop_to_close(table):
    table.deal(FIELD).mouse.drag((0, 1), (0, 3), (2, 3), (2, 1), (1, 1))
    assert (table.count(".broken"), table.why_not) == (0, "")
    table.mouse.drag((1, 1), (0, 1))
    assert (table.count(".broken"), table.won) == (2, False)
    assert table.why_not == (
        "The clue at row 1, column 1 needs 3 links and has 2. "
        "The white clue at row 1, column 1 is outside the wall. "
        "The black clue at row 2, column 3 is inside the wall."
    )


def test_a_black_clue_inside_is_named(table):
    table.deal(FIELD.replace("W3>", ".  ")).mouse.drag((0, 1), (0, 3), (2, 3), (2, 1), (0, 1))
    assert table.why_not == "The black clue at row 2, column 3 is inside the wall."


def test_a_stray_piece_is_named_and_rubbing_it_out_wins(table):
    table.deal(blank(4, 2)).mouse.drag((0, 3), (1, 3))
    table.mouse.drag((0, 0), (0, 1), (1, 1), (1, 0), (0, 0))
    assert "stray pieces" in table.why_not
    assert table.why_not in table.said
    table.mouse.drag((0, 3), (1, 3))
    assert table.won


def test_finished_clues_dim_by_the_setting_and_never_go_stale(table):
    table.mouse.drag((1, 2), (1, 3))
    assert table.count(".finished") == 0
    table.set(dimFinished=True)
    assert (table.count(".finished"), table.count(".white.finished")) == (1, 1)
    table.keys.press("z")
    assert table.count(".finished") == 0
    table.keys.press("y")
    table.do("clear")
    assert table.count(".finished") == 0


def test_the_win_fills_just_the_inside_until_it_is_undone(table):
    corners = [(0.5, 0.5), (2.5, 3.5), (0.5, 2.5), (2.5, 1.5)]
    before = table.colours(*corners)
    table.finger.build(ANSWER)
    changed = [a != b for a, b in zip(before, table.colours(*corners), strict=True)]
    assert changed == [True, True, False, False]
    assert table.said.endswith("Solved! The castle stands.")
    table.keys.press("z")
    assert not table.won


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_the_celebration_follows_the_motion_setting(table, motion, moves):
    table.page.emulate_media(reduced_motion=motion)
    table.finger.build(ANSWER)
    style = "getComputedStyle(document.querySelector('.flag')).animationName"
    assert (table.ask(style) != "none") == moves


def test_each_cell_tells_its_place_clue_and_links(table):
    table.mouse.drag((0, 1), (0, 2), (1, 2))
    table.mouse.tap((3, 3))
    for name in [
        "row 1, column 1: empty",
        "row 1, column 3: wall down and left",
        "row 1, column 5: black clue, 1 down",
        "row 2, column 2: white clue, 1 right",
        "row 4, column 1: grey clue",
        "row 4, column 4: crossed out",
    ]:
        assert table.page.get_by_role("gridcell", name=name, exact=True).count() == 1


def test_the_screen_reader_follows_the_cursor_and_hears_each_move(table):
    table.keys.press("Shift+ArrowDown")
    assert table.ask("document.activeElement.ariaActiveDescendantElement.ariaLabel") == (
        "row 2, column 1: wall up"
    )
    assert table.said == "Wall drawn from row 1, column 1 to row 2, column 1."
    table.keys.press("z")
    assert table.said == "Undone. Wall rubbed out from row 1, column 1 to row 2, column 1."
    table.keys.press("x")
    assert table.said == "Cross drawn at row 2, column 1."


def test_a_screen_reader_can_draw_by_clicking_cells_with_no_pointer(table):
    table.set(tap="link")
    for name in ("row 1, column 1:", "row 1, column 2:"):
        table.page.get_by_role("gridcell", name=name).dispatch_event("click")
    assert table.walls == {((0, 0), (0, 1))}


def test_axe_finds_nothing_on_a_zoomed_board_in_play(table):
    table.keys.press("+", "Enter", "ArrowDown", "ArrowRight", "Enter")
    results = Axe().run(table.page, options={"preload": False})
    assert results.violations_count == 0, results.generate_report()


def test_stray_pieces_are_marked_and_one_is_placed(table):
    table.deal(blank(5, 4)).mouse.drag((3, 3), (3, 4))
    table.mouse.drag((0, 3), (0, 4), (1, 4), (1, 3), (0, 3))
    table.mouse.drag((0, 0), (0, 2), (2, 2), (2, 0), (0, 0))
    assert table.why_not.endswith("the wall must be one loop. See row 4, column 4.")
    marked = table.page.locator(".halos .stray").get_attribute("d")
    assert (table.count(".badge"), marked.count("M")) == (2, 5)
    table.do("clear")
    assert table.count(".stray") == 0
