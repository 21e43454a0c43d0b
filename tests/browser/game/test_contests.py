import csv
import re

import pytest
from playwright.sync_api import expect

from castlewall import solve
from castlewall.formats import own_json
from tests.browser.axe import assert_accessible
from tests.browser.clipping import clipped
from tests.browser.player import (
    answer_with,
    button,
    dialog,
    expect_board,
    expect_gone,
    finish,
    link,
    remember,
    stored,
    tab_to,
)
from tests.support.contests import COURT, OPEN, WELL, Visitor, wall_of
from tests.support.hands import Finger, Keyboard, grid, walls
from tests.support.server import serving

LOOP = [(0, 0), (0, 2), (2, 2), (2, 0)]
MARKUP = "<b>=Zoë</b>"
OUT_OF_VIEW = """(rows) => rows.filter((row) => {
  const [box, frame] = [row, row.closest("section")].map((each) => each.getBoundingClientRect());
  return box.bottom > Math.min(frame.bottom, innerHeight) + 1 || box.right > innerWidth;
}).length"""


def press(page, target):
    expect(target).to_be_visible()
    tab_to(page, target)
    page.keyboard.press("Enter")


def rows(page):
    return page.locator(".standings li")


def assert_sound(page):
    assert_accessible(page)
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 568})
    assert not clipped(page)
    page.set_viewport_size(size)


def join(page, name):
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type(name)
    page.keyboard.press("Enter")


@pytest.mark.slow
@pytest.mark.server_only
def test_a_whole_round_by_keyboard(visitor, site):
    teacher, pupil = visitor(), visitor()
    verdicts = {WELL: "unique", OPEN: "multiple"}
    boards = [{"puzzle": own_json.to_json(p), "verdict": v} for p, v in verdicts.items()]
    pack = {"title": "Class 7b", "author": "", "about": "", "boards": boards, "kept": 1}
    remember(teacher, **{"pack/a": pack})
    teacher.goto(f"{site}/#/packs/a")
    press(teacher, link(teacher, "Host a contest"))
    doubt = teacher.get_by_text("Board 2 is not known to have exactly one answer.")
    expect(doubt).to_be_visible()
    assert_accessible(teacher)
    press(teacher, teacher.get_by_label("Minutes"))
    address = teacher.get_by_label("Link to join").input_value()
    expect(doubt).to_be_visible()
    expect(teacher.get_by_alt_text("QR code")).to_have_count(0)  # which no pupil could open

    first_tab = pupil.context.new_page()
    first_tab.goto(address)
    expect(first_tab.get_by_label("Your name")).to_be_visible()
    pupil.goto(f"{address}.")  # as from the end of a sentence
    join(pupil, "")
    expect(pupil.get_by_role("alert")).to_have_text("A name has 1 to 24 characters.")
    assert_sound(pupil)
    join(pupil, "Rude")
    expect(rows(teacher)).to_have_text(["Rude"])
    # Under test no tab is ever hidden.
    first_tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(first_tab.get_by_text("You are in, Rude.")).to_be_visible()
    first_tab.close()
    assert_sound(teacher)
    press(teacher, button(teacher, "Players"))
    press(teacher, button(teacher, "Rename Rude"))
    expect(teacher.get_by_label("Name", exact=True)).to_be_focused()
    teacher.keyboard.type(f"{MARKUP}\n")
    expect_gone(teacher, "Rename")
    expect(pupil.get_by_text(f"You are in, {MARKUP}.")).to_be_visible()
    assert_accessible(teacher)
    teacher.keyboard.press("Escape")
    expect_gone(teacher, "Players")
    assert "puzzle" not in str(stored(pupil))

    press(teacher, button(teacher, "Start the round"))
    press(pupil, link(pupil, "Play"))
    expect_board(pupil, own_json.to_json(WELL))
    for name in ("Hint", "Coach", "Share", "Pause"):
        expect(pupil.get_by_role("button", name=name)).to_have_count(0)
    pupil.keyboard.press("?")  # elsewhere a hint
    press(pupil, button(pupil, "More"))
    expect(dialog(pupil).locator(".row")).to_have_text(["Print", "How to play", "Settings"])
    pupil.keyboard.press("Escape")
    expect(pupil.locator("dialog")).to_have_count(0)
    press(teacher, button(teacher, "Add time"))
    press(teacher, button(teacher, "10 more minutes"))
    expect(pupil.get_by_role("timer", name="Time left")).to_have_text(re.compile("^2[1-9]:"))
    assert not walls(pupil)
    Keyboard(pupil).build(LOOP)
    expect(finish(pupil)).to_contain_text("It counts.")
    expect(rows(teacher)).to_contain_text([f"1{MARKUP}1/2"])
    assert_sound(pupil)
    press(pupil, link(pupil, "Next board"))
    expect_board(pupil, own_json.to_json(OPEN))

    press(teacher, button(teacher, "End the round"))
    press(teacher, button(teacher, "End it"))
    expect(pupil.get_by_text("The round is over. Your place: 1 of 1.")).to_be_visible()
    assert_sound(pupil)
    press(pupil, button(pupil, "Walkthrough"))
    expect(pupil.get_by_role("dialog", name="Walkthrough")).to_be_visible()
    with teacher.expect_download() as saved:
        press(teacher, button(teacher, "Download the results"))
    assert saved.value.suggested_filename == "Class-7b.csv"
    _, row = csv.reader(saved.value.path().read_text("utf-8-sig").splitlines())
    assert row[:3] == [f"'{MARKUP}", "1", "1"]
    assert row[-1] == ""  # the game itself asked the engine nothing during the round
    assert_accessible(teacher)


