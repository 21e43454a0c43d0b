"""Next for you, as players meet it. Its rules are in board/test_path_rules.py."""

import json
import re
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from castlewall import parse
from castlewall.charts.collection import collection, techniques_needed
from castlewall.coach import TECHNIQUES, rate
from castlewall.teaching.lessons import lesson
from tests.browser.axe import assert_accessible
from tests.browser.player import (
    bring_in,
    button,
    dealt,
    finish,
    link,
    next_card,
    notice,
    offer,
    pass_over,
    reload,
    remember,
    start_level,
)
from tests.support.hands import Mouse, grid, links, walls

SMALL = "#/board/1/5/5/c20.m112b213c212/"
WRONG = [(1, 0), (1, 1)]
RELEASED = Path(__file__).parents[2] / "released"


def solved_levels(count):
    return dict.fromkeys(range(1, count + 1), True)


def later(page, site, **span):
    page.clock.set_system_time(datetime.now(UTC) + timedelta(**span))
    page.goto(f"{site}/#/")
    page.reload()


def test_a_first_win_leads_to_a_fresh_board_and_its_mistake_is_offered_again(phone, site):
    loop = dealt(phone, lambda: phone.goto(f"{site}/{SMALL}"))["solution"]
    expect(phone.get_by_text("One answer")).to_be_visible()  # or no link could be called wrong
    mouse = Mouse(phone)
    mouse.drag(*loop[:7])
    mouse.drag(*WRONG)
    phone.keyboard.press("z")
    mouse.drag(*loop[6:], loop[0])
    expect(offer(finish(phone))).to_have_text("Play Courtyard")
    expect(offer(phone)).to_be_focused()

    phone.goto(f"{site}/#/")
    expect(phone.get_by_text("No streak yet")).to_be_visible()
    expect(offer(phone)).to_have_text("Play Courtyard")
    phone.clock.set_system_time(datetime.now(UTC) + timedelta(days=1))
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(next_card(phone)).to_contain_text("You drew a wrong link there")
    offer(phone).tap()
    expect(phone.get_by_text("Find 3 right links.")).to_be_visible()
    assert walls(phone) == links(loop[:7])
    mouse.drag(*WRONG)
    expect(phone.get_by_text("That cannot be right.")).to_be_visible()
    phone.keyboard.press("z")
    mouse.drag(*loop[6:10])
    expect(link(phone.locator(".coach"), "Play Courtyard")).to_be_focused()
    phone.go_back()
    expect(offer(phone)).to_have_text("Play Courtyard")


@pytest.mark.slow
def test_a_lesson_comes_before_its_level_and_leads_on_to_it(phone, site):
    remember(phone, levels=solved_levels(3))
    phone.goto(f"{site}/#/")
    expect(offer(phone)).to_have_text(f"Lesson: {TECHNIQUES['early-loop'].name}")
    assert_accessible(phone)
    offer(phone).tap()
    button(phone, "Try it").tap()
    for wall in lesson("early-loop").nudge.target.walls:
        Mouse(phone).drag(*wall)
    dealt(phone, button(phone, "Next: Barbican").tap)
    phone.goto(f"{site}/#/")
    expect(offer(phone)).not_to_contain_text(str(TECHNIQUES["early-loop"].name))


@pytest.mark.slow
def test_after_the_last_level_there_is_always_more_at_ones_own_difficulty(phone, site):
    remember(phone, levels=solved_levels(8))
    phone.goto(f"{site}/#/")
    expect(offer(phone)).to_have_text("Play today’s board")
    expect(phone.locator(".house")).to_have_count(5)
    pass_over(phone)
    expect(next_card(phone)).to_contain_text("Difficulty 5 suits")
    board = dealt(phone, offer(phone).tap)
    rating = rate(parse(board["url"]))
    assert rating.difficulty == 5
    usual = {"early-loop", "ray-most", "ray-stretches"}
    new = [
        one for one in rating.techniques if one not in usual and TECHNIQUES[one].tier != "direct"
    ]
    if new:
        expect(link(phone, "Lesson")).to_have_attribute("href", f"#/lesson/{new[-1]}")
    Mouse(phone).build(board["solution"])
    expect(offer(finish(phone))).to_be_focused()
    seen = set()
    while (words := offer(phone).inner_text()) not in seen:
        seen.add(words)
        pass_over(phone)
    assert {"Play today’s board", "Play a fresh board"} < seen

    phone.goto(f"{site}/#/stats")
    expect(phone.locator(".own")).to_contain_text("Difficulty 6 of 10")
    used = phone.get_by_role("list", name="Used unaided")
    for technique in rating.techniques:
        expect(link(used, str(TECHNIQUES[technique].name))).to_be_visible()
    expect(phone.get_by_role("list", name="Not met")).to_contain_text("What if, twice")
    expect(phone.get_by_role("link", name=re.compile("^Next"))).to_have_count(0)
    assert_accessible(phone)


