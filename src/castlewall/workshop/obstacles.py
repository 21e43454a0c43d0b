"""Why a draft cannot be finished, and the checks that can tell before any clue is placed."""

from collections.abc import Iterable, Sequence, Set
from enum import StrEnum

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import Result, Verdict
from castlewall.exact.search import Search
from castlewall.generator.draft import Draft
from castlewall.generator.kinds import TIER_NAMES, Theme
from castlewall.generator.loops import off_wall
from castlewall.generator.quick_solve import QuickSolve
from castlewall.logic import Places, Position, Tier, opening
from castlewall.logic.position import Ray
from castlewall.puzzle import Cell, Direction, Link, Puzzle, Solution, place
from castlewall.rules import Breach, breaches
from castlewall.words import Message, listed, message, plural
from castlewall.workshop.clash import find_clash


class Cause(StrEnum):
    BROKEN_LOOP = "broken-loop"
    CLASH = "clash"  # of locked clues, with the loop or with each other
    TWIN = "twin"  # another loop fits whatever clues this one gets
    TOO_HARD = "too-hard"  # the tier sticks whatever the clues
    # Those above are proved. With those below, another seed or more time may still succeed.
    STUCK = "stuck"
    TOO_EASY = "too-easy"
    OUT_OF_REACH = "out-of-reach"  # of the difficulty
    TIME = "time"


class FinishError(PuzzleError):
    """The message says why a draft was not finished, and `cells` and `links` show where.

    It can be finished at the other `tiers` or `difficulties`, and, if `unlock` is true, with no
    clue locked.
    """

    def __init__(
        self,
        text: Message | str,
        cause: Cause,
        cells: Iterable[Cell] = (),
        links: Iterable[Link] = (),
        tiers: Iterable[Tier] = (),
        unlock: bool = False,
        difficulties: Iterable[int] = (),
    ) -> None:
        super().__init__(text)
        self.cause, self.cells, self.links = cause, tuple(sorted(cells)), frozenset(links)
        self.tiers, self.unlock, self.difficulties = tuple(tiers), unlock, tuple(difficulties)

    def __reduce__(self) -> tuple[type["FinishError"], tuple[object, ...]]:
        details = self.cause, self.cells, self.links, self.tiers, self.unlock, self.difficulties
        return FinishError, (*self.args, *details)


def advised(
    error: FinishError,
    unlock: bool,
    *,
    tiers: Sequence[Tier] = (),
    difficulties: Sequence[int] = (),
) -> FinishError:
    text = error.args[0]
    if unlock:
        text = message(
            "{obstacle} The kept clues are the cause: it works with none kept.", obstacle=text
        )
    if tiers:
        text = plural(
            "{obstacle} It can be finished at the {tiers} tier.",
            "{obstacle} It can be finished at the {tiers} tiers.",
            len(tiers),
            obstacle=text,
            tiers=listed(TIER_NAMES[tier] for tier in tiers),
        )
    if difficulties:
        text = plural(
            "{obstacle} It can be finished at difficulty {others}.",
            "{obstacle} It can be finished at difficulties {others}.",
            len(difficulties),
            obstacle=text,
            others=listed(difficulties),
        )
    return FinishError(text, error.cause, error.cells, error.links, tiers, unlock, difficulties)


def check_loop(locked: Puzzle, loop: Set[Link]) -> None:
    """The loop must be an answer to the locked clues."""
    if mistakes := breaches(Puzzle(locked.width, locked.height, {}), loop):
        text = message("Draw one closed loop. {mistake}", mistake=mistakes[0].message)
        raise FinishError(text, Cause.BROKEN_LOOP, _cells(mistakes))
    if mistakes := breaches(locked, loop):
        text = message(
            "The loop does not fit the locked clues. {mistake}", mistake=mistakes[0].message
        )
        raise FinishError(text, Cause.CLASH, _cells(mistakes))


def _cells(mistakes: list[Breach]) -> set[Cell]:
    return {mistake.cell for mistake in mistakes if mistake.cell}


