"""Undo, saving, and help that knows the answer."""

import json

import pytest

from tests.browser.board.table import ANSWER
from tests.support.hands import links


def mend(table):
    return table.ask(
        "(answer) => { const it = mend(board.position, answer); return it && board.dispatch(it) }",
        ANSWER,
    )


def test_clearing_wipes_every_kind_of_mark_in_one_step(table):
    table.deal(".---. x .\n  i   o\n.   .   .").mouse.tap((1, 2))
    before = table.marks
    assert all(before.values())
    assert table.do("clear")
    assert not any(table.marks.values())
    assert not table.do("clear")
    table.keys.press("z")
    assert table.marks == before


def test_a_fresh_move_discards_redo(table):
    table.keys.press("x", "z", "ArrowRight", "x", "y")
    assert table.crosses == {(0, 1)}


def test_a_saved_timeline_brings_back_marks_trial_undo_and_redo(table):
    table.do("write", marks={"inside": [(1, 1)], "outside": [(1, 3)], "gaps": [[(0, 2), (0, 3)]]})
    table.do("try")
    table.keys.press("Shift+ArrowRight", "ArrowRight", "x", "z")
    marks, saved = table.marks, table.ask("JSON.stringify(board.timeline)")
    assert table.ask("(saved) => isTimeline(puzzle, JSON.parse(saved))", saved)
    table.deal(timeline=json.loads(saved))
    assert (table.marks, table.count(".sketch .trial")) == (marks, 1)
    table.keys.press("y")
    assert table.crosses == {(0, 2)}
    table.keys.press(*"zzzz")
    assert not any(table.marks.values())


def test_a_save_of_the_first_version_stays_readable(table):
    steps = [[2065, 2081], "try", [10282, 4115], "keep"]
    table.deal(timeline={"version": 1, "steps": steps, "at": 4})
    assert (table.walls, table.crosses) == (links([(0, 0), (0, 2)]), {(2, 2)})
    assert table.marks["inside"] == [[1, 1]]


def test_a_damaged_or_newer_timeline_is_refused(table):
    good = {"version": 1, "steps": [[2065]], "at": 1}
    on_a_clue, off_the_board, wall_on_a_cell = 771 * 8 + 2, 300 * 8 + 1, 257 * 8 + 1
    changes = [on_a_clue, off_the_board, wall_on_a_cell, -8, 2065.5, "2065", None, 2071]
    bad = [
        *[None, 3, [], {}, good | {"version": 2}, good | {"steps": None}],
        *(good | {"at": at} for at in (-1, 2, 0.5, "1")),
        *(good | {"steps": [step]} for step in ("fly", None, *([each] for each in changes))),
    ]
    verdicts = table.ask("(all) => all.map((it) => isTimeline(puzzle, it))", [good, *bad])
    assert verdicts == [True] + [False] * len(bad)


def test_a_hint_rubs_out_one_wrong_link_before_it_adds_any(table):
    table.mouse.drag((0, 1), (0, 3), (1, 3))
    mend(table)
    assert len(table.walls) == 2
    mend(table)
    assert (table.walls, table.steps) == (links([(0, 1), (0, 2)]), 3)


def test_hints_add_one_touching_link_each_then_have_nothing_to_do(table):
    table.mouse.drag((3, 3), (3, 4))
    for _ in ANSWER[1:]:
        before = table.walls
        mend(table)
        [added] = table.walls - before
        assert any(set(added) & set(link) for link in before)
    assert table.won
    assert mend(table) is None


@pytest.mark.parametrize("cross", [{"crosses": [(0, 2)]}, {"gaps": [[(0, 1), (0, 2)]]}])
def test_a_hint_lifts_a_wrong_cross_in_its_way(table, cross):
    table.do("write", marks={"walls": [ANSWER[:2]], **cross})
    mend(table)
    assert table.walls == links([(0, 0), (0, 2)])
    assert (table.crosses, table.gaps, table.steps) == (set(), set(), 2)


def test_every_kind_of_wrong_mark_is_found_and_no_right_one(table):
    right = {"walls": [[0, 0], [0, 1]], "gaps": [[0, 2], [0, 3]], "crosses": [3, 1]}
    wrong = {"walls": [[1, 3], [1, 4]], "gaps": [[1, 0], [2, 0]], "crosses": [3, 4]}
    right |= {"inside": [1, 1], "outside": [1, 3]}
    wrong |= {"inside": [3, 2], "outside": [3, 4]}
    table.do("write", marks={kind: [right[kind], wrong[kind]] for kind in right})
    found = table.ask("(answer) => wrongMarks(board.position, answer)", ANSWER)
    assert found == {kind: [mark] for kind, mark in wrong.items()}


def test_going_back_stops_just_before_the_first_mistake_that_still_stands(table):
    last_right = "(answer) => lastRight(board.timeline, answer)"
    table.mouse.tap((0, 0), (0, 0))
    table.mouse.drag((0, 0), (0, 2))
    assert table.ask(last_right, ANSWER) == table.steps == 3
    table.mouse.drag((0, 2), (0, 3))
    table.mouse.drag((2, 0), (2, 2))
    table.do("rewind", at=table.ask(last_right, ANSWER))
    assert table.walls == links([(0, 0), (0, 2)])
    assert table.ask("canRedo(board.timeline)")
