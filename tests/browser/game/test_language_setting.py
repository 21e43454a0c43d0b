"""Which language the game speaks, and typing with an input method."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.player import button, dialog, link, open_settings, remember, stored
from tests.browser.setter import clues, new_draft
from tests.support.hands import Mouse, grid
from tests.support.languages import english_in, said

BOARD = "#/board/1/4/5/c221a10.n/"
PREFER = "Object.defineProperty(navigator, 'languages', { value: %s })"
WIDE_TWO, WIDE_TWELVE = "\uff12", "\uff11\uff12"
EXACT_TIME = "async (ms) => (await import('./app/client/ranked/words.js')).exactTime(ms)"
# What some pages say, what is left after one hint and two, and a time.
WORDED = {
    "de": (
        {
            "": "Burghof",
            "atlas/collection-28": "Marienburg",
            "daily/2025-12-31": "1. Januar 2026",
            "guide/about": "von einem Sprachmodell; kein Muttersprachler hat sie geprüft",
        },
        ["Noch 2 Tipps.", "Noch 1 Tipp."],
        "1:01,5",
    ),
    "ja": (
        {
            "": "中庭",
            "atlas/collection-28": "マルボルク城",
            "daily/2025-12-31": "2026年1月1日",
            "guide/about": "言語モデルによる翻訳で、ネイティブの確認は受けていません",
        },
        ["あと2回", "あと1回"],
        "1:01.5",
    ),
}


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", "en-GB" if code == "en" else code)
    expect(page.locator("main:not([inert]) h1")).to_be_visible()


def test_the_browsers_order_picks_and_no_other_language_is_fetched(laptop, site):
    asked = []
    laptop.on("request", lambda request: asked.append(request.url))
    laptop.add_init_script(PREFER % ["fr-FR", "de-AT", "ja", "en"])
    laptop.goto(f"{site}/#/lessons")
    expect_language(laptop, "de")
    assert laptop.title().startswith(said("de", "Lessons"))
    worded = [url for url in asked if "/client/languages/" in url or "/client/lessons/" in url]
    assert worded and all("/de." in url for url in worded)


@pytest.mark.slow
@pytest.mark.parametrize("code", WORDED)
def test_names_dates_plurals_and_times_follow_and_about_tells_who_translated(visitor, site, code):
    pages, hints_left, time = WORDED[code]
    page = visitor(locale=code)
    main = page.locator("main:not([inert])")
    for address, text in pages.items():
        page.goto(f"{site}/#/{address}")
        expect(main).to_contain_text(text)
    page.goto(f"{site}/#/board/1/5/5/c20.m112b213c212/")
    hint = page.get_by_role("button", name=re.compile(f"^{said(code, 'Hint')}"))
    for left in hints_left:
        hint.and_(page.locator(":not([aria-busy])")).click()
        expect(main).to_contain_text(left)
    assert page.evaluate(EXACT_TIME, 61_500) == time


@pytest.mark.slow
def test_the_setting_overrides_keeps_what_was_typed_and_reaches_other_tabs(visitor, site):
    page = visitor(locale="de")
    page.goto(f"{site}/#/open")
    page.get_by_role("textbox").fill("castle/5/5/!")
    other = page.context.new_page()
    other.goto(f"{site}/#/guide")
    expect_language(other, "de")

    button(page, said("de", "Settings")).click()
    page.get_by_role("radio", name="Deutsch").press("ArrowRight")
    expect(page.get_by_role("dialog", name=said("ja", "Settings"))).to_be_visible()
    expect(page.get_by_role("radio", name="日本語")).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("textbox")).to_have_value("castle/5/5/!")
    button(page, said("ja", "Open")).click()
    refusal = page.locator("main [role=alert]:not(:empty), .notice").first
    expect(refusal).to_contain_text("。")
    assert english_in(refusal.inner_text(), "ja") == []

    expect_language(other, "de")
    other.wait_for_function(
        "() => Object.values(localStorage).join().includes(':\"ja') &&"
        " performance.getEntriesByType('resource').some(({ name }) => name.endsWith('install.js'))"
    )
    other.evaluate("import('./app/client/offline/install.js')")
    link(other, said("de", "Boards")).first.click()
    expect_language(other, "ja")


def test_a_wall_outlasts_a_change_and_a_language_that_cannot_come_changes_nothing(laptop, site):
    laptop.goto(f"{site}/{BOARD}")
    Mouse(laptop).drag((3, 3), (4, 3))
    laptop.route("**/languages/ja.json", lambda route: route.abort())
    settings = open_settings(laptop)
    settings.get_by_role("radio", name="日本語").click()
    expect(laptop.locator(".notice")).to_contain_text("could not be fetched")
    expect(settings.get_by_role("radio", name="English")).to_be_checked()
    assert "castlewall/settings" not in stored(laptop)

    settings.get_by_role("radio", name="Deutsch").click()
    expect(laptop.get_by_role("dialog", name=said("de", "Settings"))).to_be_visible()
    laptop.get_by_role("radio", name="English").click()
    expect(laptop.get_by_role("dialog", name="Settings")).to_be_visible()
    expect(laptop.get_by_label("row 4, column 4: wall down")).to_have_count(1)


@pytest.mark.slow
def test_the_choice_goes_through_export_and_import_and_into_an_embed(visitor, site, tmp_path):
    first, second = visitor(), visitor()
    remember(first, settings={"language": "ja"})
    first.goto(f"{site}/")
    button(first, said("ja", "Settings")).click()
    with first.expect_download() as download:
        button(first, said("ja", "Export")).click()
    assert json.loads(download.value.path().read_text())["records"]["settings"]["language"] == "ja"
    second.goto(f"{site}/")
    with second.expect_file_chooser() as chooser:
        button(open_settings(second), "Import").click()
    chooser.value.set_files(download.value.path())
    expect(second.locator(".notice")).to_contain_text(said("ja", "Your progress is imported."))
    second.goto(f"{site}/embed.html{BOARD}")
    expect(grid(second)).to_be_visible()
    expect(second.locator("html")).to_have_attribute("lang", "ja")


def test_composing_fires_no_shortcut_and_full_width_digits_are_digits(laptop, site):
    devtools = laptop.context.new_cdp_session(laptop)

    def press(key, code, key_code):
        event = {"key": key, "code": code, "windowsVirtualKeyCode": key_code}
        for kind in ("rawKeyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": kind, **event})

    laptop.goto(f"{site}/#/editor")
    laptop.get_by_label("Width").fill("")
    laptop.keyboard.insert_text(WIDE_TWELVE)
    expect(laptop.get_by_label("Width")).to_have_value("12")

    new_draft(laptop, site)
    press("w", "KeyW", 229)
    assert clues(laptop) == {}
    press(WIDE_TWO, "", 0)
    expect(laptop.get_by_label("white clue, 2 ")).to_have_count(1)

    button(laptop, "More").click()
    button(dialog(laptop), "Title and author").click()
    title = dialog(laptop).get_by_label("Title", exact=True)
    title.focus()
    composition = {"text": "しろ", "selectionStart": 2, "selectionEnd": 2}
    devtools.send("Input.imeSetComposition", composition)
    press("Enter", "Enter", 13)
    laptop.keyboard.insert_text("城")
    for key in ("Enter", "Escape"):  # as Safari sends them, after the composing has ended
        press(key, key, 229)
    expect(title).to_have_value("城")
    expect(title).to_be_focused()
    laptop.keyboard.press("Enter")
    expect(laptop.locator("dialog")).to_have_count(0)
