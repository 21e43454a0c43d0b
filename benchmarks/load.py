"""Many players on one server, while two more keep sending the solver a puzzle it cannot finish.

    python -m benchmarks.load [--players 300] [--seconds 90]
    python -m benchmarks.load --hostile [CASE]...

The server has its default options. Raise --players until a line misses to find the most it holds.
"""

import argparse
import gzip
import json
import os
import random
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

import psutil

from benchmarks.hostile import CASES, Target, try_case
from castlewall import exact
from castlewall.formats import puzzlink
from castlewall.generator import LEVELS
from castlewall.generator.atlas import charts
from castlewall.puzzle import Link
from castlewall.server.client_files import PREFIX
from tests.support.tough import unsettleable

# Milliseconds at the 99th percentile.
TARGETS = {"pages": 100, "records": 100, "new puzzle": 300, "hints": None, "hardest": None}
MEMORY_TARGET = 500  # MB
GROWTH_TARGET = 10  # per cent, from the run's second quarter to its last

PAUSE = (5, 25)  # seconds between a player's requests: quicker than people solve
ARRIVALS = 20  # seconds over which the players come
CLASS = 30  # players behind one address
WARM_UP = 8  # seconds, for the server to make its ready boards

FIRST_PAGE = [
    PREFIX + name
    for name in (
        *("icon.svg", "client.css", "main.js", "platform/words.js", "first-board.js", "start.js"),
        *("features/levels/levels.css", "features/levels/castle.css", "play/play.css"),
    )
]


class Over(Exception):
    """The time is up, or this player's request has failed."""


@dataclass
class Run:
    port: int
    answers: dict[str, list[Link]]
    over: Event = field(default_factory=Event)
    times: dict[str, list[float]] = field(default_factory=lambda: {kind: [] for kind in TARGETS})
    errors: list[str] = field(default_factory=list)


