import json
import re

import pytest
from playwright.sync_api import expect

from castlewall import coach, generate, parse, solve
from castlewall.formats import puzzlink
from castlewall.puzzle import ORIENTATIONS
from tests.browser.axe import assert_accessible
from tests.browser.player import button, dialog, finish, link, notice, reload
from tests.browser.setter import choose, clues, edit, new_draft, saved, verdict
from tests.browser.sharing import share_elsewhere
from tests.formats.samples import PUZZLE, SOLUTION, URL
from tests.server.players import endless, link_of
from tests.support.hands import Finger, Keyboard, Mouse, grid, walls


def test_keys_alone_set_clues_on_any_layout(laptop, site):
    new_draft(laptop, site, 14, 4)
    keys = Keyboard(laptop)
    expect(laptop.locator(".keypad kbd:visible")).to_contain_text(["W", "B", "G", "Del", "N", "L"])
    keys.press("b", "1", "2", "ArrowDown", "g", "Shift+ArrowDown", "ArrowDown")
    keys.press_on_layout("ц", "KeyW")
    keys.press_on_layout("3", "Digit3", shift=True)
    keys.press("ArrowDown")
    keys.press_on_layout("é", "Digit2")
    expected = {
        (0, 0): "black clue, 12 right",
        (1, 0): "grey clue, 0 down",
        (2, 0): "white clue, 3 right",
        (3, 0): "white clue, 2 right",
    }
    assert clues(laptop) == expected
    keys.press("n")
    assert clues(laptop)[3, 0] == "white clue"
    keys.press("Delete")
    assert (3, 0) not in clues(laptop)
    keys.press("z", "Control+z", "z", "y")
    assert clues(laptop) == expected
    Mouse(laptop).tap((0, 0))
    keys.press("ArrowDown")
    Mouse(laptop).tap((0, 0))  # only a tap straight after a tap changes the colour
    reload(laptop)
    assert clues(laptop) == expected


@pytest.mark.slow
def test_a_finger_or_a_mouse_alone_sets_aims_and_removes_clues(phone, site):
    new_draft(phone, site)
    finger = Finger(phone)
    finger.tap((1, 1))
    for key in ("Grey", "2", "Arrow down"):
        button(phone, key).tap()
    assert clues(phone) == {(1, 1): "grey clue, 2 down"}
    finger.drag((1, 1), (1, 3))
    finger.tap((3, 3), (3, 3), (3, 3))
    assert clues(phone) == {(1, 1): "grey clue, 2 right", (3, 3): "black clue"}
    Mouse(phone).right_click((1, 1))
    finger.tap((3, 3))
    button(phone, "Erase").tap()
    assert not clues(phone)

    choose(phone, "Symmetric placing")
    phone.get_by_role("radio", name="Half turn").tap()
    assert_accessible(phone)
    button(phone, "Done").tap()
    finger.tap((0, 1))
    button(phone, "Black").tap()
    assert clues(phone).keys() == {(0, 1), (4, 3)}
    button(phone, "Erase").tap()
    assert not clues(phone)
    choose(phone, "Symmetric placing")
    phone.get_by_role("radio", name="Mirror").tap()
    button(phone, "Done").tap()
    button(phone, "Black").tap()
    assert clues(phone).keys() == {(0, 1), (0, 3)}
    finger.long_press((0, 3))
    assert not clues(phone)
    assert link(phone, "Test-play").bounding_box()["y"] < 740 - 44


@pytest.mark.slow
def test_what_open_reads_can_be_turned_mirrored_resized_named_played_and_shared(laptop, site):
    edit(laptop, site, URL)
    seen = set()
    for command in ["Turn"] * 4 + ["Mirror"] + ["Turn"] * 4 + ["Mirror"]:
        choose(laptop, command)
        seen.add(saved(laptop))
    assert seen == {way.puzzle(PUZZLE) for way in ORIENTATIONS}
    choose(laptop, "Turn")
    expect(verdict(laptop)).to_contain_text("One answer")
    button(laptop, "Undo").click()
    choose(laptop, "Resize")
    laptop.get_by_role("radio", name="Left, top").check()
    laptop.get_by_label("Width").fill("4")
    laptop.keyboard.press("Enter")
    assert saved(laptop).clues == {(r, c - 1): clue for (r, c), clue in PUZZLE.clues.items() if c}
    expect(notice(laptop)).to_contain_text("That cut off 2 clues")
    assert solve(saved(laptop)).verdict != "unique"
    expect(verdict(laptop)).to_have_text(re.compile("^(No answer|Several answers)$"))
    reload(laptop)
    button(laptop, "Undo").click()
    choose(laptop, "Title and author")
    laptop.get_by_label("Title", exact=True).fill("<i>Ωmega</i>")
    laptop.get_by_label("Author", exact=True).fill("Zoë")
    button(laptop, "Save").click()
    expect(laptop.get_by_role("heading", level=1)).to_have_text("<i>Ωmega</i>")

    share_elsewhere(laptop)
    expect(dialog(laptop).get_by_role("textbox")).to_have_count(4)
    shared = [parse(field.input_value()) for field in dialog(laptop).get_by_role("textbox").all()]
    assert all(puzzle == PUZZLE for puzzle in shared)
    assert (shared[0].title, shared[0].author) == ("<i>Ωmega</i>", "Zoë")
    for name in ("pzprv3", "Grid text", "JSON"):
        with laptop.expect_download() as download:
            button(laptop, name).click()
        assert parse(download.value.path().read_text(encoding="utf-8")) == PUZZLE
    button(laptop, "Close").click()
    link(laptop, "Test-play").click()
    expect(button(laptop, "Coach")).to_be_visible()
    assert_accessible(laptop)
    Mouse(laptop).build(SOLUTION.cells)
    link(finish(laptop), "Back to the editor").click()
    link(laptop, "Back to the drafts").click()
    expect(link(laptop, "<i>Ωmega</i>")).to_be_visible()
    assert_accessible(laptop)


