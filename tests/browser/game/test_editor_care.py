"""The editor loses nothing unasked, and says what it does."""

import re

import pytest
from playwright.sync_api import expect

from castlewall import explain, solve
from tests.browser.player import button, dialog, expect_gone, link, notice, reload
from tests.browser.setter import choose, clues, edit, new_draft, saved, told
from tests.browser.sharing import share_elsewhere
from tests.support.hands import Finger, Keyboard, Mouse, grid, links, walls

SQUARE = [(1, 1), (1, 6), (6, 6), (6, 1), (1, 1)]


def draw_loop(page, corners):
    button(page, "Loop").click()
    Mouse(page).drag(*corners)
    button(page, "Loop").click()


def place(page, cell, *keys):
    grid(page).focus()
    Keyboard(page).go_to(cell)
    Keyboard(page).press(*keys)


def test_what_an_edit_takes_from_the_loop_or_spares_is_told(laptop, site):
    new_draft(laptop, site, 8, 8)
    draw_loop(laptop, SQUARE)
    choose(laptop, "Resize")
    laptop.get_by_label("Width").fill("6")
    laptop.keyboard.press("Enter")
    expect(notice(laptop)).to_contain_text("That cut off 7 links of your loop.")
    button(laptop, "Undo").click()
    place(laptop, (1, 3), "b")
    expect(notice(laptop)).to_contain_text("That rubbed out 2 links of your loop.")
    button(laptop, "Take it back").click()
    assert walls(laptop) == links(SQUARE)

    choose(laptop, "Symmetric placing")
    laptop.get_by_role("radio", name="Quarter turn").check()
    button(laptop, "Done").click()
    reload(laptop)
    expect(laptop.get_by_text("Quarter turn · Draft")).to_be_visible()
    place(laptop, (1, 2), "b")
    assert clues(laptop).keys() == {(1, 2), (2, 6), (6, 5), (5, 1)}
    expect(notice(laptop)).to_contain_text("That rubbed out 8 links of your loop.")
    Keyboard(laptop).press("l")
    place(laptop, (6, 5), "Delete")
    assert clues(laptop).keys() == {(1, 2)}
    expect(told(laptop)).to_contain_text("row 2, column 3 is locked, so it stays.")
    expect(laptop.locator(".padlock")).to_be_visible()


def finish_it(page, difficulty=None, keep=None):
    button(page, "Finish it").click()
    if difficulty:
        dialog(page).get_by_label("Difficulty").select_option(label=str(difficulty))
    if keep:
        dialog(page).get_by_role("radio", name=keep).check()
    button(dialog(page), "Finish").click()


@pytest.mark.slow
def test_finish_takes_a_plain_loop_as_it_comes_and_can_then_go_harder(laptop, site):
    new_draft(laptop, site, 8, 8)
    draw_loop(laptop, SQUARE)
    finish_it(laptop)
    said = r"^Finished with \d+ clues?\. That is the hardest that was found\.$"
    expect(told(laptop)).to_have_text(re.compile(said))
    result = solve(saved(laptop))
    assert (result.verdict, result.solution.links) == ("unique", links(SQUARE))

    choose(laptop, "Clear the loop")
    choose(laptop, "Clear the clues")
    place(laptop, (3, 3), "w")
    for difficulty in (2, 4):
        finish_it(laptop, difficulty)
        expect(laptop.locator(".outcome")).to_contain_text(f"Difficulty {difficulty} of 10")
        assert explain(saved(laptop)).difficulty == difficulty
        assert clues(laptop)[3, 3].startswith("white clue")


def test_finish_counts_only_the_clues_that_it_took_and_names_no_tier(laptop, site):
    edit(laptop, site, "https://puzz.link/p?castle/6/6/e032a241h20.b00.h131a042e")
    before = saved(laptop).clues
    Mouse(laptop).tap((0, 5))
    laptop.keyboard.press("l")
    finish_it(laptop, 9, "Every clue")
    expect(told(laptop)).to_contain_text("It cannot be finished")
    expect(laptop.locator("body")).not_to_contain_text(re.compile("tier", re.IGNORECASE))

    finish_it(laptop, 1, "Locked clues")
    expect(told(laptop)).to_contain_text("Finished with")
    after = saved(laptop).clues
    taken = [cell for cell, clue in before.items() if after.get(cell) != clue]
    assert (0, 5) not in taken
    said = re.findall(r"(\d+) clues? of yours", " ".join(notice(laptop).all_inner_texts()))
    assert said == [str(len(taken))] * bool(taken)


