"""What is written in a cell, without the cell's own colour and outline."""

from functools import lru_cache

from castlewall.scanning.blobs import blobs, box_of
from castlewall.scanning.grey import Grey, at_least

INKED = 75  # of the 255 that the strongest ink is scaled to. A typed arrow may be a hairline

_RIM = 0.17  # of a cell: how far in an outline may reach
_MARKED = at_least(INKED)


def tone_of(cell: Grey) -> int:
    """The shade that the cell is filled with: the commonest, well inside its outline."""
    shades = sorted(_middle(cell, 0.14).pixels)
    # Ink has blurred edges, so even where there is more of it, its shades lie further apart.
    third = len(shades) // 3
    starts = range(0, len(shades) - third, max(1, third // 8))
    start = min(starts, key=lambda at: (shades[at + third] - shades[at], abs(at - third)))
    return shades[start + third // 2]


def _middle(cell: Grey, inset: float) -> Grey:
    x, y = round(cell.width * inset), round(cell.height * inset)
    return cell.cropped((x, y, cell.width - x, cell.height - y))


def ink_of(cell: Grey, tone: int, faintest: float) -> Grey | None:
    """The ink as light on black, or None if the cell has none that stands out by `faintest`."""
    shades = sorted(_middle(cell, 0.2).pixels)
    few = len(shades) // 40
    darker, lighter = tone - shades[few], shades[-1 - few] - tone
    if max(darker, lighter) < faintest:
        return None
    ink = cell.mapped(_scale(tone, -darker if darker > lighter else lighter))
    inside = _without_rim(_without_rim(ink, ink).transposed(), ink.transposed()).transposed()
    return _without_crumbs(inside)


@lru_cache(maxsize=512)
def _scale(tone: int, contrast: int) -> bytes:
    # The faintest tenth is the noise of a JPEG or a camera.
    shares = ((shade - tone) / contrast for shade in range(256))
    return bytes(min(255, max(0, round(283 * share - 28))) for share in shares)


def _without_rim(ink: Grey, whole: Grey) -> Grey:
    """Wipes the top and bottom outline, which unlike an arrow runs the cell's whole width."""
    rows, lines = list(ink.rows()), list(whole.rows())
    reach = round(ink.height * _RIM)
    for inwards in (range(reach), range(-1, -1 - reach, -1)):
        wiped = False
        for depth, y in reversed(list(enumerate(inwards))):
            # Near the edge it may be a tile's, which stops short at its rounded corners.
            end = max(1, round(ink.width * (0.17 if depth + 0.5 < 0.105 * ink.height else 0.07)))
            level = min(lines[y][end:-end])
            wiped = wiped or level >= INKED or not depth
            rows[y] = bytes(ink.width) if wiped else rows[y].translate(_less(level))
    return Grey(ink.width, ink.height, b"".join(rows))


@lru_cache(maxsize=256)
def _less(level: int) -> bytes:
    return bytes(max(0, value - level * 3 // 2) for value in range(256))


def _without_crumbs(ink: Grey) -> Grey | None:
    """Wipes specks, and what is left of the outline along the sides and in rounded corners."""
    pixels, width, height = bytearray(ink.pixels), ink.width, ink.height
    kept = False
    for runs in blobs(ink.mapped(_MARKED)):
        left, top, right, bottom = box_of(runs)
        across = min(right, width - left) / width  # how far it reaches in from a side
        down = min(bottom, height - top) / height
        area = sum(stop - start for _, start, stop in runs)
        depth = max(min(y + 1, height - y, stop, width - start) for y, start, stop in runs) / width
        if depth <= _RIM + 0.015 or max(across, down) <= 0.24 or area < width * height / 500:
            for y, start, stop in runs:
                pixels[y * width + start : y * width + stop] = bytes(stop - start)
        else:
            kept = True
    return Grey(width, height, bytes(pixels)) if kept else None
