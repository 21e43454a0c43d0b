"""Gathering a book: its boards, their answers and grades, and the links that play them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import Result, Verdict, solve
from castlewall.formats import own_link
from castlewall.generator import LEVELS, Board, random_seed
from castlewall.generator.setting import Recipe
from castlewall.logic import Climb, Grade
from castlewall.pictures.print.contents import Entry, Layout, Printed
from castlewall.puzzle import Puzzle
from castlewall.words import Message, message, plural

MAX_PUZZLES = 1000
USUAL_COUNT = 12  # of each level
THINKING_SECONDS = 2.5  # to solve and grade each hundred of the user's own puzzles

_REMARKS: dict[Verdict, Message | str] = {
    Verdict.UNIQUE: "",
    Verdict.MULTIPLE: message("Several answers"),
    Verdict.NONE: message("No answer"),
    Verdict.UNKNOWN: message("Not proved"),
}
_FIRST_TRY = 0.005  # seconds of grading that every puzzle gets, however late it is


def check_count(count: int, most: int = MAX_PUZZLES) -> None:
    if not 1 <= count <= most:
        raise PuzzleError(
            message("a book holds 1 to {most} puzzles, not {count}", most=most, count=count)
        )


def new_entries(
    runs: Sequence[tuple[int | None, Recipe]],
    count: int,
    seed: int | None,
    deal: Callable[[Recipe, range], Iterable[Board]],
) -> list[Entry]:
    """`count` boards of each recipe, under the name of its level if it has one."""
    entries: list[Entry] = []
    seed = random_seed() if seed is None else seed
    for level, recipe in runs:
        first = seed + len(entries)
        entries += dealt_entries(deal(recipe, range(first, first + count)), level)
    return entries


def dealt_entries(boards: Iterable[Board], level: int | None) -> list[Entry]:
    name = level and LEVELS[level - 1].name
    title = str(message("Level {level} · {name}", level=level, name=name)) if level else ""
    return [Entry(replace(b.puzzle, title=title), b.solution, b.grade) for b in boards]


def given_entries(puzzles: Sequence[Puzzle], seconds: float | None = None) -> list[Entry]:
    """The user's own puzzles, solved and graded as far as the time allows."""
    check_count(len(puzzles))
    if seconds is None:
        seconds = THINKING_SECONDS * max(1, len(puzzles) / 100)
    deadline = Deadline(seconds)
    # An answer matters more than a grade, and one stubborn puzzle must not cost the rest theirs.
    results = {
        p: solve(p, max(deadline.remaining / 2, seconds / 10)) for p in dict.fromkeys(puzzles)
    }
    grades = _grade(results, deadline)
    return [
        Entry(p, results[p].solution, grades.get(p), _REMARKS[results[p].verdict]) for p in puzzles
    ]


def print_book(entries: list[Entry], layout: Layout, site: str | None = None) -> Printed:
    """The PDF, and notes for its maker. With a site, each board has a QR code that plays it."""
    from castlewall.pictures.print.book import pdf  # slow to load; a server leaves it to workers

    if site:
        entries = [replace(entry, links=_links(entry.puzzle, site)) for entry in entries]
    printed = pdf(entries, layout)
    return Printed(printed.pdf, (*_troubles(entries), *_repeats(entries), *printed.notes))


def _links(puzzle: Puzzle, site: str) -> tuple[str, ...]:
    return own_link.url(puzzle, site), own_link.url(replace(puzzle, title="", author=""), site)


def _grade(results: dict[Puzzle, Result], deadline: Deadline) -> dict[Puzzle, Grade]:
    """Give every puzzle a turn, and then longer ones, so that the slowest go without."""
    climbs = {
        p: Climb.start(p) for p, result in results.items() if result.verdict is Verdict.UNIQUE
    }
    grades: dict[Puzzle, Grade] = {}
    turn = _FIRST_TRY
    while climbs and (turn == _FIRST_TRY or deadline.remaining):
        for puzzle, climb in list(climbs.items()):
            with suppress(TimeoutError):
                limit = Deadline(turn if turn == _FIRST_TRY else min(turn, deadline.remaining))
                grades[puzzle] = climb.run(results[puzzle].solution, limit).grade
                del climbs[puzzle]
        turn *= 4
    return grades


def _troubles(entries: list[Entry]) -> Iterator[Message]:
    def numbers(verdict: Verdict) -> list[int]:
        remark = _REMARKS[verdict]
        return [
            n for n, entry in enumerate(entries, 1) if entry.remark == remark and not entry.grade
        ]

    if found := numbers(Verdict.MULTIPLE):
        yield plural(
            "Several answers, of which one is printed: puzzle {numbers}.",
            "Several answers, of which one is printed: puzzles {numbers}.",
            len(found),
            numbers=_joined(found),
        )
    if found := numbers(Verdict.NONE):
        yield plural(
            "No answer: puzzle {numbers}.",
            "No answer: puzzles {numbers}.",
            len(found),
            numbers=_joined(found),
        )
    if found := numbers(Verdict.UNKNOWN):
        yield plural(
            "Not proved to have one answer in the time allowed: puzzle {numbers}.",
            "Not proved to have one answer in the time allowed: puzzles {numbers}.",
            len(found),
            numbers=_joined(found),
        )
    if found := numbers(Verdict.UNIQUE):
        yield plural(
            "Not graded in the time allowed: puzzle {numbers}.",
            "Not graded in the time allowed: puzzles {numbers}.",
            len(found),
            numbers=_joined(found),
        )


def _repeats(entries: list[Entry]) -> Iterator[Message]:
    first: dict[Puzzle, int] = {}
    again = [
        message("{later} repeats {earlier}", later=n, earlier=m)
        for n, entry in enumerate(entries, 1)
        if (m := first.setdefault(entry.puzzle, n)) != n
    ]
    if again:
        yield message("Some boards come twice: {repeats}.", repeats=_joined(again))


def _joined(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
