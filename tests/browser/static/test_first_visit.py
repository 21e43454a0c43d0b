"""A first visit to the static site: on a slow line, with progress from elsewhere, or as a file."""

import gzip
import json
import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import SAVE_DATA
from tests.browser.player import button, dealt, expect_board, open_settings, start_level
from tests.browser.sharing import share_elsewhere
from tests.browser.static.waits import until_all_is_kept
from tests.server.players import eventually
from tests.support.hands import Mouse
from tests.support.static_site import SUB_PATH, built

pytestmark = pytest.mark.slow


def test_the_engine_is_sent_for_only_once_the_games_own_files_are_kept(regular, files):
    def hold_back(path, content):
        if path.endswith("ready/level-8.json"):
            held.set()
            let_go.wait(60)
        return content

    def asked_for_engine():
        regular.wait_for_timeout(100)
        return any(path.endswith(".bin") for path in files.asked)

    held, let_go, files.spoil = threading.Event(), threading.Event(), hold_back
    start_level(regular, files.url)
    assert held.wait(60)
    regular.wait_for_timeout(3000)
    assert not asked_for_engine()
    let_go.set()
    eventually(asked_for_engine, 60)


def test_ready_boards_that_two_browsers_share_hide_no_work_and_come_once(visitor, files, tmp_path):
    there, here, path = visitor(), visitor(), tmp_path / "progress.json"
    for page in (there, here):
        page.add_init_script(f"{SAVE_DATA}; Math.random = () => 0")  # the same boards in turn
    first = start_level(there, files.url)
    begun = dealt(there, button(there, "New puzzle").click)
    Mouse(there).drag(*begun["solution"][:3])
    with there.expect_download() as download:
        button(open_settings(there), "Export").click()
    download.value.save_as(path)
    assert len([name for name in json.loads(path.read_text())["records"] if "games/" in name]) == 2

    assert start_level(here, files.url) == first
    open_settings(here).locator("input[type=file]").set_input_files(path)
    expect_board(here, begun["puzzle"])
    assert dealt(here, button(here, "New puzzle").click) not in (first, begun)


def test_the_page_opened_as_a_file_says_why_it_does_not_start(laptop, files):
    laptop.goto((files.folder / SUB_PATH / "index.html").as_uri())
    advice = laptop.get_by_text("cannot run from a file")
    expect(advice).to_have_css("opacity", "1")
    expect(advice).to_be_in_viewport()


def test_an_engine_that_is_asked_for_early_leaves_the_line_to_the_pages(regular, files):
    def hold_back(path, content):
        if path.endswith((".bin", "ready/level-8.json")):
            let_go.wait(60)
        return content

    needed = re.compile(r"engine/\w+-(wasm|stdlib|castlewall|loader|runtime)\.")
    sent = [part for path, part in built().items() if needed.match(path)]
    megabytes = sum(len(gzip.compress(part, 6)) for part in sent) / 1e6
    let_go, files.spoil = threading.Event(), hold_back
    start_level(regular, files.url)
    share_elsewhere(regular)
    card = regular.get_by_text("Fetching the puzzle engine")
    told = re.search(r"of (\S+) MB", card.inner_text())[1]
    assert float(told) == pytest.approx(megabytes, abs=0.1)
    with regular.expect_event("requestfailed", lambda request: request.url.endswith(".bin")):
        regular.goto(f"{files.url}/#/guide")
    regular.wait_for_timeout(1000)  # by when one that had only failed would be tried again
    expect(regular.get_by_role("heading", name="How to play", exact=True)).to_be_visible()
    assert len([path for path in files.asked if path.endswith(".bin")]) == 2
    let_go.set()
    until_all_is_kept(regular)
