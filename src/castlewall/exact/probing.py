"""Settles most boards with no SAT solver.

It reaches all that the ladder does, in a fraction of the time, as it takes any refutation at once
and keeps no reasons.
"""

from castlewall.deadline import Deadline
from castlewall.logic import Position, settle
from castlewall.logic.suppositions import both_ways, worth_supposing


def probe(position: Position, deadline: Deadline) -> Position:
    """Rule out each fact that leads to a clash, until none does. Raises TimeoutError."""
    settle(position)
    while _rules_out_any(position, deadline):
        pass
    return position


def _rules_out_any(position: Position, deadline: Deadline) -> bool:
    position.drop_finished_rays()
    before = position.undecided
    harmless_yes = harmless_no = 0
    for yes, no in both_ways(worth_supposing(position), (0, 0)):
        if position.clash:
            return False
        if yes & harmless_yes or no & harmless_no or not (yes | no) & position.undecided:
            continue
        deadline.check()
        trial = settle(position.supposing(yes, no))
        if trial.clash:
            position.yes |= no
            position.no |= yes
            settle(position)
        else:
            harmless_yes |= trial.yes
            harmless_no |= trial.no
    return position.undecided != before
