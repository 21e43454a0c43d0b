"""Putting text and shapes on pages. Lengths are millimetres from the top left of the paper."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Literal

import fontpkg
from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from castlewall.line_breaks import JAPANESE, lines_of
from castlewall.pictures.board import INK_SAVING, PRINT
from castlewall.pictures.print.contents import Layout, Paper
from castlewall.pictures.shapes import TYPEFACE, Area, Digits, Point, Shape, Strokes
from castlewall.words import ENGLISH, Message, current_language, message

INK, SOFT, FAINT = "#000000", "#555555", "#b0b0b0"
REGULAR, BOLD = 400, 600

_PAPERS = {Paper.A4: pagesizes.A4, Paper.LETTER: pagesizes.LETTER}
_LONGEST = 300  # characters of a title or a name; no line shows more
# With the signs that Japanese titles often have, such as stars, notes and numbers in circles.
_MAYBE_JAPANESE = re.compile(f"{JAPANESE.pattern}|[\u2010-\u27bf]")
_VARIATIONS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")  # they choose a glyph's form
_THICKENING = 0.03  # of the size: the Japanese font has no bold, so its outlines are stroked
_TOO_FINE = 5  # millimetres: at this size and below, that would blot them
_FILL_AND_STROKE: Literal[2] = 2  # a mode of drawing text in PDF
_colour = cache(HexColor)

rl_config.useA85 = 0  # spelling compressed pages in ASCII is slow, and makes them larger


@cache
def _font(weight: int) -> TTFont:
    font = TTFont(f"{TYPEFACE} {weight}", str(fontpkg.path(TYPEFACE, weight=weight)))
    registerFont(font)
    return font


def _font_for(character: str, weight: int) -> TTFont:
    """The Japanese font is large, so it is loaded only for a character that it may well have."""
    usual = _font(weight)
    if ord(character) in usual.face.charToGlyph or not _MAYBE_JAPANESE.match(character):
        return usual
    from castlewall.pictures.print.japanese_font import japanese_font

    return japanese_font()


@dataclass(frozen=True, slots=True)
class TextStyle:
    size: float  # millimetres
    weight: int = REGULAR
    colour: str = INK

    def runs(self, text: Message | str) -> list[tuple[TTFont, str]]:
        """The text in pieces that have one font each."""
        pieces = groupby(str(text), lambda character: _font_for(character, self.weight))
        return [(font, "".join(characters)) for font, characters in pieces]

    def width(self, text: Message | str) -> float:
        return sum(font.stringWidth(run, self.size) for font, run in self.runs(text))

    def wrap(self, text: Message | str, width: float) -> list[str]:
        return lines_of(str(text), width, self.width)

    def shorten(self, text: str, width: float) -> str:
        if self.width(text) <= width:
            return text
        while text and self.width(text + "…") > width:
            text = text[:-1]
        return text.rstrip() + "…"


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    def divided(self, columns: int, rows: int, gutter: float) -> list["Box"]:
        width, height = (self.width + gutter) / columns, (self.height + gutter) / rows
        return [
            Box(
                self.left + column * width, self.top + row * height, width - gutter, height - gutter
            )
            for row in range(rows)
            for column in range(columns)
        ]


class PdfWriter:
    def __init__(self, layout: Layout) -> None:
        self.style = INK_SAVING if layout.ink_saving else PRINT
        self.width, self.height = (side / mm for side in _PAPERS[layout.paper])
        self.notes: list[Message] = []
        self._file = io.BytesIO()
        # Without a date in it, the same book is the same file.
        self.canvas = Canvas(
            self._file,
            _PAPERS[layout.paper],
            invariant=True,
            lang="en-GB" if current_language() == ENGLISH else current_language(),
            initialFontName=_font(REGULAR).fontName,  # type: ignore[arg-type]  # wrong in the stubs
        )
        self.canvas.setCreator("castlewall")
        self.canvas.setAuthor("")
        self.canvas.setSubject(str(message("Castle Wall puzzles")))

    def printable(self, text: str, note: Callable[[str], Message]) -> str:
        """A user's text, with `?` for each character that the fonts lack. `note` names them."""
        text = unicodedata.normalize("NFC", " ".join(text[:_LONGEST].split()))
        text = _VARIATIONS.sub("", text)
        glyphs = {c: _font_for(c, REGULAR).face.charToGlyph.get(ord(c)) for c in text}
        if missing := [c for c, glyph in glyphs.items() if c < " " or not glyph]:
            names = ", ".join(
                f"{c if c.isprintable() else ''} (U+{ord(c):04X})".strip() for c in missing
            )
            self.notes.append(note(names))
        return "".join("?" if c in missing else c for c in text)

    def write(
        self,
        text: Message | str,
        x: float,
        baseline: float,
        style: TextStyle,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        x -= style.width(text) * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.canvas.setFillColor(_colour(style.colour))
        for font, run in style.runs(text):
            thickened = style.weight == BOLD and style.size > _TOO_FINE and font is not _font(BOLD)
            self.canvas.setFont(font.fontName, style.size * mm)
            if thickened:
                self.canvas.saveState()
                self.canvas.setStrokeColor(_colour(style.colour))
                self.canvas.setLineWidth(style.size * mm * _THICKENING)
            mode = _FILL_AND_STROKE if thickened else None
            self.canvas.drawString(x * mm, (self.height - baseline) * mm, run, mode)
            if thickened:
                self.canvas.restoreState()
            x += font.stringWidth(run, style.size)

    def paragraph(
        self, text: Message, x: float, top: float, width: float, style: TextStyle
    ) -> float:
        """Set text in lines, and say where it ends."""
        for line in style.wrap(text, width):
            self.write(line, x, top + style.size, style)
            top += style.size * 1.4
        return top

    def rule(self, left: float, right: float, y: float) -> None:
        self.draw([Strokes((((left, y), (right, y)),), FAINT, 0.2)])

    def draw(
        self, shapes: Iterable[Shape], left: float = 0, top: float = 0, scale: float = 1
    ) -> None:
        canvas = self.canvas
        canvas.saveState()
        canvas.transform(scale * mm, 0, 0, scale * mm, left * mm, (self.height - top) * mm)
        for shape in shapes:
            match shape:
                case Area(corners, colour):
                    canvas.setFillColor(_colour(colour))
                    canvas.addLiteral(_path(corners) + " f")
                case Strokes(strokes, colour, width, rounded) if strokes:
                    canvas.setStrokeColor(_colour(colour))
                    canvas.addLiteral(
                        f"{width:g} w {rounded:d} J {' '.join(map(_path, strokes))} S"
                    )
                case Digits(number, (x, y), size, colour):
                    canvas.setFillColor(_colour(colour))
                    canvas.setFont(_font(BOLD).fontName, size)
                    canvas.drawCentredString(x, -y, str(number))
        canvas.restoreState()

    def link(self, url: str, area: Box) -> None:
        corners = area.left, self.height - area.bottom, area.right, self.height - area.top
        self.canvas.linkURL(url, tuple(length * mm for length in corners))

    def bookmark(self, name: Message) -> None:
        self.canvas.bookmarkPage(name.template)
        self.canvas.addOutlineEntry(str(name), name.template)

    def as_bytes(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()


def _path(points: tuple[Point, ...]) -> str:
    """PDF's own operators: ReportLab's paths spend most of a book's time formatting numbers."""
    first, *rest = (f"{x:.3f} {-y:.3f}" for x, y in points)
    return f"{first} m {' l '.join(rest)} l" + (" h" if points[0] == points[-1] else "")
