"""What is only supposed never looks like an answer, and a mistake's reason ends on the mistake."""

import re

from playwright.sync_api import expect

from castlewall import parse, solve
from castlewall.formats import own_link
from castlewall.teaching.lessons import lesson
from tests.browser.player import button, dialog
from tests.support.hands import Mouse, grid

BOARD = parse("castle/6/6/b220b232g121f142c213c111a20.a242c")


def test_inside_a_what_if_nothing_is_green_and_the_words_say_would(phone, site):
    (step, *_) = lesson("what-if").nudge.steps
    phone.goto(f"{site}/#/lesson/what-if")
    button(phone, "Try it").tap()
    button(phone, "Show me").tap()
    told = phone.locator(".told")
    expect(told).to_contain_text(re.compile(r"\. Suppose "))
    for _ in step.chain[:-1]:
        button(phone, "Next").tap()
        expect(told).to_contain_text(re.compile(r"If so, .* would be .*this would follow"))
        expect(phone.locator(".conclusion")).to_have_count(0)
        expect(phone.locator(".castle-board .supposed").first).to_be_attached()
    for text in ("But now", "That cannot be. So "):
        button(phone, "Next").tap()
        expect(told).to_contain_text(text)
    expect(phone.locator(".castle-board .conclusion").first).to_be_attached()


def test_the_reason_for_a_wrong_link_is_counted_and_ends_on_that_link(phone, site):
    drawn = ((1, 0), (2, 0)), ((1, 0), (1, 1))
    assert set(drawn) - solve(BOARD).solution.links
    phone.goto(own_link.url(BOARD, site))
    expect(grid(phone)).to_be_visible()
    for link in drawn:
        Mouse(phone).drag(*link)
    button(phone, "Coach").tap()
    button(dialog(phone), "Nudge").tap()
    panel = phone.locator(".panel")
    button(panel, "Which mark?").tap()
    verdict = panel.locator(".said > p").inner_text()
    button(panel, "Why?").tap()
    expect(panel).to_contain_text(re.compile(r"Step 1 of \d"))
    while button(panel, "Next").get_attribute("aria-disabled") != "true":
        expect(panel).not_to_contain_text("is wrong")
        button(panel, "Next").tap()
    assert panel.locator(".said > p").first.inner_text().endswith(verdict)
    expect(phone.locator(".castle-board .halos .contradiction")).to_have_count(1)
