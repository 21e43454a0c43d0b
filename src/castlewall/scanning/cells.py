"""Measures each cell of a board: its shade against the paper, and the lines along its sides."""

from dataclasses import dataclass
from itertools import product

from castlewall.puzzle import Cell
from castlewall.scanning.fitting import line_through, median
from castlewall.scanning.grey import Grey
from castlewall.scanning.ink import tone_of
from castlewall.scanning.lattice import Lattice, Ruling

STEPS = ((0, -1), (0, 1), (-1, 0), (1, 0))  # to the sides, in order. `side ^ 1` is the opposite

# Sides are measured clear of their middle, where a wall may cross.
_FLANKS = ((0.14, 0.34), (0.66, 0.86))
_DEPTH = 0.125
_CORNERS = [
    (abs(right - x), abs(low - y))
    for right, low in product((0, 1), repeat=2)
    for x, y in product((0.13, 0.2, 0.27), repeat=2)
    if x + y < 0.45
]


@dataclass(frozen=True, slots=True)
class Seen:
    """A cell, with a dark theme turned into a light one."""

    picture: Grey
    tone: int
    paper: float  # the tone that an empty cell would have here
    rims: list[tuple[float, ...]]  # by side and flank: the ink just inside, as a width in cells

    @property
    def shade(self) -> float:
        return self.tone / self.paper

    def rim(self, side: int) -> float:
        return sum(self.rims[side]) / len(_FLANKS)


def measure(picture: Grey, lattice: Lattice) -> tuple[dict[Cell, Seen], bool]:
    """The cells, and whether the board is light on dark."""
    xs, ys = lattice
    cells = list(product(range(ys.cells), range(xs.cells)))
    crops = {
        (r, c): picture.cropped(
            (round(xs.at(c)), round(ys.at(r)), round(xs.at(c + 1)), round(ys.at(r + 1)))
        )
        for r, c in cells
    }
    tones = {cell: _fill(crop) for cell, crop in crops.items()}
    across, down = _flanks(picture, ys), _flanks(picture.transposed(), xs)
    rims = {
        (r, c): _rims(across[r], xs, c, tones[r, c]) + _rims(down[c], ys, r, tones[r, c])
        for r, c in cells
    }
    lighter = sum(across[r][0][int(xs.at(c))] - tones[r, c] > 2 for r, c in cells if c)
    if dark := median(tones.values()) < 128 and lighter > len(cells) / 4:
        crops = {cell: crop.inverted() for cell, crop in crops.items()}
        tones = {cell: 255 - tone for cell, tone in tones.items()}
    papers = _papers(tones)
    return {
        cell: Seen(crops[cell], tones[cell], paper, [(a / paper, b / paper) for a, b in rims[cell]])
        for cell, paper in papers.items()
    }, dark


def _fill(cell: Grey) -> int:
    """A tower or a circle may cover most of a cell, but not its corners."""
    tone, width, height = tone_of(cell), cell.width, cell.height
    corners = sorted([cell.pixels[int(y * height) * width + int(x * width)] for x, y in _CORNERS])
    seen = sum(abs(each - tone) < 30 for each in corners)
    return tone if seen > len(corners) / 8 else corners[len(corners) // 2]


def _flanks(picture: Grey, rows: Ruling) -> list[list[bytes]]:
    return [
        [picture.mean_row(round(rows.at(row + a)), round(rows.at(row + b))) for a, b in _FLANKS]
        for row in range(rows.cells)
    ]


def _rims(flanks: list[bytes], lines: Ruling, cell: int, tone: int) -> list[tuple[float, ...]]:
    depth, start, end = max(2, _DEPTH * lines.step), lines.at(cell), lines.at(cell + 1)
    rims = []
    for low, high in ((start, start + depth), (end - depth, end)):
        under = range(max(0, int(low)), min(len(flanks[0]), int(high) + 1))
        shares = [(x, (min(high, x + 1) - max(low, x)) / lines.step) for x in under]
        rims.append(
            tuple(sum([abs(row[x] - tone) * share for x, share in shares]) for row in flanks)
        )
    return rims


def _papers(tones: dict[Cell, int]) -> dict[Cell, float]:
    """The light on a photograph changes across the board, and slowly."""
    usual = max(20, sorted(tones.values())[len(tones) * 3 // 5])
    papers = dict.fromkeys(tones, float(usual))
    if sum(abs(tone - usual) <= 2 for tone in tones.values()) > 0.3 * len(tones):
        return papers
    for tolerance, axis in product((0.25, 0.1), (0, 1)):
        gaps = [
            (cell[axis], tones[cell] - paper, 1)
            for cell, paper in papers.items()
            if abs(tones[cell] / paper - 1) < tolerance
        ]
        if len({at for at, _, _ in gaps}) > 1:
            slope, level = line_through(gaps)
            papers = {c: max(20, paper + level + slope * c[axis]) for c, paper in papers.items()}
    blank = {c: tones[c] / paper for c, paper in papers.items() if abs(tones[c] / paper - 1) < 0.14}
    for (row, column), paper in papers.items():
        near = product(range(row - 2, row + 3), range(column - 2, column + 3))
        papers[row, column] = paper * median([blank[c] for c in near if c in blank] or [1])
    return papers
