"""What one move costs in a real browser, on large boards that are nearly finished.

    python -m benchmarks.drawing

A move is a drag into the next cell, or the lift that ends the stroke. `page` is the processor
time of the page's own thread, from the event to the painted frame: script, style, layout and
paint. `all` adds the threads that turn that into pixels, here with no graphics card.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from statistics import mean, median, quantiles

from playwright.sync_api import sync_playwright

from castlewall.formats.own_json import to_json
from castlewall.puzzle import Arrow, Cell, Clue, Colour, Direction, Puzzle
from tests.browser.board.table import Table
from tests.browser.conftest import SCREENS
from tests.support import chromium
from tests.support.server import serving

FRAME_MS = 16
STROKES, LINKS_IN_A_STROKE = 10, 6
RESUME = """([puzzle, links]) => {
  const steps = links.map((link) => [linkSpot(link) * 8 + WALL]);
  const timeline = { ...EMPTY, steps, at: steps.length };
  board.set({ puzzle, timeline, dimFinished: true, colourStrands: true });
}"""
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def crowded(side: int) -> tuple[Puzzle, list[tuple[Cell, Cell]]]:
    """Denser than published boards: winding wall on three rows in four, clues on the fourth."""
    clues: dict[Cell, Clue] = {}
    links: list[tuple[Cell, Cell]] = []
    for top in range(1, side - 3, 4):
        rows = [top, top + 1, top + 2]
        links += pairwise((r, c) for c in range(side) for r in (rows[::-1] if c % 2 else rows))
        for column in range(side):
            arrow = Arrow(list(Direction)[column % 4], side)
            clues[top + 3, column] = Clue(list(Colour)[column % 3], arrow)
    return Puzzle(side, side, clues), links


def moves(table: Table) -> Iterator[Callable[[], None]]:
    """Strokes along the empty top row, which draw and rub out by turns."""
    start, *rest = table.mouse.aim(*((0, column) for column in range(LINKS_IN_A_STROKE + 1)))
    for _ in range(STROKES):
        table.mouse.press(start)
        yield from (partial(table.mouse.move, point) for point in rest)
        yield table.mouse.lift


def measure(table: Table, side: int) -> tuple[list[float], list[float]]:
    puzzle, links = crowded(side)
    table.deal().ask(RESUME, [to_json(puzzle), links])

    def clocks() -> tuple[float, float]:
        table.ask(PAINTED)
        metrics = table.mouse.devtools.send("Performance.getMetrics")["metrics"]
        seconds = {each["name"]: each["value"] for each in metrics}
        return 1000 * seconds["ThreadTime"], 1000 * seconds["ProcessTime"]

    page, everything = [], []
    for move in moves(table):
        before = clocks()
        move()
        after = clocks()
        page.append(after[0] - before[0])
        everything.append(after[1] - before[1])
    if table.steps != len(links) + STROKES:
        raise SystemExit("the strokes did not reach the board")
    return page, everything


def main() -> None:
    print(f"Milliseconds a move; the aim is under {FRAME_MS} on the 50×50.")
    print(f"{'screen':8}{'board':>8}{'page median':>13}{'page 95%':>10}{'all mean':>12}")
    with serving() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for screen in ("phone", "laptop"):
            table = Table(browser.new_page(**SCREENS[screen]), server.url)
            table.mouse.devtools.send("Performance.enable")
            for side in (10, 50, 100):
                page, everything = measure(table, side)
                print(
                    f"{screen:8}{f'{side}×{side}':>8}{median(page):13.1f}"
                    f"{quantiles(page, n=20)[-1]:10.1f}{mean(everything):12.1f}"
                )
        browser.close()


if __name__ == "__main__":
    main()