def test_the_analysis_follows_each_edit(laptop, site):
    board, keys = generate(level=6, seed=3), Keyboard(laptop)
    edit(laptop, site, puzzlink.url(board.puzzle))
    findings = laptop.get_by_role("group", name="Analysis")
    rating = coach.rate(board.puzzle, 30)
    expect(verdict(laptop)).to_have_text(f"One answer · Difficulty {rating.difficulty} of 10")
    expect(findings).to_contain_text(f"first: {coach.TECHNIQUES[rating.techniques[0]].name}")
    expect(findings).to_contain_text("The opening")
    findings.get_by_role("button", name="The hardest step").click()
    expect(laptop.locator(".glow .premise").first).to_be_visible()
    button(laptop, "What could go?").click()
    expect(findings.get_by_role("button", name="Spare").first).to_be_focused()
    assert_accessible(laptop)

    choose(laptop, "Clear the clues")
    expect(verdict(laptop)).to_have_text("Several answers")
    expect(findings).to_contain_text("Shared links")
    findings.get_by_role("button", name="Two answers").click()
    expect(laptop.locator(".second path").first).to_be_attached()
    keys.go_to((2, 2))
    keys.press("w", "ArrowRight", "b", "ArrowDown", "ArrowDown", "ArrowDown", "g")
    expect(verdict(laptop)).to_have_text("No answer")
    expect(findings).to_contain_text("These 2 clues cannot all hold")


@pytest.mark.server_only
def test_a_slow_answer_to_an_older_edit_is_never_shown(laptop, site):
    new_draft(laptop, site, 3, 3)
    expect(laptop.get_by_text("Shared links")).to_be_visible()
    held = []
    laptop.route("**/app/analyse", lambda route: held.append(route), times=1)
    with laptop.expect_request("**/app/analyse"):
        laptop.keyboard.press("w")
    expect(verdict(laptop)).to_have_text("Checking…")
    with laptop.expect_event("requestfailed"):
        Keyboard(laptop).press("Delete", "ArrowDown", "ArrowRight", "w")
    expect(verdict(laptop)).to_contain_text("One answer")

    laptop.context.set_offline(True)
    laptop.keyboard.press("b")
    expect(verdict(laptop)).to_have_text("Not checked")
    assert clues(laptop) == {(1, 1): "black clue"}


@pytest.mark.slow
@pytest.mark.server_only
def test_an_analysis_past_its_deadline_says_what_it_does_not_know(laptop, site):
    def hurry(route):
        route.continue_(post_data=json.dumps(route.request.post_data_json | {"seconds": 0.1}))

    laptop.route("**/app/analyse", hurry)
    edit(laptop, site, link_of(endless()))
    expect(verdict(laptop)).to_have_text("Answers not counted in time")
    expect(laptop.get_by_text("Not found in time: the number of answers")).to_be_visible()


@pytest.mark.slow
def test_finish_it_pins_down_a_drawn_loop_and_keeps_locked_clues(laptop, site):
    answer, keys = generate(level=3, seed=2).solution, Keyboard(laptop)
    cell, clue = next(iter(answer.puzzle.clues.items()))
    new_draft(laptop, site, 7, 7)
    keys.go_to(cell)
    keys.press(clue.colour[0], "l", "d")
    Mouse(laptop).drag(*answer.cells[:-1])
    button(laptop, "Finish it").click()
    laptop.get_by_role("combobox", name="Difficulty").select_option("2")
    assert_accessible(laptop)
    button(laptop, "Finish").click()
    expect(laptop.locator(".outcome")).to_contain_text("It cannot be finished")
    expect(laptop.locator(".lightning").first).to_be_visible()

    grid(laptop).focus()
    keys.drag(*answer.cells[-2:], answer.cells[0])
    button(laptop, "Finish it").click()
    laptop.get_by_role("combobox", name="Difficulty").select_option("2")
    button(laptop, "Finish").click()
    expect(laptop.locator(".outcome")).to_contain_text(re.compile("One answer.*Finished with"))
    result = solve(saved(laptop))
    assert (result.verdict, result.solution.links) == ("unique", answer.links)
    assert clues(laptop)[cell] == f"{clue.colour} clue"
    button(laptop, "Undo").click()
    assert (clues(laptop).keys(), walls(laptop)) == ({cell}, answer.links)