def test_finish_keeps_the_drafts_symmetry_and_a_theme(phone, site):
    new_draft(phone, site, 7, 7)
    choose(phone, "Symmetric placing")
    phone.get_by_role("radio", name="Mirror").check()
    button(phone, "Done").click()
    button(phone, "Finish it").click()
    expect(phone.get_by_role("combobox", name="Symmetry")).to_have_value("mirror")
    phone.get_by_role("combobox", name="Theme").select_option(label="Every clue numbered")
    dialog(phone).get_by_label("Difficulty").select_option("2")
    button(phone, "Finish").click()
    expect(told(phone)).to_contain_text("Finished with")
    puzzle = saved(phone)
    assert solve(puzzle).verdict == "unique"
    assert all(clue.arrow and (r, 6 - c) in puzzle.clues for (r, c), clue in puzzle.clues.items())

    button(phone, "Finish it").click()
    chosen = dialog(phone).locator("option:checked")
    expect(chosen).to_have_text(["2", "Mirror", "Every clue numbered"])


def test_a_press_on_the_clash_names_it_lights_it_and_brings_it_into_view(phone, site):
    edit(phone, site, "https://puzz.link/p?castle/17/17/zzzzzzzzzzi10.20.r")
    button(phone, "Analysis").tap()
    clash = phone.get_by_role("button", name="The clash")
    expect(clash).to_contain_text("row 16, column 15 and row 16, column 16")
    clash.tap()
    expect(clash).to_have_attribute("aria-pressed", "true")
    expect(phone.locator(".lightning").first).to_be_in_viewport()
    assert clues(phone).keys() == {(15, 14), (15, 15)}
    phone.get_by_role("button", name="Bare board").tap()
    expect(phone.locator(".lightning")).to_have_count(0)


def test_a_drafts_file_brings_back_its_loop_and_locks_straight_into_the_editor(laptop, site):
    laptop.goto(f"{site}/#/editor")
    laptop.get_by_label("Height").press("Enter")
    draw_loop(laptop, SQUARE)
    place(laptop, (3, 3), "w", "l")
    share_elsewhere(laptop)
    for with_wall in (False, True):
        with laptop.expect_download() as download:
            button(laptop, "JSON").click()
        assert ("walls" in download.value.path().read_text(encoding="utf-8")) == with_wall
        laptop.get_by_role("switch", name="With my wall").check()
    button(laptop, "Close").click()
    link(laptop, "Back to the drafts").click()
    link(laptop, "Edit a link or file").click()
    laptop.locator("input[type=file]").set_input_files(download.value.path())
    expect(laptop.locator(".padlock")).to_be_visible()
    button(laptop, "Show that wall").click()
    assert (walls(laptop), clues(laptop)) == (links(SQUARE), {(3, 3): "white clue"})


def test_a_tap_outside_closes_a_form_only_until_something_is_typed(phone, site):
    new_draft(phone, site)
    choose(phone, "Title and author")
    phone.touchscreen.tap(180, 20)
    expect_gone(phone, "Title and author")
    choose(phone, "Title and author")
    phone.keyboard.type("Moat")
    phone.touchscreen.tap(180, 80)
    button(phone, "Save").tap()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Moat")

    phone.goto(f"{site}/#/packs/new")
    button(phone, "Add new boards").tap()
    phone.get_by_label("Number of puzzles").fill("3")
    phone.touchscreen.tap(180, 10)
    phone.get_by_label("Width").tap()
    expect(phone.get_by_label("Number of puzzles")).to_have_value("3")


def test_a_drag_that_a_clue_stops_is_explained_in_view(phone, site):
    new_draft(phone, site)
    place(phone, (2, 2), "b")
    button(phone, "Loop").tap()
    for path in ([(2, 1), (2, 4)], [(2, 2), (0, 2)]):
        Finger(phone).drag(*path)
        expect(told(phone)).to_contain_text("The clue at row 3, column 3 is in the way")
        expect(told(phone)).to_be_in_viewport(ratio=1)
        Finger(phone).drag((4, 0), (4, 1))
        expect(told(phone)).to_be_empty()
