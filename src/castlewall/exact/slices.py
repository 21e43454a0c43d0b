"""Runs the SAT solver in short slices, and looks at the clock and at Ctrl-C between them."""

import struct
import sys
from threading import Timer

from pysat.solvers import Minicard

from castlewall.deadline import Deadline

# A slice makes the solver start afresh but for what it has learnt, so later ones are longer.
_FIRST, _LONGEST = 50_000, 800_000  # propagations
_TIMED = 0.2  # seconds

# PySAT reads a budget as a C `long` into 64 bits. Where a `long` is shorter, as on Windows, the
# rest is garbage. A browser has no threads for a timer, so the site's build mends its copy.
_BUDGETS_HOLD = struct.calcsize("l") == 8 or sys.platform == "emscripten"


def is_satisfiable(sat: Minicard, deadline: Deadline) -> bool:
    """Raises TimeoutError at the deadline."""
    budget, answer = _FIRST, None
    while answer is None:
        deadline.check()
        answer = _counted_slice(sat, budget) if _BUDGETS_HOLD else _timed_slice(sat)
        budget = min(2 * budget, _LONGEST)
    return bool(answer)


def _counted_slice(sat: Minicard, budget: int) -> object:
    sat.prop_budget(budget)
    # Without this flag PySAT takes over Ctrl-C, and turns it into an error of its own.
    return sat.solve_limited(expect_interrupt=True)


def _timed_slice(sat: Minicard) -> object:
    sat.clear_interrupt()
    timer = Timer(_TIMED, sat.interrupt)
    timer.start()
    try:
        return sat.solve_limited(expect_interrupt=True)
    finally:
        timer.cancel()
