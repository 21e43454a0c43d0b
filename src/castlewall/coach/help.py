"""Help from a player's own position. The answer only ever serves to tell right marks from wrong."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from castlewall.coach.catalogue import hardest, technique_of
from castlewall.coach.finding import Finding, needed
from castlewall.coach.folding import Fold, in_runs
from castlewall.coach.narration import narrate
from castlewall.coach.reasoning import reason
from castlewall.coach.reasons import BOOKKEEPING, GIVEN
from castlewall.coach.sheet import Sheet
from castlewall.coach.steps import Step
from castlewall.coach.techniques.what_if import short_what_if
from castlewall.coach.wording import colours, names
from castlewall.coach.wording import help as say
from castlewall.deadline import Deadline
from castlewall.logic import Grid, Places, Position
from castlewall.puzzle import Cell, Link, Solution
from castlewall.rules import link_on
from castlewall.words import Message

_WALLS_COMPARED = 40
_BLANK = Sheet()


class Advice(StrEnum):
    STEP = "step"
    MISTAKE = "mistake"
    FINISHED = "finished"
    STUCK = "stuck"


@dataclass(frozen=True, slots=True)
class Nudge:
    """Three stages: `where` with its `area`, then `what` with its `rule`, then the `steps`."""

    kind: Advice
    where: str
    area: tuple[Cell, ...] = ()
    what: str = ""
    rule: str | None = None  # of a mistake too: the hardest technique that shows it
    steps: tuple[Step, ...] = ()
    target: Sheet = _BLANK  # the wall to draw, or the one mark to take back
    wrong: Sheet = _BLANK  # every wrong mark


@dataclass(frozen=True, slots=True)
class Why:
    """Why one link is wall, or is not."""

    wall: bool
    text: str
    steps: tuple[Step, ...]
    rule: str | None = None  # the hardest technique among them


def nudge(answer: Solution, sheet: Sheet, timeout: float | None = None) -> Nudge:
    """A mistake if there is one, or else the easiest way to some wall that is not yet drawn."""
    right, wrong = sheet.judged(answer)
    if len(right.walls) == len(answer.cells) and not wrong.walls:
        return Nudge(Advice.FINISHED, str(say.FINISHED))
    start = right.position(answer.puzzle)
    if wrong != _BLANK:
        return _mistake(answer, start, wrong, Deadline(timeout))
    try:
        proof = easiest_wall(start, Deadline(timeout))
    except TimeoutError:
        proof = []
    if not proof:
        return Nudge(Advice.STUCK, str(say.STUCK))
    return towards(start, proof)


def towards(start: Position, proof: Sequence[Finding]) -> Nudge:
    """The nudge that gives away this proof of new wall."""
    steps = narrate(start, proof, in_runs)
    technique = technique_of(hardest(proof).kind)
    where, area = _where(start, hardest(proof), proof[-1])
    walls = tuple(wall for step in steps for wall in step.walls)
    plainly = all(one.kind in GIVEN or colours.facing(start, one) for one in proof)
    pair = colours.facing(start, proof[-1]) if plainly else []
    what = str(say.which_technique(technique, colours.idea(pair[0]) if pair else technique.idea))
    return Nudge(Advice.STEP, str(where), area, what, technique.id, steps, Sheet(walls))


def why(answer: Solution, sheet: Sheet, link: Link, timeout: float | None = None) -> Why:
    """Reason up to one link from the right marks of a sheet, whatever it has on that link."""
    link = link_on(answer.puzzle, link)
    start = sheet.judged(answer)[0].without(link).position(answer.puzzle)
    goal, wall = start.grid.link(link), link in answer.links
    if any(cell in answer.puzzle.clues for cell in link):
        return Why(wall, str(say.into_clue(start.grid, goal)), ())
    if not (proof := _proof_of(start, goal, Deadline(timeout))):
        return Why(wall, str(say.no_reason(start.grid, goal, wall)), ())
    steps, key = _up_to(start, proof, goal), technique_of(hardest(proof).kind)
    if len(steps) == 1:
        return Why(wall, steps[0].text, steps, key.id)
    return Why(wall, str(say.long_reason(start.grid, goal, wall, len(steps), key)), steps, key.id)


def _up_to(
    start: Position, proof: Sequence[Finding], goal: Places, verdict: Message | None = None
) -> tuple[Step, ...]:
    """The last step is about the goal alone, and ends by naming it."""
    if not (steps := narrate(start, proof, _ending_alone)):
        return ()
    last = steps[-1]
    grid = start.grid
    so = names.so(grid, goal & proof[-1].yes, goal & proof[-1].no)

    def ended(text: str) -> str:
        named = str(names.spot(grid, goal)).casefold() in text.casefold()
        return str(names.sentences(names.said(text), verdict or (None if named else so)))

    figure = replace(last.figure, ending=last.figure.ending and ended(last.figure.ending))
    return *steps[:-1], replace(last, text=ended(last.text), figure=figure)


def _ending_alone(findings: Sequence[Finding]) -> list[Fold]:
    """Colours that give the last link at once are told with it."""
    if all(one.kind in GIVEN for one in findings[:-1]):
        return in_runs(findings)
    return [*in_runs(findings[:-1]), Fold([findings[-1]])]


def easiest_wall(start: Position, deadline: Deadline) -> list[Finding]:
    """The shortest proof among the first new walls. Nothing harder is tried once there is one."""
    trail: list[Finding] = []
    proofs: list[list[Finding]] = []
    for finding in reason(start.copy(), deadline, enough=lambda: bool(proofs), up_to="search"):
        trail.append(finding)
        if walls := finding.yes & start.grid.links:
            proofs.append(needed(trail, walls))
            if len(proofs) == _WALLS_COMPARED:
                break
    if not proofs:
        return []
    best = min(proofs, key=_effort)
    if pair := colours.facing(start, best[-1])[:1]:
        alike = [one for one in trail if pair[0] in colours.facing(start, one)]
    elif best[-1].kind == "ray-no-slack":
        alike = [one for one in trail if (one.kind, one.rays) == (best[-1].kind, best[-1].rays)]
    else:
        return best
    return needed(trail, sum(finding.yes for finding in alike))


def _effort(proof: Sequence[Finding]) -> float:
    """Roughly how much a player has to notice."""
    costs = {"clue-blocks": 0, "clue-side": 0.5, "no-branch": 0.5, "one-way-on": 0.5}
    return sum(costs.get(d.kind, 1 if d.kind in BOOKKEEPING else 1.5) for d in proof)


def _proof_of(start: Position, goal: Places, deadline: Deadline) -> list[Finding]:
    trail = []
    with suppress(TimeoutError):
        shortcut = partial(short_what_if, place=goal)
        for finding in reason(start.copy(), deadline, [shortcut], up_to="search"):
            trail.append(finding)
            if finding.places & goal:
                return needed(trail, goal)
    return []


def _mistake(answer: Solution, start: Position, wrong: Sheet, deadline: Deadline) -> Nudge:
    grid = start.grid
    target, goal, what = next(_wrong_marks(grid, answer, wrong))
    area = _around(grid, goal)
    where = str(say.look_again(area))
    if not goal & grid.off_board:  # a right mark may settle it already, but that is no reason
        start = Position.blank(start.puzzle).supposing(start.yes & ~goal, start.no & ~goal)
    proof = _proof_of(start, goal, deadline) if goal & start.undecided else []
    steps = _up_to(start, proof, goal, what) if proof else ()
    rule = technique_of(hardest(proof).kind).id if steps else None
    return Nudge(Advice.MISTAKE, where, area, str(what), rule, steps, target, wrong)


def _wrong_marks(
    grid: Grid, answer: Solution, wrong: Sheet
) -> Iterator[tuple[Sheet, Places, Message]]:
    """Each with the place that proves it wrong, and what to say of it."""
    for link in wrong.walls:
        goal = grid.link(link)
        yield Sheet(walls=(link,)), goal, say.wrong_wall(grid, goal)
    for cell in wrong.crosses:
        goal = grid.link(min(link for link in answer.links if cell in link))
        yield Sheet(crosses=(cell,)), goal, say.wrong_cross(cell)
    for link in wrong.gaps:
        goal = grid.link(link)
        yield Sheet(gaps=(link,)), goal, say.wrong_gap(grid, goal)
    for inside, corners in ((True, wrong.inside), (False, wrong.outside)):
        for corner in corners:
            goal = grid.corner(corner)
            mark = Sheet(inside=(corner,)) if inside else Sheet(outside=(corner,))
            yield mark, goal, say.wrong_side(grid, goal, inside)


def _where(start: Position, key: Finding, last: Finding) -> tuple[Message, tuple[Cell, ...]]:
    if key.rays:
        return say.look_at(start.puzzle, key.rays), key.rays
    area = _around(start.grid, (last if key.kind in BOOKKEEPING else key).places)
    return say.look_among(area), area


def _around(grid: Grid, places: Places) -> tuple[Cell, ...]:
    """Three cells by three, kept on the board, that hold the first of these links or corners."""
    cell = grid.corners_in(grid.cells_of_links(places & grid.links) or places)[0]
    top, left = (
        max(0, min(at - 1, size - 3))
        for at, size in zip(cell, (grid.height, grid.width), strict=True)
    )
    rows, columns = range(top, min(top + 3, grid.height)), range(left, min(left + 3, grid.width))
    return tuple((row, column) for row in rows for column in columns)
