"""A player's hands, for any page that shows a board. All but the pad send real input events.

    Mouse(page).drag((0, 0), (0, 3), (2, 3))     Finger(page).tap((1, 1))
    Keyboard(page).build(solution)               Pad(page).press("down", "a")
    assert walls(page) == links(solution, closed=True)

A place is a cell's (row, column). Fractions aim between centres: (0.5, 0.5) is a corner.
"""

import re
import time
from contextlib import contextmanager
from itertools import pairwise

from playwright.sync_api import expect

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
FIRST_CELL = """(grid) => {
  grid.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = grid.querySelector("[role=gridcell]").getBoundingClientRect();
  const index = (name) => grid.querySelector(`[${name}]`).getAttribute(name) - 1;
  return [x, y, width, height, index("aria-rowindex"), index("aria-colindex")];
}"""


def grid(scope):
    """The board's cells. The scope is a page, or a locator where a page has several boards."""
    return scope.locator(".castle-board [role=grid]")


def _cell_of(label):
    row, column = re.match(r"row (\d+), column (\d+)", label).groups()
    return int(row) - 1, int(column) - 1


def cell_words(scope):
    """What a screen reader is told of each cell in view, by cell."""
    labels = grid(scope).evaluate(
        "(grid) => [...grid.querySelectorAll('[role=gridcell]')].map((cell) => cell.ariaLabel)"
    )
    return {_cell_of(label): label.split(": ")[1] for label in labels}


def cursor(scope):
    return _cell_of(grid(scope).locator("[data-cursor]").get_attribute("aria-label"))


def walls(scope, mark="wall"):
    """The links in view, each as its two cells in order. With "no wall", the crossed ones."""
    return {
        tuple(sorted([(r, c), (r + STEPS[side][0], c + STEPS[side][1])]))
        for (r, c), words in cell_words(scope).items()
        for fact in words.split(", ")
        if fact.startswith(mark)
        for side in fact.removeprefix(f"{mark} ").split(" and ")
    }


def crosses(scope):
    return {cell for cell, words in cell_words(scope).items() if "crossed out" in words}


def route(*cells):
    """The directions of the single steps that pass through these cells."""
    for (r0, c0), (r1, c1) in pairwise(cells):
        yield from ["down" if r1 > r0 else "up"] * abs(r1 - r0)
        yield from ["right" if c1 > c0 else "left"] * abs(c1 - c0)


def links(cells, *, closed=False):
    """The links of a path through these cells, of which only the turns need be given."""
    path = [tuple(cells[0])]
    for side in route(*cells, *cells[:closed]):
        path.append((path[-1][0] + STEPS[side][0], path[-1][1] + STEPS[side][1]))
    return {tuple(sorted(pair)) for pair in pairwise(path)}


def _turns(loop):
    ring = [tuple(cell) for cell in (*loop, loop[0])]
    middles = zip(ring, ring[1:], ring[2:], strict=False)
    return [ring[0], *(b for a, b, c in middles if a[0] != c[0] and a[1] != c[1]), ring[0]]


class Pointer:
    """`press`, `move` and `lift` take points in pixels; `aim` turns places into those."""

    def __init__(self, page, scope=None):
        self.page, self.scope = page, scope or page
        self.devtools = page.context.new_cdp_session(page)
        self.stamp = {}

    def aim(self, *places):
        expect(grid(self.scope)).to_be_visible()
        x, y, width, height, top, left = grid(self.scope).evaluate(FIRST_CELL)
        return [
            {"x": x + (c - left + 0.5) * width, "y": y + (r - top + 0.5) * height}
            for r, c in places
        ]

    @contextmanager
    def dragging(self, *places):
        """One pointer event for each place. The pointer is still down inside the block."""
        first, *rest = self.aim(*places)
        self.press(first)
        for point in rest:
            self.move(point)
        yield
        self.lift()

    def drag(self, *places):
        with self.dragging(*places):
            pass

    def tap(self, *places):
        for place in places:
            # Down and up at one instant, or a busy machine would make it a long press.
            self.stamp = {"timestamp": time.time()}
            self.drag(place)
        self.stamp = {}

    def start_clock(self, loop):
        """A newcomer's waits for them to draw. This stroke takes itself back, and is no move."""
        self.drag(loop[0], loop[1], loop[0])

    def long_press(self, place):
        with self.dragging(place):
            board = self.scope.locator(".castle-board").element_handle()
            self.page.wait_for_function("(board) => board.querySelector('.held')", arg=board)

    def build(self, loop):
        """Draw a whole solution in one stroke."""
        self.drag(*_turns(loop))


