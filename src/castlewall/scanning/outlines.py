"""The shapes of a picture that are large enough to be a board."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from castlewall.scanning.blobs import Run, blobs, box_of
from castlewall.scanning.fitting import Line, line_through
from castlewall.scanning.grey import Box, Grey
from castlewall.scanning.perspective import Corners, Point, is_convex

_SMALLEST = 44  # pixels
_MOST = 80  # on a page


@dataclass(frozen=True, slots=True)
class Candidate:
    box: Box
    slant: Corners | None  # if it has four straight sides, and they are not level and upright


def outlines(picture: Grey) -> Iterator[Candidate]:
    """The largest first."""
    block = 2 if max(picture.width, picture.height) < 1300 else 3
    found = []
    for runs in blobs(_coarse_edges(picture, block)):
        if (runs[-1][0] - runs[0][0]) * block >= _SMALLEST:
            left, top, right, bottom = box = box_of(runs)
            if (right - left) * block >= _SMALLEST:
                found.append(((right - left) * (bottom - top), box, runs))
    for _, box, runs in sorted(found, reverse=True)[:_MOST]:
        left, top, right, bottom = (block * each for each in box)
        yield Candidate((left - 2, top - 2, right + 4, bottom + 4), _slant(runs, box, block))


def _coarse_edges(picture: Grey, block: int) -> Grey:
    """Which blocks of pixels hold an edge. That joins the dashes of a line, and saves time."""
    width = picture.width
    edges = picture.edges(2, 16) | picture.edges(2 * width, 16)
    for step in (1, width):
        for _ in range(block - 1):
            edges |= edges >> 8 * step
    # The last columns were compared with the start of the next row.
    rows = [row[: -block - 1 : block] for row in picture.mask(edges).rows()][::block]
    return Grey(len(rows[0]), len(rows), b"".join(rows))


def _slant(runs: list[Run], box: Box, block: int) -> Corners | None:
    left, top, right, bottom = box
    width, height = right - left, bottom - top
    pixels = bytearray(width * height)
    for y, start, stop in runs:
        at = (y - top) * width - left
        pixels[at + start : at + stop] = b"\1" * (stop - start)
    shape = Grey(width, height, bytes(pixels))
    rows, columns = list(shape.rows()), list(shape.columns())
    west, east = _side([row.find(1) for row in rows]), _side([row.rfind(1) for row in rows])
    north, south = _side([c.find(1) for c in columns]), _side([c.rfind(1) for c in columns])
    if not (west and east and north and south):
        return None
    drifts = [
        abs(west[0] * height),
        abs(east[0] * height),
        abs(north[0] * width),
        abs(south[0] * width),
    ]
    if sum(drifts) * block < 5:
        return None

    def corner(upright: Line, level: Line) -> Point:
        x = (upright[0] * level[1] + upright[1]) / (1 - upright[0] * level[0])
        return (left + x + 0.5) * block + 1, (top + level[0] * x + level[1] + 0.5) * block + 1

    corners = corner(west, north), corner(east, north), corner(east, south), corner(west, south)
    return corners if is_convex(corners) else None


def _side(depths: list[int]) -> Line | None:
    """The line that most of these points lie on."""
    points = list(enumerate(depths))

    def on(line: Line, among: list[tuple[int, int]]) -> list[tuple[int, int]]:
        return [(at, depth) for at, depth in among if abs(line[0] * at + line[1] - depth) <= 1.2]

    lines = []
    for (a, first), (b, second) in combinations(points[:: len(points) // 9 or 1], 2):
        if abs(slope := (second - first) / (b - a)) < 0.7:
            lines.append((slope, first - slope * a))
    few = points[:: len(points) // 40 or 1]
    best = max(lines, key=lambda line: len(on(line, few)), default=None)
    if not best or len(near := on(best, points)) < 0.45 * len(points):
        return None
    return line_through([(at, depth, 1) for at, depth in near])
