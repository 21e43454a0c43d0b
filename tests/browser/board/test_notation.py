"""A solver's notation: crosses on links, corner marks, strand colours and trials."""

from tests.browser.board.table import ANSWER, blank
from tests.support.hands import links


def test_links_are_crossed_by_a_tap_or_a_drag_and_uncrossed_alike(table):
    table.set(tool="gap")
    table.finger.tap((2, 0.5), (0.5, 2))
    table.finger.drag((3, 1), (3, 4))
    table.finger.drag((3, 2), (3, 4))
    table.finger.tap((2, 0.5))
    assert table.gaps == links([(0, 2), (1, 2)]) | links([(3, 1), (3, 2)])
    assert (table.walls, table.steps) == (set(), 5)


def test_links_are_crossed_by_keyboard_and_pad(table):
    table.set(tool="gap")
    table.keys.press("Shift+ArrowRight", "Space", "ArrowRight", "Space")
    table.pad("down", "a")
    assert table.gaps == links([(0, 0), (0, 2), (1, 2)])


def test_a_link_holds_wall_or_a_cross_never_both(table):
    table.deal(". x .---.\n\n.   .   .").mouse.drag((0, 0), (0, 1))
    table.set(tool="gap")
    table.mouse.tap((0, 1.5))
    assert (table.walls, table.gaps) == (links([(0, 0), (0, 1)]), links([(0, 1), (0, 2)]))


def test_taps_turn_a_corner_inside_then_outside_then_unmarked(table):
    table.set(tool="corner")
    seen = []
    for _ in range(3):
        table.finger.tap((1.5, 2.5))
        seen.append((table.marks["inside"], table.marks["outside"]))
    assert seen == [([[2, 3]], []), ([], [[2, 3]]), ([], [])]


def test_a_drag_marks_many_corners_in_one_step_and_none_on_the_border(table):
    table.set(tool="corner")
    table.finger.drag((2.5, 1.5), (2.5, 4.4))
    assert (table.marks["inside"], table.steps) == ([[3, 2], [3, 3], [3, 4]], 1)


def test_corners_are_marked_by_keyboard_and_told_to_a_screen_reader(table):
    table.set(tool="corner")
    table.keys.press("Space", "ArrowRight", "Enter", "Enter")
    assert table.said == "Top left corner of row 2, column 3 marked outside."
    assert table.words[1, 1] == "white clue, 1 right, top left corner inside"


def test_marks_never_matter_to_the_win_even_wrong_ones(table):
    table.do("write", marks={"inside": [(1, 3)], "outside": [(1, 1)], "gaps": [ANSWER[:2]]})
    table.finger.build(ANSWER)
    assert table.won


def test_each_strand_keeps_its_own_colour_until_they_join(table):
    table.deal(blank(5, 5), colourStrands=True)
    strands = (
        "[...host.querySelectorAll('.wall-top path')].map((it) => getComputedStyle(it).stroke)"
    )
    for row in range(3):
        table.mouse.drag((row, 0), (row, 2))
    first, second, third = table.ask(strands)
    assert len({first, second, third}) == 3
    table.mouse.drag((0, 2), (1, 2))
    assert table.ask(strands) == [first, third]
    table.set(colourStrands=False)
    assert len(table.ask(strands)) == 1


def test_a_trial_looks_different_and_is_dropped_at_once(table):
    table.finger.drag((0, 0), (0, 2))
    table.do("try")
    table.finger.drag((2, 0), (2, 3))
    table.finger.drag((0, 0), (0, 1))
    table.keys.press("x")
    tried = table.marks
    assert table.count(".sketch .trial") == table.count(".cross.trial") == 1
    table.do("drop")
    assert (table.walls, table.crosses) == (links([(0, 0), (0, 2)]), set())
    assert table.count(".trial") == 0
    table.keys.press("z")
    assert (table.marks, table.count(".sketch .trial")) == (tried, 1)


def test_a_trial_that_is_kept_turns_to_stone(table):
    table.do("try")
    table.keys.drag((0, 0), (0, 2))
    assert table.count(".wall-top path") == 0
    table.do("keep")
    assert (table.count(".trial"), table.count(".wall-top path")) == (0, 1)
    assert not table.do("drop")


def test_a_trial_can_win(table):
    table.do("try")
    table.finger.build(ANSWER)
    assert (table.won, table.count(".trial")) == (True, 0)


def test_with_the_corner_tool_delete_clears_the_corner_and_leaves_the_wall(table):
    table.mouse.drag((1, 2), (2, 2), (2, 3))
    table.set(tool="corner")
    table.mouse.tap((1.5, 1.5))
    assert table.marks["inside"] == [[2, 2]]
    table.keys.press("Delete")
    assert (table.marks["inside"], table.walls) == ([], links([(1, 2), (2, 2), (2, 3)]))
