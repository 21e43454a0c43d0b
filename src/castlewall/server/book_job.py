"""Making a book in a worker."""

from castlewall import formats
from castlewall.book import check_count, dealt_entries, given_entries, print_book
from castlewall.errors import PuzzleError
from castlewall.formats import Document
from castlewall.generator.setting import Recipe, set_board
from castlewall.pictures.print.contents import Entry, Layout, Printed
from castlewall.puzzle import Puzzle

MAX_PUZZLES = 200


def new_book(
    runs: list[tuple[int | None, Recipe]], count: int, seed: int, layout: Layout, site: str | None
) -> Printed:
    """`count` boards of each recipe, under the name of its level if it has one."""
    entries: list[Entry] = []
    for level, recipe in runs:
        first = seed + len(entries)
        boards = (set_board(recipe, first + n) for n in range(count))
        entries += dealt_entries(boards, recipe, level)
    return print_book(entries, layout, site)


def own_book(text: str, layout: Layout, site: str | None) -> tuple[Printed, list[Puzzle]]:
    """A book of those puzzles of a text that can be read, and which they are."""
    puzzles: list[Puzzle] = []
    errors: list[PuzzleError] = []
    notes: list[str] = []
    for found in formats.read_all(text):
        if isinstance(found, Document):
            puzzles.append(found.puzzle)
            notes += (f"Puzzle {len(puzzles)}: {note}" for note in found.notes)
        else:
            errors.append(found)
    if not puzzles:
        raise errors[0]
    check_count(len(puzzles), MAX_PUZZLES)
    printed = print_book(given_entries(puzzles), layout, site)
    left_out = (f"Left out, {error}." for error in errors)
    return Printed(printed.pdf, (*left_out, *printed.notes, *notes)), puzzles
