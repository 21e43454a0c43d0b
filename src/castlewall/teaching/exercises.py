"""Finds the moments in a solve at which one technique is the way on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from castlewall.coach.catalogue import hardest, technique_of
from castlewall.coach.finding import Finder, Finding, needed
from castlewall.coach.folding import arguments
from castlewall.coach.help import Nudge, towards
from castlewall.coach.reasoning import beyond_direct, reason
from castlewall.coach.reasons import BOOKKEEPING
from castlewall.coach.sheet import Sheet
from castlewall.coach.techniques.plain import first_found
from castlewall.coach.techniques.what_if import nested_what_if, what_if
from castlewall.deadline import NEVER, Deadline
from castlewall.logic import Position, Tier, opening, settle
from castlewall.puzzle import Puzzle, Solution

_LONGEST_CHAIN = 20  # that a learner can be asked to find


@dataclass(frozen=True, slots=True)
class Exercise:
    """From `start` nothing easier than the technique draws any wall, and `proof` does."""

    start: Position
    proof: tuple[Finding, ...]

    @property
    def position(self) -> Sheet:
        return Sheet.of(self.start)

    @property
    def nudge(self) -> Nudge:
        """In the current language."""
        return towards(self.start, self.proof)


def exercises(
    puzzle: Puzzle, technique: str, deadline: Deadline = NEVER, shortcuts: Sequence[Finder] = ()
) -> Iterator[Exercise]:
    """Those in which the technique, used once, leads to wall by at most one more direct step."""
    written = Position.blank(puzzle)
    links, tried = written.grid.links, None
    position = written.copy()
    for finding in reason(position, deadline, shortcuts):
        if technique_of(finding.kind).id == technique and written != tried:
            tried = written.copy()
            proof = _first_wall(tried, _recalled(finding, position), deadline)
            if exercise := _exercise(tried, technique, proof):
                yield exercise
        if finding.kind in BOOKKEEPING:
            written.yes |= finding.yes & links
        else:
            finding.write_on(written)


def twice_for_patterns(answer: Solution, deadline: Deadline) -> Finder:
    """A pattern saves a what-if. So where a what-if needs patterns, a second one can serve."""

    def find(position: Position) -> list[Finding]:
        grid = position.grid
        walls = grid.of_links(answer.links)
        true = walls | grid.inside_of(walls)
        harmless = true, grid.everything ^ true
        plain = what_if(position, deadline, harmless)
        return plain or nested_what_if(position, deadline, harmless, patterns=())

    return find


def _recalled(finding: Finding, after: Position) -> Finder:
    """Gives a what-if again in the position where it was found, which spares a long search."""
    before = after.undecided | finding.places
    return lambda position: [finding] if finding.chain and position.undecided == before else []


def _exercise(start: Position, technique: str, proof: list[Finding]) -> Exercise | None:
    if not proof or technique_of((key := hardest(proof)).kind).id != technique:
        return None
    others = [one for one in arguments(proof) if one is not key]
    if others[1:] or any(technique_of(other.kind).tier != Tier.DIRECT for other in others):
        return None
    start = start.copy()
    # What leads up to an argument is written in, so that it can be seen at once.
    seen_at_once = ("clue-blocks", "clue-side") if key.kind == "sides-differ" else ("clue-blocks",)
    lead_up = proof[: proof.index(key)]
    for finding in lead_up:
        if finding.kind not in seen_at_once:
            finding.write_on(start)
            proof.remove(finding)
    exercise = Exercise(start, tuple(proof))
    too_long = key.chain and any(s.chain_length > _LONGEST_CHAIN for s in exercise.nudge.steps)
    return None if too_long else exercise


def _first_wall(start: Position, shortcut: Finder, deadline: Deadline) -> list[Finding]:
    trail: list[Finding] = []
    walls = 0
    position = start.copy()
    for finding in reason(position, deadline, [shortcut], lambda: position.walls != start.walls):
        if walls and not (finding.kind == "ray-no-slack" and finding.rays == trail[-1].rays):
            break
        trail.append(finding)
        walls |= finding.yes & start.grid.links
    return needed(trail, walls)


def hard_steps(puzzle: Puzzle, up_to: str, deadline: Deadline = NEVER) -> list[Finding] | None:
    """Each step beyond the direct ones that finishes a board, or None if they do not.

    No what-if is tried that comes later in the catalogue than `up_to`.
    """
    position, finders = opening(puzzle), beyond_direct(deadline, up_to=up_to)
    steps = []
    while not settle(position).finished:
        if position.clash or not (found := first_found(position, finders)):
            return None
        steps.append(found[0])
        for finding in found:
            finding.write_on(position)
    return steps


def uses(steps: Sequence[Finding], technique: str) -> bool:
    return any(technique_of(step.kind).id == technique for step in steps)
