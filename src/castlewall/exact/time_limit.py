"""Holds the SAT solver to a deadline, with threads or, in a browser, without.

The solver forgets much of what it has learnt whenever it is stopped and started again. In short
slices a hard search takes many times as long, so it is broken as seldom as can be.
"""

import struct
import sys
import time
from threading import Thread

from pysat.solvers import Minicard

from castlewall.deadline import Deadline

_MOMENT = 50_000  # propagations
_GLANCE = 0.02  # seconds
_GROWTH = 16  # from one slice to the next, at most

_HAS_THREADS = sys.platform != "emscripten"
# PySAT reads a budget as a C `long` into 64 bits. Where a `long` is shorter, as on Windows, the
# rest is garbage. So it would be in a browser, but the site's build mends that copy.
_BUDGETS_HOLD = struct.calcsize("l") == 8


def is_satisfiable(sat: Minicard, deadline: Deadline) -> bool:
    """Raises TimeoutError at the deadline."""
    deadline.check()
    if not _HAS_THREADS:
        _solve_in_slices(sat, deadline)
    elif not _BUDGETS_HOLD:
        _solve_aside(sat, deadline)
    elif not _settles_within(sat, _MOMENT):
        sat.prop_budget(-1)
        _solve_aside(sat, deadline)
    return bool(sat.get_status())


def _solve(sat: Minicard) -> object:
    # Without this flag PySAT takes over Ctrl-C, and turns it into an error of its own.
    return sat.solve_limited(expect_interrupt=True)


def _settles_within(sat: Minicard, budget: int) -> bool:
    sat.prop_budget(budget)
    return _solve(sat) is not None


def _solve_in_slices(sat: Minicard, deadline: Deadline) -> None:
    """At the pace of the last slice, the next takes half of the time left: searches slow down."""
    budget, began = _MOMENT, time.monotonic()
    while not _settles_within(sat, budget):
        deadline.check()
        took, began = max(time.monotonic() - began, 0.001), time.monotonic()
        budget = max(_MOMENT, int(budget * min(_GROWTH, deadline.remaining / 2 / took)))


def _solve_aside(sat: Minicard, deadline: Deadline) -> None:
    """Leave the search to a thread, while this one watches the clock and Ctrl-C."""
    thread = Thread(target=_solve, args=(sat,))
    try:
        thread.start()
        while thread.is_alive():
            deadline.check()
            thread.join(_GLANCE)
    except BaseException:
        sat.interrupt()
        raise
