"""What a host sees of a class, in practice and after an outage."""

import re
from contextlib import closing
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from castlewall import explain, solve
from castlewall.formats import own_json
from castlewall.server.records.contest_tables import contest_work
from castlewall.server.records.database import Database
from tests.browser.game.test_contests import LOOP, assert_sound, join, press, rows
from tests.browser.player import button, dialog, expect_board, finish, link, remember
from tests.server.players import eventually
from tests.support.contests import COURT, WELL, Visitor, move_back
from tests.support.hands import Finger, Keyboard, grid, links, walls
from tests.support.server import serving

pytestmark = pytest.mark.server_only


def tile(page, name):
    return page.get_by_role("region", name="Players").get_by_role("listitem").filter(has_text=name)


def begin_playing(pupil, host, code, name):
    """In a round that has started, on a clock that the test can move."""
    pupil.clock.install()
    pupil.goto(f"{host.url}/#/contest/{code}")
    join(pupil, name)
    link(pupil, "Play").click()
    expect(grid(pupil)).to_be_visible()


@pytest.mark.slow
def test_a_practice_round_by_keyboard(visitor, site):
    teacher, pupil = visitor(), visitor()
    boards = [{"puzzle": own_json.to_json(p), "verdict": "unique"} for p in (COURT, WELL)]
    pack = {"title": "7b", "author": "", "about": "", "boards": boards, "kept": 1}
    remember(teacher, **{"pack/a": pack})
    teacher.goto(f"{site}/#/host/new/a")
    teacher.get_by_role("radio", name="Race").press("ArrowRight")
    expect(teacher.get_by_label("Minutes")).to_be_hidden()
    assert_sound(teacher)
    press(teacher, button(teacher, "Make the contest"))
    pupil.clock.install()
    pupil.goto(teacher.get_by_label("Link to join").input_value())
    expect(pupil.get_by_text("The host sees your boards as you draw")).to_be_visible()
    join(pupil, "<i>Ann")
    press(teacher, button(teacher, "Start the round"))
    with teacher.context.expect_page() as opened:
        press(teacher, link(teacher, "See the class"))
    desk = opened.value
    expect(tile(desk, "<i>Ann")).to_contain_text("Not begun")

    expect(link(pupil, "Play")).to_be_visible()
    expect(rows(pupil)).to_have_count(0)
    press(pupil, link(pupil, "Play"))
    expect_board(pupil, own_json.to_json(WELL))  # the easier one
    expect(pupil.get_by_text("The host sees this board")).to_be_visible()
    expect(pupil.get_by_role("timer")).to_have_count(0)
    press(pupil, button(pupil, "Coach"))
    press(pupil, button(pupil, "Nudge"))
    expect(button(pupil, "Which technique?")).to_be_visible()
    Keyboard(pupil).build(LOOP)
    expect(finish(pupil)).to_contain_text("Solved with 1 nudge.")
    expect(tile(desk, "Ann")).to_contain_text(re.compile("1 of 2 solved.*Solved · 1 nudge"))
    expect(teacher.get_by_text("1 board solved so far.")).to_be_visible()
    expect(teacher.locator(".board-drawing, .standings time")).to_have_count(0)

    press(pupil, link(pupil, "Next board"))
    expect_board(pupil, own_json.to_json(COURT))
    loop = solve(COURT).solution.cells
    Keyboard(pupil).drag(*loop[:2])
    pupil.clock.run_for(45_000)
    answer = links(loop, closed=True)
    free = [(r, c) for r in range(5) for c in range(4) if not {(r, c), (r, c + 1)} & {*COURT.clues}]
    row, column = next(at for at in free if not links([at, (at[0], at[1] + 1)]) <= answer)
    Keyboard(pupil).drag((row, column), (row, column + 1))
    expect(tile(desk, "Ann")).to_contain_text("Board 2 · 1 wrong link")
    stuck = desk.get_by_role("region", name="Stuck longest").get_by_role("link")
    expect(stuck).to_contain_text("Ann Board 2")
    assert_sound(desk)

    press(teacher, button(teacher, "End the round"))
    press(teacher, button(teacher, "End it"))
    expect(
        pupil.get_by_role("status").get_by_text("The round is over.", exact=True)
    ).to_be_visible()
    stalled = desk.get_by_role("region", name="Where the class stalled")
    lesson = stalled.get_by_role("link", name="Lesson")
    rule = lesson.get_attribute("href").removeprefix("#/lesson/")
    assert rule in {step.rule for step in explain(COURT).steps}
    expect(stalled).to_contain_text("1 of 1 stalled")
    assert_sound(desk)
    press(desk, link(stalled, "<i>Ann"))
    expect(desk.get_by_text("Not solved after")).to_be_visible()
    assert walls(desk) == links(loop[:2]) | links([(row, column), (row, column + 1)])
    press(desk, desk.get_by_role("button", name="First wrong link"))
    expect(desk.get_by_text("The wall was never right again.")).to_be_visible()
    assert_sound(desk)
    press(desk, button(desk, "Boards"))
    press(desk, link(dialog(desk), "Board 1 · Solved"))
    expect(desk.get_by_text(re.compile("Solved in .* with 1 nudge"))).to_be_visible()
    desk.reload()
    expect(grid(desk)).to_be_visible()
    assert walls(desk) == links(LOOP, closed=True)
    pupil.goto(desk.url)
    expect(pupil.get_by_text("This browser is not the host")).to_be_visible()


