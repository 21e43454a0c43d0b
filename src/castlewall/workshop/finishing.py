"""Finishes a setter's draft: sets clues until it has one answer, as hard as asked."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.generator import Board, random_seed
from castlewall.generator.clues import Graded
from castlewall.generator.difficulties import DIFFICULTIES, check_difficulty
from castlewall.generator.kinds import Symmetry, Theme, symmetry_of, theme_of
from castlewall.logic import Tier
from castlewall.puzzle import Cell, Link, Puzzle, Solution, as_cell, check_puzzle, place
from castlewall.rules import links_on
from castlewall.words import message
from castlewall.workshop import obstacles
from castlewall.workshop.clash import with_only
from castlewall.workshop.clue_search import ClueSearch, Seen
from castlewall.workshop.obstacles import Cause, FinishError

MAX_SIDE = 50
HARDEST = "hardest"  # in place of a tier

_TRIES = 200
_FEW_TRIES = 30  # at each tier, when all are tried. A tenth as many at the slow expert tier
_TUNINGS = 4  # tries at a difficulty, where a miss costs only advice or a little hardness
_SEARCH_SHARE = 0.75  # of the time: should the search fail, advice needs the rest


def finish(
    puzzle: Puzzle,
    tier: Tier | str | None = None,
    *,
    difficulty: int | None = None,
    loop: Iterable[Link] | Solution | None = None,
    locked: Iterable[Cell] | None = None,
    symmetry: Symmetry | str | None = None,
    theme: Theme | str | None = None,
    seed: int | None = None,
    timeout: float | None = 30,
) -> Board:
    """A board that has the `locked` clues and, if given, `loop` as its one answer.

    It has this `difficulty`, or this `tier`, or with neither the highest difficulty that is found.
    The tier "hardest" asks for the hardest at which a board is found; its grade says which.
    All of the puzzle's clues are locked unless `locked` names the cells of those that are. The
    others are kept where they fit. `symmetry` and `theme` are as for `generate`. Raises
    FinishError, which says why and where, if there is no such board or none is found within
    `timeout` seconds.
    """
    check_puzzle(puzzle)
    cells = tuple(map(as_cell, puzzle.clues if locked is None else locked))
    _check_aim(tier, difficulty)
    _check_draft(puzzle, cells)
    search = ClueSearch(
        puzzle,
        with_only(puzzle, cells),
        None if loop is None else links_on(puzzle, loop),
        symmetry_of(symmetry, puzzle.width, puzzle.height),
        theme_of(theme),
        random_seed() if seed is None else seed,
    )
    deadline = Deadline(timeout)
    if tier is None:
        return (
            _most_difficult(search, deadline)
            if difficulty is None
            else _rated(search, difficulty, deadline)
        )
    if tier == HARDEST:
        return _hardest(search, deadline)
    try:
        return search.at(Tier(tier), _TRIES, Deadline(deadline.remaining * _SEARCH_SHARE))
    except FinishError as error:
        if error.cause not in (Cause.TOO_HARD, Cause.STUCK, Cause.TOO_EASY):
            raise
        raise _with_advice(error, search, Tier(tier), deadline) from None


def _check_aim(tier: Tier | str | None, difficulty: int | None) -> None:
    if difficulty is not None:
        check_difficulty(difficulty)
        if tier is not None:
            raise PuzzleError(message("give a difficulty or a tier, and not both"))
    if tier not in (*Tier, HARDEST, None):
        raise PuzzleError(
            message(
                "the tier is direct, bottleneck, what-if, expert or hardest, not {given}",
                given=repr(tier),
            )
        )


def _check_draft(puzzle: Puzzle, locked: tuple[Cell, ...]) -> None:
    if max(puzzle.width, puzzle.height) > MAX_SIDE:
        raise PuzzleError(
            message("only a board of up to {most} cells a side can be finished", most=MAX_SIDE)
        )
    for cell in locked:
        if cell not in puzzle.clues:
            raise PuzzleError(message("there is no clue to lock at {place}", place=place(cell)))


def _rated(search: ClueSearch, difficulty: int, deadline: Deadline) -> Board:
    seen: Seen = {}
    try:
        share = Deadline(deadline.remaining * _SEARCH_SHARE)
        return search.rated(difficulty, _FEW_TRIES, share, seen)
    except FinishError as error:
        if error.cause not in (Cause.STUCK, Cause.OUT_OF_REACH, Cause.TIME):
            raise
        failure = error
    unlock = False
    if search.kept.clues:
        with suppress(FinishError):
            unlock = bool(_unlocked(search).rated(difficulty, _TUNINGS, deadline, {}))
    others = sorted(seen.keys() - {difficulty})
    raise obstacles.advised(failure, unlock, difficulties=others)


def _most_difficult(search: ClueSearch, deadline: Deadline) -> Board:
    seen: Seen = {}
    try:
        share = Deadline(deadline.remaining * _SEARCH_SHARE)
        return search.rated(DIFFICULTIES[-1], _TUNINGS, share, seen)
    except FinishError:
        if not seen:
            raise
    try:
        return search.board(Graded.of(seen[max(seen)], deadline))
    except TimeoutError:
        raise obstacles.too_late() from None


def _unlocked(search: ClueSearch) -> ClueSearch:
    return replace(search, kept=with_only(search.puzzle, ()))


def _hardest(search: ClueSearch, deadline: Deadline) -> Board:
    outcomes = _at_each(search, list(Tier), deadline)
    if boards := [board for board in outcomes if isinstance(board, Board)]:
        return boards[-1]
    # What stops the strongest solver stops them all.
    errors = [error for error in reversed(outcomes) if isinstance(error, FinishError)]
    raise min(errors, key=lambda error: error.cause == Cause.TIME)


def _with_advice(
    error: FinishError, search: ClueSearch, tier: Tier, deadline: Deadline
) -> FinishError:
    """Advise only what has just been seen to work."""
    unlock = bool(search.kept.clues) and isinstance(
        _at_each(_unlocked(search), [tier], Deadline(deadline.remaining / 2))[0], Board
    )
    others = _at_each(search, [other for other in Tier if other != tier], deadline)
    tiers = [board.grade.tier for board in others if isinstance(board, Board)]
    return obstacles.advised(error, unlock, tiers=tiers)


def _at_each(
    search: ClueSearch, tiers: list[Tier], deadline: Deadline
) -> list[Board | FinishError]:
    outcomes: list[Board | FinishError] = []
    for tier in tiers:
        share = Deadline(deadline.remaining / (1 if tier == tiers[-1] else 2))
        try:
            tries = _FEW_TRIES // (10 if tier == Tier.EXPERT else 1)
            outcomes.append(search.at(tier, tries, share))
        except FinishError as error:
            outcomes.append(error)
    return outcomes
