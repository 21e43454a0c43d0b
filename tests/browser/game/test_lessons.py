import json
import math
import re

import pytest
from playwright.sync_api import expect

from castlewall.coach import TECHNIQUES
from castlewall.service.operations.drill import DrillPage
from castlewall.service.writing import write_json
from castlewall.teaching import lessons
from tests.browser.axe import assert_accessible
from tests.browser.engine import answered
from tests.browser.player import button, expect_board, link, remember, steer, tab_to
from tests.support.hands import Finger, Keyboard, Mouse, Pad, crosses, grid, links, walls


def lesson_of(technique):
    return json.loads(write_json(DrillPage.of(technique, lessons.lesson(technique))))


def draw_goal(hand, drill):
    for wall in drill["goal"]["walls"]:
        hand.drag(*map(tuple, wall))


@pytest.mark.slow
def test_every_technique_has_a_lesson_that_a_finger_can_play(phone, site):
    phone.goto(f"{site}/#/lessons")
    names = [str(TECHNIQUES[technique].name) for technique in TECHNIQUES]
    expect(phone.get_by_role("heading", level=3)).to_have_text(names)
    onward, finger = phone.locator(".lessons a").first, Finger(phone)
    for name, lesson in zip(names, map(lesson_of, TECHNIQUES), strict=True):
        onward.tap()
        expect(phone.get_by_role("heading", level=1)).to_have_text(name)
        expect(phone.locator(".told")).to_contain_text(re.compile(r"The idea.{100}"))
        task, given = phone.locator(".play .note").text_content(), lesson["position"]
        assert ("A dot marks" in task) == bool(given.get("inside") or given.get("outside")), name
        assert ("× marks" in task) == bool(given.get("gaps")), name
        draw_goal(finger, lesson)
        onward = phone.locator(".coach a")
    expect(onward).to_have_text("All lessons")
    onward.tap()
    expect(phone.locator(".learnt")).to_have_count(len(names))
    assert_accessible(phone)


@pytest.mark.slow
def test_a_lesson_keeps_its_given_marks_corrects_and_goes_on_to_fresh_drills(laptop, site):
    lesson, keys = lesson_of("loose-end"), Keyboard(laptop)
    laptop.goto(f"{site}/#/lessons")
    tab_to(laptop, laptop.locator(".lessons a").first)
    keys.press("Enter")
    expect(button(laptop, "Try it")).to_be_focused()
    keys.press("Enter")
    expect(laptop.locator(".note")).to_contain_text("starting in the ringed cell")
    expect(grid(laptop)).to_be_focused()
    given = walls(laptop)
    keys.press("z")
    keys.drag(*min(given))
    button(laptop, "Clear").click()
    assert walls(laptop) == given

    free = next(tuple(c) for c in lesson["solution"] if not any(tuple(c) in wall for wall in given))
    keys.go_to(free)
    keys.press("x")
    expect(laptop.get_by_role("status")).to_contain_text("That cannot be right")
    keys.press("z")
    assert not crosses(laptop)
    goal = {tuple(map(tuple, wall)) for wall in lesson["accepted"]}
    keys.drag(*min(links(lesson["solution"], closed=True) - given - goal))
    expect(laptop.get_by_role("status")).to_contain_text("That is wall too")
    keys.press("z")
    button(laptop, "Show me").click()
    expect(laptop.locator(".coach")).to_contain_text(lesson["nudge"]["steps"][0]["text"])
    assert_accessible(laptop)
    keys.press("Escape")
    draw_goal(keys, lesson)
    expect(link(laptop, "Next lesson")).to_be_focused()

    pad, seen = Pad(laptop), [lesson["puzzle"]]
    for offer in ("Try a drill", "Another drill"):
        steer(laptop, pad.press, button(laptop, offer))
        drill = answered(laptop, "drill", lambda: pad.press("a"))
        expect_board(laptop, drill["puzzle"])
        assert drill["puzzle"] not in seen
        seen.append(drill["puzzle"])
        draw_goal(keys, drill)
    pad.press("b", "b")
    expect(laptop.locator(".learnt")).to_have_text("Learnt, with 2 drills")


