"""The static site's sizes, and its engine in a real browser beside the same Python run natively.

    python -m benchmarks.site

Both answer the same requests. A time in the browser runs from the page's question to its answer.
Then the whole browser is held to one core and stopped for three quarters of the time, as a
stand-in for a phone: Chromium's own throttle leaves workers alone.
"""

import gzip
import json
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from statistics import median
from threading import Event, Thread
from typing import Any

import psutil
from playwright.sync_api import Page, sync_playwright

from castlewall import service
from tests.browser.conftest import SAVE_DATA
from tests.browser.static.waits import until_all_is_kept
from tests.support import chromium
from tests.support.static_site import built, static_site

BOARDS, STARTS = 7, 3
RUNS_FOR = 0.002  # seconds at a stretch, when held to a quarter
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
    return median(times[1:])  # the first loads the operation


def in_browser(page: Page, name: str, requests: list[dict[str, Any]]) -> float:
    return float(median(page.evaluate(TIMED, [name, [requests[0], *requests]])[1:]))


def start_up(page: Page) -> float:
    """On a fresh page, from the first question to a level 1 board."""
    page.reload()
    page.get_by_role("heading", level=1).wait_for()
    return float(page.evaluate(TIMED, ["deal", [{"level": 1, "seed": 1}]])[0])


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
    zipped = {path: len(gzip.compress(content)) / 1e6 for path, content in built().items()}
    font = sum(zipped.pop(path) for path in list(zipped) if path.endswith("font.bin"))
    book = sum(size for path, size in zipped.items() if path.endswith("book.bin"))
    engine = sum(size for path, size in zipped.items() if path.startswith("engine/")) - book
    print(f"Gzipped, the engine is {engine:.2f} MB (aim: 8), its part for books {book:.2f} MB,")
    print(f"and the site {sum(zipped.values()):.2f} MB (aim: 10).")
    print(f"The Japanese font, fetched on first need, is {font:.2f} MB more.")
    print(f"On disk the site is {sum(map(len, built().values())) / 1e6:.2f} MB.\n")


def main() -> None:
    print_sizes()
    work = chosen_work()
    native = {label: natively(*each) for label, each in work.items()}
    columns = []
    with static_site() as host, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        page.goto(f"{host.url}/")
        until_all_is_kept(page)
        host.is_cut_off = True
        page.add_init_script(SAVE_DATA)  # so that nothing starts the engine early
        page.reload()
        time.sleep(2)
        without = browser_megabytes()
        for pace, starts in ((nullcontext, STARTS), (at_a_quarter, 1)):
            with pace():
                column = {"start": median(start_up(page) for _ in range(starts))}
                columns.append(column | {k: in_browser(page, *each) for k, each in work.items()})
        heap, added = page.evaluate(MEMORY) / 1e6, browser_megabytes() - without

    whole, quarter = columns
    print("| median ms | native | in the browser | × native | aim | at a quarter of a core |")
    print("|---" * 6 + "|")
    print(f"| start-up from the cache | | {whole['start']:.0f} | | 4000 | {quarter['start']:.0f} |")
    for label, ms in native.items():
        ours = f"{whole[label]:.1f} | {whole[label] / ms:.1f}"
        print(f"| {label} | {ms:.1f} | {ours} | 4× | {quarter[label]:.0f} |")
    print(
        f"\nThe worker's WebAssembly memory is {heap:.0f} MB; the browser grew by {added:.0f} MB."
    )


if __name__ == "__main__":
    main()
