"""How soon the page of figures opens for a player with 5,000 solves, and what they take to store.

    python -m benchmarks.figures

The time runs from the change of address to the painted page, in a tab that has not shown it before.
"""

import json
import time
from statistics import median

from playwright.sync_api import Page, sync_playwright

from tests.browser.conftest import SCREENS, USUAL
from tests.support import chromium
from tests.support.server import serving
from tests.support.solves import DAY_MS, recent_solve, summaries

SOLVES, RECENT, DAYS, RUNS, AIM_MS = 5000, 30, 360, 5, 500
compact = json.JSONEncoder(separators=(",", ":")).encode
OPEN = """async () => {
  const start = performance.now();
  location.hash = "#/stats";
  const frame = () => new Promise(requestAnimationFrame);
  while (!document.querySelector(".stats")) await frame();
  await frame();
  await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""


def records(solves: int) -> dict[str, object]:
    now = int(time.time() * 1000)
    kept: dict[str, object] = {"solves": summaries(solves, now)}
    for n in range(RECENT if solves else 0):
        kept[f"review/level-8/{n}"] = recent_solve(8, n % 3, now - n)
    for n in range(1, DAYS + 1 if solves else 0):
        day = time.strftime("%Y-%m-%d", time.gmtime((now - n * DAY_MS) / 1000))
        finish = {"milliseconds": 60_000 + n, "walls": [], "cause": None, "sent": True}
        kept[f"attempt/daily-{day}"] = {"cause": None, "elapsed": 0, "finish": finish}
    return kept


def opening_time(page: Page) -> float:
    page.evaluate("location.hash = '#/'")
    page.reload()
    page.wait_for_selector(".home")
    return float(page.evaluate(OPEN))


def main() -> None:
    print(f"Median of {RUNS} runs on a phone's screen; the aim is under {AIM_MS} ms.")
    print(f"{'solves':>8}{'ms':>8}{'stored KB':>12}")
    with serving() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for solves in (0, SOLVES):
            texts = {
                f"castlewall/{name}": compact({"version": 1, "data": data})
                for name, data in records(solves).items()
            }
            page = browser.new_page(**USUAL, **SCREENS["phone"])
            page.goto(server.url)
            page.evaluate("(texts) => void Object.assign(localStorage, texts)", texts)
            took = median(opening_time(page) for _ in range(RUNS))
            if solves and f"{solves + DAYS:,}" not in page.inner_text(".totals"):
                raise SystemExit("the page did not count the solves")
            print(f"{solves:8}{took:8.0f}{sum(map(len, texts.values())) / 1000:12.0f}")
        browser.close()


if __name__ == "__main__":
    main()
