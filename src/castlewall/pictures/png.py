"""One of our SVG pictures as a PNG, the same on every machine."""

import io
import re

import fontpkg
from resvg_py import svg_to_bytes

from castlewall.pictures.shapes import TYPEFACE

_AT_ONCE = 2_000_000  # pixels. The rasteriser needs 8 bytes for each, twice what the result does.


def png(svg: str) -> bytes:
    width, height = map(int, re.findall(r' width="(\d+)" height="(\d+)"', svg)[0])
    if width * height <= 4 * _AT_ONCE:
        return _drawn(svg)
    from PIL import Image

    whole, rows = Image.new("RGB", (width, height)), _AT_ONCE // width
    for top in range(0, height, rows):
        band = _drawn(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 {top} {width} {rows}">'
            f"<style>svg {{ overflow: visible }}</style>{svg}</svg>"  # clipping needs a full copy
        )
        whole.paste(Image.open(io.BytesIO(band)), (0, top))
    whole.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _drawn(svg: str) -> bytes:
    font = str(fontpkg.path(TYPEFACE, weight=600))
    return svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=[font])
