"""Finds the moments in a solve at which one technique is the way on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from castlewall.coach.catalogue import technique_of
from castlewall.coach.deduction import Deduction, Finder, hardest, needed
from castlewall.coach.folding import BOOKKEEPING, arguments
from castlewall.coach.help import Nudge, towards
from castlewall.coach.reasoning import beyond_direct, reason
from castlewall.coach.sheet import Sheet
from castlewall.coach.techniques import first_found
from castlewall.deadline import NEVER, Deadline
from castlewall.logic import Position, Tier, opening, settle
from castlewall.puzzle import Puzzle

_LONGEST_CHAIN = 20  # that a learner can be asked to find


class Exercise(NamedTuple):
    """From this position nothing easier than the nudge's technique draws any wall."""

    position: Sheet
    nudge: Nudge


def exercises(puzzle: Puzzle, technique: str, deadline: Deadline = NEVER) -> Iterator[Exercise]:
    """Those in which the technique, used once, leads to wall by at most one more direct step."""
    written = Position.blank(puzzle)
    links, tried = written.grid.links, None
    position = written.copy()
    for deduction in reason(position, deadline):
        if technique_of(deduction.kind).id == technique and written != tried:
            tried = written.copy()
            proof = _first_wall(tried, _recalled(deduction, position), deadline)
            if exercise := _exercise(tried, technique, proof):
                yield exercise
        if deduction.kind in BOOKKEEPING:
            written.yes |= deduction.yes & links
        else:
            deduction.write_on(written)


def _recalled(deduction: Deduction, after: Position) -> Finder:
    """Gives a what-if again in the position where it was found, which spares a long search."""
    before = after.undecided | deduction.places
    return lambda position: [deduction] if deduction.chain and position.undecided == before else []


def _exercise(start: Position, technique: str, proof: list[Deduction]) -> Exercise | None:
    if not proof or technique_of((key := hardest(proof)).kind).id != technique:
        return None
    others = [one for one in arguments(proof) if one is not key]
    if others[1:] or any(technique_of(other.kind).tier != Tier.DIRECT for other in others):
        return None
    start = start.copy()
    # What leads up to an argument is written in, so that it can be seen at once.
    seen_at_once = ("clue-blocks", "clue-side") if key.kind == "sides-differ" else ("clue-blocks",)
    lead_up = proof[: proof.index(key)]
    for deduction in lead_up:
        if deduction.kind not in seen_at_once:
            deduction.write_on(start)
            proof.remove(deduction)
    told = towards(start, proof)
    too_long = any(step.chain_length > _LONGEST_CHAIN for step in told.steps)
    return None if too_long else Exercise(Sheet.of(start), told)


def _first_wall(start: Position, shortcut: Finder, deadline: Deadline) -> list[Deduction]:
    trail: list[Deduction] = []
    walls = 0
    position = start.copy()
    for deduction in reason(position, deadline, [shortcut], lambda: position.walls != start.walls):
        if walls and not (deduction.kind == "ray-no-slack" and deduction.rays == trail[-1].rays):
            break
        trail.append(deduction)
        walls |= deduction.yes & start.grid.links
    return needed(trail, walls)


def hard_steps(puzzle: Puzzle, up_to: str, deadline: Deadline = NEVER) -> list[Deduction] | None:
    """Each step beyond the direct ones that finishes a board, or None if they do not.

    No what-if is tried that comes later in the catalogue than `up_to`.
    """
    position, finders = opening(puzzle), beyond_direct(deadline, up_to=up_to)
    steps = []
    while not settle(position).finished:
        if position.clash or not (found := first_found(position, finders)):
            return None
        steps.append(found[0])
        for deduction in found:
            deduction.write_on(position)
    return steps


def uses(steps: Sequence[Deduction], technique: str) -> bool:
    return any(technique_of(step.kind).id == technique for step in steps)
