"""A time limit that long work looks at as it goes."""

import math
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


class Deadline:
    def __init__(self, seconds: float | None = None) -> None:
        self._end = math.inf if seconds is None else time.monotonic() + seconds

    @property
    def remaining(self) -> float:
        return max(0.0, self._end - time.monotonic())

    def check(self) -> None:
        if time.monotonic() >= self._end:
            raise TimeoutError("the time limit has passed")

    def over(self, items: Iterable[Item]) -> Iterator[Item]:
        """Each item, after a look at the clock."""
        for item in items:
            self.check()
            yield item


NEVER = Deadline()
