import re

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from castlewall.formats import own_link
from castlewall.puzzle import Clue, Colour, Puzzle
from tests.browser.axe import assert_accessible
from tests.browser.player import button, go_to, link, notice
from tests.formats.samples import URL
from tests.support.hands import Mouse, grid


def test_print_gives_the_whole_bare_board_on_one_page_even_by_night(visitor, site):
    colours = {(0, 0): "white", (0, 1): "grey", (0, 2): "black", (39, 29): "black"}
    puzzle = Puzzle(30, 40, {cell: Clue(Colour(colour)) for cell, colour in colours.items()})
    tab = visitor(color_scheme="dark")
    tab.goto(own_link.url(puzzle, site))
    Mouse(tab).drag((2, 0), (2, 3))
    [sheet] = PdfDocument(tab.pdf(print_background=False))
    assert not sheet.get_textpage().get_text_range().strip()
    page = sheet.render(scale=1.5).to_pil().convert("L")

    # The board's rim gives the only long dark lines.
    ink = page.point(lambda level: 255 * (level < 100))
    (left, *_, right), (top, *_, bottom) = (
        [i for i, level in enumerate(ink.resize(size, Image.BOX).tobytes()) if level > 128]
        for size in [(page.width, 1), (1, page.height)]
    )
    across, down = (right - left) / 30.2, (bottom - top) / 40.2
    assert across == pytest.approx(down, rel=0.02)
    white, grey, black, last, drawn_on = (
        page.getpixel((int(left + (c + 0.6) * across), int(top + (r + 0.6) * down)))
        for r, c in [*colours, (2, 1)]
    )
    assert white - grey > 60 and grey - black > 60 and last == black
    assert drawn_on == 255


def made(page):
    with page.expect_download() as download:
        button(page, "Make the PDF").click()
    book = PdfDocument(download.value.path())
    return book, " ".join(sheet.get_textpage().get_text_range() for sheet in book)


@pytest.mark.slow
def test_a_book_is_made_from_levels_free_play_or_ones_own_file(laptop, site, tmp_path):
    laptop.goto(f"{site}/#/book")
    laptop.get_by_label("To level").select_option("2")
    laptop.get_by_label("Puzzles of each level").fill("1")
    laptop.get_by_label("Title").fill("Κάστρο <b>5</b>")
    laptop.get_by_role("radio", name="Letter").check()
    book, text = made(laptop)
    assert book[0].get_size() == (612, 792)
    assert "Κάστρο <b>5</b>" in text and "Gatehouse" in text and "Bailey" not in text
    assert_accessible(laptop)

    laptop.get_by_role("radio", name="Free play").check()
    laptop.get_by_label("Width").fill("5")
    laptop.get_by_label("Number of puzzles").fill("1")
    assert "5 × 8" in made(laptop)[1]

    laptop.get_by_role("radio", name="My own").check()
    button(laptop, "Make the PDF").click()
    expect(notice(laptop)).to_contain_text("Paste your puzzles")
    laptop.locator("textarea").fill("https://puzz.link/p?castle/3/3/d10.d")
    (tmp_path / "mine.txt").write_text(f"{URL}\r\nhttps://puzz.link/p?castle/5/5/a\r\n")
    with laptop.expect_file_chooser() as chooser:
        button(laptop, "Choose a file").click()
    chooser.value.set_files(tmp_path / "mine.txt")
    expect(laptop.get_by_text("mine.txt is added")).to_be_visible()
    laptop.goto(f"{site}/#/editor")
    button(laptop, "New draft").click()
    go_to(laptop, "Book")
    button(laptop, "Add my drafts").click()
    go_to(laptop, "Editor")
    link(laptop, "8×8 board").click()
    expect(grid(laptop)).to_be_focused()
    laptop.keyboard.press("b")
    go_to(laptop, "Book")
    button(laptop, "Add my drafts").click()
    expect(laptop.locator("textarea")).to_have_value(re.compile("black"))
    text = made(laptop)[1]
    assert "3 × 3" in text and "5 × 6" in text and "Κάστρο" in text
    assert laptop.locator("textarea").input_value().count('"width":8') == 1
    expect(laptop.get_by_role("status").last).to_contain_text("cut short")


def test_a_picture_chosen_as_a_puzzle_is_refused_and_the_text_stays(laptop, site, tmp_path):
    Image.new("L", (9, 9)).save(tmp_path / "board.png")
    laptop.goto(f"{site}/#/book")
    laptop.get_by_role("radio", name="My own").check()
    laptop.locator("textarea").fill(URL)
    laptop.locator("input[type=file]").set_input_files(tmp_path / "board.png")
    expect(notice(laptop)).to_contain_text("not a text file")
    expect(laptop.locator("textarea")).to_have_value(URL)