@pytest.mark.slow
def test_a_finish_during_an_outage_counts_once_the_round_is_reopened(visitor, tmp_path):
    teacher, pupil, database = visitor(), visitor("phone"), tmp_path / "records.sqlite3"
    with serving(database=database) as server, Visitor(server) as host:
        host.hosting(minutes=30)
        host.do("start")
        teacher.goto(f"{server.url}/#/host/{host.code}/{host.secret}")
        pupil.goto(f"{server.url}/#/contest/{host.code}")
        join(pupil, "Ann")
        link(pupil, "Play").tap()
        expect(grid(pupil)).to_be_visible()
        expect(rows(teacher)).to_have_count(1)
    Finger(pupil).build(LOOP)
    expect(finish(pupil)).to_contain_text("It is being sent")
    move_back(server, host, "started attended", 3_600_000)
    with serving(database=database, port=server.port):
        expect(pupil.get_by_text("Solved after the end")).to_be_visible()
        expect(pupil.get_by_text("Your place: 1 of 1, with no board solved.")).to_be_visible()
        expect(teacher.get_by_text(re.compile(r"The server was away for \d\d:"))).to_be_visible()
        expect(teacher.get_by_text("1 player’s finish came after the end.")).to_be_visible()
        button(pupil, "Walkthrough").last.tap()
        expect(pupil.get_by_role("dialog", name="Walkthrough")).to_be_visible()
        pupil.reload()
        press(teacher, button(teacher, "Reopen the round"))
        assert_sound(teacher)
        press(teacher, button(teacher, "10 more minutes"))
        expect(rows(teacher)).to_contain_text(["1Ann1/2"])
        link(pupil, "Continue").tap()
        expect(grid(pupil)).to_be_visible()
        Finger(pupil).build(solve(COURT).solution.cells)
        expect(finish(pupil)).to_contain_text("It does not count in the contest.")


@pytest.mark.slow
def test_those_who_cannot_begin_are_stuck_too_and_stay_so_after_a_reload(visitor, host):
    desk, pupil = visitor(), visitor()
    with Visitor(host) as teacher, Visitor(host) as idler:
        idler.code = teacher.hosting(practice=True).code
        for name in ("Gus", "Fay", "Eve", "Dan", "Bob"):
            idler.cookies.clear()
            idler.do("join", name=name)
        teacher.do("start")
        begin_playing(pupil, host, teacher.code, "Ann")
        pupil.clock.run_for(40_000)
        first = eventually(lambda: teacher.do("work")["work"])[0][0]
        move_back(host, teacher, "started", 300_000)
        with closing(Database(str(host.database))) as database, database.transaction() as db:
            db.execute(contest_work.update().values(arrived=contest_work.c.arrived - 120_000))
        pupil.reload()
        eventually(lambda: teacher.do("work", since=first)["work"])
        desk.goto(f"{host.url}/#/host/{teacher.code}/{teacher.secret}")
        expect(link(desk, "See the class")).to_be_visible()
        desk.goto(f"{host.url}/#/class/{teacher.code}")
        stuck = desk.get_by_role("region", name="Stuck longest").get_by_role("listitem")
        listed = ("Bob Not begun [5-9]:", "Dan Not begun [5-9]:", "Ann Board 1 [2-6]:")
        expect(stuck).to_have_text(list(map(re.compile, listed)))
        button(desk, "More").click()
        button(dialog(desk), "Players").click()
        button(desk, "Remove Bob").click()
        desk.keyboard.press("Escape")
        expect(stuck).to_contain_text(["Dan", "Eve", "Ann"])
        teacher.do("end")
        stalled = desk.get_by_role("region", name="Where the class stalled")
        expect(link(stalled, "Ann")).to_be_visible()


