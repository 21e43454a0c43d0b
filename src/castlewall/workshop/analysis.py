"""All that a setter wants to know of a draft, in parts that can be asked for separately."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import Result, Verdict, solve
from castlewall.puzzle import Cell, Puzzle
from castlewall.words import message
from castlewall.workshop.clash import find_clash
from castlewall.workshop.deduction import Deduction, deduce
from castlewall.workshop.shared import Shared, find_shared
from castlewall.workshop.spare import Spare, find_spare

_VERDICT_SHARE = 0.75  # of the time, when deduction is to follow whatever the verdict


class Part(StrEnum):
    VERDICT = "verdict"
    DEDUCTION = "deduction"
    SHARED = "shared"
    CLASH = "clash"
    SPARE = "spare"


USUAL = (Part.DEDUCTION, Part.SHARED, Part.CLASH)

# The verdicts that each part follows, and what works it out. Each of these functions keeps to its
# deadline, and gives what it has by then and whether that is all.
_WORK = {
    Part.DEDUCTION: ({Verdict.UNIQUE, Verdict.MULTIPLE, Verdict.UNKNOWN}, deduce),
    Part.SHARED: ({Verdict.MULTIPLE}, find_shared),
    Part.CLASH: ({Verdict.NONE}, find_clash),
    Part.SPARE: ({Verdict.UNIQUE}, find_spare),
}


@dataclass(frozen=True, slots=True)
class Analysis(Result):
    """A part is None when it was not asked for, or has no meaning under this verdict.

    `unknown` names the parts that the time limit cut short. What they do hold is true: `clash`
    clashes but may not be the smallest, and the others may lack links or cells.
    """

    unknown: tuple[Part, ...] = ()
    deduction: Deduction | None = None
    shared: Shared | None = None
    clash: tuple[Cell, ...] | None = None
    spare: Spare | None = None


def analyse(
    puzzle: Puzzle, timeout: float | None = None, *, parts: Iterable[Part | str] = USUAL
) -> Analysis:
    """The verdict, and those of `parts` that follow from it, all within `timeout` seconds.

    The parts are "deduction", "shared", "clash" and, only on request, "spare".
    """
    asked, deadline = {parts} if isinstance(parts, str) else set(parts), Deadline(timeout)
    if strange := asked - set(Part):
        raise PuzzleError(
            message(
                "the parts of an analysis are {parts}, not {given}",
                parts=", ".join(Part),
                given=repr(min(strange)),
            )
        )
    result = solve(puzzle, deadline.remaining * (_VERDICT_SHARE if Part.DEDUCTION in asked else 1))
    due = [part for part in _WORK if part in asked and result.verdict in _WORK[part][0]]
    found: dict[str, Any] = {}
    unknown = _unsettled(result, asked)
    for done, part in enumerate(due):
        share = Deadline(deadline.remaining / (len(due) - done))
        found[part], complete = _WORK[part][1](puzzle, result, share)
        if not complete:
            unknown.append(part)
    return Analysis(result.verdict, result.solution, result.other, tuple(unknown), **found)


def _unsettled(result: Result, asked: set[Part | str]) -> list[Part]:
    """With no verdict, the parts that wait for one are not known either."""
    if result.verdict != Verdict.UNKNOWN:
        return []
    return [Part.VERDICT, *(part for part in _WORK if part in asked - {Part.DEDUCTION})]
