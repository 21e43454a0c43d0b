"""Decodes a PNG, JPEG, WebP or PDF file to shades of grey."""

import io
import warnings
from collections.abc import Iterator

from PIL import ExifTags, Image, ImageOps

from castlewall.errors import PuzzleError
from castlewall.scanning import limits, pdf
from castlewall.scanning.grey import Grey
from castlewall.words import message

_BAND = 256  # rows that are turned grey at once, so that no second copy of the whole is made


def pages_of(data: bytes) -> Iterator[Grey]:
    """A picture is one page."""
    if len(data) > limits.MAX_BYTES:
        raise PuzzleError(limits.TOO_MANY_BYTES)
    if not limits.is_picture(data):
        raise PuzzleError(message("this is not a PNG, JPEG, WebP or PDF file"))
    return pdf.pages(data) if limits.is_pdf(data) else iter([_decoded(data)])


def _decoded(data: bytes) -> Grey:
    try:
        # Pillow warns of a large picture, and of a damaged tag that is nothing to us.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
            if image.width * image.height > limits.MAX_PIXELS:
                raise Image.DecompressionBombError
            scale = min(1, (limits.WORKING_PIXELS / image.width / image.height) ** 0.5)
            size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
            image.draft("L", size)
            grey = _on_white(image).resize(size, Image.Resampling.BOX)
            grey.getexif()[_TURN] = image.getexif().get(_TURN, 1)
            ImageOps.exif_transpose(grey, in_place=True)
    except Image.DecompressionBombError:
        raise PuzzleError(limits.TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError):
        raise PuzzleError(message("the picture is damaged, or cut short")) from None
    return Grey(grey.width, grey.height, grey.tobytes())


_TURN = ExifTags.Base.Orientation


def _on_white(image: Image.Image) -> Image.Image:
    grey = Image.new("L", image.size, 255)
    for top in range(0, image.height, _BAND):
        band = image.crop((0, top, image.width, min(image.height, top + _BAND)))
        if band.mode.startswith("I"):  # 16 bits, which converting would clip
            band = band.point(lambda shade: shade / 256).convert("L")
        band = band.convert("RGBA")
        grey.paste(band.convert("L"), (0, top), band)
    return grey


def page_files(data: bytes) -> list[bytes]:
    """Each page of a PDF as a small PNG, for a browser that has no PDF library."""
    files = []
    for page in pdf.pages(data):
        shades = page.pixels.translate(bytes(round(shade / 17) for shade in range(256)))
        image = Image.frombytes("P", (page.width, page.height), shades)
        image.putpalette([17 * shade for shade in range(16) for _ in "RGB"])
        image.save(file := io.BytesIO(), "PNG", compress_level=3)
        files.append(file.getvalue())
    return files
