"""A level, a reload and the coach in Firefox and in WebKit, on the server and the static site.

Not named `test_…`, as it needs both browsers: `.ci/browsers` installs them and runs it.
"""

import time

import pytest
from PIL import ImageColor

from tests.other_browsers.drivers import firefox, webkit
from tests.support.server import serving
from tests.support.static_site import static_site

PATIENCE = 120  # seconds: the static site has to start its engine
MIDDLE = "const { x, y, width, height } = found.getBoundingClientRect();"
CONTROL = f"""(name) => {{
  const all = document.querySelectorAll("dialog[open] .button, main:not([inert]) .button");
  const found = [...all].findLast((each) => each.textContent.startsWith(name));
  if (!found || document.getAnimations().some((each) => each.playState === "running")) return null;
  {MIDDLE}
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}}"""
CELLS = f"""(cells) => cells.map(([row, column]) => {{
  const found = document.querySelector(`[aria-label^="row ${{row + 1}}, column ${{column + 1}}:"]`);
  {MIDDLE}
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}})"""
SOLUTION = """() => {
  const key = Object.keys(localStorage).find((key) => key.includes("/games/level-1/"));
  const save = document.querySelector("[role=gridcell]") && JSON.parse(localStorage[key]).data;
  return save?.solution.map((spot) => [spot >> 9, (spot % 256) >> 1]);
}"""
WALLED = """(count) => document.querySelectorAll("[aria-label*=': wall']").length === count"""
SHOWS = "([selector, words]) => document.querySelector(selector)?.textContent.includes(words)"
COLOURS = """() => ["white", "grey", "black"].map((name) => {
  const board = document.querySelector(".castle-board");
  board.style.outlineColor = `var(--${name})`;
  return getComputedStyle(board).outlineColor;
})"""


@pytest.fixture(params=[serving, static_site], ids=["server", "static"])
def address(request):
    with request.param() as host:
        yield f"{host.url}/"


@pytest.fixture(params=[firefox, webkit])
def browser(request):
    with request.param() as opened:
        yield opened


def test_a_level_is_saved_coached_and_won(address, browser):
    def when(function, argument=None):
        deadline = time.monotonic() + PATIENCE
        while not (answer := browser.ask(function, argument)):
            assert time.monotonic() < deadline, browser.ask(
                "() => document.body.innerText.replace(/\\s+/g, ' ')"
            )
            time.sleep(0.1)
        return answer

    def press(name):
        browser.drag(when(CONTROL, name))

    def draw(cells):
        # The board takes its size a frame after it appears.
        when("() => document.querySelector('[role=gridcell]').offsetWidth > 60")
        browser.drag(*browser.ask(CELLS, cells))

    browser.goto(address)
    press("Play Courtyard")
    loop = when(SOLUTION)
    white, grey, black = (sum(ImageColor.getrgb(each)) for each in browser.ask(COLOURS))
    assert white > 700 > grey > 150 > black
    draw(loop[:4])
    when(WALLED, 4)

    browser.reload()
    when(WALLED, 4)
    press("Coach")
    press("Nudge")
    press("Which technique?")
    when(CONTROL, "Show the answer")

    draw([*loop[3:], loop[0]])
    when(SHOWS, ["[aria-label=Solved]:not([hidden])", "1 nudge"])
    browser.reload()
    when(SHOWS, ["[aria-label=Solved]:not([hidden])", "Next: Gatehouse"])
