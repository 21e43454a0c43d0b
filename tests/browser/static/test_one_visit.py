"""After one visit the static site needs no network, and a new release comes whole."""

import base64
import gzip
import json
import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from castlewall import generate, release
from castlewall.formats import own_json, own_link
from tests.book.pages import Pages
from tests.browser.charts import Chart
from tests.browser.conftest import SAVE_DATA
from tests.browser.engine import ask
from tests.browser.player import (
    button,
    dealt,
    expect_board,
    finish,
    go_to,
    link,
    reload,
    start_level,
)
from tests.browser.static.waits import NEXT_RELEASE, until_all_is_kept
from tests.scanning.boards import SOUND
from tests.server.players import eventually
from tests.support.hands import Mouse, links, walls
from tests.support.hosts import NETLIFY
from tests.support.languages import said
from tests.support.painter import paint, saved
from tests.support.static_site import built, static_site
from tools.site import build, engine, parts
from tools.site.ready import EACH_LEVEL

pytestmark = pytest.mark.slow


def take_a_true_hint(page, site, seed):
    """On a link that the browser has never seen."""
    board = generate(size=(9, 7), tier="bottleneck", seed=seed)
    page.goto(own_link.url(board.puzzle, site))
    expect_board(page, own_json.to_json(board.puzzle))
    button(page, "Hint 3 left").click()
    expect(button(page, "Hint 2 left")).to_be_visible()
    assert len(walls(page)) == 1 and walls(page) <= board.solution.links


def test_after_one_visit_all_of_the_game_plays_with_no_network(regular):
    page, addresses = regular, set()
    page.context.on("request", lambda request: addresses.add(request.url))
    with static_site(manner=NETLIFY) as host:
        Mouse(page).build(start_level(page, host.url)["solution"])
        expect(finish(page)).to_be_visible()
        until_all_is_kept(page)
    page.context.set_offline(True)

    reload(page)
    expect(finish(page)).to_be_visible()
    boards = [dealt(page, button(page, "Next: Gatehouse").click)]
    boards += [dealt(page, button(page, "New puzzle").click) for _ in range(EACH_LEVEL + 1)]
    assert len({board["url"] for board in boards}) == len(boards)  # more than were shipped
    take_a_true_hint(page, host.url, seed=7)

    go_to(page, "Atlas")
    Chart().card(page).click()
    Chart().win(page)
    spoken = [page.locator("body").inner_text()]
    go_to(page, "Daily")
    Mouse(page).build(dealt(page, link(page, "Start the clock").click)["solution"])
    expect(finish(page)).to_contain_text("Streak: 1 day.")
    for address in ("", "atlas", "daily", "guide/questions", "guide/about", "guide/records"):
        spoken.append(page.locator("body").inner_text())
        page.goto(f"{host.url}/#/{address}")
        expect(page.locator("main:not([inert])")).to_be_visible()
    button(page, "Settings").click()
    expect(button(page, "Export")).to_be_visible()
    spoken.append(page.locator("body").inner_text())
    assert not re.findall(r"(?i).*\b(?:rank|record|your name|server|local).*", "\n".join(spoken))

    page.goto(f"{host.url}/#/open")
    screenshot = {"name": "board.png", "mimeType": "image/png", "buffer": saved(paint(SOUND))}
    page.set_input_files(".open-box input[type=file]", screenshot)
    expect(page.locator(".verdict")).to_contain_text("one answer")

    page.goto(f"{host.url}/#/book")
    with page.expect_download() as download:
        page.get_by_role("button", name="Make").click()
    assert "Answers" in "".join(
        sheet.get_textpage().get_text_range()
        for sheet in pypdfium2.PdfDocument(download.value.path())
    )
    assert not host.missing
    assert not [
        each for each in addresses if not each.removeprefix("blob:").startswith(host.origin)
    ]


def next_release(monkeypatch):
    """In which a heading of the client and a name in the engine have changed."""
    client, ours = build.client_files(), parts.engine_source()
    words = b"Raise the castle"
    client = {path: text.replace(words, words + b" anew") for path, text in client.items()}
    ours["castlewall/generator/levels.py"] = ours["castlewall/generator/levels.py"].replace(
        b"Courtyard", b"New Yard"
    )
    monkeypatch.setattr(build, "client_files", lambda: client)
    monkeypatch.setattr(parts, "engine_source", ours.copy)
    monkeypatch.setattr(engine, "source_digest", lambda: f"after {release.source_digest()}")
    return build.site_files()


