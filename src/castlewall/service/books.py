"""Gathering a book: its boards, their answers and difficulties, and the links that play them."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from castlewall.coach import Rating, rate
from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError, PuzzleWarning
from castlewall.exact import Result, Verdict, solve
from castlewall.formats import own_link
from castlewall.generator import LEVELS, Board, random_seed
from castlewall.generator.setting import Recipe
from castlewall.pictures.print.contents import BookEntry, Layout, Paper, Printed
from castlewall.puzzle import Puzzle, check_puzzle
from castlewall.words import Message, message, plural, with_commas

MAX_PUZZLES = 1000
USUAL_COUNT = 12  # of each level
THINKING_SECONDS = 2.5  # to solve and rate each hundred of the user's own puzzles

_REMARKS: dict[Verdict, Message | str] = {
    Verdict.UNIQUE: "",
    Verdict.MULTIPLE: message("Several answers"),
    Verdict.NONE: message("No answer"),
    Verdict.UNKNOWN: message("Not proved"),
}
_FIRST_TRY = 0.02  # seconds of rating that every puzzle gets, however late it is


def make_book(
    puzzles: Iterable[Puzzle],
    *,
    title: str = "Castle Wall",
    paper: str = "a4",
    per_page: int = 4,
    ink_saving: bool = False,
    site: str | None = None,
    timeout: float | None = None,
) -> bytes:
    """A PDF of 1 to 1000 puzzles, with the rules in front and the answers at the back.

    With a `site`, each has a QR code that plays it there. `timeout` is the time to solve and rate
    them all. A puzzle that has not exactly one answer is told of in a PuzzleWarning.
    """
    if isinstance(puzzles, Puzzle | str):
        raise TypeError("make_book() takes a list of puzzles, such as parse_many() gives")
    given = list(puzzles)
    for puzzle in given:
        check_puzzle(puzzle)
    if str(paper).lower() not in tuple(Paper):
        choices = {"choices": ", ".join(Paper), "value": repr(paper)}
        raise PuzzleError(message("the paper is one of {choices}, not {value}", **choices))
    layout = Layout(title, Paper(paper.lower()), per_page, ink_saving)
    address = None if site is None else own_link.site_address(site)
    printed = print_book(given_entries(given, timeout), layout, address)
    for note in printed.notes:
        warnings.warn(str(note), PuzzleWarning, stacklevel=2)
    return printed.pdf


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
) -> list[BookEntry]:
    """`count` boards of each recipe, under the name of its level if it has one."""
    entries: list[BookEntry] = []
    seed = random_seed() if seed is None else seed
    for level, recipe in runs:
        first = seed + len(entries)
        entries += dealt_entries(deal(recipe, range(first, first + count)), level)
    return entries


def dealt_entries(boards: Iterable[Board], level: int | None) -> list[BookEntry]:
    name = level and LEVELS[level - 1].name
    title = str(message("Level {level} · {name}", level=level, name=name)) if level else ""
    return [BookEntry(replace(b.puzzle, title=title), b.solution, rate(b.puzzle)) for b in boards]


def given_entries(puzzles: Sequence[Puzzle], seconds: float | None = None) -> list[BookEntry]:
    """The user's own puzzles, solved and rated as far as the time allows."""
    check_count(len(puzzles))
    if seconds is None:
        seconds = THINKING_SECONDS * max(1, len(puzzles) / 100)
    deadline = Deadline(seconds)
    # An answer matters more than a rating, and one stubborn puzzle must not cost the rest theirs.
    results = {
        p: solve(p, max(deadline.remaining / 2, seconds / 10)) for p in dict.fromkeys(puzzles)
    }
    ratings = _rate(results, deadline)
    return [
        BookEntry(p, results[p].solution, ratings.get(p), _REMARKS[results[p].verdict])
        for p in puzzles
    ]


def print_book(entries: list[BookEntry], layout: Layout, site: str | None = None) -> Printed:
    """The PDF, and notes for its maker. With a site, each board has a QR code that plays it."""
    from castlewall.pictures.print.book import pdf  # slow to load; a server leaves it to workers

    if site:
        entries = [replace(entry, links=_links(entry.puzzle, site)) for entry in entries]
    printed = pdf(entries, layout)
    return Printed(printed.pdf, (*_troubles(entries), *_repeats(entries), *printed.notes))


def _links(puzzle: Puzzle, site: str) -> tuple[str, ...]:
    return own_link.url(puzzle, site), own_link.url(replace(puzzle, title="", author=""), site)


def _rate(results: dict[Puzzle, Result], deadline: Deadline) -> dict[Puzzle, Rating]:
    """Give every puzzle a turn, and then longer ones, so that the slowest go without."""
    waiting = [puzzle for puzzle, result in results.items() if result.verdict is Verdict.UNIQUE]
    ratings: dict[Puzzle, Rating] = {}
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


def _troubles(entries: list[BookEntry]) -> Iterator[Message]:
    def numbers(verdict: Verdict) -> list[int]:
        remark = _REMARKS[verdict]
        return [
            n for n, entry in enumerate(entries, 1) if entry.remark == remark and not entry.rating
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
            "Not rated in the time allowed: puzzle {numbers}.",
            "Not rated in the time allowed: puzzles {numbers}.",
            len(found),
            numbers=_joined(found),
        )


def _repeats(entries: list[BookEntry]) -> Iterator[Message]:
    first: dict[Puzzle, int] = {}
    again = [
        message("{later} repeats {earlier}", later=n, earlier=m)
        for n, entry in enumerate(entries, 1)
        if (m := first.setdefault(entry.puzzle, n)) != n
    ]
    if again:
        yield message("Some boards come twice: {repeats}.", repeats=_joined(again))


def _joined(items: Iterable[object]) -> str:
    return str(with_commas(items))
