"""How much visitors may add to one kind of stored data: all together, and each in a day."""

import time
from collections import Counter
from collections.abc import Callable

from sqlalchemy import Connection

DAILY_BYTES = 100 * 2**20  # by which one address can make it grow


class Quota:
    def __init__(self, megabytes: int, measure: Callable[[Connection], int]) -> None:
        self._most, self._measure = megabytes * 2**20, measure
        self._total = 0
        self._day, self._today = 0, Counter[str]()

    def room(self, address: str) -> int:
        """The bytes that this address may add."""
        return min(self._most - self._total, self.left_today(address))

    def left_today(self, address: str) -> int:
        if (day := int(time.time() // 86400)) != self._day:
            self._day, self._today = day, Counter()
        return DAILY_BYTES - self._today[address]

    def spend(self, address: str, size: int) -> None:
        if size > 0:
            self._today[address] += size

    def grow(self, address: str, size: int) -> None:
        self._total += size
        self.spend(address, size)

    def recount(self, connection: Connection) -> int:
        """A chore, by which it learns what has expired or come through other servers."""
        self._total = self._measure(connection)
        return 0
