"""The book, page by page: cover, rules, puzzles, answers."""

from collections.abc import Sequence
from itertools import takewhile
from math import prod

from castlewall.pictures.print import front
from castlewall.pictures.print.contents import COLUMNS_AND_ROWS, BookEntry, Layout, Printed
from castlewall.pictures.print.pdf import BOLD, REGULAR, SOFT, Box, PdfWriter, TextStyle
from castlewall.pictures.print.slots import answer_cell, answer_slot, puzzle_cell, puzzle_slot
from castlewall.words import Message, message, plural

_MARGIN = 16  # millimetres
_RUNNING = TextStyle(3, REGULAR, SOFT)
_ANSWER_GRIDS = ((3, 4), (2, 3), (2, 2), (1, 2), (1, 1))
_READABLE_CELL = 3.6

Numbered = list[tuple[int, BookEntry]]


def pdf(entries: Sequence[BookEntry], layout: Layout) -> Printed:
    writer = PdfWriter(layout)
    title = writer.printable(layout.title, _lacking) or Layout().title
    writer.canvas.setTitle(title)
    page = Box(_MARGIN, _MARGIN, writer.width - 2 * _MARGIN, writer.height - 2 * _MARGIN - 8)
    front.cover(writer, page, title, _subtitle(title, entries))
    writer.canvas.showPage()
    writer.bookmark(front.HOW_TO_PLAY)
    front.rules(writer, page, layout.ink_saving, any(entry.links for entry in entries))
    _end_page(writer, page, title, front.HOW_TO_PLAY)
    numbered = list(enumerate(entries, 1))
    _puzzle_pages(writer, page, title, numbered, layout.per_page)
    if answered := [(number, entry) for number, entry in numbered if entry.solution]:
        _answer_pages(writer, page, title, answered)
    return Printed(writer.as_bytes(), tuple(dict.fromkeys(writer.notes)))


def _lacking(signs: str) -> Message:
    return message(
        "The font lacks {signs} in the book's title; '?' is printed instead.", signs=signs
    )


def _subtitle(title: str, entries: Sequence[BookEntry]) -> Message:
    count = len(entries)
    if not all(entry.solution for entry in entries):
        if "Castle Wall" in title:
            return plural("{count} puzzle", "{count} puzzles", count)
        return plural("{count} Castle Wall puzzle", "{count} Castle Wall puzzles", count)
    if "Castle Wall" in title:
        return plural("{count} puzzle, with its answer", "{count} puzzles, with answers", count)
    return plural(
        "{count} Castle Wall puzzle, with its answer",
        "{count} Castle Wall puzzles, with answers",
        count,
    )


def _puzzle_pages(
    writer: PdfWriter, page: Box, title: str, numbered: Numbered, per_page: int
) -> None:
    writer.bookmark(message("Puzzles"))
    shares = page.divided(*COLUMNS_AND_ROWS[per_page], gutter=11)
    while numbered:
        shown = list(takewhile(lambda each: _fits(each[1], shares[0]), numbered[:per_page]))
        slots = shares if shown else [page]
        if not shown:
            shown = numbered[:1]
            if per_page > 1:
                writer.notes.append(
                    message(
                        "Puzzle {number} is so large that it has its own page.", number=shown[0][0]
                    )
                )
        for slot, (number, entry) in zip(slots, shown, strict=False):
            puzzle_slot(writer, slot, number, entry)
        _end_page(writer, page, title, _puzzle_span(shown[0][0], shown[-1][0]))
        numbered = numbered[len(shown) :]


def _fits(entry: BookEntry, slot: Box) -> bool:
    return puzzle_cell(entry.puzzle, slot) >= _READABLE_CELL


def _answer_pages(writer: PdfWriter, page: Box, title: str, numbered: Numbered) -> None:
    writer.bookmark(message("Answers"))
    writer.write(message("Answers"), page.left, page.top + 8, TextStyle(10, BOLD))
    area = Box(page.left, page.top + 14, page.width, page.height - 14)
    # A short book spreads its few answers over the page.
    roomy = [grid for grid in _ANSWER_GRIDS if prod(grid) >= len(numbered)]
    grids = _ANSWER_GRIDS[max(len(roomy) - 1, 0) :]
    while numbered:
        slots = _answer_slots(area, numbered, grids)
        shown, numbered = numbered[: len(slots)], numbered[len(slots) :]
        for slot, (number, entry) in zip(slots, shown, strict=False):
            answer_slot(writer, slot, number, entry)
        _end_page(writer, page, title, _answer_span(shown[0][0], shown[-1][0]))
        area = page


def _answer_slots(area: Box, numbered: Numbered, grids: Sequence[tuple[int, int]]) -> list[Box]:
    """As many answers as can be read on one page."""
    for columns, rows in grids:
        slots = area.divided(columns, rows, gutter=6)
        cells = (answer_cell(entry.puzzle, slots[0]) for _, entry in numbered[: len(slots)])
        if min(cells) >= _READABLE_CELL:
            break
    return slots


def _puzzle_span(first: int, last: int) -> Message:
    if first == last:
        return message("Puzzle {number}", number=first)
    return message("Puzzles {first}–{last}", first=first, last=last)


def _answer_span(first: int, last: int) -> Message:
    if first == last:
        return message("Answer {number}", number=first)
    return message("Answers {first}–{last}", first=first, last=last)


def _end_page(writer: PdfWriter, page: Box, title: str, section: Message) -> None:
    baseline = page.bottom + 11
    writer.rule(page.left, page.right, page.bottom + 6)
    writer.write(_RUNNING.shorten(title, page.width / 2 - 8), page.left, baseline, _RUNNING)
    writer.write(
        str(writer.canvas.getPageNumber()), page.middle, baseline, TextStyle(3.2, BOLD), "centre"
    )
    writer.write(section, page.right, baseline, _RUNNING, "right")
    writer.canvas.showPage()
