"""What is taken for a picture, and how large. features/open/picture/pixels.js agrees."""

import re

from castlewall.words import Message, message

MAX_BYTES = 64_000_000
MAX_PIXELS = 64_000_000
MAX_SIDE = 65_535  # as in a JPEG: each row and column costs memory of its own
MAX_MEMORY = 340_000_000  # for a file and its unpacking, so that the whole process stays in 400 MB
MAX_PAGES = 100
WORKING_PIXELS = 4_000_000  # a larger picture is shrunk to this, and a page is drawn with as many

TOO_MANY_BYTES = message("a picture or a PDF may be {most} MB at most", most=MAX_BYTES // 10**6)
TOO_MANY_PIXELS = message("a picture may have {most} megapixels at most", most=MAX_PIXELS // 10**6)
TOO_LONG = message("a picture may have {most} pixels each way at most", most=MAX_SIDE)
TOO_MANY_PAGES = message("a PDF may have {most} pages at most", most=MAX_PAGES)

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


def too_many_of_its_kind(room: float) -> Message:
    return message(
        "a picture of this kind may have {most} megapixels at most: shrink it, or save it as a PNG",
        most=int(room / 10**6),
    )


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


def is_picture(data: bytes) -> bool:
    """A PNG, JPEG, WebP or PDF file, by how it begins."""
    return bool(_PICTURE.match(data)) or is_pdf(data)
