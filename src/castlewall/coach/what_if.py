"""The last resorts: suppose something, and play it out until it breaks."""

from collections.abc import Iterator, Sequence
from functools import partial

from castlewall.coach.finding import Finder, Finding, facts, needed, premises_of
from castlewall.coach.techniques import DIRECT, first_found, patterns
from castlewall.coach.techniques.plain import bookkeeping, from_reason
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, each, first, settle
from castlewall.logic.harmless_cache import HarmlessCache
from castlewall.logic.position import Facts
from castlewall.logic.suppositions import Suppositions, worth_supposing
from castlewall.logic.what_if import SHORT, Refutation, refute, shortest_refutation

_MOST_WITHIN = 3  # what-ifs inside another, that a person can keep track of


def what_if(
    position: Position,
    deadline: Deadline,
    harmless: Facts = (0, 0),
    cache: HarmlessCache | None = None,
) -> list[Finding]:
    """The shortest refutation by direct steps, as the ladder finds it."""
    position = settle(position.copy())
    if not (found := shortest_refutation(position, harmless, deadline, cache)):
        return []
    return [from_refutation(position, min(_alike(position, found), key=lambda r: r.length))]


def short_what_if(position: Position, place: Places) -> list[Finding]:
    """One that settles this very place, if it can be followed unaided."""
    position = settle(position.copy())
    tried = (refute(position, place, value) for value in (True, False))
    return [from_refutation(position, found) for found in tried if found and found.links <= SHORT]


def _alike(position: Position, found: Refutation) -> Iterator[Refutation]:
    """A corner beside a known one is as good as the link between, which is easier to picture."""
    grid = position.grid
    for link in each(grid.links_of_corners(found.place & grid.corners) & position.undecided):
        beyond = grid.corners_of_links(link) & ~position.undecided
        if beyond and (same := refute(position, link, found.value != bool(beyond & position.yes))):
            yield same
    yield found


def from_refutation(position: Position, found: Refutation) -> Finding:
    chain = [from_reason(*inference) for inference in found.chain]
    return _opposite(position, "what-if", facts(found.place, found.value), chain, found.clash)


def what_if_with_patterns(position: Position, deadline: Deadline, harmless: Facts) -> list[Finding]:
    return _deep("what-if-deep", _patterns(deadline), position, deadline, harmless)


def nested_what_if(
    position: Position, deadline: Deadline, harmless: Facts, with_patterns: bool = True
) -> list[Finding]:
    inner = partial(what_if, deadline=deadline)
    finders: tuple[Finder, ...] = (*_patterns(deadline), inner) if with_patterns else (inner,)
    found = _deep("what-if-nested", finders, position, deadline, harmless)
    return [one for one in found if sum(bool(link.chain) for link in one.chain) <= _MOST_WITHIN]


def _patterns(deadline: Deadline) -> tuple[Finder, ...]:
    """With a clock of their own, as the given one may be counting suppositions."""
    return patterns(Deadline(deadline.remaining))


def play(position: Position, finders: Sequence[Finder]) -> Iterator[Finding]:
    """Write down, and give, one finding after another, always by the first finder that can."""
    while True:
        yield from bookkeeping(position)
        if position.clash or not (found := first_found(position, finders)):
            return
        for finding in found:
            finding.write_on(position)
            yield finding
            if position.clash:
                return


def _deep(
    kind: str, finders: Sequence[Finder], position: Position, deadline: Deadline, harmless: Facts
) -> list[Finding]:
    """Of the suppositions that break after the fewest of these steps, the shortest."""
    position = settle(position.copy())

    def follow(trial: Position) -> bool:
        for finding in (found := first_found(settle(trial), finders)):
            finding.write_on(trial)
        settle(trial)
        return bool(found)

    places = each(worth_supposing(position))
    supposed = (facts(place, value) for place in places for value in (True, False))
    trials = Suppositions(position, supposed, follow, harmless, deadline)
    while trials:
        told = [_told(kind, finders, position, start, deadline) for start in trials.next_round()]
        if proofs := [finding for finding in told if finding]:
            return [min(proofs, key=length)]
    return []


def _told(
    kind: str, finders: Sequence[Finder], position: Position, start: Facts, deadline: Deadline
) -> Finding | None:
    deadline.check()
    trial = position.supposing(*start)
    trail = list(play(trial, (*DIRECT, *finders)))
    clash = first(trial.clash)
    return _opposite(position, kind, start, needed(trail, clash), clash) if clash else None


def _opposite(
    position: Position, kind: str, supposed: Facts, chain: list[Finding], clash: Places
) -> Finding:
    yes, no = supposed
    premises = (clash | premises_of(chain)) & ~position.undecided
    return Finding(kind, no, yes, premises, supposed=supposed, chain=tuple(chain))


def length(finding: Finding) -> int:
    return 1 + sum(map(length, finding.chain))
