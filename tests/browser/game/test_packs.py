import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from castlewall import parse
from castlewall.charts.atlas import charts
from castlewall.formats import own_json, packs
from tests.browser.axe import assert_accessible
from tests.browser.player import (
    answer_with,
    button,
    dialog,
    expect_board,
    finish,
    link,
    notice,
    open_settings,
    remember,
    stored,
    tab_to,
)
from tests.support.hands import Finger, Keyboard, walls
from tests.support.static_site import static_site
from tools.site.build import site_files

RELEASED = Path(__file__).parents[2] / "released" / "pack-1.json"
WELL, LOOP = "castle/3/3/d10.d", [(0, 0), (0, 2), (2, 2), (2, 0)]
TITLE = '<b>Moats</b> & "keeps"'


def press(page, target):
    expect(target).to_be_visible()
    tab_to(page, target)
    page.keyboard.press("Enter")


@pytest.mark.slow
def test_a_setter_makes_a_pack_by_keyboard_and_a_friend_opens_its_link(visitor, site):
    page = visitor()
    draft = own_json.to_json(parse(WELL)) | {"title": "Well"}
    remember(page, **{"draft/a": {"puzzle": draft, "walls": [], "locked": [], "edited": 1}})
    page.goto(f"{site}/#/editor")
    press(page, link(page, "Make a pack"))
    expect(page.get_by_role("heading", name="Make a pack")).to_be_visible()
    expect(link(page, "Editor")).to_have_attribute("aria-current", "page")
    for name, text in {"Title": TITLE, "Author": "Zoë", "A few words": "Go slowly."}.items():
        tab_to(page, page.get_by_label(name))
        page.keyboard.type(text)
    rows = page.locator(".pack-order li")

    press(page, button(page, "Add links"))
    page.keyboard.type("castle/4/3/e10.f\ncastle/3/3/10.h\ncastle/4/3/e10.f\ncastle/3/3/d1")
    press(page, button(dialog(page), "Add"))
    expect(rows).to_contain_text(["Several answers", "No answer"])
    expect(page.locator("main")).to_contain_text("1 was in the pack already. Left out, line 4")
    press(page, button(page, "Add drafts"))
    expect(dialog(page).get_by_role("switch")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    expect(rows).to_have_count(3)
    press(page, button(page, "Add new boards"))
    for name, value in {"Number of puzzles": "2", "Width": "5", "Height": "5"}.items():
        dialog(page).get_by_label(name).fill(value)
    page.keyboard.press("Enter")
    expect(rows).to_have_count(5)
    expect(page.locator("dialog")).to_have_count(0)

    press(page, button(page, "Move board 3 up"))
    page.keyboard.press("Enter")
    press(page, button(page, "Take board 3 out"))
    page.reload()
    expect(rows).to_contain_text(["1. Well", "2. 4×3", "3. 5×5", "4. 5×5"])
    assert_accessible(page)
    press(page, button(page, "Share"))
    expect(dialog(page)).to_contain_text("Board 2 is not known to have exactly one answer.")
    expect(dialog(page)).to_contain_text("This link works only on this computer.")
    shared = dialog(page).get_by_role("textbox").input_value()
    press(page, dialog(page).get_by_text("Embed in a web page"))
    press(page, button(page, "Copy the HTML"))
    expect(notice(page)).to_contain_text("The HTML is")
    assert_accessible(page)
    press(page, dialog(page).get_by_text("File", exact=True))
    with page.expect_download() as download:
        press(page, button(page, "Save as a file"))
    assert packs.read_file(download.value.path().read_text("utf-8")) == packs.read_link(shared)

    friend = visitor("phone")
    friend.goto(shared)
    expect(friend.get_by_role("heading", level=1)).to_have_text(TITLE)
    expect(friend.locator("main")).to_contain_text("by ZoëGo slowly.")
    expect(friend.get_by_role("progressbar", name="0 of 4 solved")).to_be_attached()
    link(friend, "Play").tap()
    eyebrow = friend.locator(".play .eyebrow")
    expect(eyebrow).to_have_text(f"1 of 4 · {TITLE}")
    Finger(friend).build(LOOP)
    link(finish(friend), "Next board").tap()
    expect(eyebrow).to_have_text("2 of 4 · Several answers")
    eyebrow.evaluate("(line) => line.append(' and a much longer title'.repeat(3))")
    assert eyebrow.bounding_box()["height"] < 30
    link(friend, "Back to the pack").tap()
    expect(friend.locator("main")).to_contain_text("1 of 4 solved")
    expect(friend.get_by_role("link", name="1. Well")).to_contain_text("Solved in 0:")
    assert_accessible(friend)


@pytest.mark.slow
def test_a_released_pack_is_played_printed_exported_erased_and_imported(laptop, site):
    laptop.goto(f"{site}/#/open")
    laptop.locator("input[type=file]").set_input_files(RELEASED)
    press(laptop, link(laptop, "Play"))
    Keyboard(laptop).build(LOOP)
    press(laptop, link(finish(laptop), "Next board"))
    button(laptop, "Hint 3 left").click()
    expect(button(laptop, "Hint 2 left")).to_be_visible()
    hinted = walls(laptop)
    link(laptop, "Back to the pack").click()
    link(laptop, "Print").click()
    with laptop.expect_download() as download:
        button(laptop, "Make the PDF").click()
    pages = PdfDocument(download.value.path().read_bytes())
    printed = "".join(page.get_textpage().get_text_range() for page in pages)
    assert all(words in printed for words in ("Douves", "Well", "Château", "Zoë"))
    laptop.goto(f"{site}/#/book")
    expect(laptop.get_by_label("From level")).to_be_visible()
    expect(laptop.get_by_label("Title")).to_have_value("Castle Wall")

    with laptop.expect_download() as download:
        button(open_settings(laptop), "Export").click()
    button(laptop, "Erase").click()
    expect(dialog(laptop)).to_contain_text("drafts, packs, statistics")
    answer_with(laptop, "Erase")
    expect(notice(laptop)).to_contain_text("erased")
    button(laptop, "Dismiss").click()
    assert not [key for key in stored(laptop) if "pack" in key]
    open_settings(laptop).locator("input[type=file]").set_input_files(download.value.path())
    expect(notice(laptop)).to_contain_text("imported")
    laptop.goto(f"{site}/#/open")
    expect(laptop.locator(".board-list li")).to_contain_text("by Zoë · 1 of 3 solved")
    link(laptop, "Douves").click()
    link(laptop, "Continue").click()
    expect(button(laptop, "Hint 2 left")).to_be_visible()
    assert walls(laptop) == hinted != set()


@pytest.mark.slow
def test_a_long_file_opens_in_parts_and_a_large_pack_is_shared_as_a_file(laptop, site):
    lines = [
        json.dumps(own_json.to_json(chart.puzzle) | {"title": str(7 ** (40 + n))[-20:]})
        for n, chart in enumerate(list(charts()) * 3)
    ]
    laptop.goto(f"{site}/#/open")
    laptop.get_by_role("textbox").fill("\n".join(lines))
    button(laptop, "Open").click()
    expect(laptop.get_by_role("spinbutton", name="288 puzzles")).to_have_value("1")
    button(laptop, "Play").click()
    expect(laptop.locator(".pack-boards li")).to_have_count(200)
    button(laptop, "Share").click()
    expect(dialog(laptop)).to_contain_text("too large for a link")
    expect(dialog(laptop).get_by_role("textbox")).to_have_count(0)
    laptop.go_back()
    expect(laptop.get_by_role("spinbutton")).to_have_value("201")
    button(laptop, "Play").click()
    expect(laptop.locator(".pack-boards li")).to_have_count(88)


@pytest.mark.slow
def test_a_site_made_with_a_pack_opens_on_it_with_no_engine(phone, capsys):
    with static_site(site_files(RELEASED)) as host:
        phone.route("**/engine/*", lambda route: route.abort())
        phone.goto(f"{host.url}/")
        expect(phone.get_by_role("heading", level=1)).to_have_text("Douves")
        link(phone, "Play").tap()
        expect_board(phone, own_json.to_json(parse(WELL)))
        phone.goto(f"{host.url}/#/")
        expect(link(phone, "Play Courtyard")).to_be_visible()
    assert "Board 3 has several answers." in capsys.readouterr().err
