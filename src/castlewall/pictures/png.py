"""One of our SVG pictures as a PNG, the same on every machine."""

import io
import re
from collections.abc import Callable

import fontpkg
from resvg_py import svg_to_bytes

from castlewall.pictures.shapes import TYPEFACE

_AT_ONCE = 2_000_000  # pixels. The rasteriser needs 8 bytes for each, twice what the result does.


def png(svg: str) -> bytes:
    font = str(fontpkg.path(TYPEFACE, weight=600))
    return svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=[font])


def png_in_bands(part: Callable[[int, int], str]) -> bytes:
    """`part` gives the picture with at least all that lies between two rows of pixels."""
    width, height = map(int, re.findall(r' width="(\d+)" height="(\d+)"', part(0, 0))[0])
    if width * height <= 4 * _AT_ONCE:
        return png(part(0, height))
    from PIL import Image

    whole, rows = Image.new("RGB", (width, height)), _AT_ONCE // width
    for top in range(0, height, rows):
        band = png(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {top} {width} {rows}">'
            "<style>svg { overflow: visible }</style>"  # clipping needs a full copy
            f"{part(top, top + rows)}</svg>"
        )
        whole.paste(Image.open(io.BytesIO(band)), (0, top))
    whole.save(file := io.BytesIO(), "PNG")
    return file.getvalue()
