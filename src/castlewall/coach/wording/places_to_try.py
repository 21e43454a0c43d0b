"""Why a supposition is worth trying: what a solver could have seen beforehand."""

from collections.abc import Iterator

from castlewall.coach.finding import Finding
from castlewall.coach.reasons import CUT_OFF, FOLLOWED, NARROWS
from castlewall.coach.wording import names
from castlewall.logic import Places, Position, each
from castlewall.puzzle import Cell, place
from castlewall.words import Message, message

_LITTLE = 2  # links to lay on a ray, or links to leave empty
_NARROW = message("The inside and the outside have little room to pass each other here.")

Sign = tuple[Message, tuple[Cell, ...]]
"""A sentence, and the cells that it points to."""


def why_here(position: Position, found: Finding) -> Sign:
    """The best sign among those that the chain goes on to use, the earliest first."""
    tried = found.supposed[0] | found.supposed[1]
    uses = [one for one in found.chain if one.premises & tried]
    for finding in uses:
        for sign in (*_on_ray(position, finding, tried), *_in_cell(position, finding, tried)):
            return sign
    if any(one.kind in CUT_OFF | NARROWS for one in uses):
        return _NARROW, ()
    for finding in found.chain:
        for sign in _near_ray(position, finding):
            return sign
    if tried & position.grid.corners and any(one.kind in FOLLOWED for one in uses):
        return message("Known links tie several corners together here, so one try settles all."), ()
    for finding in found.chain:
        for sign in _in_cell(position, finding, 0):
            return sign
    if any(one.kind in CUT_OFF | NARROWS for one in found.chain):
        return _NARROW, ()
    return message("One try here settles several links in a row."), ()


def _on_ray(position: Position, finding: Finding, tried: Places) -> Iterator[Sign]:
    for ray in map(position.ray_of, finding.rays):
        free, need = ray.links & position.undecided, position.need(ray)
        arrow = names.arrow(position.puzzle, ray.cell)
        if tried & free and need == 1:
            text = message("The {number} at {place} lacks just one link: try a place.", **arrow)
            yield text, (ray.cell,)
        if tried & free and need == free.bit_count() - 1:
            text = message("The {number} at {place} can spare just one link: try one.", **arrow)
            yield text, (ray.cell,)


def _near_ray(position: Position, finding: Finding) -> Iterator[Sign]:
    for ray in map(position.ray_of, finding.rays):
        need = position.need(ray)
        if min(need, (ray.links & position.undecided).bit_count() - need) <= _LITTLE:
            arrow = names.arrow(position.puzzle, ray.cell)
            text = message("The {number} at {place} has little choice left: try near it.", **arrow)
            yield text, (ray.cell,)


def _in_cell(position: Position, finding: Finding, tried: Places) -> Iterator[Sign]:
    grid = position.grid
    for bit in each(sum(map(grid.corner, finding.cells))):
        around, (cell,) = grid.links_of_cells(bit), grid.corners_in(bit)
        ways, at = (around & position.undecided).bit_count(), place(cell)
        if not around & tried:
            if around & position.yes:
                yield (
                    message("The loose end at {place} has few ways on: try near it.", place=at),
                    (cell,),
                )
        elif around & position.yes:
            text = message(
                "The loose end at {place} has just {ways} ways on: try one.", place=at, ways=ways
            )
            yield text, (cell,)
        elif ways == 2:
            text = message("The cell at {place} takes both its last links or neither.", place=at)
            yield text, (cell,)
