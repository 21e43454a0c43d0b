"""What a step writes on the board is true of the answer."""

import re
from collections import Counter

import pytest

from castlewall.coach import TECHNIQUES, explain
from castlewall.coach.labels import amounts
from castlewall.generator import generate
from castlewall.teaching.lessons import lesson
from tests.coach.audit import every_step, facts, truth

COUNTING = ["two-arrows", "ray-most", "ray-least", "ray-stretches", "crossing-arrows", "gate"]
FILLINGS = ["ray-sides", "side-by-side"]


def allows(label, amount):
    first, *rest = map(int, re.findall(r"\d+", label))
    if label[0] in "≤≥":
        return amount <= first if label[0] == "≤" else amount >= first
    return first <= amount <= rest[0] if "–" in label else amount in (first, *rest)


def test_amounts_are_a_range_only_if_none_is_missing():
    assert [amounts(n) for n in ([2], [0, 2], [1, 2, 3], [0, 2, 3])] == ["2", "0/2", "1–3", "0/2/3"]


@pytest.mark.parametrize("technique", [*COUNTING, "even-crossings", "odd-or-even", *FILLINGS])
def test_the_answer_has_the_marks_the_amounts_and_one_of_the_ways_that_are_shown(technique):
    answer = lesson(technique).answer
    steps, true = explain(answer.puzzle).steps, truth(answer.puzzle, answer.links)
    assert all(step.figure.labels for step in steps if step.rule == technique)
    for step in steps:
        figure = step.figure
        assert facts(figure.marks).items() <= true.items()
        for label in figure.labels:
            assert allows(label.text, len(answer.links & set(label.links))), step.text
        if step.rule in FILLINGS:
            ways = [facts(page.supposed) for page in figure.pages if facts(page.supposed)]
            assert sum(way.items() <= true.items() for way in ways) == 1, step.text
            assert all(facts(step.conclusion).items() <= way.items() for way in ways), step.text
            for tie in (label for page in figure.pages for label in page.labels):
                assert allows(tie.text, len(answer.links & set(tie.links))), step.text
        if step.rule in COUNTING and figure.pages:
            ways = [facts(page.supposed).items() for page in figure.pages[1:]]
            assert any(way <= true.items() for way in ways), step.text
            assert all(facts(step.conclusion).keys() & dict(way) or step.gaps for way in ways)


@pytest.mark.parametrize("technique", ["even-crossings", "odd-or-even"])
def test_the_line_that_is_walked_ends_at_corners_whose_sides_are_shown(technique):
    step = lesson(technique).nudge.steps[0]
    figure = step.figure
    passed = Counter(
        corner
        for near, far in figure.crossed
        for corner in (far, (far[0] + 1, far[1]) if near[0] == far[0] else (far[0], far[1] + 1))
    )
    assert {corner for corner, times in passed.items() if times % 2} <= facts(figure.marks).keys()
    assert facts(step.conclusion).keys() <= set(figure.crossed)
    assert re.fullmatch(r"(\d+ \+ )+\? must be (odd|even)", figure.sum)


@pytest.mark.slow
def test_the_corners_that_shut_a_side_in_are_shown_beside_the_part_that_is_shaded():
    boards = (generate(size=(9, 9), technique="bottleneck", seed=seed) for seed in range(12))
    steps = [step for board in boards for step in explain(board.puzzle).steps]
    narrow = [step for step in steps if step.rule == "bottleneck" and "marked" not in step.text]
    assert narrow
    for step in narrow:
        marks = step.figure.marks
        for row, column in marks.outside if step.conclusion.inside else marks.inside:
            assert any(abs(row - r) + abs(column - c) == 1 for r, c in step.region), step.text


@pytest.mark.parametrize("technique", [one for one in TECHNIQUES if one != "what-if-nested"])
def test_no_step_asks_for_a_mark_but_wall(technique):
    """The usual tools cannot cross out a link, or mark a corner."""
    for step in every_step(explain(lesson(technique).answer.puzzle).steps):
        assert not re.search(r"\b(cross out|mark)\b", step.text, re.IGNORECASE), step.text
