"""Counts the rows and columns of a straight picture, by fitting evenly spaced lines."""

from dataclasses import dataclass
from itertools import product
from math import log2

from castlewall.puzzle import MAX_SIDE
from castlewall.scanning.fitting import line_through
from castlewall.scanning.grey import Grey

SMALLEST_CELL = 13  # pixels

_INSETS = (-0.04, 0.03, 0.1, 0.17, 0.24)  # of a cell: from the frame's outside to the first line
_TRIES = 3
_FEWEST = 3  # cells a side. With fewer, any icon would pass for a board


@dataclass(frozen=True, slots=True)
class Ruling:
    """Those of one direction, in pixels."""

    first: float
    step: float
    cells: int

    def at(self, line: float) -> float:
        return self.first + line * self.step

    def every(self, nth: int) -> "Ruling":
        return Ruling(self.first, self.step * nth, self.cells // nth)

    def scaled(self, scale: float) -> "Ruling":
        return Ruling(self.first * scale, self.step * scale, self.cells)


Lattice = tuple[Ruling, Ruling]
"""The lines between columns, and those between rows."""


def lattices(picture: Grey, stretch: float, is_cut: bool) -> list[Lattice]:
    """The likeliest first. A cell may be `stretch` times as long as it is wide.

    A board that is cut by the edge of a close crop may have lost its frame, or a side of it.
    """
    across = _profile(picture)
    if not (columns := _counts(across, is_cut)):
        return []
    rows = _counts(down := _profile(picture.transposed()), is_cut)
    # Every second line fits at least as well as all do, so more lines count for more.
    ranked = [
        (first + second + 0.16 * log2(xs.cells * ys.cells), xs, ys)
        for (first, xs), (second, ys) in product(columns, rows)
        if 1 / stretch < xs.step / ys.step < stretch
        and _is_more_than_a_word(xs, ys, first + second)
    ]
    ranked.sort(key=lambda each: -each[0])
    tried = [(xs, ys) for _, xs, ys in ranked[:_TRIES]]
    # A thick wall has lines of its own, at halves or thirds of a cell, and may hide the grid's.
    tried[1:1] = [
        (xs.every(nth), ys.every(nth))
        for xs, ys in tried[:1]
        for nth in (2, 3)
        if xs.cells % nth == ys.cells % nth == 0 and min(xs.cells, ys.cells) >= nth * _FEWEST
    ]
    by_size = {(xs.cells, ys.cells): (xs, ys) for xs, ys in tried}
    return [(_refined(across, xs), _refined(down, ys)) for xs, ys in by_size.values()]


def _is_more_than_a_word(xs: Ruling, ys: Ruling, strength: float) -> bool:
    """The strokes of a heading or an icon also make a few short lines."""
    if xs.step < 20 and min(xs.cells, ys.cells) < 10:
        return False
    return strength > 1.1 or xs.cells * ys.cells >= 30


def snapped(picture: Grey, rough: Lattice) -> Lattice:
    """The picture's own lines, if it has some near these."""
    across, down = _profile(picture), _profile(picture.transposed())
    return _refined(across, _refined(across, rough[0])), _refined(down, _refined(down, rough[1]))


def _profile(picture: Grey) -> list[float]:
    """For each x, how much of the picture's height has an upright edge there."""
    edges = picture.edges(2, 8)
    for step in (1, picture.width, 2 * picture.width):  # to fill a line, and to join its dashes
        edges |= edges << 8 * step
    shares = [column.count(1) / picture.height for column in picture.mask(edges).columns()]
    return [0, 0, *shares[1:-2], 0, 0]


def _counts(profile: list[float], is_cut: bool) -> list[tuple[float, Ruling]]:
    """Each number of cells that fits, with the strength of the weaker half of its lines."""
    strong = [x for x, share in enumerate(profile) if share > 0.5]
    # A QR code or a photograph has edges everywhere.
    if not strong or sorted(profile)[len(profile) // 3] > 0.55:
        return []
    starts, ends = {strong[0] + 1, *[0] * is_cut}, {strong[-1] - 1, *[len(profile)] * is_cut}
    near = [max(profile[max(0, x - 1) : x + 2]) for x in range(len(profile))]
    near += [0] * len(near)
    found: dict[int, tuple[float, Ruling]] = {}
    for start, end in product(starts, ends):
        for cells in range(_FEWEST, min(MAX_SIDE, (end - start) // SMALLEST_CELL) + 1):
            cell = (end - start) / cells
            for before, after in product(_INSETS, repeat=2):
                first, step = start + before * cell, cell * (1 - (before + after) / cells)
                shares = sorted([near[round(first + n * step)] for n in range(1, cells)])
                strength = sum(shares[: cells // 2]) / (cells // 2) - 0.1 * abs(before - after)
                if strength > found.get(cells, (0.35,))[0]:
                    found[cells] = strength, Ruling(first, step, cells)
    return list(found.values())


def _refined(profile: list[float], lines: Ruling) -> Ruling:
    points = [(float(n), lines.at(n), 0.01) for n in (0, lines.cells)]
    reach = max(3, 0.16 * lines.step)
    for n in range(1, lines.cells):
        start = max(0, round(lines.at(n) - reach))
        window = profile[start : round(lines.at(n) + reach) + 1]
        if (peak := max(window, default=0)) > 0.3:
            weights = [max(0, share - 0.7 * peak) for share in window]
            middle = sum(x * weight for x, weight in enumerate(weights, start)) / sum(weights)
            points.append((n, middle, peak))
    if len(points) < 2 + lines.cells // 2:
        return lines
    step, first = line_through(points)
    step, first = line_through(
        [(n, x, w / (1 + (first + n * step - x) ** 2)) for n, x, w in points]
    )
    return Ruling(first, step, lines.cells)
