from playwright.sync_api import expect

from castlewall import convert, generate, parse, parse_many
from castlewall.coach import rate
from tests.browser.player import button, dialog, link


def shared_boards(page):
    button(page, "Share").tap()
    text = dialog(page).get_by_role("textbox").input_value()
    page.keyboard.press("Escape")
    return parse_many(text)


def test_new_boards_come_easiest_first_and_a_whole_pack_can_be_put_so(phone, site):
    hard = generate(size=(7, 7), difficulty=5, seed=1).puzzle
    unrated = parse("castle/4/3/e10.f")
    rows = phone.locator(".pack-order li")
    phone.goto(f"{site}/#/editor")
    link(phone, "Make a pack").tap()
    button(phone, "Add links").tap()
    dialog(phone).get_by_role("textbox").fill(f"{convert(unrated)}\n{convert(hard)}")
    button(dialog(phone), "Add").tap()
    expect(rows).to_have_count(2)
    button(phone, "Add new boards").tap()
    dialog(phone).get_by_label("Number of puzzles").fill("4")
    button(dialog(phone), "Add").tap()
    expect(rows).to_have_count(6)
    dealt = shared_boards(phone)[2:]
    assert dealt == sorted(dealt, key=lambda puzzle: rate(puzzle).effort)

    button(phone, "Easiest first").tap()
    expect(rows).to_contain_text(["1. 8×8", "2. 8×8", "3. 8×8", "4. 8×8", "5. 7×7", "6. 4×3"])
    button(phone, "Take it back").tap()
    assert shared_boards(phone) == [unrated, hard, *dealt]
