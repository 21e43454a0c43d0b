"""Restates the clash that ends a chain as the trouble that a player would see on the board."""

from collections.abc import Sequence

from castlewall.coach.finding import Finding, facts, position_after, premises_of
from castlewall.logic import Places, Position

_AT_A_LINK = {"over-wall": True, "sides-agree": True, "over-gap": False, "sides-differ": False}
_SPLIT = {"cut-off-from-inside": "inside-split", "cut-off-from-outside": "outside-split"}


def restated(start: Position, findings: Sequence[Finding]) -> tuple[list[Finding], Finding]:
    """The findings that lead up to the clash, and the trouble as one more."""
    *sound, last = findings
    if last.kind not in _AT_A_LINK:
        return sound, last
    position = position_after(start, sound)
    grid, wall = position.grid, _AT_A_LINK[last.kind]
    link = (last.places | last.premises) & grid.links
    corners = grid.corners_of_links(link)
    pockets = [one for one in sound if one.kind in _SPLIT and one.places & corners]
    if wall and _both_cut_off(corners, pockets):
        return _sealed(sound, link, pockets)
    kind = ("wall-inside" if corners & position.yes else "wall-outside") if wall else "hole"
    return sound, Finding(kind, *facts(link, not wall), corners)


def _both_cut_off(corners: Places, pockets: Sequence[Finding]) -> bool:
    return not corners & ~sum(pocket.places for pocket in pockets)


def _sealed(
    sound: Sequence[Finding], wall: Places, pockets: Sequence[Finding]
) -> tuple[list[Finding], Finding]:
    """A wall has each side next to it. So if one side can reach neither corner, it is split."""
    premises = wall | premises_of(pockets)
    used = premises | premises_of(sound)
    kept = [one for one in sound if one not in pockets or one.places & used]
    region = sum(pocket.places for pocket in pockets)
    return kept, Finding(_SPLIT[pockets[0].kind], 0, wall, premises, region=region)
