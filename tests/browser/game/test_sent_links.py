"""Share's first sight, a link with the player's work, and a link to a review."""

import re
from io import BytesIO
from itertools import accumulate, pairwise

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from castlewall import parse, solve
from castlewall.formats import own_json
from tests.browser.axe import assert_accessible
from tests.browser.charts import Chart
from tests.browser.clipping import clipped
from tests.browser.player import button, dialog, finish, link, notice, reload, stop_time, stored
from tests.browser.sharing import WALL, WRITE, sent, spot
from tests.support.hands import Finger, Mouse, crosses, grid, links, walls

BOARD = "#/board/1/5/5/c20.m112b213c212/"
PUZZLE = parse(BOARD)
LOOP = solve(PUZZLE).solution.cells
UNUSED = next(
    cell for n in range(25) if (cell := divmod(n, 5)) not in LOOP and cell not in PUZZLE.clues
)
SHEET = """
navigator.canShare = () => true;
navigator.share = async (data) => { window.sent = data; };
"""


def steps_of(cells):
    return [[spot(*each) * 8 + WALL] for each in pairwise(cells)]


def review_with_stalls(page, *stalls, puzzle=PUZZLE, loop=LOOP):
    steps = steps_of([*loop, loop[0]])
    tenths = list(accumulate(400 if n in stalls else 20 for n in range(len(steps))))
    return page.evaluate(WRITE, ["review", sent(puzzle, steps, tenths)])


def field(page, name):
    return page.get_by_role("textbox", name=name)


def work_link(page):
    button(page, "Share").click()
    text = field(page, "Link with my work").input_value()
    page.keyboard.press("Escape")
    return text


def test_a_link_and_its_code_carry_the_wall_and_marks_to_a_fresh_browser(visitor, site):
    phone = visitor("phone", device_scale_factor=2)
    phone.add_init_script(SHEET)
    stop_time(phone)
    phone.goto(f"{site}/{BOARD}")
    Finger(phone).drag(*LOOP[:4])
    phone.clock.run_for(65_000)
    Finger(phone).tap(UNUSED)
    phone.clock.resume()
    button(phone, "Share").tap()
    expect(dialog(phone).get_by_role("textbox")).to_have_count(2)
    expect(dialog(phone)).to_contain_text("sees your wall, marks, time and help")
    for name in ("Castle Wall", "Link with my work"):
        button(phone, f"Send: {name}").tap()
        assert phone.evaluate("sent") == {"url": field(phone, name).input_value()}
    dialog(phone).get_by_text("QR code").tap()
    picture = Image.open(BytesIO(phone.get_by_alt_text("QR code").screenshot()))
    address = zxingcpp.read_barcode(picture).text
    assert address == field(phone, "Link with my work").input_value()
    assert_accessible(phone)

    friend = visitor("laptop")
    friend.route(re.compile(r"/engine/.*\.bin|/app/(open|solve|rate)$"), lambda it: it.abort())
    stop_time(friend)
    friend.goto(address)
    expect(grid(friend)).to_be_visible()
    friend.clock.run_for(120_000)  # A newcomer's clock waits for a move of their own.
    friend.clock.resume()
    assert (walls(friend), crosses(friend)) == (links(LOOP[:4]), {UNUSED})
    expect(friend.locator(".play > header")).to_contain_text(re.compile(r"1:[0-4]\d"))
    Mouse(friend).drag(*LOOP[3:], LOOP[0])
    expect(finish(friend)).to_contain_text("Solved in 1:")


@pytest.mark.slow
def test_work_from_a_link_loses_none_and_an_answer_is_only_offered(visitor, laptop, site):
    laptop.goto(f"{site}/{BOARD}")
    Mouse(laptop).drag(*LOOP[:3])
    button(laptop, "Hint 3 left").click()
    expect(button(laptop, "Hint 2 left")).to_be_visible()
    theirs, begun = walls(laptop), work_link(laptop)
    button(laptop, "Clear").click()
    Mouse(laptop).build(LOOP)
    button(laptop, "Share").click()
    expect(dialog(laptop)).to_contain_text("your wall, which is the answer")
    finished = field(laptop, "Link with my work").input_value()

    friend = visitor("phone")
    friend.goto(f"{site}/{BOARD}")
    Finger(friend).drag(*LOOP[5:8])
    friend.goto(begun)
    expect(button(friend, "Hint 2 left")).to_be_visible()
    assert walls(friend) == theirs
    button(friend, "Back to mine").tap()
    assert walls(friend) == links(LOOP[5:8])
    reload(friend)
    assert walls(friend) == links(LOOP[5:8])

    friend.goto(f"{site}/#/open")
    friend.get_by_role("textbox").fill(f"Done!\n{finished[:60]}\n> {finished[60:]}.")
    button(friend, "Open").tap()
    expect(button(friend, "Show that wall")).to_be_visible()
    assert walls(friend) == links(LOOP[5:8])
    button(friend, "Show that wall").tap()
    expect(finish(friend)).to_contain_text("This wall came with the board.")
    assert not [name for name in stored(friend) if "/solves/" in name]

    friend.goto(f"{site}/#/open")
    expect(button(friend, "Open")).to_be_visible()
    before = stored(friend)
    for address, words in ((begun[:-9], "cut short"), (begun.replace("k/1/", "k/2/"), "newer")):
        friend.goto(address)
        expect(friend.locator(".dead-end")).to_contain_text(words)
    assert stored(friend) == before


