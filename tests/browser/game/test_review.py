"""The review of a solve: its replay, its pace, its stalls and its first wrong link."""

import json
import re
from itertools import accumulate, pairwise

import pytest
from playwright.sync_api import expect

from castlewall import explain, parse
from castlewall.formats.own_json import to_json
from tests.browser.axe import assert_accessible
from tests.browser.player import button, dealt, finish, link, reload, remember, stop_time, stored
from tests.support.hands import Finger, Mouse, grid, links, walls
from tests.support.solves import recent_solve

SMALL = "#/board/1/5/5/c20.m112b213c212/"
BOARD_A = "#/board/1/8/8/c232c225a142b222e130c111i243210i141b121b143143i241241b/"
WRONG = [(1, 0), (1, 1)]


def solve_with_a_stall_and_a_slip(page, site):
    """Two seconds a link, but 40 before the fourth; a wrong link, undone, before the seventh."""
    stop_time(page)
    loop = dealt(page, lambda: page.goto(f"{site}/{SMALL}"))["solution"]
    assert not links(WRONG) & links(loop, closed=True)
    Mouse(page).start_clock(loop)
    for n, step in enumerate(pairwise([*loop, loop[0]])):
        if n == 6:
            page.clock.run_for(1000)
            Mouse(page).drag(*WRONG)
            page.clock.run_for(3000)
            page.keyboard.press("z")
            reload(page)
        page.clock.run_for(40_000 if n == 3 else 2000)
        Mouse(page).drag(*step)
    return loop


def test_a_review_ends_at_the_time_of_its_solve(phone, site):
    stop_time(phone)
    loop = dealt(phone, lambda: phone.goto(f"{site}/{SMALL}"))["solution"]
    Mouse(phone).start_clock(loop)
    phone.clock.run_for(5970)
    Mouse(phone).build(loop)
    expect(finish(phone)).to_contain_text("Solved in 0:05")
    phone.clock.resume()
    link(phone, "Review").tap()
    expect(phone.locator(".pace .place")).to_contain_text("0:05 of 0:05")


def test_a_review_shows_where_time_went_and_what_was_there_to_be_seen(phone, site):
    loop = solve_with_a_stall_and_a_slip(phone, site)
    link(finish(phone), "Review").click()
    overview, told = phone.locator(".overview"), phone.get_by_role("group", name="The step")
    expect(overview).to_contain_text(re.compile(r"1 stall took 0:40, which is 5\d% of your time"))
    assert walls(phone) == links(loop, closed=True)
    expect(phone.locator(".pace .pin")).to_have_text(["1", "!"])
    expect(phone.get_by_role("table", name="The pace of the solve")).to_be_attached()

    phone.get_by_role("button", name="Stall of 0:40").click()
    expect(told).to_contain_text("The next step was")
    assert walls(phone) == links(loop[:4])
    drill = link(phone, "Drill it").get_attribute("href")
    button(phone, "Show me").click()
    expect(phone.locator(".castle-board .conclusion").first).to_be_attached()

    button(phone, "Next moment").click()
    expect(told).to_contain_text("from row 2, column 1 to row 2, column 2 is not wall")
    expect(told).to_contain_text("right again 1 move and 0:03 later")
    assert walls(phone) == links(loop[:7]) | links(WRONG)
    expect(told).to_contain_text("This shows it:")
    expect(link(phone, "Drill it")).to_be_visible()
    button(phone, "Why?").click()
    expect(phone.locator(".castle-board .conclusion").first).to_be_attached()
    button(phone, "Forward").click()
    expect(overview).to_be_visible()
    assert walls(phone) == links(loop[:7])

    slider = phone.get_by_role("slider")
    box, finger = slider.bounding_box(), Finger(phone)
    finger.press({"x": box["x"] + 0.9 * box["width"], "y": box["y"] + 20})
    for share in (0.7, 0.5, 0.3):
        finger.move({"x": box["x"] + share * box["width"], "y": box["y"] + 20})
    finger.lift()
    expect(slider).to_have_attribute("aria-valuetext", re.compile(r"^0:2\d of .*Move 3 of"))
    slider.press("ArrowLeft")
    assert walls(phone) == links(loop[:3])
    button(phone, "Play").click()
    phone.clock.run_for(30_000)
    assert walls(phone) == links(loop, closed=True)
    expect(button(phone, "Play")).to_be_visible()
    phone.clock.resume()
    assert_accessible(phone)

    link(phone, "Leave the review").click()
    expect(phone).to_have_url(f"{site}/#/open")
    phone.goto(f"{site}/#/stats")
    expect(phone.locator(".stalls li")).to_contain_text(["1 stall"])
    expect(phone.locator(".stalls a")).to_have_attribute("href", drill)