def test_a_lesson_accepts_each_link_that_its_technique_gives(phone, site):
    lesson = lesson_of("sides-differ")
    others = [wall for wall in lesson["accepted"] if wall not in lesson["goal"]["walls"]]
    assert others
    phone.goto(f"{site}/#/lesson/sides-differ")
    button(phone, "Try it").tap()
    for wall in others:
        Finger(phone).drag(*map(tuple, wall))
        expect(phone.locator(".told")).to_contain_text("This technique gives that link too")
        button(phone, "Undo").tap()


def test_the_list_and_a_lesson_lead_straight_to_a_drill_and_parity_has_its_line(phone, site):
    phone.goto(f"{site}/#/lesson/even-crossings")
    expect(link(phone, "Drill")).to_have_attribute("href", "#/lesson/even-crossings/drill")
    (step, *_) = lesson_of("even-crossings")["nudge"]["steps"]
    drawn = phone.locator(".castle-board .walked path").evaluate_all(
        "(paths) => paths.map((path) => path.getAttribute('d')).join('')"
    )
    assert drawn.count("M") == len(step["figure"]["crossed"]) > 0
    expect(phone.locator(".castle-board .region path")).to_have_count(0)
    phone.goto(f"{site}/#/lessons")
    link(phone, "Drill: One way on").tap()
    expect(phone.locator("header .eyebrow")).to_have_text("Drill")


def test_a_trial_in_a_lesson_is_judged_only_when_it_is_kept(laptop, site):
    lesson = lesson_of("what-if")
    answer = links(lesson["solution"], closed=True)
    clues = {tuple(clue["cell"]) for clue in lesson["puzzle"]["clues"]}
    side = range(lesson["puzzle"]["width"] - 1)
    level = (((row, column), (row, column + 1)) for row in side for column in side)
    known = {tuple(map(tuple, gap)) for gap in lesson["position"]["gaps"]}
    wrong = next(one for one in level if one not in answer | known and not clues & set(one))
    remember(laptop, settings={"notation": True})
    laptop.goto(f"{site}/#/lesson/what-if")
    button(laptop, "Try it").click()
    button(laptop, "Trial").click()
    Mouse(laptop).drag(*wrong)
    assert wrong in walls(laptop)
    expect(laptop.get_by_role("status")).to_be_empty()
    button(laptop, "Keep").click()
    expect(laptop.get_by_role("status")).to_contain_text("That cannot be right")


def test_a_lessons_ring_comes_with_its_task_and_touches_no_amount(phone, site):
    for technique in TECHNIQUES:
        if not (labels := lesson_of(technique)["nudge"]["steps"][0]["figure"]["labels"]):
            continue
        phone.goto(f"{site}/#/lesson/{technique}")
        expect(phone.get_by_role("heading", level=1)).to_have_text(str(TECHNIQUES[technique].name))
        expect(phone.locator(".told")).to_contain_text("The idea")
        expect(phone.locator(".castle-board .named")).to_have_count(0)
        button(phone, "Try it").press("Enter")  # taps in one place would count as a double tap
        expect(phone.get_by_text("starting in the ringed cell")).to_be_visible()
        expect(phone.locator(".castle-board .named")).to_have_count(1)
        badges = phone.locator(".castle-board .labels rect")
        expect(badges).to_have_count(len(labels))
        ring = phone.locator(".castle-board .named").bounding_box()
        for badge in (each.bounding_box() for each in badges.all()):
            gaps = (
                max(badge[at] - centre, centre - badge[at] - badge[size], 0)
                for at, size in (("x", "width"), ("y", "height"))
                for centre in [ring[at] + ring[size] / 2]
            )
            assert math.hypot(*gaps) > ring["width"] / 2, technique