@pytest.mark.slow
@pytest.mark.server_only
def test_dealt_boards_and_a_secret_that_the_projector_never_shows(visitor, site):
    teacher, other = visitor(permissions=["clipboard-read"]), visitor()
    teacher.goto(site)
    link(teacher, "Contests").click()
    teacher.get_by_label("Number of puzzles").fill("2")
    press(teacher, button(teacher, "Make the contest"))
    expect(teacher.get_by_text("2 boards · 20 minutes · 0 players")).to_be_visible()
    page = teacher.content()
    press(teacher, button(teacher, "Secret link"))
    expect(dialog(teacher).get_by_role("textbox")).to_have_css("color", "rgba(0, 0, 0, 0)")
    press(teacher, button(teacher, "Copy the secret link"))
    secret_link = teacher.evaluate("navigator.clipboard.readText()")
    shown, secret = secret_link.rsplit("/", 1)
    assert (teacher.url, len(secret)) == (shown, 22)
    assert secret not in page

    other.goto(shown)
    expect(other.get_by_label("Your name")).to_be_visible()
    expect(other.get_by_text(f"castlewall contests results {shown[-22:]}")).to_be_visible()
    other.goto(f"{shown}/wrong")
    expect(other.get_by_text("That takes the host's secret link")).to_be_visible()
    assert other.url == shown
    other.goto(f"{secret_link}).")
    expect(button(other, "Start the round")).to_be_visible()
    assert other.url == shown
    press(other, button(other, "More"))
    press(other, button(other, "Erase the contest"))
    answer_with(other, "Erase")
    expect(teacher.get_by_text("There is no such contest.")).to_be_visible()


