"""A picture in shades of grey, and the arithmetic on it.

A browser has neither Pillow nor numpy. So a row of pixels becomes one big integer, and a single
addition or multiplication works on all of it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels. The last two are just outside."""

_HALVED = bytes(value >> 1 for value in range(256))
_INVERTED = bytes(reversed(range(256)))


@dataclass(frozen=True, slots=True)
class Grey:
    width: int
    height: int
    pixels: bytes  # row by row; 0 is black

    def rows(self) -> Iterator[bytes]:
        width = self.width
        return (self.pixels[at : at + width] for at in range(0, width * self.height, width))

    def columns(self) -> Iterator[bytes]:
        return (self.pixels[x :: self.width] for x in range(self.width))

    def transposed(self) -> "Grey":
        return Grey(self.height, self.width, b"".join(self.columns()))

    def mapped(self, table: bytes) -> "Grey":
        return Grey(self.width, self.height, self.pixels.translate(table))

    def inverted(self) -> "Grey":
        return self.mapped(_INVERTED)

    def cropped(self, box: Box) -> "Grey":
        """What lies outside the picture repeats its edge."""
        left, top, right, bottom = box
        width, pixels = self.width, self.pixels
        if left >= 0 and top >= 0 and right <= width and bottom <= self.height:
            starts = range(top * width, bottom * width, width)
            kept = [pixels[at + left : at + right] for at in starts]
        else:
            before, after, kept = max(0, -left), max(0, right - width), []
            for y in range(top, bottom):
                at = min(max(y, 0), self.height - 1) * width
                row = pixels[at : at + width]
                kept.append(
                    (row[:1] * before + row + row[-1:] * after)[max(0, left) :][: right - left]
                )
        return Grey(right - left, bottom - top, b"".join(kept))

    def resized(self, width: int, height: int) -> "Grey":
        """Each new pixel is the mean of the area that it covers."""
        return self._turned_to(height)._turned_to(width)

    def mean_row(self, top: int, bottom: int) -> bytes:
        return self.cropped((0, top, self.width, bottom))._mixed_to(1)[1::2]

    def _turned_to(self, count: int) -> "Grey":
        """Resized to so many rows, and then transposed."""
        mixed, size = self._mixed_to(count), 2 * self.width
        return Grey(count, self.width, b"".join([mixed[x::size] for x in range(1, size, 2)]))

    def _mixed_to(self, count: int) -> bytes:
        """So many rows, with two bytes for a pixel. The second is its shade."""
        size, wide = 2 * self.width, bytearray(2 * len(self.pixels))
        wide[::2] = self.pixels
        rows = [int.from_bytes(wide[at : at + size], "little") for at in range(0, len(wide), size)]
        return b"".join(
            [
                sum([rows[row] * share for row, share in shares]).to_bytes(size, "little")
                for shares in _shares(self.height, count)
            ]
        )

    def edges(self, step: int, least: int) -> int:
        """A byte for each pixel: 1 if it differs from the one `step` further on.

        It must differ by `least`, or by more where that would mark much of a noisy picture.
        """
        halved = self.pixels.translate(_HALVED)
        here = int.from_bytes(halved[:-step].translate(_RAISED), "little")
        there = int.from_bytes(halved[step:], "little")
        change = (here - there).to_bytes(len(halved) - step, "little")
        for limit in (least, 2 * least, 3 * least):
            marks = change.translate(bytes(abs(each - 128) * 2 >= limit for each in range(256)))
            if (edges := int.from_bytes(marks, "little")).bit_count() < 0.3 * len(marks):
                break
        return edges

    def mask(self, marks: int) -> "Grey":
        """Such bytes as a picture of this size."""
        size = len(self.pixels)
        pixels = marks.to_bytes(max(size, marks.bit_length() // 8 + 1), "little")
        return Grey(self.width, self.height, pixels[:size])


_RAISED = bytes(value | 128 for value in range(256))


@lru_cache(maxsize=256)
def _shares(old: int, new: int) -> list[list[tuple[int, int]]]:
    """For each new row, the old rows under it, and their shares of 256."""
    span, shares = old / new, []
    for row in range(new):
        start = row * span
        under = range(int(start), min(old, ceil(start + span)))
        ends = [0, *(round(256 * min(1, (each + 1 - start) / span)) for each in under)]
        shares.append([(each, ends[n + 1] - ends[n]) for n, each in enumerate(under)])
    return shares


def at_least(least: float) -> bytes:
    """A table for `mapped` that makes 1 of each value from this one up, and 0 of the rest."""
    below = min(256, max(0, ceil(least)))
    return bytes(below) + b"\1" * (256 - below)
