"""The book, page by page: cover, rules, puzzles, answers."""

from collections.abc import Sequence
from itertools import takewhile
from math import prod

from castlewall.pictures.print import front
from castlewall.pictures.print.contents import COLUMNS_AND_ROWS, Entry, Layout, Printed
from castlewall.pictures.print.pdf import BOLD, REGULAR, SOFT, Box, PdfWriter, Type
from castlewall.pictures.print.slots import answer_cell, answer_slot, puzzle_cell, puzzle_slot

_MARGIN = 16  # millimetres
_RUNNING = Type(3, REGULAR, SOFT)
_ANSWER_GRIDS = ((3, 4), (2, 3), (2, 2), (1, 2), (1, 1))
_READABLE_CELL = 3.6

Numbered = list[tuple[int, Entry]]


def pdf(entries: Sequence[Entry], layout: Layout) -> Printed:
    writer = PdfWriter(layout)
    title = writer.printable(layout.title, "the book's title") or Layout().title
    writer.canvas.setTitle(title)
    page = Box(_MARGIN, _MARGIN, writer.width - 2 * _MARGIN, writer.height - 2 * _MARGIN - 8)
    kind = "puzzle" if "Castle Wall" in title else "Castle Wall puzzle"
    subtitle = (
        f"1 {kind}, with its answer"
        if len(entries) == 1
        else f"{len(entries)} {kind}s, with answers"
    )
    front.cover(writer, page, title, subtitle)
    writer.canvas.showPage()
    writer.bookmark("How to play")
    front.rules(writer, page, layout.ink_saving, any(entry.links for entry in entries))
    _end_page(writer, page, title, "How to play")
    numbered = list(enumerate(entries, 1))
    _puzzle_pages(writer, page, title, numbered, layout.per_page)
    if answered := [(number, entry) for number, entry in numbered if entry.solution]:
        _answer_pages(writer, page, title, answered)
    return Printed(writer.finish(), tuple(dict.fromkeys(writer.notes)))


def _puzzle_pages(
    writer: PdfWriter, page: Box, title: str, numbered: Numbered, per_page: int
) -> None:
    writer.bookmark("Puzzles")
    shares = page.divided(*COLUMNS_AND_ROWS[per_page], gutter=11)
    while numbered:
        shown = list(takewhile(lambda each: _fits(each[1], shares[0]), numbered[:per_page]))
        slots = shares if shown else [page]
        if not shown:
            shown = numbered[:1]
            if per_page > 1:
                writer.notes.append(f"Puzzle {shown[0][0]} is so large that it has its own page.")
        for slot, (number, entry) in zip(slots, shown, strict=False):
            puzzle_slot(writer, slot, number, entry)
        _end_page(writer, page, title, _span("Puzzle", shown))
        numbered = numbered[len(shown) :]


def _fits(entry: Entry, slot: Box) -> bool:
    return puzzle_cell(entry.puzzle, slot) >= _READABLE_CELL


def _answer_pages(writer: PdfWriter, page: Box, title: str, numbered: Numbered) -> None:
    writer.bookmark("Answers")
    writer.write("Answers", page.left, page.top + 8, Type(10, BOLD))
    area = Box(page.left, page.top + 14, page.width, page.height - 14)
    # A short book spreads its few answers over the page.
    roomy = [grid for grid in _ANSWER_GRIDS if prod(grid) >= len(numbered)]
    grids = _ANSWER_GRIDS[max(len(roomy) - 1, 0) :]
    while numbered:
        slots = _answer_slots(area, numbered, grids)
        shown, numbered = numbered[: len(slots)], numbered[len(slots) :]
        for slot, (number, entry) in zip(slots, shown, strict=False):
            answer_slot(writer, slot, number, entry)
        _end_page(writer, page, title, _span("Answer", shown))
        area = page


def _answer_slots(area: Box, numbered: Numbered, grids: Sequence[tuple[int, int]]) -> list[Box]:
    """As many answers as can be read on one page."""
    for columns, rows in grids:
        slots = area.divided(columns, rows, gutter=6)
        cells = (answer_cell(entry.puzzle, slots[0]) for _, entry in numbered[: len(slots)])
        if min(cells) >= _READABLE_CELL:
            break
    return slots


def _span(noun: str, shown: Numbered) -> str:
    return f"{noun}s {shown[0][0]}–{shown[-1][0]}" if shown[1:] else f"{noun} {shown[0][0]}"


def _end_page(writer: PdfWriter, page: Box, title: str, section: str) -> None:
    baseline = page.bottom + 11
    writer.rule(page.left, page.right, page.bottom + 6)
    writer.write(_RUNNING.shorten(title, page.width / 2 - 8), page.left, baseline, _RUNNING)
    writer.write(
        str(writer.canvas.getPageNumber()), page.middle, baseline, Type(3.2, BOLD), "centre"
    )
    writer.write(section, page.right, baseline, _RUNNING, "right")
    writer.canvas.showPage()
