"""What five years of ten boards a day take to store, and how soon home and the statistics open.

    python -m benchmarks.figures

The client's own modules play the latest boards of every kind, a link a move, until each kind has
used all that it may. The earlier solves are added at once, each with help, stalls and techniques.
The boards are those of the collection, less two clues. A time runs from the change of address to
the painted page, in a tab that has read no solve yet.
"""

from statistics import median

from playwright.sync_api import Page, sync_playwright

from castlewall import solve
from castlewall.charts.collection import collection
from castlewall.formats.own_json import to_json
from tests.browser.conftest import SCREENS, USUAL
from tests.support import chromium
from tests.support.server import serving

SOLVES, RUNS, AIM_MS = 18_260, 5, 500
# Safari allows 5 MB, at two bytes a letter at worst. Chromium allows twice as many letters.
SAFARI_LETTERS = 5 * 2**20 // 2
LEVELS = [f"level-{number}" for number in range(1, 9)]
MIXES = {
    "levels": LEVELS,
    "packs": ["packed"],
    "every kind": [*LEVELS[-2:], "free", "free", "opened", "opened", *["packed"] * 3, "chart"],
}
PLAY = """async (boards) => {
  const [games, packs, attempts, spots, { reduce }] = await Promise.all(
    ["saves/games", "saves/packs", "saves/attempts", "board/spots", "board/timeline"].map(
      (name) => import(`./app/client/${name}.js`)));
  let made = 0;
  function next() {
    const { puzzle, solution } = boards[made % boards.length];
    const n = Math.floor(made++ / boards.length);
    const clues = puzzle.clues.filter((_, at) => at !== n % 7 && at !== 7 + Math.floor(n / 7));
    return { puzzle: { ...puzzle, clues, title: `Board ${made}`, author: "A. Setter" }, solution };
  }
  function win(collection, board, id) {
    const game = games.keepGame(collection, board, id);
    const walls = spots.loopLinks(board.solution);
    let { timeline } = game.now;
    for (const cells of walls) timeline = reduce(board.puzzle, timeline, { type: "stroke", cells });
    const steps = timeline.steps.slice(0, -1);
    const moves = { steps, tenths: steps.map((_, n) => 31 * n) };
    game.save({ timeline: { ...timeline, at: steps.length }, moves, seconds: 3.1 * steps.length });
    game.move(timeline);
    if (collection === "chart") attempts.endAttempt(id, board.puzzle, walls);
  }
  for (let n = 0; n < 300; n++) {
    const ten = Array.from({ length: 10 }, () => ({ puzzle: next().puzzle, verdict: "unique" }));
    packs.keepPack({ id: `p${n}`, title: `Day ${n}`, author: "", about: "", boards: ten }, `#${n}`);
  }
  const counts = { opened: 150, packed: 40, free: 5, practice: 5, chart: 160 };
  for (let level = 1; level <= 8; level++) counts[`level-${level}`] = 5;
  for (const [collection, count] of Object.entries(counts)) {
    for (let n = 0; n < count; n++) win(collection, next(), `${n}`);
  }
}"""
ADD_SOLVES = """async ([count, mix]) => {
  const { keepSolves, solveWith } = await import("./app/client/saves/solves/solves.js");
  const { digest } = await import("./app/client/saves/games.js");
  const names = ["loose-end", "ray-full", "ray-no-slack", "sides-differ", "bottleneck", "what-if"];
  const tables = Object.fromEntries(mix.map((collection) => [collection, []]));
  for (let n = 0; n < count; n++) {
    const [collection, when] = [mix[n % mix.length], Date.now() - (count - n) * 8_640_000];
    const day = `daily-${new Date(when).toISOString().slice(0, 10)}`;
    tables[collection].push(solveWith({
      id: `${collection}/${collection === "chart" ? day : digest(`board number ${n}`)}`,
      ...{ when, seconds: 130 + (n % 977), width: 6 + (n % 12), height: 6 + (n % 12) },
      ...{ help: n % 4 ? {} : { hint: 2, nudge: 3 }, difficulty: 1 + (n % 10), confirmed: true },
      ...{ techniques: [...names, ...names].slice(3), stalls: names.slice(3) },
    }));
  }
  for (const solves of Object.values(tables)) keepSolves(...solves);
}"""
OPEN = """async ([address, selector]) => {
  const start = performance.now();
  location.hash = address;
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector(selector)) await frame();
  await frame();
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""
LETTERS = "Object.entries(localStorage).flat().join('').length"


def opening_time(page: Page, address: str, selector: str) -> tuple[float, float]:
    """In milliseconds: on the clock, and of the page's processor time."""
    page.evaluate("location.hash = '#/book'")
    page.reload()
    page.wait_for_selector("main h1")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    took = float(page.evaluate(OPEN, [address, selector]))
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    devtools.detach()
    return took, 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def times(page: Page, address: str, selector: str) -> str:
    runs = [opening_time(page, address, selector) for _ in range(RUNS)]
    clock, processor = map(median, zip(*runs, strict=True))
    return f"{clock:.0f} ({processor:.0f})"


def main() -> None:
    boards = [
        {"puzzle": to_json(each.puzzle), "solution": solve(each.puzzle).solution.cells}  # type: ignore[union-attr]
        for each in collection()
    ]
    print(f"Median of {RUNS} runs in ms, with processor time in brackets. The aim is {AIM_MS}.")
    print(f"{'mix':12}{'letters':>12}{'of Safari':>11}{'home':>14}{'statistics':>16}")
    # With a copy on the server, the solves of one mix would come back into the next.
    with serving(copies=0) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page = browser.new_page(**USUAL, **SCREENS["phone"])
        page.goto(f"{server.url}/#/book")
        page.wait_for_selector("main h1")
        page.evaluate(PLAY, boards)
        played = page.evaluate("({ ...localStorage })")
        for name, mix in MIXES.items():
            page.evaluate("location.hash = '#/book'")
            page.evaluate(
                "(all) => void (localStorage.clear(), Object.assign(localStorage, all))", played
            )
            page.reload()
            page.wait_for_selector("main h1")
            page.evaluate(ADD_SOLVES, [SOLVES, mix])
            letters = page.evaluate(LETTERS)
            home, figures = times(page, "#/", ".home"), times(page, "#/stats", ".stats")
            if int(page.inner_text(".totals dd").replace(",", "")) < SOLVES:
                raise SystemExit("the page did not count the solves")
            print(f"{name:12}{letters:12,}{letters / SAFARI_LETTERS:11.0%}{home:>14}{figures:>16}")
            if letters > SAFARI_LETTERS:
                raise SystemExit("that does not fit")
        browser.close()


if __name__ == "__main__":
    main()
