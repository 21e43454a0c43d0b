"""An address's share of the event loop, on clocks that the test moves."""

import asyncio
import time

import pytest

from castlewall.server import shares
from tests.support.clock import Clock
from tests.support.loop import awaited


def start(address, work):
    shares.ADDRESS.set(address)
    return asyncio.create_task(shares.within_share(work))


@pytest.fixture
def burn(monkeypatch):
    """Call it to have used so many seconds of the processor."""
    used = [0]
    monkeypatch.setattr(time, "thread_time", lambda: sum(used))
    monkeypatch.setattr(shares._Share, "_latest", None)
    monkeypatch.setattr(shares._Share, "_changed_hands", float("-inf"))
    shares._share_of.cache_clear()
    return used.append


async def cheap():
    pass


def test_a_flood_waits_for_its_share_and_others_do_not(burn, monkeypatch):
    async def dear():
        burn(0.01)

    async def main():
        clock = Clock(monkeypatch)
        await start("player", cheap)
        flood = [start("flood", dear) for _ in range(100)]
        for _ in range(80):
            await start("player", cheap)
            await clock.run_for(0.01)
        assert sum(task.done() for task in flood) == pytest.approx(0.8 * shares.SHARE * 100, abs=4)
        flood[-1].cancel()
        await clock.run_for(2 * shares.ALONE_AFTER)
        for _ in range(5):
            await clock.run_for(0)
        assert all(task.done() for task in flood)  # with nobody else there, nothing is held back
        assert flood[-1].cancelled()

    awaited(main())


def test_a_class_that_waited_for_one_dear_step_soon_catches_up(burn, monkeypatch):
    async def dear():
        burn(5)

    async def main():
        clock = Clock(monkeypatch)
        await start("player", cheap)
        await start("class", dear)
        waiting = [start("class", cheap) for _ in range(400)]
        await clock.run_for(0)
        assert not any(task.done() for task in waiting)
        # In this time the loop goes round 100 times.
        await clock.run_for(shares.LONGEST_STEP / shares.SHARE)
        assert all(task.done() for task in waiting)

    awaited(main())


def test_results_errors_and_timeouts_pass_through(burn):
    async def patient():
        burn(1)
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0):
                await asyncio.Future()
        return await asyncio.to_thread(abs, -7)

    async def failing():
        await asyncio.sleep(0)
        raise KeyError

    async def main():
        assert await start("one", patient) == 7
        with pytest.raises(KeyError):
            await start("one", failing)

    awaited(main())
