"""Restates the clash that ends a chain as the trouble that a player would see on the board."""

from collections.abc import Sequence
from dataclasses import replace

from castlewall.coach import names
from castlewall.coach.deduction import Deduction, facts
from castlewall.logic import Places, Position, first
from castlewall.puzzle import place

_AT_A_LINK = {"over-wall": True, "sides-agree": True, "over-gap": False, "sides-differ": False}
_SPLIT = {
    "cut-off-from-inside": "the inside is split in two",
    "cut-off-from-outside": "part of the outside is sealed off from the edge",
}


def restated(start: Position, deductions: Sequence[Deduction]) -> tuple[list[Deduction], Deduction]:
    """The deductions that lead up to the clash, and the last one with a clause for its text."""
    *sound, last = deductions
    position = start.copy()
    for deduction in sound:
        deduction.write_on(position)
    if last.kind not in _AT_A_LINK:
        return sound, replace(last, text=last.text or _trouble(position, last))
    grid, wall = position.grid, _AT_A_LINK[last.kind]
    link = (last.places | last.premises) & grid.links
    corners = grid.corners_of_links(link)
    pockets = [one for one in sound if one.kind in _SPLIT and one.places & corners]
    if wall and _both_cut_off(corners, pockets):
        return _sealed(sound, link, pockets)
    where = names.spot(grid, link).removeprefix("the link ")
    if wall:
        side = names.side(bool(corners & position.yes))
        text = f"the wall {where} runs between two corners that are both {side}"
    else:
        text = f"there is a hole {where}, where inside meets outside with no wall between"
    return sound, Deduction(last.kind, *facts(link, not wall), corners, text)


def _both_cut_off(corners: Places, pockets: Sequence[Deduction]) -> bool:
    return not corners & ~sum(pocket.places for pocket in pockets)


def _sealed(
    sound: Sequence[Deduction], wall: Places, pockets: Sequence[Deduction]
) -> tuple[list[Deduction], Deduction]:
    """A wall has each side next to it. So if one side can reach neither corner, it is split."""
    premises = wall
    for pocket in pockets:
        premises |= pocket.premises
    used = premises
    for deduction in sound:
        used |= deduction.premises
    kept = [one for one in sound if one not in pockets or one.places & used]
    region = sum(pocket.places for pocket in pockets)
    return kept, Deduction("sealed", 0, wall, premises, _SPLIT[pockets[0].kind], region=region)


def _trouble(position: Position, last: Deduction) -> str:
    if last.kind in _SPLIT:
        return _SPLIT[last.kind]
    if last.rays:
        clue = names.clue(position.puzzle, last.rays[0])
        if last.kind == "ray-full":
            return f"{clue} gets too much wall"
        return f"{clue} has too little room left"
    if last.kind == "no-wall":
        return "there is no room for any wall"
    if not last.cells:
        return f"{names.spot(position.grid, first(last.places))} is needed by both sides"
    cell = place(last.cells[0])
    return {
        "no-branch": f"the wall branches at {cell}",
        "clue-side": f"the clue at {cell} shares a corner with the other side",
    }.get(last.kind, f"the wall comes to a dead end at {cell}")