class Mouse(Pointer):
    kind = "mouse"

    def _send(self, event, point, button, buttons):
        self.at, self.button = point, button
        details = {"button": button, "buttons": buttons, "clickCount": 1, "pointerType": self.kind}
        details |= {"type": event, **point, **self.stamp}
        self.devtools.send("Input.dispatchMouseEvent", details)

    def press(self, point, button="left"):
        self._send("mousePressed", point, button, 1 if button == "left" else 2)

    def move(self, point):
        self._send("mouseMoved", point, self.button, 1 if self.button == "left" else 2)

    def lift(self):
        self._send("mouseReleased", self.at, self.button, 0)

    def right_drag(self, *places):
        first, *rest = self.aim(*places)
        self.press(first, "right")
        for point in rest:
            self.move(point)
        self.lift()

    right_click = right_drag


class Pen(Mouse):
    kind = "pen"


class Finger(Pointer):
    """Needs a screen with touch. `finger=1` is a second finger."""

    def __init__(self, page, scope=None):
        super().__init__(page, scope)
        self.down = {}

    def _send(self, event, points):
        details = {"type": event, "touchPoints": points, **self.stamp}
        self.devtools.send("Input.dispatchTouchEvent", details)

    def press(self, point, finger=0):
        self.down[finger] = {**point, "id": finger}
        self._send("touchStart", list(self.down.values()))

    def move(self, point, finger=0):
        self.down[finger] = {**point, "id": finger}
        self._send("touchMove", list(self.down.values()))

    def lift(self, finger=0):
        self._send("touchEnd", [self.down.pop(finger)])

    def cancel(self):
        """As when a call comes in."""
        self.down.clear()
        self._send("touchCancel", [])

    def pinch(self, starts, ends):
        """Two fingers go down on the first two places, slide to the second two, and lift."""
        a, b, to_a, to_b = self.aim(*starts, *ends)
        self.press(a)
        self.press(b, 1)
        self.move(to_a)
        self.move(to_b, 1)
        self.lift(1)
        self.lift()


class Keyboard:
    def __init__(self, page, scope=None):
        self.page, self.scope = page, scope or page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def press_on_layout(self, letter, code, *, alt=False, ctrl=False, shift=False):
        """The key at the place `code` on a layout where it gives `letter`."""
        devtools = self.page.context.new_cdp_session(self.page)
        key = {"key": letter, "code": code, "modifiers": alt + 2 * ctrl + 8 * shift}
        for event in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": event, **key})

    def go_to(self, cell):
        self.press(*(f"Arrow{side.title()}" for side in route(cursor(self.scope), cell)))

    def drag(self, *cells):
        self.go_to(cells[0])
        self.press(*(f"Shift+Arrow{side.title()}" for side in route(*cells)))

    def build(self, loop):
        self.drag(*loop, loop[0])


class Pad:
    """Plugs a gamepad with the standard mapping into a page that has loaded."""

    BUTTONS = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs", *STEPS)
    PLUG_IN = """() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const pad = { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
      let polled = () => {};
      navigator.getGamepads = () => (polled(), [pad]);
      window.pressPadButton = async (index) => {
        for (const value of [1, 0]) {
          buttons[index] = { pressed: value === 1, value };
          await new Promise((done) => { polled = () => setTimeout(done); });
        }
      };
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));
      return new Promise((done) => { polled = () => setTimeout(done); });
    }"""

    def __init__(self, page, scope=None):
        self.page, self.scope = page, scope or page
        page.evaluate(self.PLUG_IN)

    def press(self, *buttons):
        """Each is held until the page has polled it, then released likewise."""
        self.page.evaluate(
            "async (indexes) => { for (const index of indexes) await pressPadButton(index); }",
            [self.BUTTONS.index(button) for button in buttons],
        )

    def go_to(self, cell):
        self.press(*route(cursor(self.scope), cell))

    def drag(self, *cells):
        """The board must have the focus, and no selection."""
        self.go_to(cells[0])
        self.press("a", *(button for side in route(*cells) for button in (side, "a")))

    def build(self, loop):
        self.drag(*loop, loop[0])
