"""Decodes a PNG, JPEG, WebP or PDF file to shades of grey."""

import io
import warnings
from collections.abc import Iterator

from PIL import ExifTags, Image, ImageFile, ImageOps, JpegImagePlugin

from castlewall.errors import PuzzleError
from castlewall.scanning import limits, pdf
from castlewall.scanning.grey import Grey
from castlewall.words import message

_BAND = 250_000  # pixels that are turned grey at once, so that no second copy of the whole is made
_TURN = ExifTags.Base.Orientation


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
            pixels = image.width * image.height
            if pixels > limits.MAX_PIXELS:
                raise Image.DecompressionBombError
            if max(image.size) > limits.MAX_SIDE:
                raise PuzzleError(limits.TOO_LONG)
            scale = min(1, (limits.WORKING_PIXELS / image.width / image.height) ** 0.5)
            size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
            image.draft("L", size)
            if pixels > (room := _room_for(image, data)):
                raise PuzzleError(limits.too_many_of_its_kind(room))
            grey = _on_white(image, size[0]).resize(size, Image.Resampling.BOX)
            grey.getexif()[_TURN] = image.getexif().get(_TURN, 1)
            ImageOps.exif_transpose(grey, in_place=True)
    except Image.DecompressionBombError:
        raise PuzzleError(limits.TOO_MANY_PIXELS) from None
    except PuzzleError:
        raise
    except (OSError, SyntaxError, ValueError):
        raise PuzzleError(message("the picture is damaged, or cut short")) from None
    return Grey(grey.width, grey.height, grey.tobytes())


def _room_for(image: ImageFile.ImageFile, data: bytes) -> float:
    """How many pixels its decoder can unpack in the memory that is allowed."""
    if image.format == "WEBP":  # Pillow and libwebp hold two of the file, and four of the picture
        return (limits.MAX_MEMORY - 2 * len(data)) / 16
    assert image.fp
    free = limits.MAX_MEMORY - len(data) - image.fp.tell()  # Pillow keeps the tags that it has read
    if isinstance(image, JpegImagePlugin.JpegImageFile) and _has_several_scans(image, data):
        # Then libjpeg holds two bytes for each sample, beside the picture at half its sides.
        shares = [across * down for _, across, down, _ in image.layer]
        each = 2 * sum(shares) / max(1, *shares) + len(image.getbands()) / 4
        return free / each
    return free / 4 if image.format == "PNG" else limits.MAX_PIXELS


def _has_several_scans(image: JpegImagePlugin.JpegImageFile, data: bytes) -> bool:
    """Pillow has read up to the end of the first scan's header, which counts its components."""
    assert image.fp
    count = data.rindex(b"\xff\xda", 0, image.fp.tell()) + 4
    return "progressive" in image.info or not data.startswith(bytes([len(image.layer)]), count)


def _on_white(image: Image.Image, width: int) -> Image.Image:
    """In grey, and narrowed to that width."""
    grey, rows = Image.new("L", (width, image.height)), _BAND // image.width
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(image.height, top + rows)))
        if band.mode.startswith("I"):  # 16 bits, which converting would clip
            band = band.point(lambda shade: shade / 256).convert("L")
        band, paper = band.convert("RGBA"), Image.new("L", band.size, 255)
        paper.paste(band.convert("L"), mask=band)
        grey.paste(paper.resize((width, band.height), Image.Resampling.BOX), (0, top))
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
