"""Each address has a share of the event loop, so that a flood holds up only whoever sends it."""

import asyncio
import math
import time
import types
from collections.abc import Callable, Coroutine, Generator
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, ClassVar, TypeVar

T = TypeVar("T")

# Of the processor's time. Taking its connections and reading its requests costs as much again.
SHARE = 0.25  # no less, as a whole school may be behind one address
LONGEST_STEP = 0.02  # seconds that are charged: more is a pause of the machine's, and not work
BURST = 0.01  # seconds of it that may be had at once
ALONE_AFTER = 0.1  # seconds without another address, after which one may have all the time
IN_FRONT = 8  # waiting steps that go on together once there is time, so that a queue soon ends
MOST_ADDRESSES = 20_000

ADDRESS = ContextVar("ADDRESS", default="")  # for which the running task works


async def within_share(work: Callable[[], Coroutine[Any, Any, T]]) -> T:
    """Runs it at the cost of the current address. Past its share, each step waits its turn."""
    return await _stepped(work(), _share_of(ADDRESS.get()))


class _Share:
    _latest: ClassVar["_Share | None"] = None
    _changed_hands: ClassVar[float] = -math.inf

    def __init__(self) -> None:
        self._paid_at = -math.inf  # the moment by which it has earned all that it has used
        self._queue = asyncio.Semaphore(IN_FRONT)

    def charge(self, seconds: float) -> None:
        now = time.monotonic()
        self._paid_at = max(self._paid_at, now - BURST / SHARE) + seconds / SHARE
        if _Share._latest not in (self, None):
            _Share._changed_hands = now
        _Share._latest = self

    @property
    def is_spent(self) -> bool:
        return self._paid_at > time.monotonic()

    async def turn(self) -> None:
        async with self._queue:
            while (due := self._paid_at) > (now := time.monotonic()):
                is_alone = now > _Share._changed_hands + ALONE_AFTER
                await asyncio.sleep(0 if is_alone else due - now)  # even so, a newcomer gets in
                if is_alone and self._paid_at == due:
                    self._paid_at = now


@lru_cache(MOST_ADDRESSES)
def _share_of(_address: str) -> _Share:
    return _Share()


@types.coroutine
def _stepped(work: Coroutine[Any, Any, T], share: _Share) -> Generator[Any, None, T]:
    """Stands between a task and its coroutine. A step is the work between two waits."""
    thrown: BaseException | None = None
    while True:
        try:
            if not thrown and share.is_spent:
                yield from share.turn().__await__()
        except BaseException as error:
            thrown = error
        began = time.thread_time()
        try:
            awaited = work.throw(thrown) if thrown else work.send(None)
        except StopIteration as end:
            result: T = end.value
            return result
        finally:
            thrown = None
            share.charge(min(time.thread_time() - began, LONGEST_STEP))
        try:
            yield awaited
        except BaseException as error:
            thrown = error
