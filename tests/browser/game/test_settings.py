import json

import pytest
from PIL import ImageColor
from playwright.sync_api import expect

from tests.browser.player import (
    answer_with,
    button,
    dealt,
    dialog,
    expect_board,
    finish,
    link,
    notice,
    open_settings,
    put_notice_away,
    reload,
    remember,
    start_level,
    steer,
    stored,
)
from tests.support.hands import Mouse, Pad, crosses, cursor, grid, links, walls

BOARD = "#/board/1/4/5/c221a10.n/"


def export(page, path):
    with page.expect_download() as download:
        button(open_settings(page), "Export").click()
    download.value.save_as(path)
    page.keyboard.press("Escape")


def choose_file(page, path):
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files(path)


def test_each_setting_takes_effect_and_is_remembered(laptop, site, has_server):
    laptop.goto(f"{site}/{BOARD}")
    Mouse(laptop).drag((3, 3), (4, 3))
    Mouse(laptop).drag((4, 0), (4, 1))
    effects = laptop.locator(".castle-board :is(.finished, [class*=strand-])")
    expect(effects).to_have_count(0)
    settings = open_settings(laptop)
    settings.get_by_role("radio", name="Dark").check()
    settings.get_by_role("radio", name="Link").check()
    for name in ("Show the clock", "Dim finished clues", "Colour the pieces"):
        settings.get_by_role("switch", name=name).click()
    name = settings.get_by_role("textbox")
    if has_server:
        name.fill("x" * 25)
        name.press("Enter")
        expect(notice(laptop)).to_contain_text("24")
        name.fill(" <b>Žofia</b> ")
        name.press("Enter")
        expect(notice(laptop)).to_contain_text("Your name is saved")
    else:
        expect(name).to_have_count(0)

    reload(laptop)
    expect(laptop.locator("html")).to_have_css("color-scheme", "dark")
    expect(laptop.get_by_role("radio", name="Link", include_hidden=True)).to_be_checked()
    expect(laptop.locator(".castle-board .finished")).to_have_count(1)
    expect(laptop.locator(".castle-board [class*=strand-]").first).to_be_attached()
    expect(laptop.locator(".clock")).to_be_hidden()
    expect(laptop.locator(".clock")).not_to_have_text("0:00")
    if has_server:
        expect(open_settings(laptop).get_by_role("textbox")).to_have_value("<b>Žofia</b>")


def test_the_theme_follows_the_system_until_one_is_chosen(laptop, site):
    def looks():
        for system in ("light", "dark"):
            laptop.emulate_media(color_scheme=system)
            paint = laptop.evaluate("getComputedStyle(document.body).backgroundColor")
            yield "light" if min(ImageColor.getrgb(paint)) > 128 else "dark"

    laptop.goto(site)
    settings = open_settings(laptop)
    assert list(looks()) == ["light", "dark"]
    for theme in ("light", "dark"):
        settings.get_by_role("radio", name=theme).check()
        assert list(looks()) == [theme, theme]


def test_progress_can_be_exported_erased_and_imported(laptop, site, tmp_path, has_server):
    remember(laptop, settings={"theme": "dark"})
    board = start_level(laptop, site)
    Mouse(laptop).build(board["solution"])
    export(laptop, tmp_path / "all.json")
    assert json.loads((tmp_path / "all.json").read_text())["version"] == 3

    button(open_settings(laptop), "Erase").click()
    for kind in ("levels", "boards", "drafts", "packs", "statistics", "settings", "contests"):
        expect(laptop.get_by_role("dialog", name="Erase all progress?")).to_contain_text(kind)
    answer_with(laptop, "Cancel")
    kinds = {key.split("/")[1] for key in stored(laptop)}
    assert kinds == {"settings", "games", "solves", "reviews"}
    button(laptop, "Erase").click()
    if has_server:
        dialog(laptop).get_by_role("switch", name="Erase my records too").check()
        with laptop.expect_response("**/app/forget") as forgotten:
            button(dialog(laptop), "Erase").click()
        assert forgotten.value.ok
    else:
        button(dialog(laptop), "Erase").click()
    expect(notice(laptop)).to_contain_text("erased")
    button(laptop, "Dismiss").click()
    assert stored(laptop) == {}
    expect(link(laptop, "Gatehouse")).to_have_count(0)

    open_settings(laptop)
    choose_file(laptop, tmp_path / "all.json")
    expect(link(laptop, "Gatehouse")).to_be_visible()
    expect(laptop.locator("html")).to_have_css("color-scheme", "dark")
    link(laptop, "Courtyard").click()
    expect_board(laptop, board["puzzle"])
    expect(finish(laptop)).to_be_visible()


