"""Many players on one server, while two more keep sending the solver a puzzle it cannot finish.

    python -m benchmarks.load [--players 500] [--rate 20] [--seconds 60]
    python -m benchmarks.load --players 1000 --engine site/engine
    python -m benchmarks.load --hostile [CASE]...

The server has its default options. With --engine, browsers do the engine's work, a tenth of the
players share boards and up to 300 are in one contest. Raise --players until a line misses to
find the most that it holds.
"""

import argparse
import asyncio
import gc
import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.hostile import CASES, try_case
from benchmarks.load import alone, rooms
from benchmarks.load.target import Target
from benchmarks.load.visitor import CLASS, Run, Visitor
from castlewall.release import SERVICE_WORKER
from castlewall.server.connections import raise_file_limit

# Milliseconds at the 99th percentile.
TARGETS = {"pages": 100, "records": 100, "copies": 300, "moves": 100, "new puzzle": 300}
MEMORY_TARGET = 500  # MB
GROWTH_TARGET = 10  # per cent, from the run's third quarter, when all have come, to its last

WARM_UP = 5  # seconds, for the server to make its ready boards
AT_A_BOARD, IN_A_CONTEST = 4, 300
LAG_EVERY = 0.1  # seconds


@contextmanager
def serving(engine: Path | None = None) -> Iterator[Target]:
    settings = {k: v for k, v in os.environ.items() if not k.startswith("CASTLEWALL_")}
    with TemporaryDirectory() as folder:
        serve = ["castlewall", "serve", "--port=0", f"--database={folder}/records.sqlite3"]
        serve += [f"--engine={engine}"] if engine else []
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


def crowd(run: Run, options: argparse.Namespace) -> list[Coroutine[None, None, None]]:
    players, in_browser = options.players, bool(options.engine)
    visitors = [Visitor(run, n) for n in range(players)]
    sharing, racing = (players // 10, min(IN_A_CONTEST, players // 2)) if in_browser else (0, 0)
    sharers, racers = visitors[:sharing], visitors[sharing : sharing + racing]
    return [
        *(rooms.share(sharers[n : n + AT_A_BOARD]) for n in range(0, sharing, AT_A_BOARD)),
        *([rooms.race(racers)] if racers else []),
        *(
            alone.play(visitor, in_browser, is_new=n < options.newcomers)
            for n, visitor in enumerate(visitors[sharing + racing :])
        ),
        *(alone.pester(Visitor(run, players + n * CLASS)) for n in range(1, options.pesterers + 1)),
    ]


async def watch_own_lag(run: Run) -> None:
    """What this program waits for itself, or for a machine that pauses, is in all times too."""
    while True:
        due = time.perf_counter() + LAG_EVERY
        await asyncio.sleep(LAG_EVERY)
        run.note("own lag", due)


async def measure(target: Target, options: argparse.Namespace) -> None:
    run, memory = Run(target.port, options.players / options.rate), []
    seconds = run.arrivals + options.seconds
    await target.ask(f"/{SERVICE_WORKER}")  # made once, for a server's first visitor
    tasks = [run.start(each) for each in (*crowd(run, options), watch_own_lag(run))]
    gc.disable()  # its pauses here would be blamed on the server
    cpu, own_cpu = sum(target.process.cpu_times()[:2]), time.process_time()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        await asyncio.sleep(1)
        memory.append(await asyncio.to_thread(megabytes, target.process))
    cpu, own_cpu = sum(target.process.cpu_times()[:2]) - cpu, time.process_time() - own_cpu
    for task in tasks:
        task.cancel()
    report(run, memory)
    print(f"cores       {cpu / seconds:.2f} in the server, bar its workers", end="; ")
    print(f"{own_cpu / seconds:.2f} in this program")
    await asyncio.wait(tasks)


def report(run: Run, memory: list[float]) -> None:
    def verdict(figure: float, target: int | None, unit: str) -> str:
        return f"under {target} {unit}: {'met' if figure < target else 'MISSED'}" if target else ""

    print(f"{'':12}{'count':>9}{'median ms':>11}{'p99 ms':>9}{'most ms':>9}")
    for kind in sorted(run.times, key=lambda kind: (kind not in TARGETS, kind)):
        times = sorted(run.times[kind])
        p99 = times[int(0.99 * len(times))]
        figures = f"{len(times):9}{median(times):11.1f}{p99:9.1f}{times[-1]:9.1f}"
        print(f"{kind:12}{figures}  {verdict(p99, TARGETS.get(kind), 'ms')}")
    quarter = max(len(memory) // 4, 1)
    early, late = median(memory[-2 * quarter : -quarter] or memory), median(memory[-quarter:])
    growth = 100 * (late / early - 1)
    print(f"memory      at most {max(memory):.0f} MB  {verdict(max(memory), MEMORY_TARGET, 'MB')}")
    print(f"growth      {early:.0f} to {late:.0f} MB  {verdict(growth, GROWTH_TARGET, '%')}")
    print(f"errors      {dict(Counter(run.errors))}  MISSED" if run.errors else "errors      none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--rate", type=int, default=20, help="so many come each second")
    parser.add_argument("--seconds", type=int, default=60, help="after the last has come")
    parser.add_argument("--engine", type=Path, help="the site/engine folder of `make site`")
    parser.add_argument("--newcomers", type=int, default=0, help="so many fetch the offline game")
    parser.add_argument("--pesterers", type=int, default=2, help="so many keep the solver busy")
    parser.add_argument("--hostile", nargs="*", choices=CASES, help="these cases instead, or all")
    options = parser.parse_args()
    if options.hostile is not None:
        for name in options.hostile or CASES:
            with serving() as target:
                time.sleep(WARM_UP)
                print(f"{name}: {try_case(name, target)}", flush=True)
        return
    print(f"{options.players} players, {options.rate} more each second, on {os.cpu_count()} cores")
    raise_file_limit()
    with serving(options.engine) as target:
        alone.answers()
        time.sleep(WARM_UP)
        asyncio.run(measure(target, options))


if __name__ == "__main__":
    main()
