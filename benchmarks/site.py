"""The static site's sizes, and its engine in a real browser beside the last release's and Python's.

    CASTLEWALL_RELEASE=../release python -m benchmarks.site [--quick]

All answer the same requests. A time in the browser runs from the page's question to its answer.
Then the whole browser is held to one core and stopped for three quarters of the time, as a
stand-in for a phone: Chromium's own throttle leaves workers alone.
`--quick` ends after the start-ups.
"""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.release import release_folder
from castlewall import service
from castlewall.formats import own_json, own_link
from castlewall.release import ENGINE_LIST
from tests.browser.conftest import SAVE_DATA
from tests.support import chromium
from tests.support.hosts import GITHUB_PAGES
from tests.support.poor_line import poor_line
from tests.support.static_site import built, static_site
from tools.site.cache import Files, read_files

BOARDS, STARTS = 7, 3
PATIENCE_MS, WHILE_MS = 300_000, 2000
RUNS_FOR = 0.05  # seconds at a stretch: in much shorter ones, the waking is what is measured
KEPT = """async () => {
  const { parts } = await (await fetch("engine/engine.json")).json();
  return Boolean(navigator.serviceWorker.controller && (await caches.match(parts.book.path)));
}"""
TIMED = """async ([name, requests]) => {
  const { ask } = await import("./app/client/platform/engine.js");
  const times = [];
  for (const data of requests) {
    const began = performance.now();
    await ask(name, data);
    times.push(performance.now() - began);
  }
  return times;
}"""
MEMORY = "import('./app/client/platform/worker-engine.js').then(({ memory }) => memory)"

Work = tuple[str, list[dict[str, Any]]]  # an operation, and requests for it
FIRST_BOARD: Work = "deal", [{"level": 1, "seed": 1}]


def chosen_work() -> dict[str, Work]:
    orders = [{"level": 8, "seed": seed} for seed in range(BOARDS)]
    boards = [json.loads(service.perform("deal", json.dumps(each)).json) for each in orders]
    return {
        "a nudge": ("nudge", [{"puzzle": each["puzzle"], "walls": []} for each in boards]),
        "a verdict": ("solve", [{"puzzle": each["url"]} for each in boards]),
        "a level 8 board": ("deal", orders),
    }


def natively(name: str, requests: list[dict[str, Any]]) -> float:
    times = []
    for data in [requests[0], *requests]:
        began = time.perf_counter()
        reply = service.perform(name, json.dumps(data))
        times.append(1000 * (time.perf_counter() - began))
        assert reply.status == 200, reply.json
    return mean(times[1:])  # the first loads the operation


def in_browser(page: Page, name: str, requests: list[dict[str, Any]]) -> float:
    """The mean over a while: a median would miss the stops of a browser that is held back."""
    page.evaluate(TIMED, [name, requests[:1]])
    times: list[float] = []
    while sum(times) < WHILE_MS:
        times += page.evaluate(TIMED, [name, requests])
    return mean(times)


def start_up(page: Page, work: Work) -> tuple[float, float]:
    """On a fresh page, from the first question to its answer: the time, and the processor's."""
    page.reload()
    page.get_by_role("heading", level=1).wait_for()
    page.wait_for_timeout(500)
    before = browser_seconds()
    [ms] = page.evaluate(TIMED, work)
    used = sum(seconds - before.get(pid, 0) for pid, seconds in browser_seconds().items())
    page.reload()  # or its worker would go on compiling in the other page's turn
    return ms, used


def browser_seconds() -> dict[int, float]:
    return {each.pid: sum(each.cpu_times()[:2]) for each in browser_processes()}


def browser_processes() -> list[psutil.Process]:
    return [each for each in psutil.Process().children(recursive=True) if "chrom" in each.name()]


def browser_megabytes() -> float:
    return float(sum(each.memory_full_info().uss for each in browser_processes()) / 1e6)


@contextmanager
def at_a_quarter() -> Iterator[None]:
    [group] = {os.getpgid(each.pid) for each in browser_processes()}
    assert group != os.getpgrp()
    for task in (task for each in browser_processes() for task in each.threads()):
        with suppress(ProcessLookupError):
            os.sched_setaffinity(task.id, {min(os.sched_getaffinity(0))})
    over = Event()

    def hold_back() -> None:
        while not over.is_set():
            began = time.perf_counter()
            time.sleep(RUNS_FOR)
            os.killpg(group, signal.SIGSTOP)
            time.sleep(3 * (time.perf_counter() - began))
            os.killpg(group, signal.SIGCONT)

    (thread := Thread(target=hold_back)).start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def print_sizes() -> None:
    parts = json.loads(built()[ENGINE_LIST])["parts"]
    print("| part of the engine | MB as sent |\n|---|---|")
    for name, part in parts.items():
        print(f"| {name} | {part['gzipped'] / 1e6:.2f} |")
    print(f"\nOn disk the site is {sum(map(len, built().values())) / 1e6:.1f} MB.")


