import json
import re

from playwright.sync_api import expect

from castlewall.client_files import CLIENT
from castlewall.coach import TECHNIQUES, WORDS
from tests.browser.axe import assert_accessible
from tests.browser.engine import answered
from tests.browser.player import button, expect_board, link, steer, tab_to
from tests.support.hands import Finger, Keyboard, Pad, crosses, grid, links, walls

LESSONS = json.loads((CLIENT / "play/coach/lessons.json").read_text(encoding="utf-8"))["techniques"]


def draw_goal(hand, drill):
    for wall in drill["goal"]["walls"]:
        hand.drag(*map(tuple, wall))


def test_every_technique_has_a_lesson_that_a_finger_can_play(phone, site):
    phone.goto(f"{site}/#/lessons")
    names = [str(WORDS[technique].name) for technique in TECHNIQUES]
    expect(phone.get_by_role("heading", level=3)).to_have_text(names)
    onward, finger = phone.locator(".lessons a").first, Finger(phone)
    for technique in LESSONS:
        onward.tap()
        expect(phone.get_by_role("heading", level=1)).to_have_text(technique["name"])
        expect(phone.locator(".told")).to_contain_text(re.compile(r"The idea.{100}"))
        draw_goal(finger, technique["lesson"])
        onward = phone.locator(".coach a")
    expect(onward).to_have_text("All lessons")
    onward.tap()
    expect(phone.locator(".learnt")).to_have_count(len(names))
    assert_accessible(phone)


def test_a_lesson_keeps_its_given_marks_corrects_and_goes_on_to_fresh_drills(laptop, site):
    lesson, keys = LESSONS[0]["lesson"], Keyboard(laptop)
    laptop.goto(f"{site}/#/lessons")
    tab_to(laptop, laptop.locator(".lessons a").first)
    keys.press("Enter")
    expect(button(laptop, "Try it")).to_be_focused()
    keys.press("Enter")
    expect(laptop.locator(".note")).to_contain_text("starting in the lit cell")
    expect(grid(laptop)).to_be_focused()
    given = walls(laptop)
    keys.press("z")
    keys.drag(*min(given))
    button(laptop, "Clear board").click()
    assert walls(laptop) == given

    free = next(tuple(c) for c in lesson["solution"] if not any(tuple(c) in wall for wall in given))
    keys.go_to(free)
    keys.press("x")
    expect(laptop.get_by_role("status")).to_contain_text("That cannot be right")
    keys.press("z")
    assert not crosses(laptop)
    goal = links(lesson["goal"]["walls"][0])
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
