import shutil
import sys

import pytest
from playwright.sync_api import expect

from castlewall.client_files import CLIENT
from tests.browser.charts import Chart
from tests.browser.player import (
    button,
    dealt,
    finish,
    go_to,
    link,
    notice,
    open_settings,
    reload,
    remember,
    start_level,
)
from tests.server.players import eventually
from tests.support.hands import Mouse, grid, links, walls
from tests.support.server import serving
from tests.support.static_site import static_site

SPARES = """Object.keys(localStorage).filter((key) => key.startsWith("castlewall-spare-boards"))
  .flatMap((key) => JSON.parse(localStorage[key])).length"""


@pytest.fixture
def page(visitor):
    return visitor(service_workers="allow")


def wait_until_kept(page, levels):
    eventually(lambda: page.evaluate(SPARES) == 3 * levels)
    assert page.evaluate("Boolean(navigator.serviceWorker.controller)")


@pytest.mark.slow
def test_after_one_visit_the_game_installs_and_plays_with_no_server(page):
    remember(page, levels={1: True})
    with serving() as server:
        saved = start_level(page, server.url, 2)
        Mouse(page).drag(*saved["solution"][:4])
        wait_until_kept(page, levels=3)
        devtools = page.context.new_cdp_session(page)
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert '"start_url"' in devtools.send("Page.getAppManifest")["data"]
    site = server.url

    reload(page)
    assert walls(page) == links(saved["solution"][:4])
    Mouse(page).drag(*saved["solution"][3:], saved["solution"][0])
    boards = [dealt(page, button(page, "Next: Bailey").click)]
    boards += [dealt(page, button(page, "New puzzle").click) for _ in range(2)]
    assert len({board["url"] for board in boards}) == 3
    button(page, "New puzzle").click()
    expect(notice(page)).to_contain_text("This needs the server")
    button(page, "Dismiss").click()

    go_to(page, "Guide")
    expect(button(page, "Play")).to_be_visible()
    go_to(page, "Lessons")
    page.locator(".lessons a").first.click()
    button(page, "Show me").click()
    expect(page.get_by_role("group", name="The step")).to_be_visible()
    go_to(page, "Daily")
    expect(page.locator("main")).to_contain_text("The records cannot be reached")

    chart = Chart()
    page.goto(f"{site}/#/atlas")
    expect(page.locator("main")).to_contain_text("The records cannot be reached")
    chart.card(page).click()
    expect(page.get_by_text("· Unranked")).to_be_visible()
    chart.win(page)
    expect(finish(page)).to_contain_text("the server could not be reached")


def next_release(folder):
    """A copy of the package in which a page, and a dialog that is loaded later, have changed."""
    client = shutil.copytree(CLIENT.parent, folder / "castlewall") / "client"
    for path, words in (
        ("features/levels/list.js", "Raise the castle"),
        ("features/settings/dialog.js", "Show the clock"),
    ):
        (client / path).write_text(
            (client / path).read_text("utf-8").replace(words, f"{words} anew"), "utf-8"
        )
    start = (
        f"import sys; sys.path.insert(0, {str(folder)!r}); from castlewall.cli import main; main()"
    )
    return [sys.executable, "-c", start]


NEXT_WORKER = """async () => {
  const changed = new Promise((done) => { navigator.serviceWorker.oncontrollerchange = done; });
  await (await navigator.serviceWorker.getRegistration()).update();
  await changed;
}"""


def shown_in_settings(page):
    words = open_settings(page).get_by_text("Show the clock").inner_text()
    button(page, "Close").click()
    return words


@pytest.mark.slow
def test_a_spare_board_is_dealt_behind_a_sign_in_page_and_on_a_line_that_hangs(page):
    with serving() as server:
        start_level(page, server.url)
        wait_until_kept(page, levels=2)
        sign_in = {"content_type": "text/html", "body": "<h1>Sign in</h1>"}
        for network in (lambda route: route.fulfill(**sign_in), lambda route: None):
            page.context.route("**/app/deal", network)
            held = page.evaluate(SPARES)
            dealt(page, button(page, "New puzzle").click)
            assert page.evaluate(SPARES) == held - 1


@pytest.mark.slow
def test_another_program_on_the_same_port_of_this_machine_gets_to_show_its_page(page):
    with serving() as server:
        start_level(page, server.url)
        wait_until_kept(page, levels=2)
    with static_site({"index.html": b"<h1>Another program</h1>"}, under="", port=server.port):
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("Another program")
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


@pytest.mark.slow
def test_a_new_release_comes_whole_spares_an_open_tab_and_keeps_the_saves(page, tmp_path):
    with serving() as old:
        board = start_level(page, old.url)
        Mouse(page).drag(*board["solution"][:4])
        wait_until_kept(page, levels=2)
    with serving(command=next_release(tmp_path), port=old.port):
        page.evaluate(NEXT_WORKER)
        assert "anew" not in shown_in_settings(page)
        link(page, "Home").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Raise the castle")
        with page.expect_event("load"):
            go_to(page, "Open")
        link(page, "Home").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("Raise the castle anew")
        assert "anew" in shown_in_settings(page)
        page.goto(f"{old.url}/#/level/1")
        expect(grid(page)).to_be_visible()
        assert walls(page) == links(board["solution"][:4])
