"""Shares the workers out, so that slow jobs never starve quick ones.

Nobody can tell beforehand how long a puzzle takes. So every job starts in the quick lane, and one
that is still running after a moment has to move to the slow lane. If that is taken, the job is
stopped, queues there, and starts again in its turn.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar

from castlewall.server.worker import Worker, WorkerDied

T = TypeVar("T")

MOMENT = 0.5  # seconds
QUICK_QUEUE = 32  # jobs that may wait, for each place in the lane
SLOW_QUEUE = 2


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
        self._quick = Lane(workers, QUICK_QUEUE)
        self._slow = Lane(workers, SLOW_QUEUE)
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """The job's result, or TimeoutError once it has had a worker for so many seconds."""
        async with self._quick.place():
            running = asyncio.create_task(self._work(job, seconds))
            try:
                await asyncio.wait([running], timeout=MOMENT)
            except asyncio.CancelledError:
                running.cancel()
                raise
        if running.done():
            return running.result()
        must_queue = self._slow.taken
        if must_queue:
            running.cancel()
        async with self._slow.place():
            return await (self._work(job, seconds) if must_queue else running)

    def close(self) -> None:
        """Every job, running or waiting, fails at once."""
        self._closed = True
        for worker in (*self._idle, *self._busy):
            worker.close()

    async def _work(self, job: Callable[[], T], seconds: float) -> T:
        if self._closed:
            raise WorkerDied
        worker = self._idle.pop() if self._idle else Worker()
        self._busy.add(worker)
        clock = asyncio.get_running_loop().time
        began = clock()
        try:
            result = await worker.run(job, seconds)
            if clock() - began > 4 * MOMENT:
                worker.retire()  # a long job leaves much memory behind
            return result
        finally:
            self._busy.remove(worker)
            self._idle.append(worker)
