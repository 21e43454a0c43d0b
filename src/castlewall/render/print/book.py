"""The book, page by page: cover, rules, puzzles, answers."""

from collections.abc import Sequence
from itertools import takewhile
from math import prod

from castlewall.render.print import front
from castlewall.render.print.contents import COLUMNS_AND_ROWS, Entry, Layout, Printed
from castlewall.render.print.press import BOLD, REGULAR, SOFT, Box, Press, Type
from castlewall.render.print.slots import answer_cell, answer_slot, puzzle_cell, puzzle_slot

_MARGIN = 16  # millimetres
_RUNNING = Type(3, REGULAR, SOFT)
_ANSWER_GRIDS = ((3, 4), (2, 3), (2, 2), (1, 2), (1, 1))
_READABLE_CELL = 3.6

Numbered = list[tuple[int, Entry]]


def pdf(entries: Sequence[Entry], layout: Layout) -> Printed:
    press = Press(layout)
    title = press.printable(layout.title, "the book's title") or Layout().title
    press.canvas.setTitle(title)
    page = Box(_MARGIN, _MARGIN, press.width - 2 * _MARGIN, press.height - 2 * _MARGIN - 8)
    kind = "puzzle" if "Castle Wall" in title else "Castle Wall puzzle"
    subtitle = (
        f"1 {kind}, with its answer"
        if len(entries) == 1
        else f"{len(entries)} {kind}s, with answers"
    )
    front.cover(press, page, title, subtitle)
    press.canvas.showPage()
    press.bookmark("How to play")
    front.rules(press, page, layout.ink_saving, any(entry.links for entry in entries))
    _end_page(press, page, title, "How to play")
    numbered = list(enumerate(entries, 1))
    _puzzle_pages(press, page, title, numbered, layout.per_page)
    if answered := [(number, entry) for number, entry in numbered if entry.solution]:
        _answer_pages(press, page, title, answered)
    return Printed(press.finish(), tuple(dict.fromkeys(press.notes)))


def _puzzle_pages(press: Press, page: Box, title: str, numbered: Numbered, per_page: int) -> None:
    press.bookmark("Puzzles")
    shares = page.divided(*COLUMNS_AND_ROWS[per_page], gutter=11)
    while numbered:
        shown = list(takewhile(lambda each: _fits(each[1], shares[0]), numbered[:per_page]))
        slots = shares if shown else [page]
        if not shown:
            shown = numbered[:1]
            if per_page > 1:
                press.notes.append(f"Puzzle {shown[0][0]} is so large that it has its own page.")
        for slot, (number, entry) in zip(slots, shown, strict=False):
            puzzle_slot(press, slot, number, entry)
        _end_page(press, page, title, _span("Puzzle", shown))
        numbered = numbered[len(shown) :]


def _fits(entry: Entry, slot: Box) -> bool:
    return puzzle_cell(entry.puzzle, slot) >= _READABLE_CELL


def _answer_pages(press: Press, page: Box, title: str, numbered: Numbered) -> None:
    press.bookmark("Answers")
    press.write("Answers", page.left, page.top + 8, Type(10, BOLD))
    area = Box(page.left, page.top + 14, page.width, page.height - 14)
    # A short book spreads its few answers over the page.
    roomy = [grid for grid in _ANSWER_GRIDS if prod(grid) >= len(numbered)]
    grids = _ANSWER_GRIDS[max(len(roomy) - 1, 0) :]
    while numbered:
        slots = _answer_slots(area, numbered, grids)
        shown, numbered = numbered[: len(slots)], numbered[len(slots) :]
        for slot, (number, entry) in zip(slots, shown, strict=False):
            answer_slot(press, slot, number, entry)
        _end_page(press, page, title, _span("Answer", shown))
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


def _end_page(press: Press, page: Box, title: str, section: str) -> None:
    baseline = page.bottom + 11
    press.rule(page.left, page.right, page.bottom + 6)
    press.write(_RUNNING.shorten(title, page.width / 2 - 8), page.left, baseline, _RUNNING)
    press.write(str(press.canvas.getPageNumber()), page.middle, baseline, Type(3.2, BOLD), "centre")
    press.write(section, page.right, baseline, _RUNNING, "right")
    press.canvas.showPage()
