"""The site on hosts that behave as the well-known ones say that they do, and in frames."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from castlewall import generate
from castlewall.formats import own_link
from tests.browser.conftest import SAVE_DATA
from tests.browser.engine import ask
from tests.browser.player import button, link, open_settings, start_level
from tests.browser.static.waits import until_all_is_kept
from tests.support import hosts
from tests.support.hands import grid
from tests.support.static_site import static_site
from tools.site.hosts import host_files

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[3] / "docs"


def page_round(address, sandbox=""):
    limits = f'sandbox="{sandbox}"' * bool(sandbox)
    frame = f'<iframe src="{address}" width=400 height=600 {limits}></iframe>'
    return static_site({"index.html": f'<link rel="icon" href="data:,">{frame}'.encode()})


def embed_on(host):
    return own_link.url(generate(level=1, seed=1).puzzle, host.url).replace("/#", "/embed.html#")


@pytest.mark.parametrize("name", ["GITHUB_PAGES", "CLOUDFLARE_PAGES", "NETLIFY"])
def test_the_game_and_then_its_embed_play_online_and_offline(regular, name):
    page, manner = regular, getattr(hosts, name)
    with static_site(manner=manner) as host, page_round(embed_on(host)) as blog:
        start_level(page, host.url)
        until_all_is_kept(page)
        assert not host.missing
        page.goto(f"{blog.url}/")
        expect(grid(page.frame_locator("iframe"))).to_be_visible(timeout=90_000)
        if manner.reads_headers_file:
            with page_round(f"{host.url}/") as framing:
                page.goto(f"{framing.url}/")
                assert page.frames[1].url.startswith("chrome-error:")
        host.is_cut_off = True
        for address in (embed_on(host).replace(".html", ""), f"{host.url}/index.html#/level/1"):
            page.goto(address)
            expect(grid(page)).to_be_visible(timeout=90_000)
        assert ask(page, "deal", level=1, seed=1)["name"] == "Courtyard"


def test_the_address_without_its_last_slash_opens_offline(regular, files):
    regular.add_init_script(SAVE_DATA)
    regular.goto(f"{files.url}/")
    until_all_is_kept(regular, "no-engine")
    files.is_cut_off = True
    regular.goto(files.url)
    expect(link(regular, "Play Courtyard")).to_be_visible()


def test_the_game_in_a_frame_leads_to_a_tab_of_its_own(frugal, files):
    with page_round(f"{files.url}/index.html#/level/1") as portal:
        frugal.goto(f"{portal.url}/")
        with frugal.context.expect_page() as opened:
            link(frugal.frame_locator("iframe"), "Play on Castle Wall").tap()
        expect(grid(opened.value)).to_be_visible()


def test_the_documented_sandbox_lets_the_full_game_export(laptop, files):
    manual = (DOCS / "publishing.md").read_text("utf-8")
    sandbox = " ".join(re.search(r"`(allow-scripts[^`]+)`", manual)[1].split())
    with page_round(embed_on(files), sandbox) as blog:
        laptop.goto(f"{blog.url}/")
        with laptop.context.expect_page(timeout=90_000) as opened:
            link(laptop.frame_locator("iframe"), "Play on Castle Wall").click(timeout=90_000)
        expect(grid(opened.value)).to_be_visible(timeout=90_000)
        with opened.value.expect_download() as download:
            button(open_settings(opened.value), "Export").click()
        assert download.value.path().read_text().startswith("{")


def test_the_manual_gives_the_headers_that_the_build_writes():
    assert host_files()["_headers"].decode() in (DOCS / "static-site.md").read_text("utf-8")
