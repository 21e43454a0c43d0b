import time
from contextlib import closing
from threading import Event

import pytest

from castlewall.server.records.threads import DEAR, REST, Threads


@pytest.fixture
def held():
    """One thread, which is busy until the event is set."""
    threads, began, go = Threads(1, "test"), Event(), Event()
    threads.submit(lambda: began.set() or go.wait(60), first=False)
    assert began.wait(60)
    yield threads, go
    go.set()
    threads.close()


def test_work_is_done_in_order_but_for_what_goes_first_or_is_cancelled(held):
    (threads, go), order = held, []
    jobs = {n: threads.submit(lambda n=n: order.append(n), first=n == 3) for n in (1, 2, 3, 4)}
    failing = threads.submit(lambda: 1 / 0, first=False)
    jobs[2].cancel()
    go.set()
    assert isinstance(failing.exception(60), ZeroDivisionError)
    assert order == [3, 1, 4]


def test_closing_cancels_what_waits(held):
    waiting = held[0].submit(int, first=False)
    held[0].close()
    assert waiting.cancelled()


def test_owners_take_turns(held):
    (threads, go), order = held, []
    jobs = [
        threads.submit(lambda name=name: order.append(name), name[0], first=False)
        for name in ("a1", "a2", "a3", "b1", "b2")
    ]
    go.set()
    jobs[2].result(60)
    assert order == ["a1", "b1", "a2", "b2", "a3"]


def test_an_owner_rests_after_dear_work_and_others_go_on(monkeypatch):
    used, now = [0], [0]
    monkeypatch.setattr(time, "thread_time", lambda: sum(used))
    monkeypatch.setattr(time, "perf_counter", lambda: sum(now))
    with closing(Threads(1, "test")) as threads:
        threads.submit(lambda: used.append(DEAR + 10), "flood", first=False)
        resting = threads.submit(int, "flood", first=False)
        for seconds in (0, REST * 10 - 1, 0):
            now.append(seconds)
            threads.submit(int, "player", first=False).result(60)
            threads.submit(int, "flood", first=True).result(60)
        assert not resting.done()
        now.append(2)
        assert resting.result(60) == 0
