"""A server that hands out the engine's files: browsers do their own work, and ranks stay true."""

import json

import pytest
from playwright.sync_api import expect

from castlewall.charts.atlas import charts
from castlewall.formats import own_json, own_link
from tests.browser.charts import Chart
from tests.browser.engine import ask
from tests.browser.player import button, finish, reload, start_level
from tests.browser.static.test_one_visit import take_a_true_hint
from tests.browser.static.waits import until_all_is_kept
from tests.server.players import eventually
from tests.support.command import castlewall
from tests.support.hands import grid
from tests.support.server import serving
from tests.support.static_site import built
from tools.site.cache import write_files

pytestmark = pytest.mark.slow

IS_RUNNING = "import('./app/client/platform/worker-engine.js').then((it) => it.isRunning())"


@pytest.fixture
def engine(tmp_path):
    write_files(tmp_path, built())
    return tmp_path / "engine"


def test_the_browser_does_its_own_work_and_its_help_still_costs_the_rank(regular, engine):
    page, posted = regular, []
    page.context.on("request", lambda r: r.method == "POST" and posted.append(r.url.split("/")[-1]))
    with serving(engine=engine) as server:
        start_level(page, server.url)
        until_all_is_kept(page)
        eventually(lambda: page.wait_for_timeout(200) or page.evaluate(IS_RUNNING), 120)
        for chart, is_reached in zip(map(Chart, charts()), (True, False), strict=False):
            other = page.context.new_page()
            chart.open(other, server.url)
            expect(other.get_by_text("· Ranked")).to_be_visible()
            if not is_reached:
                page.context.route("**/app/helped", lambda route: route.abort())
            page.goto(own_link.url(own_json.from_json(chart.puzzle), server.url))
            expect(grid(page)).to_be_visible()
            page.context.unroute_all()
            chart.win(other)
            expect(finish(other)).to_contain_text("help was used")
        assert "helped" in posted and "open" not in posted

    reload(page)
    take_a_true_hint(page, server.url, seed=8)
    assert ask(page, "deal", width=5, height=5, tier="direct")["puzzle"]["width"] == 5
    button(page, "Share").click()
    expect(page.get_by_role("dialog", name="Share")).to_be_visible()


def test_a_folder_that_is_not_this_releases_engine_is_refused(engine, tmp_path):
    def refusal(folder):
        done = castlewall("serve", "--engine", folder, "--database", tmp_path / "db", "--port", 0)
        assert done.code == 2
        return done.err

    assert "not a whole engine folder" in refusal(tmp_path / "nowhere")
    listed = json.loads((engine / "engine.json").read_text())
    (engine / "engine.json").write_text(json.dumps(listed | {"source": "0"}))
    assert "another release" in refusal(engine)