@pytest.mark.slow
def test_an_import_loses_neither_sides_work_and_twice_is_as_once(visitor, site, tmp_path):
    here, there = visitor(), visitor()
    ours, theirs = [(0, 0), (0, 2)], [(4, 0), (4, 3)]
    for page, level, stroke in ((here, 1, ours), (there, 4, theirs)):
        remember(page, levels={level: True})
        page.goto(f"{site}/{BOARD}")
        Mouse(page).drag(*stroke)
    export(there, tmp_path / "there.json")
    for _ in range(2):
        open_settings(here)
        choose_file(here, tmp_path / "there.json")
        expect(notice(here)).to_contain_text("imported")
        put_notice_away(here)
    assert walls(here) == links(theirs)
    for left in (set(), links(ours), set()):
        button(here, "Undo").click()
        assert walls(here) == left
    expect(button(here, "Undo")).to_be_disabled()
    link(here, "Home").click()
    expect(link(here, "Gatehouse").or_(link(here, "Rampart"))).to_have_count(2)


def test_a_bad_file_is_refused_and_changes_nothing(laptop, site, tmp_path):
    laptop.goto(site)
    open_settings(laptop)
    ours = {"format": "castlewall-progress", "version": 1}
    for text, why in {
        '{"format": "castlewall-prog': "not a whole file",
        json.dumps(ours | {"version": 4}): "newer version",
        "null": "not a whole file",
        json.dumps(ours | {"records": {"levels": {"1": True}, "game/a/b": {}}}): "damaged",
    }.items():
        (tmp_path / "bad.json").write_text(text)
        choose_file(laptop, tmp_path / "bad.json")
        expect(notice(laptop)).to_contain_text(why)
    assert stored(laptop) == {}


@pytest.mark.slow
def test_a_pad_alone_picks_wins_undoes_sets_and_leaves(phone, site):
    phone.goto(site)
    expect(link(phone, "Courtyard")).to_be_visible()
    pad = Pad(phone)

    def choose(target):
        steer(phone, pad.press, target)
        pad.press("a")

    board = dealt(phone, lambda: choose(link(phone, "Courtyard")))
    expect(grid(phone)).to_be_focused()
    pad.build(board["solution"])
    expect(finish(phone)).to_be_visible()
    pad.press("lb")
    expect(finish(phone)).to_be_hidden()
    pad.press("rb")
    expect(finish(phone)).to_be_visible()
    pad.press("lb", "x")
    cell = cursor(phone)
    assert walls(phone) and not any(cell in wall for wall in walls(phone))
    pad.press("y")
    assert crosses(phone) == {cell}

    choose(button(phone, "Clear"))
    assert not walls(phone)
    choose(button(phone, "More"))
    expect(dialog(phone).locator(".menu .button").first).to_be_focused()
    pad.press("b", "start")
    choose(dialog(phone).get_by_role("radio", name="Dark"))
    expect(phone.locator("html")).to_have_css("color-scheme", "dark")
    choose(phone.get_by_role("switch", name="Solver’s tools"))
    choose(button(phone, "Erase"))
    expect(button(phone, "Cancel")).to_be_focused()
    pad.press("b", "b")
    expect(button(phone, "Trial")).to_be_visible()
    pad.press("b", "b")  # the first drops the selection
    expect(link(phone, "Play Gatehouse")).to_be_visible()

    for _ in range(12):  # the bar of pages lies past the end of the list
        pad.press("down")
    choose(link(phone, "Learn"))
    choose(link(phone, "Guide"))
    expect(phone.get_by_role("heading", name="How to play", level=1)).to_be_visible()


@pytest.mark.server_only
def test_a_refused_name_is_still_explained_once_the_dialog_has_closed(laptop, site):
    laptop.goto(site)
    open_settings(laptop).get_by_role("textbox").fill("x" * 25)
    laptop.mouse.move(5, 400)
    laptop.mouse.down()
    expect(notice(laptop)).to_contain_text("1 to 24 characters")
    laptop.mouse.up()
    expect(laptop.locator("dialog")).to_have_count(0)
    expect(notice(laptop)).to_contain_text("1 to 24 characters")
