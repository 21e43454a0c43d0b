"""Threads that take work in the order of its coming, or ahead of all that waits."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(count, name)
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()

    def submit(self, work: Callable[[], T], *, first: bool) -> Future[T]:
        done: Future[T] = Future()
        (self._waiting.appendleft if first else self._waiting.append)((work, done))
        self._executor.submit(self._do_next)
        return done

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
        for _, done in self._waiting.copy():
            done.cancel()

    def _do_next(self) -> None:
        work, done = self._waiting.popleft()
        if done.set_running_or_notify_cancel():
            try:
                done.set_result(work())
            except Exception as error:
                done.set_exception(error)