def test_an_upgrade_mixes_no_versions_loses_no_save_and_fetches_no_runtime(
    regular, files, monkeypatch
):
    page, newer = regular, next_release(monkeypatch)
    board = start_level(page, files.url)
    Mouse(page).drag(*board["solution"][:4])
    until_all_is_kept(page)
    page.add_init_script(SAVE_DATA)
    reload(page)  # so that this tab starts its engine only after the upgrade

    # A host that is halfway through an upload is not believed.
    files.publish(built() | {"service-worker.js": newer["service-worker.js"]})
    installed = """async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      await new Promise((done) => { installing.onstatechange = done; });
      return installing.state;
    }"""
    assert page.evaluate(installed) == "redundant"

    files.publish(newer)
    files.asked.clear()
    page.evaluate(NEXT_RELEASE)
    fetched = {path.split("-")[-1] for path in files.asked if re.search(r"engine/\w+-", path)}
    assert fetched == {"castlewall.bin"}
    files.is_cut_off = True

    assert ask(page, "deal", level=1, seed=1)["name"] == "Courtyard"
    link(page, "Home").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Raise the castle")
    with page.expect_event("load"):
        go_to(page, "Open")
    link(page, "Home").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Raise the castle anew")
    assert ask(page, "deal", level=1, seed=1)["name"] == "New Yard"
    page.goto(f"{files.url}/#/level/1")
    expect_board(page, board["puzzle"])
    assert walls(page) == links(board["solution"][:4])


def test_two_sites_on_one_origin_keep_their_own_releases(regular, files, monkeypatch):
    page, other = regular, f"{files.origin}/next"
    files.publish(next_release(monkeypatch), under="next")
    for site in (files.url, other):
        page.goto(f"{site}/")
        until_all_is_kept(page)
    files.is_cut_off = True
    for site, name in ((files.url, "Courtyard"), (other, "New Yard")):
        page.goto(f"{site}/index.html")
        expect(link(page, "Boards")).to_be_visible()
        assert ask(page, "deal", level=1, seed=1)["name"] == name


def test_the_site_is_small_and_carries_its_licences():
    site = built()
    zipped = {path: len(gzip.compress(content)) for path, content in site.items()}
    [font] = [path for path in site if path.endswith("font.bin")]
    assert zipped.pop(font) <= 6e6  # fetched only for a book with Japanese in it
    engine_only = [p for p in zipped if p.startswith("engine/") and not p.endswith("book.bin")]
    assert sum(zipped[path] for path in engine_only) <= 8e6
    assert sum(zipped.values()) <= 10e6
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Ignatiev", "ReportLab"):
        assert name in site["engine/licences.txt"].decode()
    [ours] = [content for path, content in site.items() if path.endswith("castlewall.bin")]
    names = json.loads(gzip.decompress(ours).partition(b"\n")[0])
    assert "castlewall/rules.pyc" in names and not any("/server/" in name for name in names)
    assert not any(name.endswith(".po") for name in names)


def test_a_browser_keeps_its_own_language_and_no_other_and_the_font_once_it_is_needed(visitor):
    page = visitor(service_workers="allow", locale="de")

    def fetched(ending):
        return [path for path in host.asked if path.endswith(ending)]

    def book(title):
        made = ask(page, "book", levels=[1], count=1, title=title)
        return Pages(base64.b64decode(made["pdf"])).texts

    with static_site() as host:
        page.goto(f"{host.url}/")
        until_all_is_kept(page)
        kept = "caches.match('app/client/lessons/de.lessons.json').then(Boolean)"
        eventually(lambda: page.evaluate(kept))
        assert said("de", "How to play") in book("Burg")[1]
        assert not fetched("font.bin")
        assert "冬の城" in book("冬の城")[0]
        assert len(fetched("font.bin")) == len(fetched("-de.bin")) == 1
    assert not [path for path in host.asked if re.search(r"\bja\.", path)]
    page.context.set_offline(True)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text(said("de", "Raise the castle"))
    cover, rules, *_ = book("夏の砦")
    assert "夏の砦" in cover and said("de", "How to play") in rules
