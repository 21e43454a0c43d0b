"""What the maker of a book is told about it."""

from collections.abc import Iterable, Iterator

from castlewall.books.entries import REMARKS
from castlewall.exact import Verdict
from castlewall.pictures.print.contents import BookEntry
from castlewall.puzzle import Puzzle
from castlewall.words import Message, message, plural, with_commas


def troubles(entries: list[BookEntry]) -> Iterator[Message]:
    def numbers(verdict: Verdict) -> list[int]:
        remark = REMARKS[verdict]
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


def repeats(entries: list[BookEntry]) -> Iterator[Message]:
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
