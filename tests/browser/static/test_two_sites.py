"""Sites in different folders of one origin share its storage, as on GitHub Pages."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from castlewall.client_files import plain_files, worded_files
from tests.browser.player import erase, link, notice, remember
from tests.support.static_site import built, static_site
from tools.site.build import static_pages

SAMPLE = Path(__file__).parents[2] / "released" / "browser-release-2-played.json"
NAMES = "app/client/lessons/en.techniques.json"
FILL = """for (let size = 2 ** 22, n = 0; size >= 1; n++) {
  try { localStorage[n] = "x".repeat(size); } catch { size /= 2; }
}"""


@pytest.fixture(scope="module")
def site_files(has_server, site):
    """To deal the boards and pack the engine takes minutes, so only `--site static` has them."""
    if not has_server:
        return built()
    files = plain_files() | {NAMES: worded_files()[NAMES]()}
    return files | static_pages(files)


@pytest.mark.parametrize("full", [False, True])
def test_each_opens_what_they_shared_and_is_erased_alone(laptop, site_files, full):
    shared = json.loads(SAMPLE.read_text("utf-8"))
    remember(laptop, **{key.removeprefix("castlewall/"): text for key, text in shared.items()})
    with static_site(site_files, under="one") as host:
        host.publish(site_files, "two")
        laptop.goto(f"{host.origin}/one/app/client/icon.svg")
        laptop.evaluate(FILL if full else "0")
        laptop.goto(f"{host.origin}/one/")
        expect(link(laptop, "Gatehouse")).to_be_visible()
        if full:  # to the last letter, so that not even this could be noted
            laptop.evaluate("localStorage.removeItem('castlewall:/one/:-begun')")
        erase(laptop)
        laptop.goto(f"{host.origin}/two/#/stats")
        expect(laptop.locator(".totals dd").first).to_have_text("8")
        expect(laptop.locator("html")).to_have_attribute("data-theme", "dark")
        expect(notice(laptop)).to_have_count(0)
        laptop.goto(f"{host.origin}/one/")
        expect(link(laptop, "Play Courtyard")).to_be_visible()
        # A third site may still run the release that wrote them.
        assert full or shared.items() <= laptop.evaluate("({ ...localStorage })").items()
