"""The engine in the browser: its answers, its waits and its failures."""

import json
import threading
import time

import pytest
from playwright.sync_api import expect

from castlewall import service
from castlewall.formats import own_link, puzzlink
from castlewall.generator import LEVELS
from tests.browser.axe import assert_accessible
from tests.browser.engine import ask
from tests.browser.player import button, dealt, dialog, finish, notice, reload, start_level
from tests.browser.setter import choose, new_draft, verdict
from tests.browser.sharing import share_elsewhere
from tests.browser.static.waits import in_the_worker
from tests.support.hands import Finger, grid
from tests.support.tough import unsettleable

pytestmark = pytest.mark.slow

ORDERS = [
    *({"level": level, "seed": seed} for level in range(1, len(LEVELS) + 1) for seed in (1, 2**40)),
    {"width": 11, "height": 7, "tier": "bottleneck", "grey": True, "symmetry": "half", "seed": 3},
    {"width": 8, "height": 8, "difficulty": 5, "seed": 1},
    *({"date": f"2025-03-0{day}"} for day in range(1, 8)),
]


def engine_wait(page):
    return page.locator(".engine-wait")


def test_the_same_seeds_give_the_same_boards_as_on_the_server(frugal, files):
    frugal.goto(f"{files.url}/")
    for order in ORDERS:
        native = json.loads(service.perform("deal", json.dumps(order)).json)
        assert ask(frugal, "deal", **order) == native, order


def test_a_search_keeps_its_time_limit_and_the_page_goes_on_meanwhile(frugal, files):
    frugal.goto(f"{files.url}/")
    ask(frugal, "deal", level=1, seed=1)
    frugal.evaluate("window.ticks = 0; setInterval(() => ticks++, 100)")
    began = time.monotonic()
    opened = ask(frugal, "open", text=puzzlink.url(unsettleable(21)))
    took = time.monotonic() - began
    assert opened["verdict"] == "unknown" and took < 15
    assert frugal.evaluate("ticks") > 3 * took


def test_ready_boards_wait_for_no_engine_and_a_download_shows_and_can_be_cancelled(frugal, files):
    start_level(frugal, files.url)
    frugal.wait_for_timeout(3500)  # by when any other browser would have sent for it
    assert not [path for path in files.asked if path.endswith(".bin")]

    files.spoil = lambda path, content: time.sleep(60 * path.endswith("wasm.bin")) or content
    button(frugal, "Share").tap()
    expect(dialog(frugal).get_by_role("textbox")).to_have_count(1)
    assert not [path for path in files.asked if path.endswith(".bin")]
    dialog(frugal).get_by_text("Other sites and files").tap()
    expect(dialog(frugal).get_by_role("textbox")).to_have_count(2)  # our own link and puzz.link
    expect(engine_wait(frugal)).to_contain_text("Fetching the puzzle engine")
    frugal.wait_for_function("() => document.querySelector('.engine-wait progress').value > 0.3")
    assert_accessible(frugal)
    with frugal.expect_event("requestfailed", lambda it: it.url.endswith("wasm.bin"), timeout=4000):
        button(frugal, "Stop waiting").tap()
    expect(engine_wait(frugal)).to_have_count(0)

    files.spoil = lambda path, content: content
    files.asked.clear()
    frugal.wait_for_timeout(500)  # or else it would be a double tap
    button(frugal, "Close").tap()
    frugal.wait_for_timeout(600)
    share_elsewhere(frugal)
    expect(dialog(frugal).get_by_role("textbox", name="Penpa+")).to_be_visible()
    assert not [path for path in files.asked if path.endswith("stdlib.bin")]


def test_the_editor_tells_of_a_download_in_its_verdict_and_covers_no_button(frugal, files):
    frugal.set_viewport_size({"width": 320, "height": 568})
    let_go = threading.Event()
    files.spoil = lambda path, content: (
        (not path.endswith("wasm.bin") or let_go.wait(60)) and content
    )
    new_draft(frugal, files.url)
    expect(verdict(frugal)).to_contain_text("Fetching the puzzle engine")
    expect(verdict(frugal)).to_be_in_viewport(ratio=1)
    choose(frugal, "Title and author")
    expect(engine_wait(frugal)).to_have_count(0)
    let_go.set()
    expect(verdict(frugal)).to_have_attribute("data-verdict", "multiple")
    expect(verdict(frugal)).to_have_attribute("aria-live", "polite")


def test_a_tap_outside_a_dialog_closes_it_also_where_a_wait_is_shown(frugal, files):
    files.spoil = lambda path, content: time.sleep(60 * path.endswith("wasm.bin")) or content
    start_level(frugal, files.url)
    button(frugal, "Share").tap()
    dialog(frugal).get_by_text("Other sites and files").tap()
    expect(engine_wait(frugal)).to_contain_text("Fetching the puzzle engine")
    frugal.touchscreen.tap(60, engine_wait(frugal).bounding_box()["y"] + 2)
    expect(frugal.locator("dialog")).to_have_count(0)