class Player:
    def __init__(self, run: Run, number: int) -> None:
        self._run, self._number = run, number
        self._dice = random.Random(number)
        self._connection = HTTPConnection("127.0.0.1", run.port, timeout=60)
        self._headers = {
            "content-type": "application/json",
            "accept-encoding": "gzip",
            "x-forwarded-for": f"2001:db8:{number // CLASS:x}::1",  # as a proxy would say it
        }

    def play(self) -> None:
        with closing(self._connection), suppress(Over):
            self._pause((0, ARRIVALS))
            for path in ["/", *FIRST_PAGE]:
                self._send("pages", path)
            for chart in self._dice.sample(list(self._run.answers), len(self._run.answers)):
                if self._dice.random() < 0.5:
                    self._play_level()
                else:
                    self._play_chart(chart)

    def pester(self, puzzle: str) -> None:
        with closing(self._connection), suppress(Over):
            while not self._run.over.is_set():
                self._send("hardest", "/api/v1/solve", {"puzzle": puzzle})

    def _play_level(self) -> None:
        level = self._dice.choice(LEVELS).number
        board = json.loads(self._send("new puzzle", f"/api/v1/levels/{level}/board"))
        self._pause(PAUSE)
        drawn = board["solution"][: self._dice.randrange(len(board["solution"]) // 2)]
        walls = [drawn[n : n + 2] for n in range(len(drawn) - 1)]
        self._send("hints", "/app/nudge", {"puzzle": board["puzzle"], "walls": walls})
        self._pause(PAUSE)

    def _play_chart(self, chart: str) -> None:
        self._send("records", "/app/atlas")
        self._send("records", f"/app/charts/{chart}/start", {})
        self._pause(PAUSE)
        self._send("records", f"/app/charts/{chart}/finish", {"walls": self._run.answers[chart]})
        self._send("records", "/app/name", {"name": f"Player {self._number}"})
        self._pause(PAUSE)

    def _pause(self, seconds: tuple[int, int]) -> None:
        self._connection.close()  # the server would, meanwhile
        if self._run.over.wait(self._dice.uniform(*seconds)):
            raise Over

    def _send(self, kind: str, path: str, body: Any = None) -> bytes:
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        began = time.perf_counter()
        try:
            self._connection.request(method, path, text, self._headers)
            response = self._connection.getresponse()
            content = response.read()
            if response.status != 200:
                raise HTTPException(response.status)
        except (HTTPException, OSError) as error:
            self._run.errors.append(f"{kind}: {error!r}")
            raise Over from error
        self._run.times[kind].append(1000 * (time.perf_counter() - began))
        if cookie := response.getheader("set-cookie"):
            self._headers["cookie"] = cookie.partition(";")[0]
        packed = response.getheader("content-encoding") and kind != "pages"
        return gzip.decompress(content) if packed else content


@contextmanager
def serving() -> Iterator[Target]:
    settings = {k: v for k, v in os.environ.items() if not k.startswith("CASTLEWALL_")}
    with TemporaryDirectory() as folder:
        serve = ["castlewall", "serve", "--port=0", f"--database={folder}/records.sqlite3"]
        with subprocess.Popen(
            [sys.executable, "-m", *serve], env=settings, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                assert server.stdout
                (port,) = re.findall(r":(\d+)/", server.stdout.readline())
                yield Target(int(port), psutil.Process(server.pid), Path(folder, "records.sqlite3"))
            finally:
                server.send_signal(signal.SIGTERM)


def megabytes(server: psutil.Process) -> float:
    """Of all its processes, with each shared page counted once."""
    total = 0
    for process in [server, *server.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 10**6


def measure(players: int, seconds: int) -> tuple[Run, list[float]]:
    hardest = puzzlink.url(unsettleable(21))
    solved = {chart.id: exact.solve(chart.puzzle).solution for chart in charts()}
    answers = {chart: sorted(solution.links) for chart, solution in solved.items() if solution}
    with serving() as target:
        time.sleep(WARM_UP)
        run = Run(target.port, answers)
        threads = [Thread(target=Player(run, n).play, daemon=True) for n in range(players)]
        threads += [
            Thread(target=Player(run, players + n * CLASS).pester, args=[hardest], daemon=True)
            for n in range(2)
        ]
        for thread in threads:
            thread.start()
        memory, end = [], time.monotonic() + seconds
        while time.monotonic() < end:
            time.sleep(1)
            memory.append(megabytes(target.process))
        run.over.set()
        for thread in threads:
            thread.join()
    return run, memory


def report(run: Run, memory: list[float]) -> None:
    def verdict(figure: float, target: int | None, unit: str) -> str:
        return f"under {target} {unit}: {'met' if figure < target else 'MISSED'}" if target else ""

    print(f"{'':12}{'requests':>9}{'median ms':>11}{'p99 ms':>9}{'most ms':>9}")
    for kind, target in TARGETS.items():
        times = sorted(run.times[kind]) or [float("nan")]
        p99 = times[int(0.99 * len(times))]
        figures = f"{len(run.times[kind]):9}{median(times):11.1f}{p99:9.1f}{times[-1]:9.1f}"
        print(f"{kind:12}{figures}  {verdict(p99, target, 'ms')}")
    quarter = max(len(memory) // 4, 1)
    early, late = median(memory[quarter : 2 * quarter] or memory), median(memory[-quarter:])
    growth = 100 * (late / early - 1)
    print(f"memory      at most {max(memory):.0f} MB  {verdict(max(memory), MEMORY_TARGET, 'MB')}")
    print(f"growth      {early:.0f} to {late:.0f} MB  {verdict(growth, GROWTH_TARGET, '%')}")
    print(f"errors      {dict(Counter(run.errors))}  MISSED" if run.errors else "errors      none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--hostile", nargs="*", choices=CASES, help="these cases instead, or all")
    options = parser.parse_args()
    if options.hostile is not None:
        for name in options.hostile or CASES:
            with serving() as target:
                time.sleep(WARM_UP)
                print(f"{name}: {try_case(name, target)}", flush=True)
        return
    print(f"{options.players} players for {options.seconds} s, on {os.cpu_count()} cores")
    report(*measure(options.players, options.seconds))


if __name__ == "__main__":
    main()
