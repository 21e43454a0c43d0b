"""Solves from any position as a person would: always by the easiest step that there is."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from castlewall.coach.catalogue import rank
from castlewall.coach.finding import Finder, Finding
from castlewall.coach.techniques import DIRECT, PATTERNS, first_found
from castlewall.coach.techniques.plain import clue_sides
from castlewall.coach.what_if import (
    nested_what_if,
    play,
    what_if,
    what_if_with_patterns,
)
from castlewall.deadline import Deadline
from castlewall.logic import Position, first, settle

_GUESSES = 3000


def reason(
    position: Position,
    deadline: Deadline,
    shortcuts: Sequence[Finder] = (),
    enough: Callable[[], bool] = lambda: False,
) -> Iterator[Finding]:
    """Write down, and give, every finding up to the answer, a clash or a standstill.

    The `shortcuts` are tried before any what-if. Once there is `enough`, only direct steps are.
    """
    for finding in clue_sides(position):
        finding.write_on(position)
        yield finding
        if position.clash:
            return
    harder = beyond_direct(deadline, shortcuts)
    finders = (*DIRECT, lambda position: [] if enough() else first_found(position, harder))
    for finding in play(position, finders):
        yield finding
        deadline.check()


def beyond_direct(
    deadline: Deadline, shortcuts: Sequence[Finder] = (), up_to: str = "what-if-nested"
) -> list[Finder]:
    """The patterns, and as many of the last resorts as are wanted."""
    resorts = [
        partial(what_if, deadline=deadline),
        partial(_expert, up_to=up_to, deadline=deadline),
    ]
    return [*PATTERNS, *shortcuts, *resorts[: max(0, 1 + rank(up_to) - rank("what-if"))]]


def _expert(position: Position, up_to: str, deadline: Deadline) -> list[Finding]:
    if has_two_answers(position, deadline):
        return []
    found = what_if_with_patterns(position, deadline)
    return found or (nested_what_if(position, deadline) if up_to == "what-if-nested" else [])


def has_two_answers(position: Position, deadline: Deadline) -> bool:
    """Whether a short search by guessing meets two. No step comes of it: it says when to stop."""
    trials, answers = [position.copy()], 0
    for _ in range(_GUESSES + position.undecided.bit_count()):
        if not trials or answers == 2:
            break
        deadline.check()
        trial = settle(trials.pop())
        if trial.finished:
            answers += 1
        elif not trial.clash:
            corner = first(trial.undecided)
            trials += [trial.supposing(corner, 0), trial.supposing(0, corner)]
    return answers == 2
