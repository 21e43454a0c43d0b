"""How fast players' copies may change, and how large they may become together."""

import time
from collections import Counter

from sqlalchemy import Connection

from castlewall.server.rate_limit import RateLimit
from castlewall.server.records import copies

PLAYER_RATE = "240/minute"
DAILY_BYTES = 100 * 2**20  # by which one address can make the database grow
LINKING_BYTES = 50 * 2**10  # what an invitation or a parting counts as


class CopyLimits:
    def __init__(self, megabytes: int) -> None:
        self.rate = RateLimit(PLAYER_RATE)
        self._most = megabytes * 2**20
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
        self._total = copies.total_size(connection)
        return 0
