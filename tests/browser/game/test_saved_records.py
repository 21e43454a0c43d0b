"""Each kind of saved record has one owner, one shape and its migrations; Import uses the same."""

import json
import re

import pytest
from playwright.sync_api import expect

from castlewall.client_files import CLIENT
from tests.browser.player import (
    answer_with,
    bring_in,
    button,
    expect_board,
    export,
    link,
    notice,
    open_settings,
    remember,
    start_level,
    stored,
)
from tests.support.hands import Mouse, grid, links, walls

DECLARE = """async () => {
  const { savedById } = await import("./app/client/platform/storage.js");
  const { fields, listOf, whole } = await import("./app/client/platform/shapes.js");
  window.scores = savedById({
    name: "score",
    shape: fields({ all: listOf(whole()) }),
    migrations: [(best) => ({ best }), ({ best }) => ({ all: [best] })],
  });
}"""
FILE = {"format": "castlewall-progress", "version": 1}


def records(page):
    return sorted(key for key in stored(page) if key.startswith("castlewall/"))


def test_every_owner_is_known_to_export_and_import():
    transfer = (CLIENT / "saves/transfer.js").read_text("utf-8")
    assert {f"saves/{name}" for name in re.findall(r'import "\./(.*)";', transfer)} == {
        path.relative_to(CLIENT).as_posix()
        for path in CLIENT.rglob("*.js")
        if re.search(r"^[^/*\n]*(?<!function )\bsaved(ById)?\(\{", path.read_text("utf-8"), re.M)
    }


def test_old_versions_are_migrated_from_the_browser_and_from_a_file(laptop, site):
    versions = {1: 5, 2: {"best": 6}, 3: {"all": [7]}, 4: "to come"}
    texts = {n: json.dumps({"version": n, "data": data}) for n, data in versions.items()}
    remember(laptop, **{f"score/{n}": text for n, text in texts.items()})
    laptop.goto(f"{site}/")
    expect(link(laptop, "Courtyard")).to_be_visible()
    laptop.evaluate(DECLARE)
    read = laptop.evaluate("[1, 2, 3, 4].map((id) => scores.at(id).read())")
    assert read == [{"all": [5]}, {"all": [6]}, {"all": [7]}, None]
    expect(notice(laptop)).to_contain_text("newer version")
    button(laptop, "Dismiss").click()
    laptop.evaluate("scores.at(1).update(({ all }) => ({ all: [...all, 1] }))")
    assert json.loads(stored(laptop)["castlewall/score/1"]) == {
        "version": 3,
        "data": {"all": [5, 1]},
    }
    assert stored(laptop)["castlewall/score/4"] == texts[4]

    bring_in(laptop, FILE | {"records": {"score/old": 8}})
    expect(notice(laptop)).to_contain_text("imported")
    with laptop.expect_download() as download:
        button(open_settings(laptop), "Export").click()
    expect(notice(laptop)).to_contain_text("leaves out 1 saved item")
    file = json.loads(download.value.path().read_text("utf-8"))
    assert (file["version"], file["versions"]) == (3, {"score": 3})
    assert file["records"]["score/old"] == {"all": [8]}


@pytest.mark.slow
def test_an_import_shows_begun_work_and_refuses_what_cannot_be(visitor, site):
    there, here = visitor(), visitor()
    board = start_level(there, site)
    Mouse(there).drag(*board["solution"][:6])
    progress = export(there)
    [(name, save)] = [each for each in progress["records"].items() if each[0].startswith("games/")]

    start_level(here, site)
    before = records(here)
    finish = {"milliseconds": 1, "cause": None, "sent": True, "walls": [[[0, 0], [0, 1]]]}
    for false in (
        {name: save | {"solution": [257, 259, 771, 769]}},
        {"levels": {"7": "banana"}},
        {"attempt/4x4-01": {"cause": "banana", "elapsed": 1}},
        {"attempt/4x4-01": {"cause": None, "elapsed": 1, "finish": finish}},
        {"settings": {"theme": "banana"}},
        {"lessons": {"what-if": -1}},
    ):
        bring_in(here, progress | {"records": progress["records"] | false})
        expect(notice(here)).to_contain_text("That file is damaged.")
        button(here, "Dismiss").click()
        here.keyboard.press("Escape")
    assert records(here) == before

    bring_in(here, progress)
    expect_board(here, board["puzzle"])
    assert walls(here) == links(board["solution"][:6])


def test_erase_reaches_every_tab_even_one_that_hears_nothing(laptop, site):
    board = start_level(laptop, site)
    Mouse(laptop).drag(*board["solution"][:3])
    asleep, eraser = laptop.context.new_page(), laptop.context.new_page()
    asleep.add_init_script(
        "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    )
    asleep.goto(f"{site}/#/level/1")
    expect(grid(asleep)).to_be_visible()
    eraser.goto(f"{site}/")
    button(open_settings(eraser), "Erase").click()
    answer_with(eraser, "Erase")
    expect(notice(eraser)).to_contain_text("erased")

    asleep.keyboard.press("z")  # a step that it would save
    for tab in (laptop, asleep):
        expect(link(tab, "Play Courtyard")).to_be_visible()
        expect(notice(tab)).to_contain_text("erased in another tab")
    assert records(laptop) == []
    Mouse(laptop).drag(*start_level(laptop, site)["solution"][:2])
    assert any(key.startswith("castlewall/games/") for key in records(eraser))


def test_a_file_that_does_not_fit_is_refused_whole(laptop, site):
    remember(laptop, levels={1: True})
    laptop.goto(f"{site}/")
    expect(link(laptop, "Gatehouse")).to_be_visible()
    before = stored(laptop)
    large = {
        "levels": {"2": True},
        "intro": {"seen": True},
        "settings": {"name": "x" * 6_000_000},
    }
    bring_in(laptop, FILE | {"records": large})
    expect(notice(laptop)).to_contain_text("no room for that file. Nothing was imported.")
    assert stored(laptop) == before
