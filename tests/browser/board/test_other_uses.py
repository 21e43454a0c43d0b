"""The same board serves the guide, the coach and the editor."""

import gzip

import pytest

from castlewall.client_files import CLIENT
from castlewall.client_script import minified
from tests.browser.board.table import ANSWER
from tests.support.hands import links

EDIT = """(swipes) => {
  window.told = [];
  board.set({ editor: {
    onTap: (cell, { secondary }) => told.push([secondary ? "secondary" : "tap", cell]),
    onKey: ({ key }, cell) => /^[0-9x]$/.test(key) && told.push([key, cell]) > 0,
    onSwipe: swipes ? (cell, direction) => told.push([direction, cell]) : undefined,
  } });
}"""


def test_a_read_only_board_takes_no_move_but_can_be_explored(table):
    table.mouse.drag((0, 0), (0, 2))
    table.set(readOnly=True)
    table.finger.drag((2, 0), (2, 3))
    table.finger.tap((3, 3))
    table.mouse.right_click((0, 1))
    table.keys.press("Delete", "z", "x", "Shift+ArrowDown", "Enter")
    assert (table.walls, table.steps) == (links([(0, 0), (0, 2)]), 1)
    assert table.caption == "Has 0, needs 1, can still get 2"


def test_the_page_hears_of_each_step_once_and_of_nothing_else(table):
    table.ask("window.told = []; board.set({ onChange: (_, { won }) => told.push(won) })")
    table.finger.tap((1, 1))
    table.keys.press("z")
    table.finger.build(ANSWER)
    table.keys.press("z")
    assert table.ask("told") == [True, False]


def test_a_board_that_is_gone_takes_no_keys(table):
    table.ask("board.destroy()")
    table.keys.press("x")
    assert (table.steps, table.passed_on) == (0, ["x"])


def test_a_picture_is_one_named_image_that_shows_the_win(table):
    table.ask(
        """(answer) => host.replaceChildren(
          picture(puzzle, { marks: { walls: loopLinks(answer) }, label: "<b>Solved</b>" }))""",
        ANSWER,
    )
    assert table.page.get_by_role("img", name="<b>Solved</b>").count() == 1
    assert (table.won, table.count(".clues > g"), table.count("b")) == (True, 3, 0)


@pytest.mark.parametrize(
    ("highlight", "place"),
    [
        ({"cells": [(3, 3)]}, (3.2, 3.2)),
        ({"links": [[(2, 0), (2, 1)]]}, (2, 0.5)),
        ({"corners": [(1, 3)]}, (0.5, 2.5)),
        ({"rays": [(1, 1)]}, (1.3, 4)),
        ({"region": [(3, 3)]}, (2.3, 2.3)),
        ({"supposed": {"walls": [[(3, 2), (3, 3)]]}}, (3, 2.5)),
        ({"conclusion": {"gaps": [[(3, 2), (3, 3)]]}}, (3, 2.5)),
        ({"contradiction": {"cells": [(3, 3)]}}, (3, 3)),
        ({"second": [[(2, 0), (2, 1)]]}, (2, 0.5)),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_the_coach_lights_just_what_it_points_at_even_on_the_wall(table, highlight, place):
    table.mouse.drag((2, 0), (2, 1))
    here, elsewhere = table.colours(place, (0, 0))
    table.set(highlight=highlight)
    lit, still = table.colours(place, (0, 0))
    assert max(abs(a - b) for a, b in zip(here, lit, strict=True)) > 25
    assert (still, table.steps) == (elsewhere, 1)


def test_the_editor_gets_taps_swipes_and_the_keys_it_wants(table):
    table.ask(EDIT, True)
    table.finger.tap((1, 1))
    table.finger.drag((2, 2), (2, 0))
    table.finger.long_press((3, 3))
    table.keys.press("ArrowUp", "0", "x", "Enter")
    table.keys.press_on_layout("7", "Digit7", shift=True)
    assert table.ask("told") == [
        *[["tap", [1, 1]], ["left", [2, 2]], ["secondary", [3, 3]]],
        *[[each, [2, 3]] for each in ("0", "x", "tap", "7")],
    ]
    assert table.steps == 0


def test_an_editor_that_wants_no_swipes_lets_drags_draw(table):
    table.ask(EDIT, False)
    table.finger.drag((2, 0), (2, 2))
    assert table.walls == links([(2, 0), (2, 2)])


def test_the_board_keeps_to_its_share_of_the_first_load():
    scripts = "".join(path.read_text("utf-8") for path in (CLIENT / "board").glob("*.js"))
    assert 10_000 < len(gzip.compress(minified(scripts).encode())) <= 22_000