def print_first_nudge(browser: Browser, board: dict[str, Any]) -> None:
    """Every byte that the host sends, from a friend's link to the nudge."""
    with static_site(manner=GITHUB_PAGES) as host, poor_line(host) as line:
        page = browser.new_page(service_workers="block")
        page.add_init_script(SAVE_DATA)
        page.goto(own_link.url(own_json.from_json(board["puzzle"]), line.url))
        page.get_by_role("grid").wait_for(timeout=PATIENCE_MS)
        page.evaluate(TIMED, ["nudge", [board]])
        print(f"A first visit costs {line.sent / 1e6:.2f} MB up to its nudge (aim: 5.6).\n")
        page.close()


def released_site() -> Files:
    folder = release_folder().resolve()
    with TemporaryDirectory() as site:
        build = [sys.executable, "-B", "-m", "tools.site", site]
        source = os.environ | {"PYTHONPATH": str(folder / "src")}
        subprocess.run(build, cwd=folder, env=source, check=True, stdout=subprocess.DEVNULL)
        return read_files(Path(site))


def after_one_visit(browser: Browser, files: Files) -> Page:
    """A page that has the site stored, and whose host is gone."""
    with static_site(files) as host:
        page = browser.new_page()
        page.goto(f"{host.url}/")
        while not page.evaluate(KEPT):
            page.wait_for_timeout(200)
        page.evaluate(TIMED, FIRST_BOARD)
    page.add_init_script(SAVE_DATA)  # so that nothing starts the engine early
    page.reload()
    return page


def print_start_ups(ours: Page, release: Page, firsts: dict[str, Work]) -> None:
    print("| start-up from the cache, median ms | ours | release | ratio | in processor time |")
    print("|---" * 5 + "|")
    for label, work in firsts.items():
        turns = [[start_up(page, work) for page in (ours, release)] for _ in range(STARTS)]
        (ms, used), (their_ms, they_used) = (
            [median(each) for each in zip(*side, strict=True)] for side in zip(*turns, strict=True)
        )
        ratios = f"{ms / their_ms:.2f} | {used / they_used:.2f}"
        print(f"| {label} | {ms:.0f} | {their_ms:.0f} | {ratios} |")
    print("\nThe aim is a ratio of 0.5.\n")


def print_work(page: Page, work: dict[str, Work]) -> None:
    page.reload()
    time.sleep(2)
    without = browser_megabytes()
    whole = {label: in_browser(page, *each) for label, each in work.items()}
    heap, added = page.evaluate(MEMORY) / 1e6, browser_megabytes() - without
    with at_a_quarter():
        start, _ = start_up(page, FIRST_BOARD)
        quarter = {label: in_browser(page, *each) for label, each in work.items()}
    print("| mean ms | native | in the browser | × native | aim | at a quarter of a core |")
    print("|---" * 6 + "|")
    print(f"| start-up from the cache | | | | | {start:.0f} |")
    for label, each in work.items():
        ms = natively(*each)
        ours = f"{whole[label]:.1f} | {whole[label] / ms:.1f}"
        print(f"| {label} | {ms:.1f} | {ours} | 4× | {quarter[label]:.0f} |")
    print(
        f"\nThe worker's WebAssembly memory is {heap:.0f} MB; the browser grew by {added:.0f} MB."
    )


def main() -> None:
    print_sizes()
    work = chosen_work()
    nudged = work["a nudge"][1][0]
    firsts: dict[str, Work] = {
        "to a level 1 board": FIRST_BOARD,
        "to a nudge on level 8": ("nudge", [nudged]),
        "to a verdict that needs the SAT solver": ("solve", [{"puzzle": "castle/3/3/i"}]),
    }
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print_first_nudge(browser, nudged)
        ours, release = (after_one_visit(browser, files) for files in (built(), released_site()))
        print_start_ups(ours, release, firsts)
        release.close()
        if "--quick" not in sys.argv:
            print_work(ours, work)


if __name__ == "__main__":
    main()
