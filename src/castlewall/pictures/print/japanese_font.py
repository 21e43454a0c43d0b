"""Noto Sans JP, as a font that ReportLab can embed.

ReportLab reads only TrueType outlines, and this font has PostScript ones. So the glyphs that a
book uses, and no others, are converted as it is saved.
"""

import io
from collections.abc import Iterable, Sequence
from functools import cache

import pylopdf_fonts_jp
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont as OpenTypeFont
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont, TTFontFace, TTFontFile

NAME = "NotoSansJP"
_EM = 1000  # units, in this font and in PDF alike


class _Face(TTFontFace):
    def __init__(self) -> None:
        self._whole = OpenTypeFont(pylopdf_fonts_jp.sans_path(), lazy=True)
        self._names: dict[int, str] = self._whole.getBestCmap()
        super().__init__(self.truetype([ord("国")]))
        metrics = self._whole["hmtx"]
        self.charToGlyph = dict.fromkeys(self._names, 1)  # asked only whether there is one
        self.charWidths = {code: metrics[name][0] for code, name in self._names.items()}

    def makeSubset(self, subset: Sequence[int]) -> bytes:
        return bytes(TTFontFile(self.truetype(subset)).makeSubset(subset))

    def truetype(self, codes: Iterable[int]) -> io.BytesIO:
        names = {code: self._names[code] for code in codes if code in self._names}
        outlines, glyphs = self._whole.getGlyphSet(), {}
        for name in dict.fromkeys([".notdef", *names.values()]):
            pen = TTGlyphPen(None)
            outlines[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
            glyphs[name] = pen.glyph()
        font = FontBuilder(_EM)
        font.updateHead(created=0, modified=0)  # so that the same book is the same file
        font.setupGlyphOrder(list(glyphs))
        font.setupCharacterMap(names)
        font.setupGlyf(glyphs)
        font.setupHorizontalMetrics({name: self._whole["hmtx"][name] for name in glyphs})
        font.setupHorizontalHeader(ascent=880, descent=-120)
        font.setupNameTable({"familyName": NAME, "styleName": "Regular", "psName": NAME})
        font.setupOS2(sTypoAscender=880, sTypoDescender=-120, fsType=0)
        font.setupPost()
        font.save(file := io.BytesIO())
        return io.BytesIO(file.getvalue())


@cache
def japanese_font() -> TTFont:
    face = _Face()
    font = TTFont(NAME, face.truetype([ord(" ")]), asciiReadable=False)
    font.face = face
    registerFont(font)
    return font
