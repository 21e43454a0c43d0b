"""A `time.monotonic` that moves only when it is told to. Event loops go by it too."""

import asyncio
import time


class Clock:
    def __init__(self, monkeypatch):
        self._now = time.monotonic()
        monkeypatch.setattr(time, "monotonic", lambda: self._now)

    async def run_for(self, seconds):
        await settle()
        self._now += seconds
        await settle()


async def settle():
    """Let every task go as far as it can without another thread."""
    for _ in range(100):
        await asyncio.sleep(0)


async def until(condition):
    """For what another thread or process does, in real time."""
    end = time.perf_counter() + 60
    while not condition():
        assert time.perf_counter() < end, "it never happened"
        await asyncio.to_thread(time.sleep, 0.005)
