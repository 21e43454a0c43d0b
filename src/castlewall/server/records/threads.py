"""Threads at which owners take turns, each with their work in the order of its coming."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Condition
from typing import Any, TypeVar

T = TypeVar("T")
_Job = tuple[str | None, Callable[[], Any], Future[Any]]

# Python runs one thread at a time, so work that keeps these busy slows the event loop too.
DEAR = 0.005  # seconds of the processor, past which a job earns its owner a rest
REST = 2  # times as long as it went past that


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(count, name)
        self._changed = Condition()
        self._first: deque[_Job] = deque()
        self._waiting: dict[str, deque[_Job]] = {}  # by owner, in the order of their turns
        self._resting: dict[str, float] = {}  # by owner, until when

    def submit(self, work: Callable[[], T], owner: str = "", *, first: bool) -> Future[T]:
        """What is `first` goes ahead of all that waits, and costs its owner nothing."""
        done: Future[T] = Future()
        with self._changed:
            queue = self._first if first else self._waiting.setdefault(owner, deque())
            queue.append((None if first else owner, work, done))
            self._changed.notify()
        self._executor.submit(self._do_next)
        return done

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
        with self._changed:
            for queue in (self._first, *self._waiting.values()):
                for *_, done in queue:
                    done.cancel()

    def _do_next(self) -> None:
        with self._changed:
            while not (job := self._first.popleft() if self._first else self._next_in_turn()):
                self._changed.wait(min(self._resting.values()) - time.perf_counter())
        owner, work, done = job
        if done.set_running_or_notify_cancel():
            began = time.thread_time()
            try:
                done.set_result(work())
            except Exception as error:
                done.set_exception(error)
            if owner and (excess := time.thread_time() - began - DEAR) > 0:
                with self._changed:
                    self._resting[owner] = time.perf_counter() + REST * excess

    def _next_in_turn(self) -> _Job | None:
        now = time.perf_counter()
        self._resting = {owner: end for owner, end in self._resting.items() if end > now}
        owner = next((each for each in self._waiting if each not in self._resting), None)
        if owner is None:
            return None
        queue = self._waiting.pop(owner)
        if len(queue) > 1:
            self._waiting[owner] = queue
        return queue.popleft()