@pytest.mark.server_only
def test_a_latecomer_with_a_wrong_clock_and_a_poor_line(phone, host):
    with Visitor(host) as teacher:
        teacher.hosting()
        teacher.do("start")
        phone.clock.set_fixed_time(1_000_000_000)
        phone.goto(f"{host.url}/#/contest/{teacher.code}/1")
        join(phone, "Ann")
        expect(phone.get_by_role("timer", name="Time left")).to_have_text(re.compile(r"^1\d:"))
        link(phone, "Play").click()
        expect(grid(phone)).to_be_visible()
        away = {"status": 503, "headers": {"retry-after": "5"}, "json": {"detail": "Away."}}
        phone.route("**/finish", lambda route: route.fulfill(**away))
        Finger(phone).build(LOOP)
        expect(finish(phone)).to_contain_text("It is being sent")
        phone.route("**/app/contests/**", lambda route: route.abort())
        phone.goto(f"{host.url}/#/contest/{teacher.code}")
        phone.reload()
        expect(phone.get_by_text("Solved, and waiting to be sent")).to_be_visible()
        phone.unroute_all(behavior="ignoreErrors")
        teacher.do("length", minutes=21)
        expect(rows(phone)).to_contain_text(["1Ann1/2"])
        expect(phone.get_by_text("Your place: 1 of 1.")).to_be_visible()

        link(phone, "Continue").click()
        expect_board(phone, own_json.to_json(COURT))
        phone.route("**/finish", lambda route: route.fulfill(**away))
        Finger(phone).build(solve(COURT).solution.cells)
        expect(finish(phone)).to_contain_text("It is being sent")
        teacher.do("remove", player=1)
        expect(phone.get_by_text("The host has removed your name.")).to_be_visible()
        expect(grid(phone)).to_have_count(0)
        with phone.expect_response(lambda response: response.status == 403):
            phone.unroute_all(behavior="ignoreErrors")
        phone.get_by_label("Your name").fill("Anna")
        button(phone, "Join").tap()
        expect(rows(phone)).to_contain_text(["1Anna2/2"])


@pytest.mark.slow
@pytest.mark.server_only
def test_a_finish_made_while_the_server_is_down_counts_after_its_restart(phone, tmp_path):
    database = tmp_path / "records.sqlite3"
    with serving(database=database) as server, Visitor(server) as teacher:
        teacher.hosting([COURT])
        teacher.do("start")
        phone.goto(f"{server.url}/#/contest/{teacher.code}")
        join(phone, "Ann")
        link(phone, "Play").click()
        expect(grid(phone)).to_be_visible()
        loop = solve(COURT).solution.cells
        Finger(phone).drag(*loop[:2])
        phone.reload()
        expect(grid(phone)).to_be_visible()
        assert len(walls(phone)) == 1
    expect(phone.get_by_text("The server cannot be reached.")).to_be_visible()
    Finger(phone).drag(*loop[1:], loop[0])
    expect(finish(phone)).to_contain_text("It is being sent")
    with serving(database=database, port=server.port):
        expect(finish(phone)).to_contain_text("It counts.")


@pytest.mark.slow
@pytest.mark.server_only
def test_30_and_200_players_fit_a_projector(visitor, host):
    with Visitor(host) as teacher, Visitor(host) as pupil:
        pupil.code = teacher.hosting().code
        screen, joined = visitor(viewport={"width": 1280, "height": 720}), 0
        teacher.do("start")
        screen.goto(f"{host.url}/#/host/{teacher.code}/{teacher.secret}")
        for count, least in ((30, 20), (33, 16), (200, 11)):
            for n in range(joined, joined := count):
                pupil.cookies.clear()
                pupil.do(
                    "join", name=f"Maximiliane Schneider {n}" if 30 <= n < 33 else f"Player {n}"
                )
                pupil.do("finish", board=1, walls=wall_of(WELL))
            expect(rows(screen).filter(has_text="1/2")).to_have_count(count)
            screen.wait_for_function(
                f"() => !({OUT_OF_VIEW})([...document.querySelectorAll('.standings li')])"
            )
            size = "(row) => parseInt(getComputedStyle(row).fontSize)"
            assert rows(screen).last.evaluate(size) >= least
            cut = "(names) => names.filter((name) => name.scrollWidth > name.clientWidth).length"
            names = screen.locator(".standings bdi", has_text="Player" if count > 33 else "")
            assert not names.evaluate_all(cut)


@pytest.mark.slow
def test_contests_are_not_offered_without_a_server_that_has_them_on(laptop, site, has_server):
    def look(url, why):
        laptop.goto(f"{url}/#/open")
        expect(button(laptop, "Choose a file")).to_be_visible()
        expect(link(laptop, "Contests")).to_have_count(0)
        for address in ("host", "join", "contest/abc"):
            laptop.goto(f"{url}/#/{address}")
            expect(laptop.get_by_text(why)).to_be_visible()

    if not has_server:
        return look(site, "A contest needs a server")
    with serving(rooms=0) as server, Visitor(server) as teacher:
        assert teacher.propose().status_code == 403
        return look(server.url, "Contests are turned off on this server.")
