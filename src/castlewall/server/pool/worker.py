"""One engine process, which can be killed. It imports this file, so nothing of the web is here."""

import asyncio
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar

import psutil

from castlewall.service import NAMES, operations

T = TypeVar("T")

# Added to the server's own niceness, as pages and records come first. The system caps the sum.
USUAL_NICENESS, SLOW_NICENESS = 5, 39

# Forked from a process that has the engine loaded, a new worker is ready at once.
PRELOADED = [__name__, "castlewall.cli", *(f"{operations.__name__}.{name}" for name in NAMES)]

if os.name == "posix":
    CONTEXT = multiprocessing.get_context("forkserver")
    CONTEXT.set_forkserver_preload(PRELOADED)
else:
    CONTEXT = multiprocessing.get_context("spawn")  # type: ignore[assignment]


class WorkerDied(Exception):
    """Something other than its deadline ended the process."""


class Worker:
    """Runs one job at a time. It has no process until it needs one, and replaces a dead one."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._closed = False

    @property
    def job_cpu(self) -> float:
        """Seconds of CPU that the latest job has cost the process."""
        return self._process.cpu() - self._process.cpu_before_job if self._process else 0

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """Past the deadline (a TimeoutError), or when cancelled, the process is killed."""
        try:
            return await self._run(job, seconds)
        except WorkerDied:
            return await self._run(job, seconds)

    def give_way(self) -> None:
        """Run after all other work. A process cannot take that back, so retire it after the job."""
        if not self._closed:
            self._process = self._process or _Process()
            self._process.give_way()

    @property
    def gives_way(self) -> bool:
        return bool(self._process and self._process.gives_way)

    def retire(self) -> None:
        """Let the process go, and its memory with it."""
        if self._process:
            self._process.kill()
            self._process = None

    def close(self) -> None:
        """Fail the job in hand, and any later one."""
        self._closed = True
        self.retire()

    async def _run(self, job: Callable[[], T], seconds: float) -> T:
        if self._closed:
            raise WorkerDied
        process = self._process = self._process or _Process()
        try:
            await asyncio.shield(process.started)
            if process is not self._process:
                raise WorkerDied  # closed while it was starting
            async with asyncio.timeout(seconds):
                outcome = await process.call(job)
        except BaseException:
            self.retire()
            raise
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


class _Process:
    """The process, and a thread that does all the waiting for it."""

    def __init__(self) -> None:
        self._pipe, theirs = CONTEXT.Pipe()
        self._process = CONTEXT.Process(target=_work, args=(theirs,), daemon=True)
        self._thread = ThreadPoolExecutor(1, "worker")
        self._starting = self._thread.submit(self._start, theirs)
        self.started = asyncio.wrap_future(self._starting)
        self.cpu_before_job = 0.0
        self.gives_way = False

    def cpu(self) -> float:
        if pid := self._process.pid:
            with suppress(psutil.NoSuchProcess):
                return float(sum(psutil.Process(pid).cpu_times()[:2]))
        return 0

    async def call(self, job: Callable[[], T]) -> T | Exception:
        self.cpu_before_job = self.cpu()
        return await asyncio.wrap_future(self._thread.submit(self._call, job))

    def give_way(self) -> None:
        self.gives_way = True
        self._starting.add_done_callback(lambda _: self._lower_priority(slow=True))

    def kill(self) -> None:
        self._starting.add_done_callback(self._kill)
        self._thread.submit(self._pipe.close)
        self._thread.shutdown(wait=False)

    def _start(self, theirs: Connection) -> None:
        try:
            with theirs:
                self._process.start()
        except (EOFError, OSError) as error:
            raise WorkerDied from error
        self._lower_priority(slow=False)

    def _lower_priority(self, *, slow: bool) -> None:
        """Always from outside: a process that set its own could undo a change made meanwhile."""
        if pid := self._process.pid:
            with suppress(psutil.NoSuchProcess, psutil.AccessDenied):
                psutil.Process(pid).nice(_priority(slow=slow))

    def _kill(self, starting: Future[None]) -> None:
        if not starting.exception():
            self._process.kill()

    def _call(self, job: Callable[[], T]) -> T | Exception:
        try:
            self._pipe.send(job)
            outcome: T | Exception = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise WorkerDied from error
        return outcome


def _priority(*, slow: bool) -> int:
    if psutil.WINDOWS:
        return int(psutil.IDLE_PRIORITY_CLASS if slow else psutil.BELOW_NORMAL_PRIORITY_CLASS)
    return int(psutil.Process().nice()) + (SLOW_NICENESS if slow else USUAL_NICENESS)


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to act on
    Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], T]) -> T | Exception:
    try:
        return job()
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not survive the pipe
        return error


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
