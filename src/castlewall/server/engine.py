"""Shares the workers out, so that slow jobs never starve quick ones.

Nobody can tell beforehand how long a puzzle takes. So every job starts in the quick lane, and one
that has had a moment of CPU has to move to the slow lane. If that is taken, the job is stopped,
queues there, and starts again in its turn.
The wall clock would not do: on a busy machine it calls every job slow.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from castlewall.server.worker import Worker, WorkerDied

T = TypeVar("T")

MOMENT = 0.5  # seconds of CPU
QUICK_QUEUE = 16  # jobs that may wait, for each place in the lane
SLOW_QUEUE = 4


class EngineBusy(Exception):
    """The queue is full."""


class Lane:
    def __init__(self, places: int, queue: int) -> None:
        self._places = asyncio.Semaphore(places)
        self._room = places * (1 + queue)

    @property
    def taken(self) -> bool:
        return self._places.locked()

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        if not self._room:
            raise EngineBusy
        self._room -= 1
        try:
            async with self._places:
                yield
        finally:
            self._room += 1


class Engine:
    def __init__(self, workers: int) -> None:
        self._quick = Lane(2 * workers, QUICK_QUEUE)  # room beside slow jobs not yet found out
        self._slow = Lane(workers, SLOW_QUEUE)
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """The job's result, or TimeoutError once it has had a worker for so many seconds."""
        async with self._quick.place():
            worker, running = self._start(job, seconds)
            try:
                await asyncio.wait([running], timeout=MOMENT)
                while not running.done() and worker.job_cpu < MOMENT:
                    await asyncio.wait([running], timeout=MOMENT / 5)
            except asyncio.CancelledError:
                running.cancel()
                raise
        if running.done():
            return running.result()
        if must_queue := self._slow.taken:
            running.cancel()
        async with self._slow.place():
            if must_queue:
                _, running = self._start(job, seconds)
            return await running

    def close(self) -> None:
        """Every job, running or waiting, fails at once."""
        self._closed = True
        for worker in (*self._idle, *self._busy):
            worker.close()

    def _start(self, job: Callable[[], T], seconds: float) -> tuple[Worker, asyncio.Task[T]]:
        if self._closed:
            raise WorkerDied
        worker = self._idle.pop() if self._idle else Worker()
        self._busy.add(worker)
        running = asyncio.create_task(worker.run(job, seconds))
        running.add_done_callback(lambda _: self._release(worker))
        return worker, running

    def _release(self, worker: Worker) -> None:
        if worker.job_cpu > 2 * MOMENT:
            worker.retire()  # a long job leaves much memory behind
        self._busy.remove(worker)
        self._idle.append(worker)
