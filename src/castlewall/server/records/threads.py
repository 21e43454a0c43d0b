"""Threads at which owners take turns, each with their work in the order of its coming."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import Any, TypeVar

T = TypeVar("T")
_Queue = deque[tuple[Callable[[], Any], Future[Any]]]


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._executor = ThreadPoolExecutor(count, name)
        self._lock = Lock()
        self._first: _Queue = deque()
        self._waiting: dict[str, _Queue] = {}  # by owner, in the order of their turns

    def submit(self, work: Callable[[], T], owner: str = "", *, first: bool) -> Future[T]:
        """What is `first` goes ahead of all that waits."""
        done: Future[T] = Future()
        with self._lock:
            queue = self._first if first else self._waiting.setdefault(owner, deque())
            queue.append((work, done))
        self._executor.submit(self._do_next)
        return done

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            for queue in (self._first, *self._waiting.values()):
                for _, done in queue:
                    done.cancel()

    def _do_next(self) -> None:
        with self._lock:
            work, done = self._first.popleft() if self._first else self._next_in_turn()
        if done.set_running_or_notify_cancel():
            try:
                done.set_result(work())
            except Exception as error:
                done.set_exception(error)

    def _next_in_turn(self) -> tuple[Callable[[], Any], Future[Any]]:
        queue = self._waiting.pop(owner := next(iter(self._waiting)))
        if len(queue) > 1:
            self._waiting[owner] = queue
        return queue.popleft()