def test_a_moment_opens_from_its_pin_outlasts_a_drill_and_gives_way_to_keys(phone, site):
    solve = recent_solve(1, 1, 1000)
    solve["moves"]["tenths"] = [tenths + 600 for tenths in solve["moves"]["tenths"]]
    remember(phone, **{"review/level-1/a": solve})
    phone.goto(f"{site}/#/review/level-1/a")
    place, total = phone.locator(".place"), len(solve["moves"]["steps"])
    phone.locator(".pace .pin").first.tap()
    link(phone, "Drill it").tap()
    expect(phone.locator(".review")).to_have_count(0)
    phone.go_back()
    expect(link(phone, "Drill it")).to_be_visible()
    expect(place).to_contain_text("Move 0 of")

    phone.keyboard.press("Escape")
    expect(phone.locator(".overview")).to_be_visible()
    phone.keyboard.press("ArrowLeft")
    expect(place).to_contain_text(f"Move {total - 1} of {total}")
    phone.keyboard.press("Escape")
    expect(phone).to_have_url(f"{site}/#/stats")


def test_what_is_only_on_trial_is_no_mistake(laptop, site):
    remember(laptop, settings={"notation": True})
    loop = dealt(laptop, lambda: laptop.goto(f"{site}/{SMALL}"))["solution"]
    button(laptop, "Trial").click()
    Mouse(laptop).drag(*WRONG)
    button(laptop, "Drop").click()
    button(laptop, "Trial").click()
    Mouse(laptop).build(loop)
    link(finish(laptop), "Review").click()
    expect(laptop.locator(".overview")).to_contain_text("Every link was right first time.")
    laptop.get_by_role("slider").press("Home")
    for _ in range(2):
        button(laptop, "Forward").click()
    assert walls(laptop) == links(WRONG)
    expect(laptop.locator(".sketch .trial")).to_be_attached()


def solve_of_board_a(*between):
    """Its first 25 links, these (step, seconds), and the rest; a link takes two seconds."""
    puzzle = parse(f"https://example.org/{BOARD_A}")
    steps = [(drawing(wall), 2) for step in explain(puzzle).steps for wall in step.walls]
    steps[25:25] = between
    tenths = list(accumulate(10 * seconds for _, seconds in steps))
    moves = {"steps": [step for step, _ in steps], "tenths": tenths}
    return recent_solve(1, 1, 1000) | {"puzzle": to_json(puzzle), "moves": moves}


def drawing(wall, mark=1):
    return [sum((2 * row + 1) * 256 + 2 * column + 1 for row, column in wall) // 2 * 8 + mark]


@pytest.mark.slow
def test_a_stall_at_a_wrong_link_has_a_drill_and_a_trial_is_no_stall(laptop, site):
    wrong = [(2, 3), (3, 3)]
    solves = {
        "mended": solve_of_board_a((drawing(wrong), 2), (drawing(wrong, 0), 32)),
        "tried": solve_of_board_a(("try", 2)),
        "dropped": solve_of_board_a(("try", 2), (drawing(wrong), 6), ("drop", 6)),
    }
    remember(laptop, **{f"review/opened/{name}": solve for name, solve in solves.items()})
    laptop.goto(f"{site}/#/review/opened/mended")
    for said in ("This shows it:", "A wrong mark was on the board here."):
        button(laptop, "Next moment").click()
        expect(laptop.locator(".coach")).to_contain_text(said)
        expect(link(laptop, "Drill it")).to_be_visible()
    for name in ("tried", "dropped"):
        laptop.goto(f"{site}/#/review/opened/{name}")
        reload(laptop)
        expect(laptop.locator(".overview")).to_contain_text("You never stalled.")


def test_a_stall_that_the_coach_cannot_be_asked_about_says_so(laptop, site, has_server):
    solve = recent_solve(1, 1, 1000)
    solve["moves"]["tenths"] = [tenths + 600 for tenths in solve["moves"]["tenths"]]
    remember(laptop, **{"review/level-1/a": solve, "review/opened/b": solve | {"unique": False}})
    laptop.goto(f"{site}/#/review/opened/b")
    button(laptop, "Next moment").click()
    expect(laptop.locator(".coach")).to_contain_text("needs a board with one answer")
    if not has_server:
        return
    laptop.route("**/app/nudge", lambda route: route.abort())
    laptop.goto(f"{site}/#/review/level-1/a")
    expect(laptop.get_by_role("heading", level=1)).to_have_text("Courtyard")
    button(laptop, "Next moment").click()
    expect(laptop.locator(".coach")).to_contain_text("cannot be reached")
    laptop.unroute("**/app/nudge")
    button(laptop, "Try again").click()
    expect(link(laptop, "Drill it")).to_be_visible()


def test_only_recent_solves_keep_their_moves(laptop, site):
    solve = recent_solve(1, 1, 0)
    remember(laptop, **{f"review/level-1/{n}": solve | {"when": n} for n in range(30)})
    loop = dealt(laptop, lambda: laptop.goto(f"{site}/{SMALL}"))["solution"]
    Mouse(laptop).build(loop)
    expect(link(finish(laptop), "Review")).to_be_visible()
    records = {name: json.loads(text)["data"] for name, text in stored(laptop).items()}
    assert sum("/reviews/" in name for name in records) == 30
    assert [data["moves"] for name, data in records.items() if "/games/" in name] == [None]
    laptop.goto(f"{site}/#/review/level-1/1")
    expect(laptop.get_by_role("slider")).to_be_visible()
    laptop.goto(f"{site}/#/review/level-1/0")
    expect(laptop.locator("main")).to_contain_text("does not have that solve")
    expect(grid(laptop)).to_have_count(0)
