"""Why a draft cannot be finished, and the checks that can tell before any clue is placed."""

from collections.abc import Iterable, Set
from enum import StrEnum

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import Result, Verdict
from castlewall.exact.search import Search
from castlewall.generator.draft import Draft
from castlewall.generator.loops import off_wall
from castlewall.generator.trial import Trial
from castlewall.logic import Places, Position, Tier, opening
from castlewall.logic.position import Ray
from castlewall.puzzle import Cell, Direction, Link, Puzzle, place
from castlewall.rules import Mistake, check
from castlewall.workshop.clash import find_clash


class Cause(StrEnum):
    BROKEN_LOOP = "broken-loop"
    CLASH = "clash"  # of locked clues, with the loop or with each other
    TWIN = "twin"  # another loop fits whatever clues this one gets
    TOO_HARD = "too-hard"  # the tier sticks whatever the clues
    # Those above are proved. With those below, another seed or more time may still succeed.
    STUCK = "stuck"
    TOO_EASY = "too-easy"
    TIME = "time"


class FinishError(PuzzleError):
    """The message says why a draft was not finished, and `cells` and `links` show where."""

    def __init__(
        self, text: str, cause: Cause, cells: Iterable[Cell] = (), links: Iterable[Link] = ()
    ) -> None:
        super().__init__(text)
        self.cause, self.cells, self.links = cause, tuple(sorted(cells)), frozenset(links)

    def __reduce__(self) -> tuple[type["FinishError"], tuple[object, ...]]:
        return FinishError, (str(self), self.cause, self.cells, self.links)


def check_loop(theme: Puzzle, loop: Set[Link]) -> None:
    """The loop must be an answer to the locked clues."""
    if mistakes := check(Puzzle(theme.width, theme.height, {}), loop):
        text = f"Draw one closed loop. {mistakes[0].text}"
        raise FinishError(text, Cause.BROKEN_LOOP, _cells(mistakes))
    if mistakes := check(theme, loop):
        text = f"The loop does not fit the locked clues. {mistakes[0].text}"
        raise FinishError(text, Cause.CLASH, _cells(mistakes))


def _cells(mistakes: list[Mistake]) -> set[Cell]:
    return {mistake.cell for mistake in mistakes if mistake.cell}


def check_theme(theme: Puzzle, deadline: Deadline) -> None:
    """The locked clues must have an answer."""
    if not Search(opening(theme), deadline).find():
        clash, _ = find_clash(theme, Result(Verdict.NONE), deadline)
        text = "No loop fits the locked clues." if clash else "The board is too narrow for a loop."
        raise FinishError(text, Cause.CLASH, clash)


def check_pinnable(draft: Draft, tier: Tier, deadline: Deadline) -> None:
    """What fails with a clue on every free cell, each counting all four ways, fails with any."""
    grid = draft.grid
    fullest = _Fullest(grid, draft.inside, draft.cells, draft.grey, draft.arrows)
    if twin := Search(fullest.opening(), deadline).other_than(draft.inside):
        text = "No clues can tell this loop from another, which differs near {}."
        raise obstacle_at(draft, grid.wall_round(twin) ^ draft.walls, Cause.TWIN, text)
    if tier in (Tier.DIRECT, Tier.BOTTLENECK) and (
        stuck := Trial(tier, deadline=deadline).unsettled(fullest)
    ):
        text = f"With any clues, the {tier} tier gets stuck near {{}}. Try a higher one."
        raise obstacle_at(draft, stuck, Cause.TOO_HARD, text)


def obstacle_at(draft: Draft, places: Places, cause: Cause, text: str) -> FinishError:
    """An obstacle at some links, of which the text names the first."""
    links = draft.grid.links_in(places)
    return FinishError(text.format(place(links[0][0])), cause, links=links)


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
