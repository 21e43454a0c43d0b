"""The pictures of counting: what each stretch can hold, the sum, and the ways to lay it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import prod
from typing import TYPE_CHECKING

from castlewall.coach.finding import Finding
from castlewall.coach.labels import amounts, compared, label
from castlewall.coach.steps import Figure, Page, marks_of
from castlewall.coach.techniques.counting import say
from castlewall.coach.techniques.counting.ways import ways_to_lay
from castlewall.coach.wording import names
from castlewall.logic import Position

if TYPE_CHECKING:
    from castlewall.coach.techniques.counting.count import Case, Count

_MOST_SUMS = 4
_MOST_SHARINGS = 5000  # that are looked through for those sums


def of_count(position: Position, found: Finding, count: Count) -> Figure:
    grid = position.grid
    if extremes := say.extremes(count):
        most, shares = extremes
        signs = ["≤" if most == (case.sign > 0) else "≥" for case in count.cases]
        texts = [f"{sign}{share}" for sign, share in zip(signs, shares, strict=True)]
        signed = [case.sign * share for case, share in zip(count.cases, shares, strict=True)]
        sums = compared(signed, count.need).replace("+ -", "– ").replace("-", "–")
    else:
        texts, sums = [amounts(_within(count, case)) for case in count.cases], _sums(count)
    labels = tuple(
        label(grid, case.links, text) for case, text in zip(count.cases, texts, strict=True)
    )
    if not (ways := ways_to_lay(position, found, count.focus)):
        return Figure(labels=labels, sum=sums)
    pages = [Page(str(names.sentences(*say.of_shares(position, found, count))))]
    for number, way in enumerate(ways, 1):
        laid = (way[0] & count.focus.links).bit_count()
        pages.append(Page(str(say.way(number, len(ways), laid)), marks_of(grid, *way)))
    return Figure(labels=labels, sum=sums, pages=tuple(pages), ending=str(say.all_ways(len(ways))))


def _within(count: Count, case: Case) -> Sequence[int]:
    """What a stretch can hold, as far as the number goes."""
    return [n for n in case.holds if count.minus or n <= count.need] or case.holds


def _sums(count: Count) -> str:
    """Each way to share the number out. If there are many, the range of each share."""
    cases = count.cases
    if not cases[1:]:
        return ""
    if not count.focus.takes:
        return f"{_signed(cases, [f'({amounts(case.holds)})' for case in cases])} ≠ {count.need}"
    if prod(len(case.takes) for case in cases) <= _MOST_SHARINGS:
        sharings = list(islice(_sharings(count), _MOST_SUMS + 1))
        if len(sharings) <= _MOST_SUMS:
            return str(say.any_of([f"{_signed(cases, one)} = {count.need}" for one in sharings]))
    shares = [f"({amounts(c.takes)})" if c.takes[1:] else c.takes[0] for c in cases]
    return f"{_signed(cases, shares)} = {count.need}"


def _sharings(count: Count) -> Iterator[tuple[int, ...]]:
    for shares in product(*(case.takes for case in count.cases)):
        if sum(c.sign * n for c, n in zip(count.cases, shares, strict=True)) == count.need:
            yield shares


def _signed(cases: Sequence[Case], shares: Sequence[object]) -> str:
    terms = (f"{'+' if c.sign > 0 else '–'} {n}" for c, n in zip(cases, shares, strict=True))
    return " ".join(terms).removeprefix("+ ")
