"""A class on other computers, over plain HTTP, whose teacher has only run `castlewall play`."""

import io
from types import SimpleNamespace

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.conftest import PATIENCE_MS, SCREENS
from tests.browser.player import button, dealt, dialog, finish, link, open_settings, tab_to
from tests.support import chromium
from tests.support.classroom import NOWHERE, TEACHER, classroom
from tests.support.hands import Finger, grid, walls

pytestmark = [pytest.mark.slow, pytest.mark.server_only]

ASK_TO_OPEN = """async (address) =>
  (await fetch("app/network", { method: "POST", body: JSON.stringify({ address }) })).status"""


@pytest.fixture
def computers():
    with classroom() as both:
        yield both


@pytest.fixture
def pages(browser, computers, tmp_path, monkeypatch):
    """A browser on each computer. Any error in a page fails the test."""
    playwright = SimpleNamespace(chromium=browser.browser_type)
    path, errors, launched, found = chromium.find(playwright), [], [], []
    for computer, screen in zip(computers, ("laptop", "phone"), strict=True):
        monkeypatch.setenv("CASTLEWALL_CHROMIUM", str(computer.program(path, tmp_path)))
        launched.append(chromium.launch(playwright, "--no-proxy-server"))
        context = launched[-1].new_context(**SCREENS[screen], reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error.stack))
        found.append(context.new_page())
    yield found
    for each in launched:
        each.close()
    assert not errors, errors


def scanned(page):
    picture = page.get_by_alt_text("QR code of the link").last
    return zxingcpp.read_barcode(Image.open(io.BytesIO(picture.screenshot()))).text


def test_the_class_is_let_in_plays_and_is_kept_out_again(computers, pages, tmp_path):
    (desk, tablet), (teacher, pupil) = computers, pages
    options = ("--database", tmp_path / "db", "--ready-boards", 0)
    with desk.playing("--port", 0, *options) as (port, _):
        here, there = f"http://127.0.0.1:{port}/", f"http://{TEACHER}:{port}/"
        teacher.goto(f"{here}#/host")
        button(teacher, "Make the contest").click()
        expect(teacher.get_by_text("Anyone on this network can then open")).to_be_visible()
        expect(teacher.get_by_alt_text("QR code of the link")).to_have_count(0)
        assert not tablet.reaches(TEACHER, port)
        assert_accessible(teacher)
        tab_to(teacher, button(teacher, "Let other devices in"))
        teacher.keyboard.press("Enter")
        joining = teacher.url.replace(f"{here}#/host", f"{there}#/contest")
        assert scanned(teacher) == joining == teacher.get_by_label("Link to join").input_value()
        assert_accessible(teacher)

        choice = teacher.get_by_label("try another address")
        choice.select_option(NOWHERE)
        expect(teacher.locator(".to-type")).to_contain_text(f"{NOWHERE}:{port}/join")
        assert not tablet.reaches(TEACHER, port)
        choice.select_option(TEACHER)
        expect(teacher.locator(".to-type")).to_contain_text(TEACHER)
        address, code = teacher.locator(".to-type dd").all_inner_texts()
        pupil.goto(f"http://{address}")
        assert pupil.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
        expect(pupil.get_by_label("Code")).to_be_focused()
        pupil.keyboard.type(f"{code.lower()}\n")
        pupil.get_by_label("Your name").fill("Ann")
        button(pupil, "Join").tap()
        assert pupil.evaluate(ASK_TO_OPEN, NOWHERE) == 403
        button(teacher, "Start the round").click()
        board = dealt(pupil, link(pupil, "Play").tap)
        Finger(pupil).build(board["solution"])
        expect(finish(pupil)).to_contain_text("It counts.")
        board = dealt(pupil, link(pupil, "Next board").tap)

    # The next start is shut again, and the host is still the host.
    Finger(pupil).build(board["solution"])
    expect(finish(pupil)).to_contain_text("It is being sent")
    expect(finish(pupil).get_by_text("The server cannot be reached.")).to_be_visible()
    with desk.playing("--port", port, *options):
        expect(button(teacher, "Let other devices in")).to_be_visible()
        assert not tablet.reaches(TEACHER, port)
        button(teacher, "Let other devices in").click()
        expect(finish(pupil)).to_contain_text("It counts.")
        expect(teacher.locator(".standings li")).to_contain_text(["Ann2/5"])

        board = dealt(teacher, lambda: teacher.goto(f"{here}#/level/1"))
        button(teacher, "More").click()
        button(teacher, "Play together").click()
        button(teacher, "Invite").click()
        pupil.goto(scanned(dialog(teacher)))
        expect(teacher.locator(".company li")).to_have_count(2)
        Finger(pupil).drag(*board["solution"][:2])
        teacher.keyboard.press("Escape")
        expect(grid(teacher).get_by_role("gridcell", name=": wall")).to_have_count(2)
        button(pupil, "Invite").tap()
        button(dialog(pupil), "Copy link").tap()
        expect(pupil.get_by_text("The link is copied.")).to_be_visible()

        button(open_settings(teacher), "Keep other devices out").click()
        assert tablet.reaches(TEACHER, port)
        button(teacher, "Keep them out").click()
        expect(pupil.get_by_text("No connection.")).to_be_attached()
        assert not tablet.reaches(TEACHER, port)
        assert len(walls(teacher)) == 1


def test_a_server_that_listens_on_all_addresses_names_them(computers, pages, tmp_path):
    (desk, _), (teacher, pupil) = computers, pages
    options = ("--host", "0.0.0.0", "--port", 0, "--database", tmp_path / "db", "--ready-boards", 0)
    with desk.playing(*options) as (port, advice):
        assert f"open http://{TEACHER}:{port}/ or http://{NOWHERE}:{port}/" in advice
        teacher.goto(f"http://localhost:{port}/#/host")
        button(teacher, "Make the contest").click()
        pupil.goto(scanned(teacher))
        expect(pupil.get_by_label("Your name")).to_be_visible()
        pupil.goto(f"http://{TEACHER}:{port}/#/level/1")
        button(pupil, "Share").tap()
        dialog(pupil).get_by_text("Picture", exact=True).tap()
        offered = pupil.locator(".share-buttons button:visible")
        expect(offered).to_have_text(["Save PNG", "Save SVG"])
        expect(button(teacher, "Keep other devices out")).to_have_count(0)
