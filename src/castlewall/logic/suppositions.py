"""The one loop of every what-if: suppose a fact, follow it through, and look for a clash."""

from collections.abc import Callable, Iterable, Iterator

from castlewall.deadline import NEVER, Deadline
from castlewall.logic.grid import Places, each
from castlewall.logic.position import Facts, Position

_KEPT_BITS = 100_000_000  # of the positions that wait for the next round; others are played again


def worth_supposing(position: Position) -> Places:
    """The undecided places, less each link beside a known corner: the other corner says as much."""
    grid = position.grid
    return position.undecided & ~grid.links_of_corners((position.yes | position.no) & grid.corners)


def both_ways(places: Places, but: Facts) -> Iterator[Facts]:
    """Each of these places as yes, and then each as no."""
    yield from ((place, 0) for place in each(places & ~but[0]))
    yield from ((0, place) for place in each(places & ~but[1]))


class Suppositions:
    """Plays out many side by side, a round at a time, so that the quickest to break comes first.

    `follow` writes one round's worth of steps on a position, and says whether there were any.
    Facts known to be `harmless`, such as those of an answer, are not tried. `at_rest` is shown
    each trial that stops without a clash.
    """

    def __init__(
        self,
        position: Position,
        supposed: Iterable[Facts],
        follow: Callable[[Position], bool],
        harmless: Facts = (0, 0),
        deadline: Deadline = NEVER,
        at_rest: Callable[[Position], None] | None = None,
    ) -> None:
        position.drop_finished_rays()
        self._position, self._follow, self._deadline = position, follow, deadline
        self._harmless, self._at_rest = harmless, at_rest
        self._going: Iterable[tuple[Facts, Position | None]] = ((one, None) for one in supposed)
        self._rounds = 0

    def __bool__(self) -> bool:
        """Whether any has neither broken nor come to rest."""
        return bool(self._going)

    def next_round(self) -> Iterator[Facts]:
        """Take each one round further, and give those that break."""
        harmless_yes, harmless_no = self._harmless
        follow, check = self._follow, self._deadline.check
        going: list[tuple[Facts, Position | None]] = []
        most_kept = _KEPT_BITS // (3 * self._position.grid.across)
        for supposed, trial in self._going:
            if supposed[0] & harmless_yes or supposed[1] & harmless_no:
                continue
            check()
            if trial is None:
                trial = self._position.supposing(*supposed)
                for _ in range(self._rounds):
                    follow(trial)
            if not follow(trial):
                # What follows from a supposition that came to rest cannot break either.
                harmless_yes |= trial.yes
                harmless_no |= trial.no
                if self._at_rest:
                    self._at_rest(trial)
            elif trial.yes & trial.no:
                yield supposed
            else:
                going.append((supposed, trial if len(going) < most_kept else None))
        self._going, self._harmless = going, (harmless_yes, harmless_no)
        self._rounds += 1