@pytest.mark.slow
def test_of_a_large_class_only_the_boards_in_view_are_drawn_and_fewer_stalls_studied(visitor, host):
    desk, pupil, asked = visitor(), visitor(), []
    desk.on("request", lambda request: asked.append(request.url))
    with Visitor(host) as teacher, Visitor(host, teacher.hosting([COURT]).code) as crowd:
        for number in range(99):
            crowd.cookies.clear()
            crowd.do("join", name=f"Ann {number}")
        teacher.do("start")
        begin_playing(pupil, host, teacher.code, "Zoe")
        for step in pairwise(solve(COURT).solution.cells[:7]):
            pupil.clock.run_for(40_000)
            Keyboard(pupil).drag(*step)
        pupil.clock.run_for(5000)
        desk.goto(f"{host.url}/#/host/{teacher.code}/{teacher.secret}")
        expect(link(desk, "See the class")).to_be_visible()
        desk.goto(f"{host.url}/#/class/{teacher.code}")
        expect(tile(desk, "Zoe")).to_contain_text("Board 1")
        expect(desk.locator(".board-drawing")).to_have_count(0)
        tile(desk, "Zoe").scroll_into_view_if_needed()
        expect(tile(desk, "Zoe").locator(".board-drawing")).to_be_visible()
        desk.get_by_role("heading", level=1).scroll_into_view_if_needed()
        expect(desk.locator(".board-drawing")).to_have_count(0)

        desk.goto("about:blank")
        teacher.do("end")
        pupil.goto("about:blank")
        desk.goto(f"{host.url}/#/class/{teacher.code}")
        expect(desk.get_by_text("1 of 100 stalled").first).to_be_visible()
        assert asked.count(f"{host.url}/app/nudge") == 3


def test_a_pupil_types_the_code_wanders_off_and_finds_the_way_back(phone, host):
    with Visitor(host) as teacher:
        short = teacher.hosting(title="7b").look().json()["state"]["short_code"]
        phone.goto(f"{host.url}/join")
        expect(phone.get_by_label("Code")).to_be_focused()
        phone.keyboard.type("B0\n")
        expect(phone.get_by_role("alert")).to_contain_text("A code has eight letters")
        assert_sound(phone)
        phone.get_by_label("Code").fill(short)
        phone.keyboard.press("Enter")
        join(phone, "Rude")
        expect(button(phone, "Change my name")).to_be_visible()
        teacher.do("rename", player=1, name="Ann")
        button(phone, "Change my name").tap()
        phone.get_by_label("Your name").fill("Ruder")
        button(phone, "Join").tap()
        expect(phone.get_by_role("alert")).to_contain_text("The host has chosen your name")

        link(phone, "Contests").tap()
        listed = phone.locator(".earlier-contests a")
        expect(listed).to_have_text(re.compile(r"7b .*20\d\d.* · You are a player"))
        link(phone, "Home").tap()
        teacher.do("start")
        link(phone, "Back to the contest").tap()
        expect(link(phone, "Play")).to_be_visible()
        expect(link(phone, "Back to the contest")).to_have_count(0)
        phone.evaluate("fetch('app/forget', { method: 'POST', body: '{}' })")  # as in another tab
        expect(phone.get_by_text("The round has begun, and you can still join.")).to_be_visible()


def test_a_name_that_is_being_typed_outlasts_the_start_of_the_round(laptop, host):
    with Visitor(host) as teacher:
        laptop.goto(f"{host.url}/#/contest/{teacher.hosting().code}")
        expect(laptop.get_by_label("Your name")).to_be_focused()
        laptop.keyboard.type("An")
        teacher.do("start")
        expect(laptop.get_by_text("The round has begun, and you can still join.")).to_be_visible()
        laptop.keyboard.type("n")
        expect(laptop.get_by_label("Your name")).to_have_value("Ann")


def test_dealt_practice_boards_rise_through_the_levels(laptop, site):
    laptop.goto(f"{site}/#/host")
    laptop.get_by_text("Practice", exact=True).click()
    laptop.get_by_label("Up to level").select_option("5")
    laptop.get_by_label("Number of puzzles").fill("2")
    button(laptop, "Make the contest").click()
    expect(laptop.get_by_role("heading", name="Levels 1 to 5")).to_be_visible()
    button(laptop, "Start the round").click()
    laptop.goto(laptop.url.replace("#/host", "#/contest"))
    join(laptop, "Ann")
    expect(laptop.locator(".contest-boards small")).to_have_text(["6×6", "8×8"])
