"""What each way into the static site costs until its board can be drawn on.

    python -m benchmarks.arrivals [LANGUAGE ...]

Each is a first visit by a phone, with Chromium's line held to 1.6 Mbit/s and 150 ms. The bytes are
all that the host has sent by then, headers too. Where a page comes before the board, its button is
pressed at once.
"""

import sys

from playwright.sync_api import Browser, sync_playwright

from castlewall import words
from castlewall.formats import puzzlink
from tests.browser.conftest import SCREENS
from tests.support import chromium
from tests.support.arrivals import MOST_KB, arrivals, go_on_to_the_board
from tests.support.hosts import GITHUB_PAGES
from tests.support.poor_line import Line, poor_line
from tests.support.static_site import static_site

MOST_SECONDS = 3
LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
NOTE_THE_BOARD = """new MutationObserver(() => {
  if (document.querySelector("main:not([inert]) [role=gridcell]")) {
    requestAnimationFrame(() => (window.drawable ??= performance.now()));
  }
}).observe(document, { subtree: true, childList: true, attributes: true })"""


def cost(
    browser: Browser, line: Line, language: str, address: str, url: str
) -> tuple[float, float]:
    """In kilobytes and seconds."""
    page = browser.new_page(locale=language, **SCREENS["phone"])
    page.add_init_script(NOTE_THE_BOARD)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", LINE)
    before = line.sent
    page.goto(line.url + address, wait_until="commit")
    page.wait_for_function("() => document.querySelector('main:not([inert]) h1')")
    go_on_to_the_board(page, address, url)
    ms = page.wait_for_function("() => window.drawable").json_value()
    sent = line.sent - before
    page.context.close()
    return sent / 1000, ms / 1000


def main() -> None:
    languages = sys.argv[1:] or words.languages()
    print(f"| arrival | {' | '.join(f'{code}: KB | s' for code in languages)} |")
    print("|---" * (1 + 2 * len(languages)) + "|")
    missed = 0
    with (
        sync_playwright() as playwright,
        static_site(manner=GITHUB_PAGES) as host,
        poor_line(host) as line,
    ):
        browser = chromium.launch(playwright)
        for name, (address, puzzle) in arrivals().items():
            costs = [cost(browser, line, code, address, puzzlink.url(puzzle)) for code in languages]
            missed += sum(kb > MOST_KB or seconds > MOST_SECONDS for kb, seconds in costs)
            print(f"| {name} | {' | '.join(f'{kb:.0f} | {s:.1f}' for kb, s in costs)} |")
    print(f"\n{missed} miss the aim of {MOST_KB} KB and {MOST_SECONDS} s.")


if __name__ == "__main__":
    main()
