import base64
from dataclasses import replace

import pytest
from PIL import Image, ImageOps
from playwright.sync_api import expect

from castlewall import Arrow, Clue, Colour, Direction, generate, make_book
from castlewall.charts.atlas import charts
from castlewall.formats.own_json import to_json
from castlewall.scanning.clues import swapped
from tests.browser.axe import assert_accessible
from tests.browser.player import button, dialog, expect_board, link, notice, stored
from tests.scanning.boards import SOUND
from tests.support.painter import PUZZLINK, on_page, paint, saved

SMALL = charts()[-1].puzzle
ONE_ANSWER = "As read, it has one answer."


def choose(page, site, data, name="board.png"):
    page.goto(f"{site}/#/open")
    with page.expect_file_chooser() as choosing:
        button(page, "Choose a file").click()
    choosing.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def cell(page, row, column):
    return page.locator(f"[role=gridcell][aria-label^='row {row + 1}, column {column + 1}:']")


def test_a_pasted_screenshot_is_shown_as_read_and_then_played(visitor, site, has_server):
    page = visitor("laptop", permissions=["clipboard-read", "clipboard-write"])
    sent = []
    page.on("request", lambda request: request.post_data_buffer and sent.append(request.url))
    page.goto(f"{site}/#/open")
    expect(button(page, "Choose a file")).to_be_visible()
    page.evaluate(
        """(text) => {
          const bytes = Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
          const blob = new Blob([bytes], { type: "image/png" });
          return navigator.clipboard.write([new ClipboardItem({ [blob.type]: blob })]);
        }""",
        base64.b64encode(saved(on_page(paint(SOUND)))).decode(),
    )
    page.keyboard.press("ControlOrMeta+v")
    expect_board(page, to_json(SOUND))
    expect(page.locator(".verdict")).to_have_text(ONE_ANSWER)
    expect(page.get_by_role("group", name="Least sure").get_by_role("button")).to_have_count(3)
    expect(page.locator("[role=gridcell][aria-label*=wall]")).to_have_count(0)
    expect(page.locator("#underlay image")).to_have_count(1)
    assert_accessible(page)
    button(page, "Play").click()
    expect(button(page, "Coach")).to_be_visible()
    expect_board(page, to_json(SOUND))
    assert has_server or not sent
    assert len(str(stored(page))) < 10_000


def test_a_cell_is_corrected_by_keypad_or_keys_and_a_dark_picture_is_swapped(phone, site):
    choose(phone, site, saved(ImageOps.invert(paint(SOUND))))
    expect_board(phone, to_json(SOUND))
    button(phone, "Swap them").tap()
    expect_board(phone, to_json(swapped(SOUND)))
    expect(phone.locator(".verdict")).to_contain_text("no answer")
    button(phone, "Undo").tap()
    free = next(each for each in SOUND.cells() if each not in SOUND.clues)
    cell(phone, *free).tap()
    for key in ("Grey", "4", "Arrow down"):
        button(phone, key).tap()
    added = {**SOUND.clues, free: Clue(Colour.GREY, Arrow(Direction.DOWN, 4))}
    expect_board(phone, to_json(replace(SOUND, clues=added)))
    phone.keyboard.press("Delete")
    expect_board(phone, to_json(SOUND))
    expect(phone.locator(".verdict")).to_have_text(ONE_ANSWER)
    expect(button(phone, "Play")).to_be_in_viewport(ratio=1)
    with phone.expect_file_chooser() as choosing:
        link(phone, "Back to Open").tap()
        button(phone, "Take a photograph").tap()
    (exif := Image.Exif())[0x112] = 6
    photograph = saved(paint(SMALL).rotate(90, expand=True), "JPEG", exif=exif)
    choosing.value.set_files({"name": "1.jpg", "mimeType": "image/jpeg", "buffer": photograph})
    expect_board(phone, to_json(SMALL))


