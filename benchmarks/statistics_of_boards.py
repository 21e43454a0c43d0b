"""What can be measured of a board and its answer. None of this shares code with the generator."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations, groupby
from math import log2
from statistics import fmean, pstdev

from castlewall.puzzle import ORIENTATIONS, Cell, Colour, Direction, Solution, neighbours

_BESIDE = ((0, 1), (1, 0), (0, -1), (-1, 0))
_AROUND = (*_BESIDE, (1, 1), (1, -1), (-1, 1), (-1, -1))


class Measured:
    """A square board, taken apart."""

    def __init__(self, answer: Solution) -> None:
        puzzle = answer.puzzle
        self.side, self.area, self.clues = puzzle.width, puzzle.width**2, puzzle.clues
        self.cells, self.wall, self.links = set(puzzle.cells()), set(answer.cells), answer.links
        self.missed = self.cells - self.wall - set(self.clues)
        self.white = {cell for cell, clue in self.clues.items() if clue.colour == Colour.WHITE}
        self.arrows = {cell: clue.arrow for cell, clue in self.clues.items() if clue.arrow}
        self.numbers = {cell: arrow.number for cell, arrow in self.arrows.items()}
        self.rays = {cell: puzzle.ray(cell, a.direction) for cell, a in self.arrows.items()}
        self.room = {
            cell: sum(a not in self.clues and b not in self.clues for a, b in ray)
            for cell, ray in self.rays.items()
        }
        loop = answer.cells
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(loop, loop[1:] + loop[:1], strict=True)]
        self.stretches = [(step, len(list(run))) for step, run in groupby(steps)]
        self.inside = {  # corners
            (row + 1, column)
            for row, column in self.cells
            if sum(((r, column - 1), (r, column)) in self.links for r in range(row + 1)) % 2
        }

    def depth(self, cell: Cell) -> int:
        """How many cells lie between this one and the edge."""
        return min(*cell, self.side - 1 - max(cell))

    def line(self, cell: Cell) -> tuple[bool, int]:
        """The row or column along which a clue counts."""
        upright = bool(self.arrows[cell].direction.step[0])
        return upright, cell[upright]


def tuned_on(answer: Solution) -> dict[str, float]:
    """The statistics that the generator was tuned to match."""
    b = Measured(answer)
    return _proportions(b) | _details(b)


def _proportions(b: Measured) -> dict[str, float]:
    clues, numbers, rays, side = b.clues, b.numbers, b.rays, b.side
    opposite = sum(_apart(w, k) <= 2 for w in b.white for k in clues if k not in b.white)
    images = ({way.cell(cell, side, side) for cell in clues} for way in ORIENTATIONS[1:])
    per_line = [sum(cell[axis] == n for cell in clues) for axis in (0, 1) for n in range(side)]
    lengths = [length for _, length in b.stretches]
    fill = [numbers[cell] / room for cell, room in b.room.items() if room]
    ways = Counter(arrow.direction for arrow in b.arrows.values())
    corners = {(r, c) for r in (0, side - 1) for c in (0, side - 1)}
    steps = [step for step, _ in b.stretches]
    return {
        "clues": len(clues) / b.area,
        "white clues": len(b.white) / len(clues),
        "numbered clues": len(numbers) / len(clues),
        "clues side by side": _touching(clues, clues, _BESIDE) / 2 / len(clues),
        "clues corner to corner": _touching(clues, clues, _AROUND[4:]) / 2 / len(clues),
        "opposites within two cells": (opposite + sum(b.depth(w) == 1 for w in b.white))
        / len(clues),
        "cells with no clue near": _mean(
            cell not in clues and not _touching([cell], clues, _AROUND) for cell in b.cells
        ),
        "clues on the edge": _mean(b.depth(cell) == 0 for cell in clues),
        "clues one from the edge": _mean(b.depth(cell) == 1 for cell in clues),
        "black clues off the edge": _mean(b.depth(c) > 0 for c in clues if c not in b.white),
        "clues in corners": len(corners & set(clues)),
        "symmetry": max(len(image & set(clues)) for image in images) / len(clues),
        "spread of clues over lines": pstdev(per_line) / fmean(per_line),
        "lines with no clue": per_line.count(0) / len(per_line),
        "blank clues beside another": _mean(
            _touching([cell], clues, _BESIDE) > 0 for cell in clues if cell not in numbers
        ),
        "zeros": _mean(number == 0 for number in numbers.values()),
        "ones": _mean(number == 1 for number in numbers.values()),
        "mean number": _mean(numbers.values()) / side,
        "largest number": max(numbers.values(), default=0) / side,
        "spread of numbers": pstdev([*numbers.values()] or [0]) / side,
        "number over room": _mean(fill),
        "full rays": _mean(share == 1 for share in fill),
        "mean slack": _mean(b.room[cell] - numbers[cell] for cell in numbers) / side,
        "ray length": _mean(map(len, rays.values())) / side,
        "short rays": _mean(len(ray) < side / 3 for ray in rays.values()),
        "clues along a ray": _mean(sum(far in clues for _, far in ray) for ray in rays.values()),
        "links that a ray counts": len(set().union(*rays.values())) / (2 * b.area),
        "arrows that share a line": 1 - len(set(map(b.line, numbers))) / max(len(numbers), 1),
        "commonest direction": max(ways.values(), default=0) / max(len(numbers), 1),
        "wall": len(b.wall) / b.area,
        "cells that the wall misses": len(b.missed) / b.area,
        "missed cells side by side": _touching(b.missed, b.missed, _BESIDE) / 2 / b.area,
        "turns": len(lengths) / len(b.wall),
        "longest stretch": max(lengths) / side,
        "stretches of one link": _mean(length == 1 for length in lengths),
        "hairpins": _mean(
            lengths[n - 1] == 1 and steps[n] != steps[n - 2] for n in range(len(steps))
        ),
        "area inside": len(b.inside) / (side - 1) ** 2,
        "wall on the edge": sum(b.depth(cell) == 0 for cell in b.wall) / (4 * side - 4),
    }


def _details(b: Measured) -> dict[str, float]:
    clues, numbers, side = b.clues, b.numbers, b.side
    nearest = [min((_steps(c, o) for o in clues if o != c), default=side) for c in clues]
    quarters = Counter((2 * row // side, 2 * column // side) for row, column in clues)
    shares = [count / len(numbers) for count in Counter(numbers.values()).values()]
    upright = sum(length for step, length in b.stretches if step[0])
    linked, pieces = neighbours(b.links), _pieces(set(clues), _AROUND)
    runs = [
        sum(on for on, _ in groupby(link in b.links for link in ray)) for ray in b.rays.values()
    ]
    ends = {cell: _step(cell, arrow.direction) for cell, arrow in b.arrows.items()}
    return {
        "steps to the nearest clue": _mean(nearest),
        "spread of those steps": pstdev(nearest),
        "fullest quarter": max(quarters.values()) / len(clues),
        "off centre": sum(abs(_mean(c[n] for c in clues) / (side - 1) - 0.5) for n in (0, 1)),
        "clues on one chessboard colour": abs(_mean(sum(cell) % 2 for cell in clues) - 0.5),
        "clues a knight's move apart": sum(
            _steps(x, y) == 3 and _apart(x, y) == 2 for x, y in combinations(clues, 2)
        )
        / len(clues),
        "largest clump of clues": max(pieces) / len(clues),
        "entropy of numbers": -sum(share * log2(share) for share in shares),
        "even numbers": _mean(number % 2 == 0 for number in numbers.values()),
        "white numbers": _mean(numbers[cell] for cell in b.white & set(numbers)) / side,
        "white among blank clues": _mean(cell in b.white for cell in clues if cell not in numbers),
        "stretches along a ray": _mean(runs),
        "arrows that face wall": _mean(end in b.wall for end in ends.values()),
        "arrows along the edge": _mean(b.line(c)[1] in (0, side - 1) for c in numbers),
        "wall round a clue": _touching(clues, b.wall, _AROUND) / len(clues),
        "wall beside itself": sum(
            _touching([cell], b.wall, _BESIDE) - len(linked[cell]) for cell in b.wall
        )
        / len(b.wall),
        "lean of the wall": abs(upright / len(b.wall) - 0.5),
        "spread of stretches": pstdev(length for _, length in b.stretches),
        "missed cells inside": _mean(cell in b.inside for cell in b.missed),
        "largest missed patch": max(_pieces(b.missed, _BESIDE), default=0) / b.area,
        "tips of the inside": _mean(_touching([c], b.inside, _BESIDE) == 1 for c in b.inside),
    }


def held_out(answer: Solution) -> dict[str, float]:
    """Other statistics, for a last check. Tuning on these would spoil it."""
    b = Measured(answer)
    clues, numbers, side = b.clues, b.numbers, b.side
    pairs = list(combinations(clues, 2))
    in_line = [(x, y) for x, y in pairs if x[0] == y[0] or x[1] == y[1]]
    near = [(x, y) for x, y in pairs if _apart(x, y) <= 2 and x in numbers and y in numbers]
    counted = Counter(link for ray in b.rays.values() for link in ray)
    turns = {cell for cell, (x, y) in neighbours(b.links).items() if _apart(x, y) == 1}
    crossings = [
        sum(x[axis] + y[axis] == 2 * n + 1 for x, y in b.links)
        for axis in (0, 1)
        for n in range(side - 1)
    ]
    blocks = ({(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)} for r, c in b.cells)
    upright = _mean(b.line(cell)[0] for cell in numbers)
    return {
        "clues in line with one gap": sum(_steps(x, y) == 2 for x, y in in_line) / len(clues),
        "clues in line of one colour": _mean((x in b.white) == (y in b.white) for x, y in in_line),
        "mean distance between clues": _mean(_steps(x, y) for x, y in pairs) / side,
        "furthest cell from a clue": max(min(_steps(c, o) for o in clues) for c in b.cells),
        "depth of white clues": _mean(map(b.depth, b.white)) / side,
        "depth of blank clues": _mean(b.depth(c) for c in clues if c not in numbers) / side,
        "equal numbers close by": _mean(numbers[x] == numbers[y] for x, y in near),
        "twos and threes": _mean(number in (2, 3) for number in numbers.values()),
        "numbers over links of wall": sum(numbers.values()) / len(b.links),
        "lean of the arrows": abs(upright - 0.5),
        "links counted twice": _mean(count > 1 for count in counted.values()),
        "wall that no ray counts": _mean(link not in counted for link in b.links),
        "rays that end in wall": _mean(ray[-1] in b.links for ray in b.rays.values() if ray),
        "turns beside a clue": _mean(_touching([cell], clues, _BESIDE) > 0 for cell in turns),
        "missed cells on the edge": _mean(b.depth(cell) == 0 for cell in b.missed),
        "corners on the wall": sum((r, c) in b.wall for r in (0, side - 1) for c in (0, side - 1)),
        "blocks of four wall cells": _mean(block <= b.wall for block in blocks),
        "spread of crossings": pstdev(crossings) / side,
    }


def _mean(values: Iterable[float]) -> float:
    return fmean([*values] or [0])


def _apart(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def _steps(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _step(cell: Cell, direction: Direction) -> Cell:
    return cell[0] + direction.step[0], cell[1] + direction.step[1]


def _touching(cells: Iterable[Cell], others: Iterable[Cell], ways: Iterable[Cell]) -> int:
    return sum((r + down, c + right) in others for r, c in cells for down, right in ways)


def _pieces(cells: set[Cell], ways: Iterable[Cell]) -> list[int]:
    """The sizes of the groups that these cells form."""
    left, sizes = set(cells), []
    while left:
        group = [left.pop()]
        for row, column in group:
            near = left & {(row + down, column + right) for down, right in ways}
            left -= near
            group += near
        sizes.append(len(group))
    return sizes
