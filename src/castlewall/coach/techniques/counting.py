"""Counting along one line: the number of one arrow, or the difference of two."""

from dataclasses import replace
from itertools import combinations

from castlewall.coach import names
from castlewall.coach.deduction import Deduction, simplest
from castlewall.coach.techniques.tally import Share, Tally
from castlewall.logic import Position
from castlewall.logic.position import Ray
from castlewall.puzzle import Cell, place

# By the walls and gaps that leave a cell sideways: what to say of one such cell, and of several.
_TIES = {
    (1, 0): ("the loose end at {} cannot go both ways", "no lit loose end can go both ways"),
    (1, 1): (
        "the loose end at {} must turn along the ray",
        "each lit loose end must turn along the ray",
    ),
    (0, 1): ("the wall can turn to only one side at {}", "the wall can turn to only one side"),
    (0, 2): (
        "the wall cannot turn at {}",
        "the wall cannot turn in the lit cells that are shut on both sides",
    ),
}


def one_arrow(position: Position) -> list[Deduction]:
    rays = (ray for ray in position.rays if ray.links & position.undecided)
    return simplest([found for ray in rays if (found := _by_one(position, ray))])


def two_arrows(position: Position) -> list[Deduction]:
    free = position.undecided
    rays = [ray for ray in position.rays if ray.links & free]
    pairs = [(a, b) for a, b in combinations(rays, 2) if a.links & b.links & free]
    return simplest([found for pair in pairs if (found := _by_two(position, *pair))])


def _by_one(position: Position, ray: Ray) -> Deduction | None:
    tally = Tally(position, ray.number, ray.links)
    if not (shares := list(tally.shares())):
        return None
    if not shares[0].amounts:
        text = f"no way is left to give {names.clue(position.puzzle, ray.cell)} its number"
        return replace(tally.deduction("ray-stretches", shares[:1], ray), text=text)
    needs = names.capital(names.needs(position, ray))
    if tally.need == sum(max(stretch.holds) for stretch in tally.stretches):
        found = tally.deduction("ray-most", shares, ray)
        text = (
            f"{needs}, and that is the most that fits{_since(position, found)}. "
            f"So the ray takes all that it can, and {_outcome(position, found)}."
        )
    elif tally.need == sum(min(stretch.holds) for stretch in tally.stretches):
        found = tally.deduction("ray-least", shares, ray)
        text = (
            f"{needs}, and {'that is' if tally.need == 1 else 'those are'} already spoken for"
            f"{_since(position, found)}. So {_outcome(position, found)}."
        )
    else:
        found = tally.deduction("ray-stretches", shares[:1], ray)
        text = f"{needs}{_left_for(tally, shares[0])}. {_laid(position, found, shares[0])}"
    return replace(found, text=text)


def _by_two(position: Position, a: Ray, b: Ray) -> Deduction | None:
    """What both count cancels out, so the rest of one exceeds the rest of the other as they do."""
    if (a.number, a.links.bit_count()) < (b.number, b.links.bit_count()):
        a, b = b, a
    more = a.number - b.number
    tally = Tally(position, more, a.links & ~b.links, b.links & ~a.links)
    if not (shares := list(tally.shares())):
        return None
    both = " and ".join(names.clue(position.puzzle, ray.cell) for ray in (a, b))
    if not shares[0].amounts:
        text = f"{both} cannot both get their numbers"
        return replace(tally.deduction("two-arrows", shares[:1], a, b), text=text)
    found = tally.deduction("two-arrows", shares, a, b)
    if tally.minus:
        lead = f"{names.count(more, 'more link')} than" if more else "as many links as"
        why = (
            f"both count the wall between them, so the rest of the first ray has {lead} the rest "
            "of the second"
        )
    else:
        sum_ = f"{a.number} – {b.number} = {names.count(more)}"
        why = f"point the same way, so between the two clues the wall has exactly {sum_}"
    text = f"{names.capital(both)} {why}. That works only if {_outcome(position, found)}"
    return replace(found, text=f"{text}{_since(position, found)}.")


def _left_for(tally: Tally, share: Share) -> str:
    """How the other stretches narrow down this one, if they do."""
    grid, rest = tally.position.grid, tally.elsewhere(share.stretch)
    if rest == {0}:
        return ", all from one open stretch"
    if share.amounts == [n for n in share.stretch.holds if n <= tally.need]:
        return " and may not have more"
    cells = grid.corners_in(grid.cells_of_links(share.stretch.links))
    return (
        f" and can get {names.either(rest)} elsewhere, which leaves "
        f"{names.either(share.amounts)} for the stretch {names.span(cells[0], cells[-1])}"
    )


def _laid(position: Position, found: Deduction, share: Share) -> str:
    grid, outcome = position.grid, _outcome(position, found)
    run = grid.cells_of_links(share.stretch.links)
    if not found.places & share.stretch.links:
        cells = grid.corners_in(run & grid.cells_of_links(found.places))
        where = place(cells[0]) if len(cells) == 1 else "the lit cells"
        if found.yes and not found.no:
            return f"However that is laid, the wall turns at {where} with one side shut: {outcome}."
        return f"However that is laid, it leaves no choice at {where}: {outcome}."
    if share.amounts in ([0], [share.stretch.links.bit_count()]) and not share.stretch.beside:
        return f"So {outcome}."
    ties = _ties(position, [cell for cell in found.cells if grid.corner(cell) & run], found)
    return f"As {ties}, that works only if {outcome}." if ties else f"So {outcome}."


def _outcome(position: Position, found: Deduction) -> str:
    return names.outcome(position.grid, found.yes, found.no)


def _since(position: Position, found: Deduction) -> str:
    return f", since {ties}" if (ties := _ties(position, list(found.cells), found)) else ""


def _ties(position: Position, cells: list[Cell], found: Deduction) -> str:
    """What these cells do to the links on either side of them."""
    grid = position.grid
    by_tie: dict[tuple[str, str], list[Cell]] = {}
    for cell in cells:
        beside = grid.links_of_cells(grid.corner(cell)) & found.premises
        known = (beside & position.yes).bit_count(), (beside & position.no).bit_count()
        by_tie.setdefault(_TIES[known], []).append(cell)
    if len(by_tie) > 2:
        return "the lit cells limit where the wall can turn"
    return " and ".join(
        several if like[1:] else one.format(place(like[0]))
        for (one, several), like in by_tie.items()
    )