def check_theme(locked: Puzzle, theme: Theme | None) -> None:
    arrows = {cell: clue.arrow for cell, clue in locked.clues.items() if clue.arrow}
    numbers = {arrow.number for arrow in arrows.values()}
    axes = {bool(arrow.direction.step[0]) for arrow in arrows.values()}
    breaking: dict[Theme | None, Iterable[Cell]] = {
        Theme.NO_NUMBERS: arrows,
        Theme.ONE_NUMBER: arrows if len(numbers) > 1 else (),
        Theme.ALL_NUMBERED: locked.clues.keys() - arrows.keys(),
        Theme.ONE_AXIS: arrows if len(axes) > 1 else (),
    }
    if cells := breaking.get(theme):
        text = message("The locked clues do not keep the theme. Unlock or change them.")
        raise FinishError(text, Cause.CLASH, cells)


def check_mates(mates: Iterable[Cell], answer: Solution) -> None:
    if taken := sorted(set(mates) & set(answer.cells)):
        text = message(
            "The symmetry needs a clue at {place}, where the loop runs.", place=place(taken[0])
        )
        raise FinishError(text, Cause.CLASH, taken)


def check_locked(locked: Puzzle, deadline: Deadline) -> None:
    """The locked clues must have an answer."""
    if not Search(opening(locked), deadline).find():
        clash, _ = find_clash(locked, Result(Verdict.NONE), deadline)
        if clash:
            raise FinishError(message("No loop fits the locked clues."), Cause.CLASH, clash)
        raise FinishError(message("The board is too narrow for a loop."), Cause.CLASH)


def check_pinnable(draft: Draft, tier: Tier, deadline: Deadline) -> None:
    """What fails with a clue on every free cell, each counting all four ways, fails with any."""
    grid = draft.grid
    fullest = _Fullest(grid, draft.inside, draft.cells, draft.grey, draft.arrows)
    if twin := Search(fullest.opening(), deadline).other_than(draft.inside):
        links = grid.links_in(grid.wall_round(twin) ^ draft.walls)
        text = message(
            "No clues can tell this loop from another, which differs near {place}.",
            place=place(links[0][0]),
        )
        raise FinishError(text, Cause.TWIN, links=links)
    if tier in (Tier.DIRECT, Tier.BOTTLENECK) and (
        stuck := QuickSolve(tier, deadline=deadline).unsettled(fullest)
    ):
        links = grid.links_in(stuck)
        text = message(
            "With any clues, the {tier} tier gets stuck near {place}.",
            tier=TIER_NAMES[tier],
            place=place(links[0][0]),
        )
        raise FinishError(text, Cause.TOO_HARD, links=links)


def stuck_at(draft: Draft, places: Places, tier: Tier) -> FinishError:
    links = draft.grid.links_in(places)
    text = message(
        "No clues were found that settle the wall near {place} at the {tier} tier.",
        place=place(links[0][0]),
        tier=TIER_NAMES[tier],
    )
    return FinishError(text, Cause.STUCK, links=links)


def too_easy(tier: Tier) -> FinishError:
    text = message(
        "All the clues that were tried make it easier than the {tier} tier.", tier=TIER_NAMES[tier]
    )
    return FinishError(text, Cause.TOO_EASY)


def left_open(draft: Draft, places: Places) -> FinishError:
    links = draft.grid.links_in(places)
    text = message(
        "No clues were found that settle the wall near {place}.", place=place(links[0][0])
    )
    return FinishError(text, Cause.STUCK, links=links)


def out_of_reach(difficulty: int) -> FinishError:
    text = message("No clues were found that give it difficulty {wanted}.", wanted=difficulty)
    return FinishError(text, Cause.OUT_OF_REACH)


def too_late() -> FinishError:
    return FinishError(message("The time ran out before the clues were found."), Cause.TIME)


class _Fullest(Draft):
    """Its own clues are the locked ones. Every other cell off the wall tells all that it can."""

    def opening(self) -> Position:
        grid, cells = self.grid, off_wall(self.grid, self.inside)
        position = Draft(grid, self.inside, cells, self.grey, self.arrows).opening()
        position.rays += [
            Ray(grid.ray(cell, direction), self.number(cell, direction), cell)
            for cell in grid.corners_in(cells & ~self.cells)
            for direction in Direction
        ]
        return position
