"""Who gets a place, who waits, and for how long."""

import asyncio

import pytest

from castlewall.server.pool import queues
from castlewall.server.pool.queues import Lane, PoolBusy, Usage
from tests.support.loop import awaited

ANN, BOB = (("address", "ann"),), (("address", "bob"),)


async def hold(lane, owners, admitted):
    async with lane.place(owners):
        admitted.append(owners)
        await asyncio.Event().wait()


async def arrive(lane, admitted, *owners):
    tasks = [asyncio.create_task(hold(lane, each, admitted)) for each in owners]
    await asyncio.sleep(0.01)
    return tasks


def test_one_address_cannot_take_every_place():
    async def main():
        admitted = []
        await arrive(Lane(3, {"address": 2}, 9, 60, Usage()), admitted, ANN, ANN, ANN, BOB)
        assert admitted == [ANN, ANN, BOB]

    awaited(main())


def test_whoever_has_had_least_goes_first_and_whoever_has_had_most_is_turned_away():
    async def main():
        usage, admitted = Usage(), []
        usage.add(ANN, 5)
        first, second, third, _ = await arrive(
            Lane(1, {"address": 1}, 2, 60, usage), admitted, ANN, ANN, ANN, BOB
        )
        with pytest.raises(PoolBusy):
            await third
        first.cancel()
        await asyncio.sleep(0.01)
        assert (admitted, second.done()) == ([ANN, BOB], False)

    awaited(main())


def test_nobody_waits_past_the_limit():
    async def main():
        _, late = await arrive(Lane(1, {"address": 1}, 9, 0.05, Usage()), [], ANN, BOB)
        with pytest.raises(PoolBusy):
            await asyncio.wait_for(late, 30)

    awaited(main())


def test_old_use_is_forgotten(monkeypatch):
    usage = Usage()
    usage.add(ANN, 60)
    monkeypatch.setattr(queues, "HALF_LIFE", 1e-9)
    usage.add(BOB, 1)
    assert (usage.of(ANN), usage.of(BOB)) == (0, 1)