@pytest.mark.slow
def test_a_review_opens_empty_changes_nothing_and_joins_others(visitor, laptop, site):
    stop_time(laptop)
    laptop.goto(f"{site}/{BOARD}")
    Mouse(laptop).drag(*LOOP[:4])
    laptop.clock.run_for(50_000)
    Mouse(laptop).drag(*LOOP[3:], LOOP[0])
    laptop.clock.resume()
    link(finish(laptop), "Review").click()
    expect(laptop.get_by_role("slider")).to_be_visible()
    button(laptop, "Share").click()
    expect(dialog(laptop)).to_contain_text("and so the answer")
    address = field(laptop, "Link to this review").input_value()

    setter = visitor("phone")
    setter.goto(address)
    expect(setter.locator(".overview")).to_contain_text("1 stall took 0:50")
    before = stored(setter)
    assert not walls(setter)
    assert not clipped(setter)
    assert_accessible(setter)
    setter.get_by_role("button", name="Stall of 0:50").tap()
    told = setter.get_by_role("group", name="The step")
    expect(told).to_contain_text("The next step was")
    assert walls(setter) == links(LOOP[:4])
    button(setter, "Close").tap()
    assert not walls(setter)

    button(setter, "More").tap()
    button(setter, "Add a review").tap()
    field(setter, "Links to reviews").fill(address)
    button(setter, "Compare").tap()
    expect(notice(setter)).to_contain_text("here already")
    others = [review_with_stalls(setter, 3), review_with_stalls(setter, 4, 11)]
    field(setter, "Links to reviews").fill("\n".join(f"{site}/{each}" for each in others))
    button(setter, "Compare").tap()
    expect(setter.get_by_text("3 reviews")).to_be_visible()
    reload(setter)
    places = setter.locator(".overview button")
    expect(places).to_contain_text(["All 3 stalled 2:10", "1 of 3 stalled"])
    assert not walls(setter)
    assert not clipped(setter)
    assert_accessible(setter)
    places.first.tap()
    expect(told).to_contain_text(re.compile(r"Solver 1 \(0:50\).*Solver 2 \(0:40\).*Solver 3"))
    assert walls(setter) == links(LOOP[:4])
    button(setter, "Which technique?").tap()
    expect(told).to_contain_text("The next step was")
    button(setter, "Close").tap()
    setter.get_by_role("link", name="Solver 3").tap()
    expect(setter.locator(".overview")).to_contain_text("2 stalls took 1:20")
    assert stored(setter) == before

    # As from a solver who won before the board's answers were counted.
    uncounted = sent(PUZZLE, steps_of([*LOOP, LOOP[0]]), [400] * len(LOOP), isAnswer=False)
    setter.goto(f"{site}/{setter.evaluate(WRITE, ['review', uncounted])}")
    expect(setter.locator(".overview")).to_contain_text("1 stall took 0:40")
    setter.get_by_role("button", name="Stall of 0:40").tap()
    expect(told).to_contain_text("The next step was")


@pytest.mark.slow
@pytest.mark.server_only
@pytest.mark.parametrize(("kind", "is_away"), [("work", False), ("review", False), ("work", True)])
def test_on_a_ranked_board_a_link_asks_first_and_counts_as_help(laptop, site, kind, is_away):
    chart = Chart()
    puzzle = own_json.from_json(chart.puzzle)
    laptop.goto(f"{site}/")
    address = (
        laptop.evaluate(WRITE, [kind, sent(puzzle, steps_of(chart.loop[:3]))])
        if kind == "work"
        else review_with_stalls(laptop, puzzle=puzzle, loop=chart.loop)
    )
    if is_away:
        laptop.route("**/app/seen", lambda route: route.abort())
    laptop.goto(f"{site}/{address}")
    expect(laptop.get_by_text("you can set no record on it")).to_be_visible()
    expect(grid(laptop)).to_have_count(0)
    button(laptop, "Open it").click()
    expect(grid(laptop)).to_be_visible()
    laptop.unroute("**/app/seen")
    laptop.goto(f"{site}/#/guide")
    expect(grid(laptop)).to_have_count(0)
    chart.open(laptop, site)
    chart.win(laptop)
    expect(finish(laptop)).to_contain_text(re.compile("nranked.*help"))
