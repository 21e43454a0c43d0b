"""What the coach shows of an argument, and what it leaves a player free to do."""

import re

import pytest
from playwright.sync_api import expect

from castlewall import explain, generate, parse
from castlewall.coach import TECHNIQUES, rate
from castlewall.formats import own_link
from castlewall.teaching.lessons import lesson
from tests.browser.axe import assert_accessible
from tests.browser.game.test_coach import ask_coach
from tests.browser.player import button, dealt, dialog, expect_gone, link
from tests.support.hands import Finger, grid, links, walls

SMALL = "#/board/1/5/5/c20.m112b213c212/"
LARGE = (
    "#/board/1/17/17/245b224c243b229d225f142e241a127e146b123j237g141a13410.c227c223r242c234225e10."
    "c143i231a10.d145g132m10.e221c236b114d142a234c241e123d10.e20.g222o246b20.e10.m22120.e236c10."
    "e233b141d20.v215d20.241b20.236/"
)


@pytest.fixture
def small(phone, site):
    phone.goto(f"{site}/{SMALL}")
    expect(grid(phone)).to_be_visible()
    return phone


def test_a_nudge_stays_until_all_its_wall_is_drawn_and_explains_its_marks(small):
    finger = Finger(small)
    finger.drag((3, 1), (4, 1), (4, 2), (4, 3), (3, 3))
    panel = ask_coach(small, "Nudge")
    expect(small.locator(".rulers text")).to_have_text([*"12345", *"12345"])
    button(panel, "Which technique?").tap()
    expect(link(panel, "Lesson")).to_have_attribute("href", "#/lesson/ray-no-slack")
    button(panel, "Show the answer").press("Enter")
    expect(panel.get_by_role("list", name="Key")).to_contain_text("marked: this follows")
    button(panel, "row 5, column 1").tap()
    expect(small.locator(".castle-board .named")).to_have_attribute("d", re.compile("^M50 450"))
    assert_accessible(small)
    finger.drag((0, 0), (1, 0))
    expect(panel).to_contain_text("draw them all")
    expect(small.locator(".castle-board .sketch .conclusion")).to_be_attached()
    finger.drag((1, 0), (2, 0), (3, 0))
    expect(panel).to_be_hidden()
    expect(small.locator(".rulers text")).to_have_count(0)


def test_a_wrong_link_comes_off_without_the_right_ones_that_followed_it(small):
    right = [((0, 0), (0, 1)), ((4, 1), (4, 2)), ((4, 2), (4, 3)), ((2, 2), (2, 3))]
    for wall in (right[0], ((1, 0), (1, 1)), *right[1:]):
        Finger(small).drag(*wall)
    button(ask_coach(small, "Am I right so far?"), "Take off 1 wrong mark").tap()
    assert walls(small) == set(right)
    Finger(small).drag((1, 0), (1, 1))
    button(ask_coach(small, "Nudge"), "Which mark?").tap()
    button(small, "Take it off").press("Enter")
    assert walls(small) == set(right)


def test_back_closes_a_walkthrough_and_leads_from_a_lesson_to_the_same_step(phone, site):
    phone.goto(f"{site}/#/")
    phone.goto(f"{site}/{SMALL}")
    Finger(phone).drag((0, 0), (0, 1))
    for leave in (phone.go_back, lambda: button(dialog(phone), "Close").tap()):
        ask_coach(phone, "Walkthrough")
        expect(phone.get_by_role("slider")).to_be_visible()
        leave()
        expect_gone(phone, "Walkthrough")
        phone.wait_for_function("() => !history.state")
        assert walls(phone) == links([(0, 0), (0, 1)])
    ask_coach(phone, "Walkthrough")
    for _ in range(2):
        button(dialog(phone), "Next").tap()
        step = phone.get_by_role("slider").input_value()
        link(dialog(phone), "Lesson").tap()
        expect(button(phone, "Try it")).to_be_visible()
        phone.go_back()
        expect(phone.get_by_role("slider")).to_have_value(step)
        expect(grid(dialog(phone))).to_be_visible()
    phone.go_back()
    expect_gone(phone, "Walkthrough")
    expect(button(phone, "Coach")).to_be_visible()
    phone.go_back()
    expect(phone).to_have_url(f"{site}/#/")


def test_on_a_phone_each_step_of_a_large_board_has_its_clue_and_conclusion_in_view(visitor, site):
    phone = visitor("phone", viewport={"width": 390, "height": 844})
    steps = explain(parse(f"{site}/{LARGE}")).steps
    phone.goto(f"{site}/{LARGE}")
    ask_coach(phone, "Walkthrough")
    slider, at, checked = phone.get_by_role("slider"), -1, 0
    for step in steps:
        assert not step.chain
        at += 1 + len(step.figure.pages)
        if len(step.rays) == 1 and step.walls:
            slider.fill(str(at))
            cells = {*step.rays, *(cell for wall in step.walls for cell in wall)}
            phone.wait_for_function(
                """(places) => places.every((place) =>
                  document.querySelector(`dialog [aria-label^="${place}:"]`))""",
                arg=[f"row {row + 1}, column {column + 1}" for row, column in cells],
            )
            checked += 1
    assert checked > 10


def test_a_walkthrough_keeps_to_the_whole_board_if_that_is_easy_to_read(visitor, site):
    phone = visitor("phone", viewport={"width": 390, "height": 844})
    phone.goto(own_link.url(generate(size=(14, 14), tier="direct", seed=1).puzzle, site))
    ask_coach(phone, "Walkthrough")
    for _ in range(8):
        button(dialog(phone), "Next").tap()
        expect(dialog(phone).get_by_role("gridcell")).to_have_count(14 * 14)


def test_a_board_tells_its_difficulty_and_its_key_steps_show_their_cases(phone, site):
    puzzle = lesson("ray-most").answer.puzzle
    rating, steps = rate(puzzle), explain(puzzle).steps
    name = f"Difficulty {rating.difficulty} of 10"
    phone.goto(own_link.url(puzzle, site))
    button(phone, name).tap()
    names = [str(TECHNIQUES[rule].name) for rule in rating.techniques]
    expect(dialog(phone).get_by_role("link")).to_have_text(names)
    phone.keyboard.press("Escape")
    ask_coach(phone, "Walkthrough")
    expect(button(dialog(phone), name)).to_be_visible()
    phone.get_by_label("Key steps only").tap()
    key = [step for step in steps if step.tier != "direct"]
    slides = sum(1 + len(step.figure.pages) for step in key)
    expect(phone.get_by_role("slider")).to_have_attribute("max", str(slides))
    expect(dialog(phone)).to_contain_text(f"Step {steps.index(key[0]) + 1} of {len(steps)}")
    assert key[0].figure.labels
    shown = phone.locator(".castle-board .labels text").all_text_contents()
    assert sorted(shown) == sorted(label.text for label in key[0].figure.labels)
    samples = phone.locator(".legend .amount").all_text_contents()
    assert samples and set(samples) <= set(shown)

    phone.goto(f"{site}/#/free")
    board = dealt(phone, button(phone, "Play").tap)
    Finger(phone).drag(*board["solution"][:2])  # until then, any new technique is told of instead
    expect(phone.get_by_role("button", name=re.compile(r"^Difficulty \d+ of 10"))).to_be_visible()
