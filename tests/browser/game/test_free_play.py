import pytest
from playwright.sync_api import expect

from castlewall import explain, parse
from tests.browser.axe import assert_accessible
from tests.browser.engine import answered
from tests.browser.player import button, dialog, expect_board, finish, link, reload, steer, tab_to
from tests.support.hands import Finger, Pad, links, walls


def ordered(page, action):
    board = answered(page, "deal", action)
    expect_board(page, board["puzzle"])
    return board


@pytest.mark.slow
def test_a_board_is_made_to_order_saved_and_followed_by_another_like_it(phone, site):
    phone.goto(f"{site}/#/free")
    phone.get_by_label("Width").fill("21")
    button(phone, "Play").tap()
    expect(phone.get_by_label("Width")).to_be_focused()
    phone.get_by_label("Width").fill("6")
    phone.get_by_role("radio", name="Direct").tap()
    expect(button(phone, "Play")).to_be_in_viewport(ratio=1)
    phone.get_by_text("More options").tap()
    phone.get_by_role("switch", name="Grey clues").tap()
    phone.get_by_role("switch", name="Symmetric clues").tap()
    board = ordered(phone, button(phone, "Play").tap)
    colours = {tuple(clue["cell"]): clue["colour"] for clue in board["puzzle"]["clues"]}
    assert colours.keys() == {(7 - r, 5 - c) for r, c in colours}
    assert "grey" in colours.values() and board["grade"]["tier"] == "direct"

    loop = board["solution"]
    Finger(phone).drag(*loop[:4])
    reload(phone)
    assert walls(phone) == links(loop[:4])
    Finger(phone).drag(*loop[3:], loop[0])
    another = ordered(phone, button(finish(phone), "New puzzle").tap)
    assert (another["puzzle"]["width"], another["grade"]["tier"]) == (6, "direct")
    link(phone, "Back to free play").tap()
    expect(link(phone, "6×8")).to_have_count(2)
    expect(phone.get_by_label("Width")).to_have_value("6")
    assert_accessible(phone)


def test_a_theme_a_symmetry_and_a_technique_are_folded_away_and_can_be_ordered(phone, site):
    phone.goto(f"{site}/#/free")
    theme = phone.get_by_role("combobox", name="Theme")
    expect(phone.get_by_role("radio", name="Expert")).to_be_attached()
    expect(theme).to_be_hidden()
    expect(phone.get_by_role("radio", name="Mirror")).to_be_hidden()
    for control in (phone.get_by_text("More options"), phone.get_by_label("Symmetric clues")):
        tab_to(phone, control)
        phone.keyboard.press("Space")
    phone.get_by_role("radio", name="Quarter turn").tap()
    theme.select_option(label="Arrows on one axis")
    phone.get_by_label("Featured technique").select_option("ray-most")
    expect(phone.get_by_role("radio", name="What-if")).to_be_checked()
    assert_accessible(phone)
    phone.get_by_label("Width").fill("7")
    button(phone, "Play").tap()
    expect(phone.get_by_text("only a square board").first).to_be_visible()

    phone.get_by_role("radio", name="Mirror").tap()
    board = ordered(phone, button(phone, "Play").tap)
    puzzle = parse(board["url"])
    assert {(row, 6 - column) for row, column in puzzle.clues} == set(puzzle.clues)
    assert len({bool(c.arrow.direction.step[0]) for c in puzzle.clues.values() if c.arrow}) == 1
    assert "ray-most" in {step.rule for step in explain(puzzle).steps}
    reload(phone)
    link(phone, "Back to free play").tap()
    expect(theme).to_have_value("one-axis")
    expect(phone.get_by_label("Featured technique")).to_have_value("ray-most")


@pytest.mark.slow
@pytest.mark.server_only
def test_a_wait_shows_progress_and_a_keyboard_or_a_pad_can_cancel_it(laptop, site):
    laptop.goto(f"{site}/#/free")
    laptop.route("**/app/deal", lambda never_answered: None)
    tab_to(laptop, button(laptop, "Play"))
    laptop.keyboard.press("Enter")
    expect(dialog(laptop).get_by_role("progressbar")).to_be_visible()
    expect(dialog(laptop)).to_contain_text("s so far")
    assert_accessible(laptop)
    pad = Pad(laptop)
    with laptop.expect_event("requestfailed"):
        pad.press("a")
    expect(dialog(laptop)).to_have_count(0)

    laptop.unroute("**/app/deal")
    steer(laptop, pad.press, laptop.get_by_label("Width"))
    pad.press("left", "left")
    steer(laptop, pad.press, button(laptop, "Play"))
    assert ordered(laptop, lambda: pad.press("a"))["puzzle"]["width"] == 6
