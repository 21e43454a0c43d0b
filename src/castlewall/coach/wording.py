"""The sentences for the ladder's own rules, and for what-ifs."""

from collections.abc import Sequence

from castlewall.coach import names
from castlewall.coach.deduction import Deduction
from castlewall.coach.folding import BOOKKEEPING, GAPS, WALLS
from castlewall.logic import Position
from castlewall.puzzle import Cell, Colour, place


def text(position: Position, told: Sequence[Deduction]) -> str:
    """One or two sentences, said in the position before the step."""
    last = told[-1]
    if last.text:
        return last.text
    if last.kind in BOOKKEEPING:
        return _bookkeeping(position, told)
    if last.kind == "ray-full":
        return _full(position, told)
    if last.kind == "ray-no-slack":
        return _no_slack(position, told)
    if last.kind.endswith("bottleneck"):
        return _bottleneck(position, told)
    return _cut_off(position, last)


def what_if(position: Position, deduction: Deduction, trouble: str) -> str:
    grid = position.grid
    supposed = names.outcome(grid, *deduction.supposed)
    if deduction.places & grid.links:
        truth = f"that link is {'wall' if deduction.yes else 'empty'}"
    else:
        truth = f"that corner is {names.side(bool(deduction.yes))}"
    return f"Suppose {supposed}: follow that through, and {trouble}. So {truth}."


def _full(position: Position, told: Sequence[Deduction]) -> str:
    clues = _unique([deduction.rays[0] for deduction in told])
    clue = names.capital(names.clue(position.puzzle, clues[0]))
    if not told[0].premises:
        if len(clues) > 1:
            return "A 0 allows no wall along its ray, so cross out the whole ray of each lit 0."
        return f"{clue} allows no wall along its ray, so cross out every link there."
    if len(clues) > 1:
        return (
            f"The {len(clues)} lit arrows already have all the wall that they count, so cross out "
            "the rest of their rays."
        )
    has = f"{links} links" if (links := told[0].premises.bit_count()) > 1 else "link"
    return f"{clue} already has its {has}, so cross out the rest of its ray."


def _no_slack(position: Position, told: Sequence[Deduction]) -> str:
    (ray,) = (ray for ray in position.rays if ray.cell == told[0].rays[0])
    needs = names.capital(names.needs(position, ray))
    if ray.number - (ray.links & position.yes).bit_count() == 1:
        return f"{needs}, and its ray has only one place left for it."
    return f"{needs}, and its ray has room for just that many. So draw them all."


def _bottleneck(position: Position, told: Sequence[Deduction]) -> str:
    inside = bool(told[0].yes)
    if len(told) > 1:
        way, them = f"the {len(told)} marked corners", "they are"
    else:
        way, them = names.spot(position.grid, told[0].places), "that corner is"
    can = "join the rest" if inside else "get there"
    return (
        f"{_WHOLE[inside]}, and the shaded part can {can} only through {way}. "
        f"So {them} {names.side(inside)}."
    )


def _cut_off(position: Position, deduction: Deduction) -> str:
    several, inside = deduction.places.bit_count() > 1, bool(deduction.yes)
    corners = "the marked corners" if several else names.spot(position.grid, deduction.places)
    return (
        f"{_WHOLE[not inside]}, and {corners} {'have' if several else 'has'} no way to "
        f"{'get there' if inside else 'join it'}. "
        f"So {'they are' if several else 'that corner is'} {names.side(inside)}."
    )


