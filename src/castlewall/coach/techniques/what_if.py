"""The last resorts: suppose something, and play it out until it breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from castlewall.coach.chains import Lemma, cheapest, in_order, steps_of
from castlewall.coach.finding import MOST_WALLS, Finder, Finding, facts, needed, premises_of
from castlewall.coach.reasons import NARROWS, OF_RAYS
from castlewall.coach.technique import Drills, Technique
from castlewall.coach.techniques.plain import DIRECT, first_found, play
from castlewall.deadline import Deadline
from castlewall.logic import Places, Position, Tier, each, first, settle
from castlewall.logic.direct import sweep
from castlewall.logic.harmless_cache import HarmlessCache
from castlewall.logic.position import Facts
from castlewall.logic.suppositions import Suppositions, both_ways, worth_supposing
from castlewall.words import message

SHORT = 8  # steps, that a person can follow in their head
_COMPARED = 12  # suppositions that break, the quickest first
_LOOK_AHEAD = 12  # patterns, to see how much a conclusion unlocks
_MOST_WITHIN = 3  # what-ifs inside another, that a person can keep track of


def what_if(
    position: Position,
    deadline: Deadline,
    harmless: Facts = (0, 0),
    patterns: Sequence[Finder] = (),
    cache: HarmlessCache | None = None,
    compared: int = _COMPARED,
) -> list[Finding]:
    """A refutation by direct steps. The `patterns` only serve to see what each would unlock."""
    position = settle(position.copy())
    if cache:
        yes, no = cache.harmless(position)
        harmless = harmless[0] | yes, harmless[1] | no
    supposed = both_ways(worth_supposing(position), harmless)
    at_rest = cache.note if cache else None
    trials = Suppositions(position, supposed, sweep, harmless, deadline, at_rest)
    broken: list[Facts] = []
    while trials and len(broken) < compared:
        broken += islice(trials.next_round(), compared - len(broken))
    found = [_shortest(_proofs(position, WHAT_IF.id, start)) for start in deadline.over(broken)]
    return _most_worth(position, found, patterns)


def short_what_if(position: Position, place: Places) -> list[Finding]:
    """One that settles this very place, if it can be followed unaided."""
    position = settle(position.copy())
    return [
        _opposite(position, WHAT_IF.id, start, chain)
        for start in both_ways(place, (0, 0))
        if settle(position.supposing(*start)).clash
        and steps_of(chain := in_order(cheapest(position, start))) <= SHORT
    ]


def what_if_with_patterns(
    position: Position, deadline: Deadline, harmless: Facts, patterns: Sequence[Finder]
) -> list[Finding]:
    position, found = settle(position.copy()), []
    for start, chain in _deep(position, deadline, harmless, patterns):
        played = _opposite(position, WHAT_IF_DEEP.id, start, in_order(chain))
        lemmas = list(_lemmas(position.supposing(*start), chain))
        found.append(_shortest([*_proofs(position, WHAT_IF_DEEP.id, start, lemmas), played]))
    return _most_worth(position, found, patterns)


def nested_what_if(
    position: Position, deadline: Deadline, harmless: Facts, patterns: Sequence[Finder]
) -> list[Finding]:
    position, inner = settle(position.copy()), partial(what_if, deadline=deadline, compared=1)
    found = [
        _opposite(position, WHAT_IF_NESTED.id, start, in_order(chain))
        for start, chain in _deep(position, deadline, harmless, (*patterns, inner))
        if sum(bool(one.chain) for one in chain) <= _MOST_WITHIN
    ]
    return _most_worth(position, found, patterns)


def _deep(
    position: Position, deadline: Deadline, harmless: Facts, finders: Sequence[Finder]
) -> list[tuple[Facts, list[Finding]]]:
    """The suppositions that break after the fewest of these steps, each with its chain."""

    def follow(trial: Position) -> bool:
        for finding in (found := first_found(settle(trial), finders)):
            finding.write_on(trial)
        settle(trial)
        return bool(found)

    places = each(worth_supposing(position))
    supposed = (facts(place, value) for place in places for value in (True, False))
    trials = Suppositions(position, supposed, follow, harmless, deadline)
    broken: list[tuple[Facts, list[Finding]]] = []
    while trials and not broken:
        for start in trials.next_round():
            trial = position.supposing(*start)
            trail = list(play(trial, (*DIRECT, *finders)))
            if trial.clash:
                broken.append((start, needed(trail, first(trial.clash))))
            if len(broken) == _COMPARED:
                break
    return broken


def _lemmas(trial: Position, chain: Sequence[Finding]) -> Iterator[Lemma]:
    for finding in chain:
        if finding.evidence or finding.kind in NARROWS:
            yield finding, (finding.premises & trial.yes, finding.premises & trial.no)
        finding.write_on(trial)


def _proofs(
    position: Position, kind: str, start: Facts, lemmas: Sequence[Lemma] = ()
) -> Iterator[Finding]:
    """A corner beside a known one is as good as the link between, which is easier to picture."""
    grid, (yes, no) = position.grid, start
    alike = [
        facts(link, bool(yes) != bool(beyond & position.yes))
        for link in each(grid.links_of_corners((yes | no) & grid.corners) & position.undecided)
        if (beyond := grid.corners_of_links(link) & ~position.undecided)
    ]
    for supposed in (*alike, start):
        if chain := cheapest(position, supposed, lemmas):
            yield _along_its_ray(position, _opposite(position, kind, supposed, in_order(chain)))


def _opposite(position: Position, kind: str, supposed: Facts, chain: list[Finding]) -> Finding:
    trial, (yes, no) = position.supposing(*supposed), supposed
    for finding in chain:
        finding.write_on(trial)
    premises = (first(trial.clash) | premises_of(chain)) & ~position.undecided
    return Finding(kind, no, yes, premises, supposed=supposed, chain=tuple(chain))


def _along_its_ray(position: Position, found: Finding) -> Finding:
    """If all that the supposed link does is to finish a ray, others on that ray would do alike."""
    link, free = found.places, position.undecided
    uses = [one for one in found.chain if (one.premises | one.places) & link]
    clues = {one.rays for one in uses}
    if len(clues) != 1 or any(u.kind not in OF_RAYS or u.premises & free != link for u in uses):
        return found
    rest = position.ray_of(uses[0].rays[0]).links & free & ~sum(one.places for one in uses)
    if rest == link or rest.bit_count() > MOST_WALLS:
        return found
    yes, no = facts(rest, bool(found.yes))
    return replace(found, yes=yes, no=no, rays=uses[0].rays)


def _shortest(found: Iterator[Finding] | Sequence[Finding]) -> Finding:
    """One that settles several links is worth a step more."""
    return min(found, key=lambda one: (steps_of(one.chain) - bool(one.rays), len(one.chain)))


def _most_worth(
    position: Position, found: list[Finding], patterns: Sequence[Finder]
) -> list[Finding]:
    """The one that unlocks the most for each step that it costs, and a short one if there is."""
    left_by: dict[Places, int] = {}

    def left(trial: Position, ahead: int) -> int:
        """Conclusions soon lead to the same positions, so each is looked at once."""
        if (free := settle(trial).undecided) not in left_by:
            more = first_found(trial, patterns) if free and ahead and not trial.clash else []
            for finding in more:
                finding.write_on(trial)
            left_by[free] = left(trial, ahead - 1) if more else free.bit_count()
        return left_by[free]

    def price(one: Finding) -> float:
        after = left(position.supposing(one.yes, one.no), _LOOK_AHEAD)
        return steps_of(one.chain) / (position.undecided.bit_count() - after)

    found = [one for one in found if steps_of(one.chain) <= SHORT] or found
    return [min(found, key=price)] if found[1:] else found


def length(finding: Finding) -> int:
    return 1 + sum(map(length, finding.chain))


WHAT_IF = Technique(
    id="what-if",
    tier=Tier.WHAT_IF,
    effort=4.6,
    reads_numbers=False,
    supposes=True,
    name=message("What if"),
    idea=message("Suppose one thing: if it breaks a rule, the opposite holds."),
    lesson=message(
        "When nothing else works, suppose that a link is wall, or is empty, and follow the plain "
        "steps in your head. If a rule breaks, the opposite is true. Try it where clues are tight."
    ),
    drills=Drills(side=7, changes=100),
)
WHAT_IF_DEEP = Technique(
    id="what-if-deep",
    tier=Tier.EXPERT,
    effort=6.3,
    reads_numbers=False,
    supposes=True,
    name=message("What if, with patterns"),
    idea=message("Play a supposition out with every technique that you know."),
    lesson=message(
        "In hard puzzles a supposition may not break by plain steps alone. Go on inside it with "
        "the patterns and bottlenecks that you know, until it does."
    ),
    drills=Drills(side=7, changes=50),
)
WHAT_IF_NESTED = Technique(
    id="what-if-nested",
    tier=Tier.EXPERT,
    effort=10,
    reads_numbers=False,
    supposes=True,
    name=message("What if, twice"),
    idea=message("When a supposition stalls, try a second one inside it."),
    lesson=message(
        "Very rarely, a supposition stalls. Stay inside it and suppose a second thing. If that "
        "breaks, its opposite holds for now, and may break the first. Trial, in the solver’s "
        "tools, keeps track."
    ),
    drills=Drills(side=7, changes=12),
)
