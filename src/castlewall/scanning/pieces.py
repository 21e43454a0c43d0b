"""Cuts a clue's ink into pieces that may each be a digit or an arrow."""

from functools import cache
from itertools import pairwise
from math import log

from castlewall.scanning.grey import Box, Grey, at_least
from castlewall.scanning.ink import INKED

SIDE = 16  # of the square that a piece is stretched to
FEATURES = SIDE * SIDE + 4

_MARKED = at_least(INKED)
_CUTS = 4  # that are tried each way


def trimmed(ink: Grey, box: Box) -> Box | None:
    """The least box round the ink in this one."""
    mask = ink.cropped(box).mapped(_MARKED)
    if (first := mask.pixels.find(1)) < 0:
        return None
    columns = mask.transposed().pixels
    left, top = box[:2]
    return (
        left + columns.find(1) // mask.height,
        top + first // mask.width,
        left + columns.rfind(1) // mask.height + 1,
        top + mask.pixels.rfind(1) // mask.width + 1,
    )


def cuts(ink: Grey, box: Box, upright: bool) -> list[tuple[float, Box, Box]]:
    """The faintest straight cuts: how much ink each goes through, and its two sides."""
    part = ink.cropped(box)
    lines = list(part.columns() if upright else part.rows())
    # What a cut parts is the ink that lies on both its sides.
    through = [sum(map(min, a, b)) + (sum(a) + sum(b)) / 16 for a, b in pairwise(lines)]
    margin, apart = max(1, round(ink.width * 0.06)), max(1, ink.width // 20)
    dips = [
        at
        for at in range(margin - 1, len(through) - margin + 1)
        if through[at] <= min(through[max(0, at - 1) : at + 2]) * 1.15
    ]
    found: dict[tuple[Box, Box], float] = {}
    taken: list[int] = []
    for at in sorted(dips, key=through.__getitem__):
        if len(found) < _CUTS and all(abs(at - other) > apart for other in taken):
            taken.append(at)
            if sides := _sides(ink, box, upright, at + 1):
                found.setdefault(sides, through[at] / 255 / ink.width)
    return [(cost, *sides) for sides, cost in found.items()]


def all_cuts(ink: Grey, box: Box) -> list[tuple[Box, Box]]:
    """For an arrow whose head overlaps its number, so that the right cut is not a faint one."""
    step, found = max(1, ink.width // 20), []
    for upright, length in ((True, box[2] - box[0]), (False, box[3] - box[1])):
        found += [_sides(ink, box, upright, at) for at in range(3 * step, length - 2 * step, step)]
    return list(dict.fromkeys(filter(None, found)))


def _sides(ink: Grey, box: Box, upright: bool, at: int) -> tuple[Box, Box] | None:
    left, top, right, bottom = box
    first = trimmed(
        ink, (left, top, left + at, bottom) if upright else (left, top, right, top + at)
    )
    second = trimmed(
        ink, (left + at, top, right, bottom) if upright else (left, top + at, right, bottom)
    )
    return (first, second) if first and second else None


def features(ink: Grey, box: Box) -> bytes:
    """What the glyph model is shown: the piece stretched to a square, and its shape and size."""
    piece = ink.cropped(box)
    flat = 128 * log(piece.width / piece.height)
    sizes = (flat, -flat, 255 * piece.width / ink.width, 255 * piece.height / ink.height)
    square = piece.resized(SIDE, SIDE).mapped(_brightened(max(piece.pixels)))
    return square.pixels + bytes(min(255, max(0, round(s))) for s in sizes)


@cache
def _brightened(strongest: int) -> bytes:
    """A thin arrow is fainter than the number beside it."""
    return bytes(min(255, value * 255 // strongest) for value in range(256))
