"""The board component by itself on a bare page, under the server's own security policy."""

import io

from PIL import Image

from castlewall.formats.own_json import to_json
from castlewall.server.guards import CONTENT_SECURITY_POLICY
from tests.support import hands
from tests.support.pictures import picture

CASTLE = """
    .   .   .   .   B1v

    .   W1> .   .   .

    .   .   .   .   .

    G   .   .   .   .
"""
ANSWER = [
    *[(0, 0), (0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (2, 4), (3, 4)],
    *[(3, 3), (3, 2), (2, 2), (2, 1), (2, 0), (1, 0)],
]

PAGE = """<!doctype html>
<html lang="en-GB">
<title>A board</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="app/client/platform/tokens.css">
<link rel="stylesheet" href="app/client/board/board.css">
<main><h1>A board</h1><div id="host"></div><button>Other</button><input aria-label="Name"></main>
"""
LOAD = """async () => {
  for (const name of ["answer", "board", "picture", "rules", "spots", "timeline", "words"]) {
    Object.assign(window, await import(`./app/client/board/${name}.js`));
  }
  document.documentElement.style.cssText = "background: var(--page); color: var(--ink)";
  document.querySelector("h1").style.cssText = "margin: 0; font-size: 14px";
  addEventListener("keydown", (event) => passedOn.push(event.key));
  addEventListener("pad", (event) => passedOn.push(event.detail.button));
}"""
DEAL = """([puzzle, marks, options]) => {
  window.board?.destroy();
  host.replaceChildren();
  host.style.height = "calc(100vh - 64px)";
  Object.assign(window, { puzzle, passedOn: [] });
  window.board = createBoard(host, { puzzle, timeline: timelineWith(puzzle, marks), ...options });
  board.focus();
}"""


def marks_of(drawn):
    return {name: sorted(getattr(drawn, name)) for name in ("walls", "gaps", "inside", "outside")}


def blank(width, height):
    return "\n\n".join(["   ".join("." * width)] * height)


class Table:
    def __init__(self, page, site):
        self.page = page
        headers = {"content-security-policy": CONTENT_SECURITY_POLICY, "content-type": "text/html"}
        page.route(f"{site}/table", lambda route: route.fulfill(body=PAGE, headers=headers))
        page.goto(f"{site}/table")
        page.unroute_all()
        page.evaluate(LOAD)
        self.mouse, self.pen, self.finger = hands.Mouse(page), hands.Pen(page), hands.Finger(page)
        self.keys = hands.Keyboard(page)

    def deal(self, text=CASTLE, **options):
        drawn = picture(text)
        self.page.evaluate(DEAL, [to_json(drawn.puzzle), marks_of(drawn), options])
        return self

    def ask(self, expression, argument=None):
        return self.page.evaluate(expression, argument)

    def set(self, **options):
        self.ask("(options) => board.set(options)", options)

    def do(self, kind, **details):
        """What a button beside the board does."""
        return self.ask("(action) => board.dispatch(action)", {"type": kind, **details})

    def pad(self, *buttons):
        """What the shell's polling sends."""
        self.ask(
            """(buttons) => buttons.forEach((button) => document.activeElement.dispatchEvent(
              new CustomEvent("pad", { detail: { button }, bubbles: true, cancelable: true })))""",
            buttons,
        )

    def count(self, selector):
        return self.page.locator(f"#host {selector}").count()

    def shot(self, place, reach=0.5):
        """The pixels round a place, so many cells each way."""
        a, b = self.mouse.aim(*((place[0] + by, place[1] + by) for by in (-reach, reach)))
        clip = {**a, "width": b["x"] - a["x"], "height": b["y"] - a["y"]}
        return Image.open(io.BytesIO(self.page.screenshot(clip=clip))).convert("RGB")

    def colours(self, *places):
        screen = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        return [screen.getpixel((int(at["x"]), int(at["y"]))) for at in self.mouse.aim(*places)]

    walls = property(lambda self: hands.walls(self.page))
    gaps = property(lambda self: hands.walls(self.page, "no wall"))
    crosses = property(lambda self: hands.crosses(self.page))
    cursor = property(lambda self: hands.cursor(self.page))
    words = property(lambda self: hands.cell_words(self.page))
    marks = property(lambda self: self.ask("marksOf(board.position.sheet)"))
    steps = property(lambda self: self.ask("board.timeline.at"))
    selected = property(lambda self: self.ask("board.selected"))
    won = property(lambda self: self.count(".courtyard path") > 0)
    why_not = property(lambda self: self.ask("whyNot(board.judgement)"))
    said = property(lambda self: self.page.locator("[aria-live]").text_content())
    caption = property(lambda self: self.page.locator(".ray-caption").text_content())
    passed_on = property(lambda self: self.ask("passedOn"))
