"""QR codes that a phone can read from paper."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

import segno

from castlewall.pictures.print.pdf import INK, Box, PdfWriter
from castlewall.pictures.shapes import Point, Strokes

_FINEST = 0.4  # millimetres a module
_SMALLEST = 17.0  # millimetres a side
_MOST_BYTES = 2900


@dataclass(frozen=True, slots=True)
class Code:
    link: str
    modules: tuple[bytearray, ...]

    @property
    def side(self) -> float:
        return max(_SMALLEST, len(self.modules) * _FINEST)

    def draw(self, writer: PdfWriter, left: float, top: float) -> None:
        writer.draw(
            [Strokes(tuple(self._runs()), INK, 1)], left, top, self.side / len(self.modules)
        )
        writer.link(self.link, Box(left, top, self.side, self.side))

    def _runs(self) -> Iterator[tuple[Point, Point]]:
        for y, row in enumerate(self.modules):
            x = 0
            for dark, run in groupby(row):
                start, x = x, x + len(list(run))
                if dark:
                    yield (start, y + 0.5), (x, y + 0.5)


def code_for(links: tuple[str, ...], room: float) -> Code | None:
    """The code of the first link that fits in a square of so many millimetres."""
    # Any mask can be read, and trying all eight would take most of a book's time.
    codes = (
        Code(link, tuple(segno.make_qr(link, mask=2).matrix))
        for link in links
        if len(link.encode()) <= _MOST_BYTES
    )
    return next((code for code in codes if code.side <= room), None)