def _bookkeeping(position: Position, told: Sequence[Deduction]) -> str:
    by_kind: dict[str, list[Deduction]] = {}
    for deduction in told:
        by_kind.setdefault(deduction.kind, []).append(deduction)
    walls = [_rule(position, told, kind) for kind in by_kind if kind in WALLS]
    gaps = [kind for kind in by_kind if kind in GAPS - {"clue-blocks"}]
    followed = [one for one in told if one.kind in ("over-gap", "over-wall")]
    if len(walls) == 2:
        return " ".join(walls)
    if len(gaps) > 1 or (gaps and walls):
        *most, last = (_GAP_REASONS[kind] for kind in gaps)
        cross = f"each link that would {', '.join(most)}{' or ' if most else ''}{last}."
        if not walls:
            return f"Cross out {cross}"
        if next(kind for kind in by_kind if kind in gaps or kind in WALLS) in WALLS:
            return f"{walls[0]} As you go, cross out {cross}"
        return f"Cross out {cross} Then {walls[0][0].lower()}{walls[0][1:]}"
    if walls or gaps:
        rule = walls[0] if walls else _rule(position, told, gaps[0])
        if followed:
            return f"{_FOLLOW_SIDES}. {rule}"
        return f"{_clue_sides(position, told)} {rule}" if "clue-side" in by_kind else rule
    sentences = [_clue_sides(position, told)] if "clue-side" in by_kind else []
    if followed:
        sentences.append(f"{_FOLLOW_SIDES}, so {_sides(position, followed)}.")
    return " ".join(sentences) or "The wall never enters a clue."


def _sides(position: Position, followed: Sequence[Deduction]) -> str:
    inside, outside = sum(one.yes for one in followed), sum(one.no for one in followed)
    return names.outcome(position.grid, inside, outside)


_WHOLE = {
    True: "The inside is all one piece",
    False: "All of the outside reaches the edge of the board",
}
_FOLLOW_SIDES = "From one corner to the next, only a wall changes the side"
_GAP_REASONS = {
    "no-branch": "make the wall branch",
    "dead-end": "lead into a dead end",
    "sides-agree": "part two corners on the same side",
}


def _clue_sides(position: Position, told: Sequence[Deduction]) -> str:
    colours = {position.puzzle.clues[d.cells[0]].colour for d in told if d.kind == "clue-side"}
    if colours == {Colour.BLACK}:
        return "The corners of a black clue are outside the wall, like all those on the edge."
    others = "of a black clue or on the edge" if Colour.BLACK in colours else "on the edge"
    return f"The corners of a white clue are inside the wall, and those {others} are outside."


def _rule(position: Position, told: Sequence[Deduction], kind: str) -> str:
    """One sentence for the deductions of one kind."""
    found = [deduction for deduction in told if deduction.kind == kind]
    spot = names.capital(names.spot(position.grid, found[0].places))
    if kind == "sides-differ":
        if found[1:]:
            return "Draw wall wherever an inside corner is next to an outside one."
        return f"{spot} lies between an inside corner and an outside one, so it is wall."
    if kind == "sides-agree":
        if found[1:]:
            return "No wall runs between two corners on the same side, so cross out those links."
        inside = bool(found[0].premises & (position.yes | sum(one.yes for one in told)))
        return f"{spot} lies between two {names.side(inside)} corners, so it stays empty."
    if kind == "one-way-on":
        return _loose_ends(position, found)
    cells = _unique([deduction.cells[0] for deduction in found])
    where = f"The cell at {place(cells[0])}" if len(cells) == 1 else "Each lit cell"
    if kind == "no-branch":
        return f"{where} has its two links, so it takes no more."
    return f"{where} is a dead end, so the wall stays out of it."


def _loose_ends(position: Position, found: Sequence[Deduction]) -> str:
    """Name the end that the following starts from, if there is just one."""
    drawn = sum(deduction.yes for deduction in found)
    starts = [deduction for deduction in found if not deduction.premises & drawn]
    if len(starts) > 1:
        return "Carry on each loose end for as long as it has only one way to go."
    far = f" for the next {len(found)} links" if len(found) > 1 else ""
    return f"The loose end at {place(starts[0].cells[0])} has only one way to go{far}."


def _unique(cells: list[Cell]) -> list[Cell]:
    return list(dict.fromkeys(cells))
