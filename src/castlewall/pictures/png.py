"""One of our SVG pictures as a PNG, the same on every machine."""

import fontpkg
from resvg_py import svg_to_bytes

from castlewall.pictures.shapes import TYPEFACE


def png(svg: str) -> bytes:
    font = str(fontpkg.path(TYPEFACE, weight=600))
    return svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=[font])
