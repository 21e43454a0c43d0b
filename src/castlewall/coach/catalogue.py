"""The techniques that the coach knows, in the order in which they are best learnt."""

import re
from dataclasses import dataclass

from castlewall.logic import Tier


@dataclass(frozen=True, slots=True)
class Technique:
    id: str
    name: str
    tier: Tier  # what the plain ladder needs in its place
    idea: str


_DIRECT = """
loose-end        One way on              A loose end with only one way to go takes it.
two-or-none      Two links or none       The wall never branches, and never enters a dead end.
sides-differ     Wall between sides      Wall runs between an inside corner and an outside one.
corner-sides     Following the sides     From corner to corner, only a wall changes the side.
ray-no-slack     No slack                An arrow with just enough room left takes all of it.
ray-full         Full ray                An arrow that has its number takes no more wall.
sides-agree      Same side, no wall      No wall runs between two corners on the same side.
cut-off          Cut off                 The inside is one piece, and all outside reaches the edge.
"""
_BOTTLENECK = """
early-loop       Closing too early       A strand keeps its ends apart while there is other wall.
bottleneck       Bottleneck              If a side has only one way through, it gets that way.
"""
_WHAT_IF = """
two-arrows       Two arrows on one line  Wall that both arrows count cancels out, so subtract.
ray-most         The most that fits      A loose end goes only one way, so a ray holds less.
ray-least        Already spoken for      A loose end that must turn along a ray uses up a link.
ray-stretches    What a stretch holds    Share the number out among the ray's open stretches.
crossing-arrows  Crossing arrows         A turn where two rays cross gives each of them one link.
even-crossings   Even crossings          The wall crosses any closed line an even number of times.
wide-bottleneck  Wide bottleneck         Corners that no wall can part make one bottleneck.
gate             The only gate           A ray's one spare link goes where a side has to pass.
what-if          What if                 Suppose one thing: if it breaks a rule, the opposite holds.
"""
_EXPERT = """
what-if-deep     What if, with patterns  Play a supposition out with every technique that you know.
what-if-nested   What if, twice          When a supposition stalls, try a second one inside it.
"""

TECHNIQUES = {
    id_: Technique(id_, name, tier, idea)
    for tier, table in zip(Tier, (_DIRECT, _BOTTLENECK, _WHAT_IF, _EXPERT), strict=True)
    for id_, name, idea in (re.split("  +", row) for row in table.strip().splitlines())
}

_LADDER_KINDS = {
    "clue-blocks": "two-or-none",
    "clue-side": "corner-sides",
    "over-gap": "corner-sides",
    "over-wall": "corner-sides",
    "one-way-on": "loose-end",
    "no-branch": "two-or-none",
    "dead-end": "two-or-none",
    "cut-off-from-inside": "cut-off",
    "cut-off-from-outside": "cut-off",
    "no-wall": "cut-off",
    "inside-bottleneck": "bottleneck",
    "outside-bottleneck": "bottleneck",
}


def technique_of(kind: str) -> Technique:
    """The ladder tells its reasons apart more finely than a player needs to."""
    return TECHNIQUES[_LADDER_KINDS.get(kind, kind)]


def rank(kind: str) -> int:
    """How hard a kind of deduction is. What a clue says of its own cell is no technique at all."""
    return -1 if kind.startswith("clue-") else list(TECHNIQUES).index(technique_of(kind).id)