def test_a_download_leaves_the_board_clear_and_its_wait_ends_with_the_page(frugal, files):
    frugal.set_viewport_size({"width": 320, "height": 568})
    files.spoil = lambda path, content: time.sleep(60 * path.endswith("wasm.bin")) or content
    for address in ("board/1/3/3/d10.d/", "board/1/4/5/c223a10.n/"):
        frugal.goto(f"{files.url}/#/{address}")
        button(frugal, "Hint 3 left").tap()
        expect(engine_wait(frugal)).to_contain_text("Fetching the puzzle engine")
        card = engine_wait(frugal).bounding_box()
        assert card["y"] + card["height"] <= grid(frugal).bounding_box()["y"]
        frugal.goto(f"{files.url}/#/guide")
        expect(engine_wait(frugal)).to_have_count(0, timeout=10_000)  # before the download fails
        expect(notice(frugal)).to_have_count(0)


def test_a_dialog_that_waits_tells_of_the_download_in_its_own_line_and_bar(frugal, files):
    files.spoil = lambda path, content: time.sleep(60 * path.endswith("wasm.bin")) or content
    frugal.goto(f"{files.url}/#/free")
    button(frugal, "Play").tap()
    expect(dialog(frugal).locator("p:visible")).to_contain_text(["Fetching the puzzle engine"])
    for part in ("p", "progress", ".dialog-body button"):
        expect(dialog(frugal).locator(f"{part}:visible")).to_have_count(1)


def test_a_page_that_waits_for_the_engines_work_counts_the_seconds(frugal, files):
    frugal.goto(own_link.url(unsettleable(21), files.url))
    button(frugal, "Hint 3 left").tap()
    expect(engine_wait(frugal)).to_contain_text("s so far", timeout=90_000)
    expect(button(frugal, "Cancel")).to_have_count(1)


def test_cancel_ends_long_work_and_the_next_job_is_done(frugal, files):
    # Left to itself, a lucky seed ends the work before Cancel can.
    files.spoil = in_the_worker(
        b"""addEventListener("message", (event) => {
          if (!event.data.job?.data.includes('"width":20')) return;
          event.stopImmediatePropagation(); // or the real work would follow the ending of this
          for (;;);
        });"""
    )
    frugal.goto(f"{files.url}/#/free")
    ask(frugal, "deal", level=1, seed=1)
    for side in ("Width", "Height"):
        frugal.get_by_label(side).fill("20")
    frugal.get_by_role("radio", name="6").tap()
    button(frugal, "Play").tap()
    expect(dialog(frugal)).to_contain_text("s so far")
    with frugal.workers[0].expect_event("close"):
        button(frugal, "Cancel").click()
    assert ask(frugal, "deal", level=1, seed=1)["name"] == "Courtyard"


def in_place_of(name, spoil):
    return lambda path, content: spoil(content) if path.endswith(name) else content


MISHAPS = {
    "a download cut short": (in_place_of("stdlib.bin", lambda it: it[:9999]), "not be fetched"),
    "a sign-in page": (in_place_of("runtime.js", lambda _: b"<h1>Sign in</h1>"), "not be fetched"),
    "no memory": (
        in_the_worker(
            b"WebAssembly.instantiateStreaming = () => Promise.reject(new RangeError("
            b"'WebAssembly.Memory(): could not allocate memory'));"
        ),
        "ran out of memory",
    ),
    "an old WebAssembly": (
        in_the_worker(
            b"WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(8));"
        ),
        "needs WebAssembly",
    ),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_failure_is_told_and_a_retry_works(frugal, files, mishap):
    files.spoil, words = MISHAPS[mishap]
    frugal.goto(f"{files.url}/#/lesson/loose-end/drill")
    expect(frugal.locator("main")).to_contain_text(words)
    files.spoil = lambda path, content: content
    button(frugal, "Try again").tap()
    expect(grid(frugal)).to_be_visible()


def test_without_webassembly_ready_and_saved_boards_still_play(phone, files):
    phone.add_init_script("delete window.WebAssembly")
    start_level(phone, files.url)
    share_elsewhere(phone)
    expect(dialog(phone)).to_contain_text("needs WebAssembly")
    button(phone, "Close").tap()
    phone.wait_for_timeout(600)  # or else it would be a double tap
    loop = dealt(phone, button(phone, "New puzzle").tap)["solution"]
    Finger(phone).drag(*loop[:4])
    reload(phone)
    Finger(phone).drag(*loop[3:], loop[0])
    expect(finish(phone)).to_be_visible()

    new_draft(phone, files.url)
    expect(phone.locator(".outcome").get_by_text("needs WebAssembly")).to_be_in_viewport(ratio=1)
