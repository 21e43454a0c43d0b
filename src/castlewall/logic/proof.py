"""Follows premises backwards, to cut a trail down to the steps that a conclusion needs."""

from collections.abc import Sequence
from typing import NamedTuple

from castlewall.logic.grid import Places, each
from castlewall.logic.position import Facts, Reason, RuleUse


class Inference(NamedTuple):
    place: Places
    value: bool
    reason: Reason


def proof(trail: Sequence[RuleUse], goal: Facts) -> list[Inference]:
    """The inferences, in order, that lead to these facts from what was known before the trail."""
    need_yes, need_no = goal
    inferences = []
    for rule, before, yes, no in reversed(trail):
        for value, places in ((True, yes & need_yes), (False, no & need_no)):
            for place in each(places):
                reason = rule.why(before, place, value)
                need_yes |= reason.premises & before.yes
                need_no |= reason.premises & before.no
                inferences.append(Inference(place, value, reason))
    return inferences[::-1]
