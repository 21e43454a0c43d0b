"""A queue for a few places, in which those who have lately had the least go first."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass

Owners = tuple[tuple[str, str], ...]  # as in (("address", "192.0.2.1"), ("operation", "solve"))

HALF_LIFE = 30  # seconds


class PoolBusy(Exception):
    """The queue is full, or the job has waited as long as it may."""


class Usage:
    """The seconds for which each owner has lately held a place."""

    def __init__(self) -> None:
        self._seconds: dict[tuple[str, str], float] = {}
        self._halved = time.monotonic()

    def of(self, owners: Owners) -> float:
        return sum(self._seconds.get(owner, 0) for owner in owners)

    def add(self, owners: Owners, seconds: float) -> None:
        if halvings := (time.monotonic() - self._halved) // HALF_LIFE:
            self._halved += halvings * HALF_LIFE
            left = ((owner, used * 0.5**halvings) for owner, used in self._seconds.items())
            self._seconds = {owner: used for owner, used in left if used > 0.1}
        for owner in owners:
            self._seconds[owner] = self._seconds.get(owner, 0) + seconds


@dataclass(frozen=True, slots=True, eq=False)
class _Ticket:
    owners: Owners
    admitted: asyncio.Future[bool]


class Lane:
    """`shares` says how many of the places one owner of each kind may hold."""

    def __init__(
        self, places: int, shares: Mapping[str, int], room: int, patience: float, usage: Usage
    ) -> None:
        self._places, self._shares, self._room, self._patience = places, shares, room, patience
        self._usage = usage
        self._waiting: list[_Ticket] = []
        self._holding: set[_Ticket] = set()
        self._held = Counter[tuple[str, str]]()  # places, by owner

    def has_place_for(self, owners: Owners) -> bool:
        if len(self._holding) == self._places:
            return False
        return all(self._held[kind, name] < self._shares[kind] for kind, name in owners)

    @asynccontextmanager
    async def place(self, owners: Owners) -> AsyncIterator[None]:
        ticket = _Ticket(owners, asyncio.get_running_loop().create_future())
        self._waiting.append(ticket)
        self._move_up()
        began = None
        try:
            if not ticket.admitted.done():
                await asyncio.wait([ticket.admitted], timeout=self._patience)
            if ticket not in self._holding:
                raise PoolBusy
            began = time.monotonic()
            yield
        finally:
            if began:
                self._usage.add(owners, time.monotonic() - began)
            if ticket in self._waiting:
                self._waiting.remove(ticket)
            if ticket in self._holding:
                self._holding.remove(ticket)
                self._held -= Counter(owners)
            self._move_up()

    def _move_up(self) -> None:
        in_order = sorted(self._waiting, key=lambda ticket: self._usage.of(ticket.owners))
        left = 0
        for ticket in in_order:
            if admitted := self.has_place_for(ticket.owners):
                self._holding.add(ticket)
                self._held.update(ticket.owners)
            elif (left := left + 1) <= self._room:
                continue
            self._waiting.remove(ticket)
            ticket.admitted.set_result(admitted)