def test_a_small_phone_shows_half_a_large_reading_and_a_reload_leads_to_open(visitor, site):
    page = visitor("phone", viewport={"width": 320, "height": 568})
    choose(page, site, saved(paint(generate(size=(12, 12), difficulty=3, seed=1).puzzle)))
    expect(page.locator(".verdict")).to_have_text(ONE_ANSWER)
    for part in (cell(page, 5, 0), button(page, "Play")):
        expect(part).to_be_in_viewport(ratio=1)
    page.reload()
    expect(notice(page)).to_contain_text("A picture is not kept")
    expect(button(page, "Choose a file")).to_be_visible()


def test_a_correction_outlasts_reloads_until_it_is_opened(laptop, site):
    choose(laptop, site, saved(paint(SMALL)))
    free = next(each for each in SMALL.cells() if each not in SMALL.clues)
    mended = to_json(replace(SMALL, clues={**SMALL.clues, free: Clue(Colour.GREY)}))
    cell(laptop, *free).click()
    button(laptop, "Grey").click()
    expect_board(laptop, mended)
    laptop.reload()
    expect(notice(laptop)).to_contain_text("What you corrected is in the box.")
    laptop.reload()
    button(laptop.locator(".open-box"), "Open").click()
    expect_board(laptop, mended)
    laptop.goto(f"{site}/#/open")
    laptop.reload()
    expect(laptop.get_by_role("textbox")).to_have_value("")


def test_a_board_that_is_not_found_is_marked_by_hand(laptop, site):
    bare = paint(SMALL, replace(PUZZLINK, cell=60, line="#fff", frame=0, merged=False), margin=1)
    choose(laptop, site, saved(bare))
    expect(laptop.get_by_text("No Castle Wall board was found.")).to_be_visible()
    link(laptop, "Mark the grid by hand").click()
    marking = dialog(laptop)
    marking.get_by_label("Width").fill(str(SMALL.width))
    marking.get_by_label("Height").fill(str(SMALL.height))
    assert_accessible(laptop)
    box = marking.locator("img").bounding_box()
    unit = box["width"] / (SMALL.width + 2)
    right, bottom = SMALL.width + 1, SMALL.height + 1
    places = {"Top left": (1, 1), "Top right": (right, 1), "Bottom right": (right, bottom)}
    for name, (x, y) in places.items():
        button(marking, f"{name} corner").hover()
        laptop.mouse.down()
        laptop.mouse.move(box["x"] + x * unit, box["y"] + y * unit)
        laptop.mouse.up()
    last = button(marking, "Bottom left corner")
    for key, far in (("ArrowLeft", 0.15 * box["width"]), ("ArrowDown", 0.15 * box["height"])):
        for _ in range(round(far - unit)):
            last.press(key)
    button(marking, "Read the grid").click()
    expect_board(laptop, to_json(SMALL))


def test_the_boards_of_a_pdf_become_a_pack(laptop, site):
    choose(laptop, site, make_book([SOUND, SMALL], per_page=2), "book")
    expect_board(laptop, to_json(SOUND))
    expect(laptop.get_by_role("heading", name="Board 1 of 2")).to_be_visible()
    expect(laptop.locator(".eyebrow")).to_contain_text("page 3")
    button(laptop, "Next board").click()
    expect_board(laptop, to_json(SMALL))
    button(laptop, "Play as a pack").click()
    expect(laptop.get_by_text("0 of 2 solved")).to_be_visible()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: saved(Image.new("1", (9000, 9000))), "64 megapixels"),
        (lambda: b"\x89PNG and no more", "damaged"),
        (lambda: b"%PDF-1.4 and no more", "The PDF is damaged"),
    ],
    ids=["huge", "picture", "pdf"],
)
def test_a_file_that_cannot_be_read_is_refused_in_words(laptop, site, data, cause):
    choose(laptop, site, data())
    expect(laptop.locator(".refusal")).to_contain_text(cause)