@pytest.mark.slow
def test_someone_stuck_at_level_6_gets_its_lesson_and_then_an_easier_board(phone, site):
    remember(phone, levels=solved_levels(5))
    phone.clock.install()
    board = start_level(phone, site, 6)
    Mouse(phone).drag(*board["solution"][:3])
    phone.clock.run_for(320_000)
    link(phone, "Back to Home").tap()
    expect(offer(phone)).to_be_visible()
    later(phone, site, days=1)
    hardest = TECHNIQUES[rate(parse(board["url"])).techniques[0]]
    expect(next_card(phone)).to_contain_text("hardest step of the board that you left")
    expect(offer(phone)).to_have_text(f"Lesson: {hardest.name}")
    while offer(phone).inner_text().startswith("Lesson"):
        pass_over(phone)
    expect(offer(phone)).to_have_text("Continue Watchtower")
    for _ in range(2):
        pass_over(phone)
    expect(offer(phone)).to_have_text("Play a fresh board")


@pytest.mark.slow
@pytest.mark.server_only
def test_stalls_are_named_after_the_win_and_a_second_tab_follows_the_card(laptop, site):
    laptop.clock.install()
    loop = start_level(laptop, site)["solution"]
    for n, step in enumerate(pairwise([*loop, loop[0]])):
        laptop.clock.run_for(31_000 if n % 3 == 1 else 0)
        Mouse(laptop).drag(*step)
    laptop.wait_for_function(
        "({ firstSolves }) => firstSolves()[0].stalls?.length",
        arg=laptop.evaluate_handle("import('./app/client/saves/solves/solves.js')"),
    )
    reload(laptop)
    other = laptop.context.new_page()
    other.goto(f"{site}/#/")
    expect(offer(other)).to_have_text("Play Gatehouse")
    pass_over(laptop)
    expect(next_card(other)).to_contain_text("You stalled there")
    offer(other).click()
    expect(other.get_by_text("You stalled here for 0:3")).to_be_visible()
    expect(grid(other)).to_be_visible()


@pytest.mark.slow
def test_what_was_passed_over_comes_from_a_progress_file(laptop, site):
    remember(laptop, levels=solved_levels(3))
    laptop.goto(f"{site}/#/")
    expect(offer(laptop)).to_contain_text("Lesson")
    bring_in(laptop, json.loads((RELEASED / "progress-passed-offers-1.json").read_text("utf-8")))
    expect(notice(laptop)).to_be_visible()
    laptop.reload()
    expect(offer(laptop)).to_have_text("Play Barbican")


@pytest.mark.slow
def test_the_collection_lists_the_techniques_that_each_board_needs():
    rated = {chart.id: list(rate(chart.puzzle).techniques) for chart in collection()}
    assert techniques_needed() == rated


@pytest.mark.slow
def test_offline_the_offer_is_a_board_that_needs_no_engine(visitor, site):
    page = visitor("phone", service_workers="allow")
    remember(page, levels=solved_levels(8))
    page.goto(f"{site}/#/")
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
    page.context.set_offline(True)
    page.add_init_script("Object.defineProperty(navigator, 'onLine', { value: false })")
    page.reload()
    while not re.search("of the collection", next_card(page).inner_text()):
        expect(offer(page)).not_to_have_text("Play a fresh board")
        pass_over(page)
    offer(page).tap()
    expect(grid(page)).to_be_visible()
