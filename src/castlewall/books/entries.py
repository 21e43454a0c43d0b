"""A book's boards, with their answers and difficulties."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from castlewall.coach import Rating, rate
from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import Result, Verdict, solve
from castlewall.generator import LEVELS, Board, Choices, random_seed
from castlewall.generator.setting import Recipe
from castlewall.logic import canonical_orientation
from castlewall.pictures.print.contents import BookEntry
from castlewall.puzzle import Puzzle
from castlewall.words import Message, message

MAX_PUZZLES = 1000
USUAL_COUNT = 12  # of each level
SOLVING_SECONDS = 60  # for each of the user's own puzzles, unless the book has a time limit

REMARKS: dict[Verdict, Message | str] = {
    Verdict.UNIQUE: "",
    Verdict.MULTIPLE: message("Several answers"),
    Verdict.NONE: message("No answer"),
    Verdict.UNKNOWN: message("Not proved"),
}
_LEAST_SOLVING, _FIRST_TRY = 0.25, 0.02  # seconds that every puzzle gets, however late it is


def check_count(count: int, most: int = MAX_PUZZLES) -> None:
    if not 1 <= count <= most:
        raise PuzzleError(
            message("a book holds 1 to {most} puzzles, not {count}", most=most, count=count)
        )


def new_entries(
    runs: Sequence[Choices],
    count: int,
    seed: int | None,
    deal: Callable[[Recipe, int, int], Iterable[Board]],
    most: int = MAX_PUZZLES,
) -> list[BookEntry]:
    """`count` boards of each run. `deal` takes a recipe, the first seed and the count."""
    recipes = [run.recipe() for run in runs]
    check_count(count * len(runs), most)
    entries: list[BookEntry] = []
    seed = random_seed() if seed is None else seed
    for run, recipe in zip(runs, recipes, strict=True):
        entries += dealt_entries(deal(recipe, seed + len(entries), count), run.level)
    return entries


def dealt_entries(boards: Iterable[Board], level: int | None) -> list[BookEntry]:
    """From the least effort to the most."""
    name = level and LEVELS[level - 1].name
    title = str(message("Level {level} · {name}", level=level, name=name)) if level else ""
    entries = (
        BookEntry(replace(b.puzzle, title=title), b.solution, rate(b.puzzle)) for b in boards
    )
    return sorted(entries, key=lambda entry: entry.rating.effort if entry.rating else math.inf)


def given_entries(puzzles: Sequence[Puzzle], seconds: float | None = None) -> list[BookEntry]:
    """The user's own puzzles, in their order. With no `seconds`, each with one answer is rated."""
    check_count(len(puzzles))
    deadline = Deadline(seconds)

    def solved(puzzle: Puzzle) -> Result:
        # Answers matter more than ratings, and a stubborn puzzle must not cost the rest theirs.
        share = max(deadline.remaining / 2, _LEAST_SOLVING)
        return solve(puzzle, SOLVING_SECONDS if seconds is None else share)

    results = {puzzle: solved(puzzle) for puzzle in dict.fromkeys(puzzles)}
    # A board has the same rating however it is turned or mirrored.
    turned = {
        puzzle: canonical_orientation(puzzle).puzzle(puzzle)
        for puzzle, result in results.items()
        if result.verdict is Verdict.UNIQUE
    }
    boards = list(dict.fromkeys(turned.values()))
    rated = {b: rate(b) for b in boards} if seconds is None else _rated_in_turns(boards, deadline)
    ratings = {puzzle: rated.get(board) for puzzle, board in turned.items()}
    return [
        BookEntry(p, results[p].solution, ratings.get(p), REMARKS[results[p].verdict])
        for p in puzzles
    ]


def _rated_in_turns(waiting: list[Puzzle], deadline: Deadline) -> dict[Puzzle, Rating | None]:
    """Give every puzzle a turn, and then longer ones, so that the slowest go without."""
    ratings: dict[Puzzle, Rating | None] = {}
    turn = _FIRST_TRY
    while waiting and (turn == _FIRST_TRY or deadline.remaining):
        for puzzle in waiting:
            if rating := rate(
                puzzle, turn if turn == _FIRST_TRY else min(turn, deadline.remaining)
            ):
                ratings[puzzle] = rating
        waiting = [puzzle for puzzle in waiting if puzzle not in ratings]
        turn *= 8
    return ratings
