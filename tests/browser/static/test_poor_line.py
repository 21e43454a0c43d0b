"""The static site on a line that drops, hangs and crawls."""

import threading

import pytest
from playwright.sync_api import expect

from castlewall import Puzzle
from castlewall.formats import puzzlink
from tests.browser.conftest import SAVE_DATA
from tests.browser.engine import ask
from tests.browser.player import button, link, open_settings, reload, start_level
from tests.browser.static.test_one_visit import next_release
from tests.browser.static.waits import NEXT_RELEASE, until_all_is_kept
from tests.server.players import eventually
from tests.support.hands import Mouse, grid, links, walls
from tests.support.hosts import CLOUDFLARE_PAGES, GITHUB_PAGES, NETLIFY
from tests.support.poor_line import poor_line
from tests.support.static_site import static_site

pytestmark = pytest.mark.slow

OPEN_BOARD = puzzlink.url(Puzzle(3, 3, {}))  # which needs the SAT solver
NOTE_BYTES_READ = """() => {
  const [fetch, read] = [window.fetch, (window.read = {})];
  window.fetch = async (address, options) => {
    const response = await fetch(address, options);
    if (!response.ok || !response.url.endsWith(".bin")) return response;
    const reader = response.body.getReader();
    const note = (got) => {
      read[response.url] = (read[response.url] ?? 0) + (got.value?.length ?? 0);
      return got;
    };
    response.body.getReader = () => ({ read: () => reader.read().then(note) });
    return response;
  };
}"""
FILL_STORAGE = """() => {
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


@pytest.mark.parametrize(("seed", "manner"), [(1, NETLIFY), (2, CLOUDFLARE_PAGES)], ids=[1, 2])
def test_a_first_visit_outlasts_a_bad_line_and_then_needs_none(regular, seed, manner):
    page = regular
    with static_site(manner=manner) as host, poor_line(host) as line:
        start_level(page, line.url)
        line.plan(seed, within=8_000_000)
        line.begin("drop", 4)  # over the moment when the storing begins
        until_all_is_kept(page)
        assert not line.ahead
        expect(open_settings(page)).to_contain_text("Ready. The game plays with no network.")
    reload(page)
    expect(grid(page)).to_be_visible()
    assert ask(page, "solve", puzzle=OPEN_BOARD)["verdict"] == "multiple"


def test_a_download_that_is_waited_for_goes_on_where_it_broke_off(frugal):
    with static_site(manner=NETLIFY) as host, poor_line(host) as line:
        frugal.goto(f"{line.url}/#/guide")
        expect(frugal.locator("main:not([inert]) h1")).to_be_visible()
        line.ahead = [(2e6, "drop", 3), (3e6, "hang", 10), (4e6, "drop", 1)]
        frugal.evaluate(NOTE_BYTES_READ)
        assert ask(frugal, "deal", level=1, seed=1)["name"] == "Courtyard"
        assert not line.ahead
        # Not the bytes on the line: how many a drop loses there depends on the machine's speed.
        parts = frugal.request.get(f"{host.url}/engine/engine.json").json()["parts"].values()
        sizes = {f"{line.url}/{part['path']}": part["size"] for part in parts}
        read = frugal.evaluate("read")
        assert read == {url: sizes[url] for url in read}, "no byte is fetched twice"
        assert sum(read.values()) > 4e6


def test_a_ready_board_outlasts_a_short_drop(frugal, files):
    with poor_line(files) as line:
        start_level(frugal, line.url)
        before = grid(frugal).inner_html()
        line.begin("drop", 3)
        button(frugal, "New puzzle").tap()
        eventually(lambda: frugal.wait_for_timeout(100) or grid(frugal).inner_html() != before)


def test_a_qr_code_that_met_a_drop_can_be_tried_again(frugal, files):
    frugal.goto(f"{files.url}/#/board/1/3/3/d10.d/")
    Mouse(frugal).drag((0, 0), (0, 1))
    button(frugal, "Share").tap()
    frugal.route("**/engine/*-wasm.bin", lambda route: route.fulfill(status=404))
    frugal.get_by_text("QR code").tap()
    expect(button(frugal, "Try again")).to_be_visible()
    frugal.unroute_all()
    button(frugal, "Try again").tap()
    expect(frugal.get_by_alt_text("QR code")).to_be_visible()


def test_a_page_that_met_a_drop_comes_by_itself_once_the_line_is_back(frugal, files):
    with poor_line(files) as line:
        frugal.goto(f"{line.url}/")
        expect(link(frugal, "Play Courtyard")).to_be_visible()
        line.begin("drop")
        frugal.goto(f"{line.url}/#/guide")
        expect(frugal.get_by_role("heading", name="No connection")).to_be_visible()
        frugal.wait_for_timeout(1000)
        line.mend()
        expect(frugal.get_by_role("heading", name="How to play", exact=True)).to_be_visible()


def test_a_worker_whose_script_hangs_is_ended_by_cancel_or_else_by_time(frugal, files):
    def hold_twice(path, content):
        if path.endswith("/worker.js") and len(held) < 2:
            held.append(path)
            let_go.wait(120)
        return content

    held, let_go, files.spoil = [], threading.Event(), hold_twice
    frugal.goto(f"{files.url}/#/guide")
    frugal.evaluate("""async () => {
      const { ask } = await import("./app/client/platform/engine.js");
      ask("deal", { level: 1, seed: 1 }).catch(() => {});
    }""")
    eventually(lambda: frugal.wait_for_timeout(100) or held, 60)
    button(frugal, "Cancel").tap()
    assert ask(frugal, "deal", level=1, seed=1)["name"] == "Courtyard"
    assert len(held) == 2
    let_go.set()


def test_stored_files_that_come_slowly_need_no_line(regular, files):
    regular.add_init_script(SAVE_DATA)
    regular.goto(f"{files.url}/")
    until_all_is_kept(regular, "no-engine")
    files.is_cut_off = True
    slowly = """async () => {
      const { load } = await import("./app/client/platform/load.js");
      const { askServer } = await import("./app/client/platform/server.js");
      const late = () => new Promise((done) => setTimeout(done, 5000));
      const stored = fetch;
      window.fetch = (path, how) =>
        how?.method === "HEAD" ? stored(path, how) : late().then(() => stored(path, how));
      return (await Promise.all([askServer("ready/level-1.json"), load(late())]))[0].length;
    }"""
    assert regular.evaluate(slowly) == 12


def test_who_saves_data_is_told_what_is_not_stored_and_can_store_it(regular, files):
    regular.add_init_script(SAVE_DATA)
    regular.goto(f"{files.url}/")
    settings = open_settings(regular)
    button(settings, "Store the puzzle engine").click()
    expect(settings).to_contain_text("Ready. The game plays with no network.", timeout=90_000)
    expect(button(settings, "Store the puzzle engine")).to_have_count(0)


def test_a_game_whose_engine_has_left_the_host_moves_on_to_the_new_release(regular, monkeypatch):
    page = regular
    page.add_init_script(SAVE_DATA)
    with static_site(manner=GITHUB_PAGES) as host:
        board = start_level(page, host.url)
        Mouse(page).drag(*board["solution"][:4])
        until_all_is_kept(page, "no-engine")
        host.publish(next_release(monkeypatch))
        button(page, "Coach").click()
        with page.expect_event("load", timeout=90_000):
            button(page, "Nudge").click()
        expect(grid(page)).to_be_visible()
        assert walls(page) == links(board["solution"][:4])
        assert ask(page, "deal", level=1, seed=1)["name"] == "New Yard"


def test_a_new_release_reloads_no_tab_whose_work_could_not_be_saved(regular, files, monkeypatch):
    page = regular
    page.add_init_script(SAVE_DATA)
    board = start_level(page, files.url)
    until_all_is_kept(page, "no-engine")
    page.evaluate(FILL_STORAGE)
    Mouse(page).drag(*board["solution"][:4])
    files.publish(next_release(monkeypatch))
    page.evaluate(NEXT_RELEASE)
    page.goto(f"{files.url}/#/atlas")
    expect(page.locator("main:not([inert]) h1")).to_contain_text("tlas")
    page.goto(f"{files.url}/#/level/1")
    expect(grid(page)).to_be_visible()
    assert walls(page) == links(board["solution"][:4])
