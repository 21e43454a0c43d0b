"""Finishes a setter's draft: adds and trims clues until it has one answer at a chosen tier."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, repeat

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact.search import Search
from castlewall.generator import Board, random_seed
from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.loops import Shape, draw_loop
from castlewall.logic import Tier, opening
from castlewall.puzzle import Cell, Link, Puzzle, Solution, as_cell, check_puzzle, place
from castlewall.rules import check, links_on
from castlewall.words import message
from castlewall.workshop import obstacles
from castlewall.workshop.clash import with_only
from castlewall.workshop.clue_search import ClueSearch
from castlewall.workshop.obstacles import Cause, FinishError

MAX_SIDE = 50
HARDEST = "hardest"  # in place of a tier

_ATTEMPTS = 200
_FEW_ATTEMPTS = 12  # at each tier, when all are tried
_FAITHFUL_ATTEMPTS = 3  # that start from the unlocked clues too
_SEARCH_SHARE = 0.75  # of the time: should the search fail, advice needs the rest


def finish(
    puzzle: Puzzle,
    tier: Tier | str,
    *,
    loop: Iterable[Link] | Solution | None = None,
    locked: Iterable[Cell] | None = None,
    seed: int | None = None,
    timeout: float | None = 30,
) -> Board:
    """A board of this tier that has the `locked` clues and, if given, `loop` as its one answer.

    The tier "hardest" asks for the hardest at which a board is found; its grade says which.
    All of the puzzle's clues are locked unless `locked` names the cells of those that are. The
    others are kept where they help. Raises FinishError, which says why and where, if there is no
    such board or none is found within `timeout` seconds.
    """
    check_puzzle(puzzle)
    cells = tuple(map(as_cell, puzzle.clues if locked is None else locked))
    _check_request(puzzle, tier, cells)
    wall = None if loop is None else links_on(puzzle, loop)
    job = _Job(puzzle, with_only(puzzle, cells), wall, random_seed() if seed is None else seed)
    deadline = Deadline(timeout)
    if tier == HARDEST:
        return job.hardest(deadline)
    try:
        return job.at(Tier(tier), _ATTEMPTS, Deadline(deadline.remaining * _SEARCH_SHARE))
    except FinishError as error:
        if error.cause not in (Cause.TOO_HARD, Cause.STUCK, Cause.TOO_EASY):
            raise
        raise job.with_advice(error, Tier(tier), deadline) from None


@dataclass(frozen=True, slots=True)
class _Job:
    puzzle: Puzzle
    kept: Puzzle  # the locked clues alone
    wall: frozenset[Link] | None
    seed: int

    def at(self, tier: Tier, attempts: int, deadline: Deadline) -> Board:
        puzzle, dice = self.puzzle, Dice(f"finish {self.seed}")
        if self.wall is None:
            answers = _answers(puzzle, self.kept, dice, deadline)
        else:
            answers = _drawn(self.kept, self.wall, tier, deadline)
        failures = []
        with suppress(TimeoutError):
            for number, answer in enumerate(islice(answers, attempts)):
                faithful = number < _FAITHFUL_ATTEMPTS
                start = _with_clues_that_fit(puzzle, answer) if faithful else answer
                search = ClueSearch(Draft.of(answer), tier, self.wall is None, dice, deadline)
                if isinstance(outcome := search.run(Draft.of(start)), FinishError):
                    failures.append(outcome)
                    continue
                found, grade = outcome
                finished = replace(puzzle, clues=found.puzzle.clues)
                return Board(finished, Solution(finished, found.cells), grade, self.seed)
        late = FinishError(message("The time ran out before the clues were found."), Cause.TIME)
        raise min(failures, key=lambda failure: len(failure.links), default=late)

    def hardest(self, deadline: Deadline) -> Board:
        outcomes = self._at_each(list(Tier), deadline)
        if boards := [board for board in outcomes if isinstance(board, Board)]:
            return boards[-1]
        # What stops the strongest solver stops them all.
        raise next(error for error in reversed(outcomes) if isinstance(error, FinishError))

    def with_advice(self, error: FinishError, tier: Tier, deadline: Deadline) -> FinishError:
        """Advise only what has just been seen to work."""
        unlocked = replace(self, kept=with_only(self.puzzle, ()))
        unlock = bool(self.kept.clues) and isinstance(
            unlocked._at_each([tier], Deadline(deadline.remaining / 2))[0], Board
        )
        others = self._at_each([other for other in Tier if other != tier], deadline)
        tiers = [board.grade.tier for board in others if isinstance(board, Board)]
        return obstacles.advised(error, tiers, unlock)

    def _at_each(self, tiers: list[Tier], deadline: Deadline) -> list[Board | FinishError]:
        outcomes: list[Board | FinishError] = []
        for tier in tiers:
            share = Deadline(deadline.remaining / (1 if tier == tiers[-1] else 2))
            try:
                outcomes.append(self.at(tier, _FEW_ATTEMPTS, share))
            except FinishError as error:
                outcomes.append(error)
        return outcomes


def _check_request(puzzle: Puzzle, tier: Tier | str, locked: tuple[Cell, ...]) -> None:
    if tier not in (*Tier, HARDEST):
        raise PuzzleError(
            message(
                "the tier is direct, bottleneck, what-if, expert or hardest, not {given}",
                given=repr(tier),
            )
        )
    if max(puzzle.width, puzzle.height) > MAX_SIDE:
        raise PuzzleError(
            message("only a board of up to {most} cells a side can be finished", most=MAX_SIDE)
        )
    for cell in locked:
        if cell not in puzzle.clues:
            raise PuzzleError(message("there is no clue to lock at {place}", place=place(cell)))


def _answers(puzzle: Puzzle, kept: Puzzle, dice: Dice, deadline: Deadline) -> Iterator[Solution]:
    """For each attempt a loop that fits the locked clues, and at first the unlocked clues too."""
    obstacles.check_locked(kept, deadline)
    with suppress(TimeoutError):
        share = Deadline(deadline.remaining / 4)
        if puzzle != kept and (cells := _winding_loop(puzzle, dice, share)):
            yield from repeat(Solution(kept, cells), _FAITHFUL_ATTEMPTS)
    while True:
        yield Solution(kept, _winding_loop(kept, dice, deadline))


def _drawn(
    kept: Puzzle, wall: frozenset[Link], tier: Tier, deadline: Deadline
) -> Iterator[Solution]:
    obstacles.check_loop(kept, wall)
    answer = Solution.from_links(kept, wall)
    obstacles.check_pinnable(Draft.of(answer), tier, deadline)
    yield from repeat(answer)


def _winding_loop(puzzle: Puzzle, dice: Dice, deadline: Deadline) -> tuple[Cell, ...]:
    """An answer, if there is one, that is close to a loop such as the generator draws."""
    search = Search(opening(puzzle), deadline)
    grid, area = search.position.grid, puzzle.width * puzzle.height
    shape = Shape(round(0.14 * area), round(0.2 * area), round(0.4 * area), symmetric=False)
    inside = search.find(near=draw_loop(grid, shape, dice))
    return search.solution(inside).cells if inside else ()


def _with_clues_that_fit(puzzle: Puzzle, answer: Solution) -> Solution:
    """The rules judge sides and short counts only once the wall enters no clue, so ask twice."""
    for _ in range(2):
        wrong = {mistake.cell for mistake in check(puzzle, answer.links)}
        puzzle = with_only(puzzle, tuple(cell for cell in puzzle.clues if cell not in wrong))
    return Solution(puzzle, answer.cells)
