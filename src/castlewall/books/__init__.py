"""Makes a book: gathers its boards, and prints them with the links that play them."""

from collections.abc import Iterable
from dataclasses import replace

from castlewall.books.entries import USUAL_COUNT, given_entries, new_entries
from castlewall.books.notes import repeats, troubles
from castlewall.errors import PuzzleError, warn_caller
from castlewall.formats import own_link
from castlewall.pictures.print.contents import BookEntry, Layout, Paper, Printed
from castlewall.puzzle import Puzzle, check_puzzle
from castlewall.words import message

__all__ = ["USUAL_COUNT", "given_entries", "make_book", "new_entries", "print_book"]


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
    if isinstance(puzzles, str) or not isinstance(puzzles, Iterable):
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
    warn_caller(printed.notes)
    return printed.pdf


def print_book(entries: list[BookEntry], layout: Layout, site: str | None = None) -> Printed:
    """The PDF, and notes for its maker. With a site, each board has a QR code that plays it."""
    from castlewall.pictures.print.book import pdf  # slow to load; a server leaves it to workers

    if site:
        entries = [replace(entry, links=_links(entry.puzzle, site)) for entry in entries]
    printed = pdf(entries, layout)
    return Printed(printed.pdf, (*troubles(entries), *repeats(entries), *printed.notes))


def _links(puzzle: Puzzle, site: str) -> tuple[str, ...]:
    return own_link.url(puzzle, site), own_link.url(replace(puzzle, title="", author=""), site)
