"""The static site's sizes, and its engine in a real browser beside the last release's and Python's.

    CASTLEWALL_RELEASE=../release python -m benchmarks.site [--quick]

All answer the same requests. A time in the browser runs from the page's question to its answer.
Ours and the release's take turns, each from a fresh start, and count with their medians.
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
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any, NamedTuple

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
PATIENCE_MS, WHILE_MS = 300_000, 1000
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
FIRST_BOARD: Work = "deal", [{"level": 1, "seed": 2}]  # not the one that the snapshot has dealt


def chosen_work() -> dict[str, Work]:
    orders = [{"level": 8, "seed": seed} for seed in range(BOARDS)]
    boards = [json.loads(service.perform("deal", json.dumps(each)).json) for each in orders]
    return {
        "a nudge": ("nudge", [{"puzzle": each["puzzle"], "walls": []} for each in boards]),
        "a verdict": ("solve", [{"puzzle": each["url"]} for each in boards]),
        "a level 8 board": ("deal", orders),
    }


class Times(NamedTuple):
    """Of one kind of request, in milliseconds."""

    first: float  # after a start
    early: float  # the median of the next, one for each board
    warm: float  # the median, once the browser has had a while to compile


def natively(name: str, requests: list[dict[str, Any]]) -> float:
    times, as_on_the_site = [], service.ServiceOptions(ranks=False)
    for data in [requests[0], *requests]:
        began = time.perf_counter()
        reply = service.perform(name, json.dumps(data), options=as_on_the_site)
        times.append(1000 * (time.perf_counter() - began))
        assert reply.status == 200, reply.json
    return median(times[1:])  # the first loads the operation


def for_a_while(page: Page, work: Work) -> list[float]:
    times: list[float] = []
    while sum(times) < WHILE_MS:
        times += page.evaluate(TIMED, work)
    return times


def in_browser(page: Page, work: Work) -> Times:
    name, requests = work
    page.evaluate(TIMED, FIRST_BOARD)
    first, *early = page.evaluate(TIMED, [name, [requests[0], *requests]])
    for_a_while(page, work)
    warm = for_a_while(page, work)
    end_engine(page)
    return Times(first, median(early), median(warm))


def end_engine(page: Page) -> None:
    """Or it would go on compiling in the other page's turn."""
    page.reload()
    page.get_by_role("heading", level=1).wait_for()
    page.wait_for_timeout(500)


def medians(runs: Iterable[Sequence[float]]) -> list[float]:
    return [median(each) for each in zip(*runs, strict=True)]


def start_up(page: Page, work: Work) -> tuple[float, float]:
    """On a fresh page, from the first question to its answer: the time, and the processor's."""
    before = browser_seconds()
    [ms] = page.evaluate(TIMED, work)
    used = sum(seconds - before.get(pid, 0) for pid, seconds in browser_seconds().items())
    end_engine(page)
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
    end_engine(page)
    return page


def print_start_ups(ours: Page, release: Page, firsts: dict[str, Work]) -> None:
    print("| start-up from the cache, median ms | ours | release | ratio | in processor time |")
    print("|---" * 5 + "|")
    for label, work in firsts.items():
        turns = [[start_up(page, work) for page in (ours, release)] for _ in range(STARTS)]
        (ms, used), (their_ms, they_used) = map(medians, zip(*turns, strict=True))
        ratios = f"{ms / their_ms:.2f} | {used / they_used:.2f}"
        print(f"| {label} | {ms:.0f} | {their_ms:.0f} | {ratios} |")
    print("\nThe aim is a ratio of 0.5.\n")


def print_requests(ours: Page, release: Page, work: dict[str, Work]) -> None:
    print("| ms, and the release's | the first | the next seven | warm | native | warm, × native |")
    print("|---" * 6 + "|")
    for label, each in work.items():
        turns = [[in_browser(page, each) for page in (ours, release)] for _ in range(STARTS)]
        now, then = (Times(*medians(side)) for side in zip(*turns, strict=True))
        both = " | ".join(f"{a:.1f} ({b:.1f})" for a, b in zip(now, then, strict=True))
        native = natively(*each)
        print(f"| {label} | {both} | {native:.1f} | {now.warm / native:.1f} |")
    print("\nThe aim is at most the release's times, and 4 × native.\n")


def print_memory(page: Page, work: dict[str, Work]) -> None:
    time.sleep(2)
    without = browser_megabytes()
    for each in work.values():
        page.evaluate(TIMED, each)
    heap, added = page.evaluate(MEMORY) / 1e6, browser_megabytes() - without
    print(f"The worker's WebAssembly memory is {heap:.0f} MB; the browser grew by {added:.0f} MB.")
    end_engine(page)


def print_slow_phone(page: Page, work: dict[str, Work]) -> None:
    """Means, since a median would miss the stops."""
    print("\n| at a quarter of a core | mean ms |\n|---|---|")
    with at_a_quarter():
        [start] = page.evaluate(TIMED, FIRST_BOARD)
        print(f"| start-up from the cache | {start:.0f} |")
        for label, each in work.items():
            print(f"| {label} | {mean(for_a_while(page, each)):.0f} |")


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
        if "--quick" not in sys.argv:
            print_requests(ours, release, work)
            release.close()
            print_memory(ours, work)
            print_slow_phone(ours, work)


if __name__ == "__main__":
    main()
