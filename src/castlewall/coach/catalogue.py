"""The techniques that the coach knows, in the order in which they are best learnt."""

from dataclasses import dataclass

from castlewall.logic import Tier


@dataclass(frozen=True, slots=True)
class Technique:
    """`wording/techniques.py` has its name and its idea."""

    id: str
    tier: Tier  # what the plain ladder needs in its place


_BY_TIER = {
    Tier.DIRECT: (
        "loose-end",
        "two-or-none",
        "sides-differ",
        "corner-sides",
        "ray-no-slack",
        "ray-full",
        "sides-agree",
        "cut-off",
    ),
    Tier.BOTTLENECK: ("early-loop", "bottleneck"),
    Tier.WHAT_IF: (
        "two-arrows",
        "whole-board",
        "ray-most",
        "ray-least",
        "ray-stretches",
        "crossing-arrows",
        "even-crossings",
        "wide-bottleneck",
        "gate",
        "ray-bottleneck",
        "ray-split",
        "what-if",
    ),
    Tier.EXPERT: ("what-if-deep", "what-if-nested"),
}
TECHNIQUES = {id_: Technique(id_, tier) for tier, ids in _BY_TIER.items() for id_ in ids}
SEARCH = Technique("search", Tier.EXPERT)  # names a step, but is nothing that can be learnt
_RULES = TECHNIQUES | {SEARCH.id: SEARCH}
_RANKS = {id_: number for number, id_ in enumerate(_RULES)}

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
    return _RULES[_LADDER_KINDS.get(kind, kind)]


def rank(kind: str) -> int:
    """How hard a kind of finding is. What a clue says of its own cell is no technique at all."""
    return -1 if kind.startswith("clue-") else _RANKS[_LADDER_KINDS.get(kind, kind)]
