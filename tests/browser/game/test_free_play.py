import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from castlewall import explain, parse
from castlewall.generator.difficulties import offered
from tests.browser.axe import assert_accessible
from tests.browser.engine import answered
from tests.browser.player import (
    button,
    dialog,
    expect_board,
    finish,
    link,
    reload,
    remember,
    steer,
    tab_to,
)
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
    phone.get_by_role("radio", name="2").tap()
    expect(button(phone, "Play")).to_be_in_viewport(ratio=1)
    phone.get_by_text("More options").tap()
    phone.get_by_role("switch", name="Grey clues").tap()
    phone.get_by_role("switch", name="Symmetric clues").tap()
    board = ordered(phone, button(phone, "Play").tap)
    colours = {tuple(clue["cell"]): clue["colour"] for clue in board["puzzle"]["clues"]}
    assert colours.keys() == {(7 - r, 5 - c) for r, c in colours}
    assert "grey" in colours.values() and board["difficulty"] == 2

    loop = board["solution"]
    Finger(phone).drag(*loop[:4])
    reload(phone)
    assert walls(phone) == links(loop[:4])
    Finger(phone).drag(*loop[3:], loop[0])
    another = ordered(phone, button(finish(phone), "New puzzle").tap)
    assert (another["puzzle"]["width"], another["difficulty"]) == (6, 2)
    link(phone, "Back to free play").tap()
    expect(link(phone, "6×8")).to_have_count(2)
    expect(phone.get_by_label("Width")).to_have_value("6")
    assert_accessible(phone)


def chosen(page):
    return page.locator(".scale label:has(:checked)")


def on_offer(page):
    return page.locator(".scale label:has(:enabled)")


@pytest.mark.parametrize("address", ["free", "book"])
def test_only_the_difficulties_of_a_size_are_offered_and_no_tier_is_named(phone, site, address):
    phone.goto(f"{site}/#/{address}")
    if address == "book":  # its fields outlive the page
        phone.get_by_role("radio", name="Free play").tap()
        phone.goto(f"{site}/#/guide")
        expect(phone.get_by_label("Width")).to_have_count(0)
        phone.go_back()
    phone.get_by_role("radio", name="7").tap()
    for size, nearest in (((4, 4), offered(4, 4)[-1]), ((20, 20), 7)):
        phone.get_by_label("Width").fill(str(size[0]))
        phone.get_by_label("Height").fill(str(size[1]))
        expect(on_offer(phone)).to_have_text([str(each) for each in offered(*size)])
        expect(chosen(phone)).to_have_text(str(nearest))
    tiers = re.compile("tier|direct|bottleneck|what-if|expert", re.IGNORECASE)
    expect(phone.locator(".form").first).not_to_contain_text(tiers)
    assert_accessible(phone)


def test_no_numbers_gives_the_difficulty_that_is_shown_and_no_grey_clue_unasked(phone, site):
    phone.goto(f"{site}/#/free")
    phone.get_by_role("radio", name="6").tap()
    phone.get_by_text("More options").tap()
    phone.get_by_role("combobox", name="Theme").select_option(label="No numbers")
    expect(chosen(phone)).to_have_text("3")
    board = ordered(phone, button(phone, "Play").tap)
    clues = parse(board["url"]).clues.values()
    assert not any(clue.arrow or clue.colour == "grey" for clue in clues)
    Finger(phone).drag(*board["solution"][:2])  # until then, any new technique is told of instead
    expect(button(phone, "Difficulty 3 of 10")).to_be_visible()


RELEASED = Path(__file__).parents[2] / "released"
BY_TIER = {"width": 10, "height": 10, "tier": "what-if", "grey": False, "symmetric": True}
BY_DIFFICULTY = json.loads((RELEASED / "browser-recipe-2.json").read_bytes())["castlewall/recipe"]


@pytest.mark.parametrize("recipe", [BY_TIER, BY_DIFFICULTY], ids=["by tier", "by difficulty"])
def test_what_a_release_stored_is_still_chosen(phone, site, recipe):
    remember(phone, recipe=recipe)
    phone.goto(f"{site}/#/free")
    expect(chosen(phone)).to_have_text("5")
    expect(phone.get_by_role("radio", name="Half turn")).to_be_checked()


def test_a_board_that_was_dealt_by_tier_is_followed_by_one_about_as_hard(phone, site):
    stored = json.loads((RELEASED / "browser-release-2-played.json").read_bytes())
    remember(phone, **{name.removeprefix("castlewall/"): text for name, text in stored.items()})
    phone.goto(f"{site}/#/free")
    link(phone, "5×6").tap()
    another = ordered(phone, button(phone, "New puzzle").first.tap)
    assert (another["puzzle"]["width"], another["difficulty"]) == (5, 3)


def test_a_theme_a_symmetry_and_a_technique_are_folded_away_and_can_be_ordered(phone, site):
    phone.goto(f"{site}/#/free")
    theme = phone.get_by_role("combobox", name="Theme")
    phone.get_by_role("radio", name="2").tap()
    expect(theme).to_be_hidden()
    expect(phone.get_by_role("radio", name="Mirror")).to_be_hidden()
    for control in (phone.get_by_text("More options"), phone.get_by_label("Symmetric clues")):
        tab_to(phone, control)
        phone.keyboard.press("Space")
    phone.get_by_role("radio", name="Quarter turn").tap()
    theme.select_option(label="Arrows on one axis")
    phone.get_by_label("Featured technique").select_option("ray-most")
    expect(phone.get_by_role("radio", name="2")).to_be_disabled()
    phone.get_by_role("radio", name="4").tap()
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
