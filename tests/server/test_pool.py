"""How workers are shared out, with jobs that take as long as the test says."""

import asyncio
import json
import os
import signal
import time
from functools import partial
from unittest.mock import patch

import psutil
import pytest

from castlewall.errors import PuzzleError
from castlewall.generator import generate
from castlewall.server.pool import lanes
from castlewall.server.pool.queues import PoolBusy
from castlewall.server.pool.ready_boards import ReadyBoards
from castlewall.server.pool.worker import WorkerDied, _priority
from tests.support.loop import awaited

NAP = partial(time.sleep, 3600)
FOR_EVER = partial(exec, "while True: pass", {})


def with_pool(test):
    async def main():
        one = lanes.Pool(1)
        try:
            async with asyncio.timeout(60):
                await test(one)
        finally:
            one.close()

    return lambda: awaited(main())


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


@with_pool
async def test_a_worker_outlives_a_job_that_fails(one):
    worker = await one.run(os.getpid, 30)
    with pytest.raises(PuzzleError, match="levels go from"):
        await one.run(partial(generate, level=0), 30)
    assert await one.run(os.getpid, 30) == worker != os.getpid()


@with_pool
async def test_a_job_is_killed_at_its_deadline(one):
    worker = await one.run(os.getpid, 30)
    with pytest.raises(TimeoutError):
        await one.run(FOR_EVER, 0.05)
    await until(lambda: not psutil.pid_exists(worker))


@with_pool
async def test_a_killed_worker_is_replaced(one):
    worker = await one.run(os.getpid, 30)
    os.kill(worker, signal.SIGKILL)
    assert await one.run(os.getpid, 30) != worker


@with_pool
async def test_a_job_that_kills_every_worker_is_given_up(one):
    with pytest.raises(WorkerDied):
        await one.run(partial(os._exit, 1), 30)
    assert await one.run(partial(abs, -1), 30) == 1


@with_pool
async def test_slow_jobs_do_not_hold_up_a_quick_one(one):
    slow = [asyncio.create_task(one.run(FOR_EVER, 3600)) for _ in range(3)]
    await asyncio.sleep(0)  # they are first in the queue
    assert await one.run(partial(abs, -1), 30) == 1
    assert not any(task.done() for task in slow)


@with_pool
async def test_a_job_that_gets_little_cpu_is_not_taken_for_a_slow_one(one):
    slow = asyncio.create_task(one.run(FOR_EVER, 3600))
    await asyncio.sleep(0)  # it is first in the queue
    await one.run(partial(time.sleep, 3 * lanes.MOMENT), 30)
    assert not slow.done()


@with_pool
async def test_a_slow_job_runs_after_all_other_work(one):
    # Not `os.nice(0)`, which writes back what it has read, and so can undo the change.
    waiting = "import os\nwhile os.getpriority(os.PRIO_PROCESS, 0) < 19: pass"
    until_lowest = partial(exec, waiting, {})
    assert await asyncio.gather(*(one.run(until_lowest, 50) for _ in "ab")) == [None] * 2
    usual = await asyncio.gather(*(one.run(partial(os.nice, 0), 30) for _ in "ab"))
    assert usual == [min(os.nice(0) + 5, 19)] * 2


@with_pool
async def test_a_slow_job_waits_its_turn_and_is_done(one):
    burn = "import time\nend = time.process_time() + 0.1\nwhile time.process_time() < end: pass"
    # On a busy machine, the lowest priority gets only a hundredth of a core.
    with patch.object(lanes, "MOMENT", 0.02):
        done = await asyncio.gather(*(one.run(partial(exec, burn, {}), 30) for _ in "ab"))
    assert done == [None] * 2


@with_pool
async def test_a_ready_board_that_is_taken_is_replaced(_):
    boards = ReadyBoards(1)
    filling = asyncio.create_task(boards.keep_full())
    seeds = set()
    while len(seeds) < 2:
        await asyncio.sleep(0.01)
        if reply := boards.take(1):
            dealt = json.loads(reply.json)
            seeds.add(dealt["seed"])
            assert dealt["puzzle"]["width"] == 6
    assert not filling.done()


@with_pool
async def test_a_full_queue_of_one_caller_leaves_a_place_for_another(one):
    greedy = {"address": "a", "operation": "solve"}
    jobs = [asyncio.create_task(one.run(NAP, 3600, greedy)) for _ in range(lanes.QUICK_QUEUE + 2)]
    with pytest.raises(PoolBusy):
        await jobs.pop()
    assert await one.run(partial(abs, -1), 30, {"address": "b", "operation": "nudge"}) == 1
    assert not any(job.done() for job in jobs)


def test_on_windows_a_worker_gets_a_lower_priority_class(monkeypatch):
    classes = {"WINDOWS": True, "BELOW_NORMAL_PRIORITY_CLASS": 0x4000, "IDLE_PRIORITY_CLASS": 0x40}
    for name, value in classes.items():
        monkeypatch.setattr(psutil, name, value, raising=False)
    assert [_priority(slow=slow) for slow in (False, True)] == [0x4000, 0x40]
