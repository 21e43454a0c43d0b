"""Shares the workers out, so that slow jobs never starve quick ones, nor one caller the others.

Nobody can tell beforehand how long a puzzle takes. So every job starts in the quick lane, and one
that has had a moment of CPU has to move to the slow lane, where it runs at the lowest priority.
If that lane is taken, the job is stopped, queues there, and starts again in its turn.
The wall clock would not do: on a busy machine it calls every job slow.
"""

import asyncio
from collections.abc import Callable, Mapping
from typing import TypeVar

from castlewall.server.pool.queues import Lane, Usage
from castlewall.server.pool.worker import Worker, WorkerDied

T = TypeVar("T")

MOMENT = 0.5  # seconds of CPU
QUICK_QUEUE, SLOW_QUEUE = 32, 4  # jobs that may wait, for each of the workers
QUICK_WAIT, SLOW_WAIT = 10, 20  # seconds that they may wait


class Pool:
    def __init__(self, workers: int) -> None:
        self._usage = Usage()
        # There is room beside slow jobs not yet found out, and always some for another caller.
        shares = {"address": 2 * workers - 1, "operation": workers}
        self._quick = Lane(2 * workers, shares, QUICK_QUEUE * workers, QUICK_WAIT, self._usage)
        shares = {"address": max(workers - 1, 1), "operation": workers}
        self._slow = Lane(workers, shares, SLOW_QUEUE * workers, SLOW_WAIT, self._usage)
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False

    async def run(
        self, job: Callable[[], T], seconds: float, whose: Mapping[str, str] | None = None
    ) -> T:
        """The job's result, or TimeoutError once it has had a worker for so many seconds.

        `whose` gives its `address` and its `operation`, which both have only a share of the places.
        """
        owners = tuple((whose or {}).items())
        async with self._quick.place(owners):
            worker, running = self._start(job, seconds)
            try:
                await asyncio.wait([running], timeout=MOMENT)
                while not running.done() and worker.job_cpu < MOMENT:
                    await asyncio.wait([running], timeout=MOMENT / 10)
            except asyncio.CancelledError:
                running.cancel()
                raise
        if running.done():
            return running.result()
        if must_queue := not self._slow.has_place_for(owners):
            running.cancel()
        async with self._slow.place(owners):
            if must_queue:
                worker, running = self._start(job, seconds)
            worker.give_way()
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
        if worker.gives_way:
            worker.retire()  # which also frees the memory that a long job leaves behind
        self._busy.remove(worker)
        self._idle.append(worker)
