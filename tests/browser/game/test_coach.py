import re

import pytest
from playwright.sync_api import expect
from pydantic import TypeAdapter

from castlewall import explain, generate, parse, solve
from castlewall.formats import own_link
from tests.browser.axe import assert_accessible
from tests.browser.engine import answered
from tests.browser.player import button, dialog, expect_gone, finish, notice, reload, steer, tab_to
from tests.support.hands import Keyboard, Mouse, Pad, crosses, grid, links, walls
from tests.support.needing import starts

BOARD = solve(parse("castle/8/8/d241b223c222f211i110a121b144h121d233215d141b20.b212d")).solution
LOOP = BOARD.cells


@pytest.fixture
def page(phone, site):
    phone.goto(own_link.url(BOARD.puzzle, site))
    expect(grid(phone)).to_be_visible()
    return phone


def ask_coach(page, help_):
    button(page, "Coach").click()
    button(dialog(page), help_).click()
    return page.locator(".panel")


def test_a_nudge_goes_in_stages_draws_nothing_and_is_counted(page):
    Mouse(page).drag(*LOOP[:4])
    panel = ask_coach(page, "Nudge")
    expect(panel).to_contain_text("Where to look")
    expect(page.locator(".glow .premise").first).to_be_visible()
    expect(page.locator(".conclusion")).to_have_count(0)
    assert_accessible(page)
    button(panel, "Which technique?").tap()
    expect(panel).to_contain_text("The technique")
    expect(page.locator(".conclusion")).to_have_count(0)
    button(panel, "Show the answer").press("Enter")
    expect(page.locator(".conclusion").first).to_be_attached()
    assert walls(page) == links(LOOP[:4])
    Mouse(page).drag(*LOOP[3:], LOOP[0])
    expect(finish(page)).to_contain_text("with 1 nudge.")
    expect(page.locator(".conclusion")).to_have_count(0)


def test_a_nudge_points_out_a_wrong_cross_first(page):
    Mouse(page).tap(LOOP[5])
    panel = ask_coach(page, "Nudge")
    expect(panel).to_contain_text("Something is wrong")
    button(panel, "Which mark?").tap()
    expect(panel).to_contain_text(
        f"cross at row {LOOP[5][0] + 1}, column {LOOP[5][1] + 1} is wrong"
    )
    assert crosses(page) == {LOOP[5]}
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(grid(page)).to_be_focused()


def test_am_i_right_says_yes_or_no_and_goes_back_to_before_the_mistake(page):
    mouse = Mouse(page)
    mouse.drag(*LOOP[:4])
    expect(ask_coach(page, "Am I right so far?")).to_contain_text("Yes.")
    mouse.tap(LOOP[-4])
    mouse.drag(*LOOP[3:7])
    panel = ask_coach(page, "Am I right so far?")
    expect(panel).to_contain_text("No. The first mistake came 2 moves ago.")
    button(panel, "Go back to before it").tap()
    assert (walls(page), crosses(page)) == (links(LOOP[:4]), set())
    reload(page)
    mouse.drag(*LOOP[3:], LOOP[0])
    expect(finish(page)).to_contain_text("with 2 checks.")


def test_a_hint_can_say_why_at_no_further_cost(page):
    button(page, "Hint 3 left").tap()
    button(page, "Why?").tap()
    words = page.get_by_role("group", name="The step").get_by_role("alert")
    expect(words).to_contain_text(re.compile(r"\w+\.$"))
    expect(button(page, "Hint 2 left")).to_be_visible()
    assert len(walls(page)) == 1


def texts_of(step):
    pages = [page.text for page in step.figure.pages]
    played = [text for inner in step.chain for text in texts_of(inner)]
    return [*pages, *played, step.figure.ending or step.text]


@pytest.mark.slow
def test_a_walkthrough_plays_out_every_step_both_ways_and_leaves_the_board(page, site):
    board = starts("what-if")[0]
    page.goto("about:blank")
    page.goto(own_link.url(board.puzzle, site))
    expect(grid(page)).to_be_visible()
    steps, keys = explain(board.puzzle).steps, Keyboard(page)
    Mouse(page).tap(board.cells[0])
    ask_coach(page, "Walkthrough")
    walk = page.get_by_role("dialog", name="Walkthrough")
    told = walk.get_by_role("group", name="The step")
    expect(told).to_contain_text(steps[0].text)
    assert_accessible(page)
    drawn = set()
    for step in steps:
        *before, last = texts_of(step)
        for text in before:
            assert text in told.text_content() and walls(walk) == drawn
            if text.startswith("But now"):
                expect(walk.locator(".castle-board .lightning").first).to_be_visible()
            keys.press("Enter")
        assert last in told.text_content()
        drawn |= set(step.walls)
        keys.press("Enter")
    assert any(step.chain for step in steps)
    assert walls(walk) == board.links
    keys.press("ArrowLeft")
    assert walls(walk) == drawn - set(steps[-1].walls)

    keys.press("z", "Escape")
    expect_gone(page, "Walkthrough")
    assert (walls(page), crosses(page)) == (set(), {board.cells[0]})
    button(page, "Undo").tap()
    Mouse(page).build(board.cells)
    expect(finish(page)).to_contain_text("with 1 walkthrough.")


@pytest.mark.server_only
def test_a_walkthrough_that_ran_out_of_time_says_so(page):
    told = explain(BOARD.puzzle, timeout=0)
    body = TypeAdapter(type(told)).dump_json(told)
    page.route("**/app/explain", lambda route: route.fulfill(body=body))
    ask_coach(page, "Walkthrough")
    page.get_by_role("slider").press("End")
    assert not told.solved
    expect(page.get_by_role("group", name="The step")).to_contain_text(told.summary)
    expect(dialog(page).locator(".pennants .flag")).to_have_count(0)


def test_on_a_clipped_board_the_coach_brings_what_it_lights_into_view(phone, site):
    phone.goto(own_link.url(generate(size=(16, 16), tier="direct", seed=1).puzzle, site))
    told = answered(phone, "nudge", lambda: ask_coach(phone, "Nudge"))
    for row, column in told["area"]:
        expect(phone.get_by_label(f"row {row + 1}, column {column + 1}:")).to_be_in_viewport()


def test_the_coach_refuses_a_board_with_several_answers(laptop, site):
    laptop.goto(f"{site}/#/board/1/4/3/e10.f/")
    ask_coach(laptop, "Walkthrough")
    expect(notice(laptop)).to_contain_text("this one has several")


def test_a_keyboard_or_a_pad_alone_reaches_the_coach(page):
    tab_to(page, button(page, "Coach"))
    page.keyboard.press("Enter")
    expect(button(page, "Nudge")).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Which technique?")).to_be_focused()
    pad = Pad(page)
    pad.press("a", "a")
    expect(page.get_by_role("group", name="The step")).to_be_visible()
    pad.press("b")
    steer(page, pad.press, button(page, "Coach"))
    pad.press("a")
    steer(page, pad.press, button(page, "Walkthrough"))
    pad.press("a")
    expect(button(page, "Next")).to_be_focused()
    pad.press("a")
    expect(dialog(page)).to_contain_text("Step 2 of")
    pad.press("b")
    expect(dialog(page)).to_have_count(0)
