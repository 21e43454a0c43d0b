"""The sentences for the ladder's own rules, for what-ifs and for contradictions."""

from collections.abc import Sequence

from castlewall.coach import names
from castlewall.coach.deduction import Deduction
from castlewall.coach.folding import BOOKKEEPING, GAPS, WALLS
from castlewall.logic import Position, first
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
        truth = "is wall" if deduction.yes else "stays empty"
    else:
        truth = f"is {names.side(bool(deduction.yes))}"
    return f"Suppose {supposed}: follow that through, and {trouble}. So it {truth}."


def trouble(position: Position, last: Deduction) -> str:
    """What is wrong, as a clause, when this deduction clashes with the position."""
    if last.text:
        return last.text
    clue = names.clue(position.puzzle, last.rays[0]) if last.rays else ""
    cell = place(last.cells[0]) if last.cells else ""
    spot = "" if clue or cell else names.spot(position.grid, first(last.places))
    return {
        "ray-full": f"{clue} gets too much wall",
        "ray-no-slack": f"{clue} has too little room left",
        "one-way-on": f"the wall comes to a dead end at {cell}",
        "dead-end": f"the wall comes to a dead end at {cell}",
        "no-branch": f"the wall branches at {cell}",
        "cut-off-from-inside": "the inside is split in two",
        "cut-off-from-outside": "part of the outside is sealed off from the edge",
        "no-wall": "there is no room for any wall",
        "sides-agree": f"{spot} is wall with the same side on both hands",
        "sides-differ": f"{spot} leaves a hole between inside and outside",
        "clue-side": f"the clue at {cell} shares a corner with the other side",
    }.get(last.kind, f"{spot} is both inside and outside")


def _full(position: Position, told: Sequence[Deduction]) -> str:
    clues = _unique([deduction.rays[0] for deduction in told])
    clue = names.capital(names.clue(position.puzzle, clues[0]))
    if not told[0].premises:
        if len(clues) > 1:
            return "A 0 allows no wall along its ray, so cross out the links along each lit one."
        return f"{clue} allows no wall along its ray, so cross out every link there."
    if len(clues) > 1:
        return (
            f"These {len(clues)} arrows already have all the wall that they count, so cross out "
            "the rest of their rays."
        )
    has = names.count(told[0].premises.bit_count())
    return f"{clue} already has its {has}, so cross out the rest of its ray."


def _no_slack(position: Position, told: Sequence[Deduction]) -> str:
    (ray,) = (ray for ray in position.rays if ray.cell == told[0].rays[0])
    needs = names.capital(names.needs(position, ray))
    if ray.number - (ray.links & position.yes).bit_count() == 1:
        return f"{needs}, and its ray has only one place left for it."
    return f"{needs}, and its ray has room for just that many. All of them are wall."


def _bottleneck(position: Position, told: Sequence[Deduction]) -> str:
    side = names.side(bool(told[0].yes))
    goal = "join the rest of the inside" if told[0].yes else "reach the edge of the board"
    if len(told) > 1:
        way = f"the {len(told)} marked corners, so they are"
    else:
        way = f"{names.spot(position.grid, told[0].places)}, so that is"
    return f"The shaded part of the {side} has to {goal}. Its only way is through {way} {side}."


def _cut_off(position: Position, deduction: Deduction) -> str:
    several = deduction.places.bit_count() > 1
    corners = "The marked corners" if several else names.spot(position.grid, deduction.places)
    goal = "the edge of the board" if deduction.yes else "the inside, which is all one piece"
    return (
        f"{names.capital(corners)} {'have' if several else 'has'} no way to reach {goal}. "
        f"So {'they are' if several else 'it is'} {names.side(bool(deduction.yes))}."
    )


def _bookkeeping(position: Position, told: Sequence[Deduction]) -> str:
    by_kind: dict[str, list[Deduction]] = {}
    for deduction in told:
        by_kind.setdefault(deduction.kind, []).append(deduction)
    walls = [_rule(position, found) for kind, found in by_kind.items() if kind in WALLS]
    gaps = [kind for kind in by_kind if kind in GAPS - {"clue-blocks"}]
    if len(walls) == 2:
        return " ".join(walls)
    if len(gaps) > 1 or (gaps and walls):
        *most, last = (_GAP_REASONS[kind] for kind in gaps)
        reasons = f"{', '.join(most)} or {last}" if most else last
        return " ".join([*walls, f"No link may {reasons}."])
    if walls or gaps:
        rule = walls[0] if walls else _rule(position, by_kind[gaps[0]])
        if "over-gap" in by_kind or "over-wall" in by_kind:
            return f"{_FOLLOW_SIDES} {rule}"
        return f"{_clue_sides(position, told)} {rule}" if "clue-side" in by_kind else rule
    if by_kind.keys() == {"clue-blocks"}:
        return "The wall never enters a clue."
    sentences = [_clue_sides(position, told)] if "clue-side" in by_kind else []
    if "over-gap" in by_kind or "over-wall" in by_kind:
        sentences.append(_FOLLOW_SIDES)
    return " ".join(sentences)


_FOLLOW_SIDES = "From corner to corner, the side changes over a wall and stays the same otherwise."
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


def _rule(position: Position, found: Sequence[Deduction]) -> str:
    """One sentence for the deductions of one kind."""
    kind, one = found[0].kind, len(found) == 1
    spot = names.capital(names.spot(position.grid, found[0].places))
    if kind == "sides-differ":
        if one:
            return f"{spot} has the inside on one hand and the outside on the other, so it is wall."
        return "Draw wall wherever an inside corner faces an outside one."
    if kind == "sides-agree":
        if one:
            return f"{spot} has the same side on both hands, so it stays empty."
        return "No wall runs between two corners on the same side."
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
