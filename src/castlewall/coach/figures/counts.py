"""The pictures of counting: what each stretch can hold, the sum, and the ways to lay it."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import prod

from castlewall.coach.evidence import Case, Count, Passage, WholeBoard
from castlewall.coach.figures.labels import added, amounts, compared, label
from castlewall.coach.figures.ways import ways_to_lay
from castlewall.coach.finding import Finding
from castlewall.coach.steps import Figure, Page, marks_of
from castlewall.coach.techniques.stretches import stretches
from castlewall.coach.wording import counts as say
from castlewall.coach.wording import names
from castlewall.logic import Position
from castlewall.logic.length import Length
from castlewall.puzzle import Cell

_MOST_SUMS = 4
_MOST_SHARINGS = 5000  # that are looked through for those sums


def of_room(position: Position, clue: Cell) -> Figure:
    """The open stretches of a ray, against what it needs."""
    ray = position.ray_of(clue)
    runs = [stretch.links for stretch in stretches(position, ray.links)]
    room = compared([run.bit_count() for run in runs], position.need(ray))
    labels = tuple(label(position.grid, run, run.bit_count()) for run in runs)
    return Figure(labels=labels, sum=room) if room else Figure()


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
    ending = names.sentences(say.all_ways(len(ways)), names.so(grid, found.yes, found.no))
    return Figure(labels=labels, sum=sums, pages=tuple(pages), ending=str(ending))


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


def of_turn(position: Position, found: Finding) -> Figure:
    """Each ray gets one of its two links at the cell."""
    grid = position.grid
    around = grid.links_of_cells(grid.corner(found.cells[0]))
    pairs = (around & position.ray_of(clue).links for clue in found.rays)
    return Figure(labels=tuple(label(grid, pair, 1) for pair in pairs))


def of_gate(position: Position, found: Finding) -> Figure:
    """The links among which the one opening has to be."""
    assert isinstance(found.evidence, Passage)
    doors = found.evidence.doors
    shares = [doors.bit_count() - 1, found.yes.bit_count()]
    return Figure(
        labels=(label(position.grid, doors, f"≤{shares[0]}"),),
        sum=compared(shares, position.need(position.ray_of(found.rays[0]))),
    )


def of_whole_board(position: Position, found: Finding, count: WholeBoard) -> Figure:
    length = Length.of(position)
    terms = [position.ray_of(clue).number for clue in found.rays]
    terms += [count.drawn] if count.drawn else []
    if count.more == count.fewer:
        cells, room = length.dark | length.light, str(2 * count.fewer)
    else:
        cells, room = min(length.dark, length.light, key=int.bit_count), f"2 × {count.fewer}"
    sign = ">" if sum(terms) > 2 * count.fewer else "="
    return Figure(
        counted=tuple(position.grid.corners_in(cells)), sum=f"{added(terms)} {sign} {room}"
    )
