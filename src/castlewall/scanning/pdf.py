"""Draws the pages of a PDF, with PDFium.

A few kilobytes of PDF can unpack to gigabytes, and nothing tells so beforehand. So PDFium runs in a
process of its own, with capped memory and time. It writes a line before each page, or in its place.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress

from castlewall.errors import PuzzleError
from castlewall.scanning import limits
from castlewall.scanning.grey import Grey
from castlewall.words import message

_CAPS = {"RLIMIT_DATA": 300_000_000, "RLIMIT_CPU": 120, "RLIMIT_CORE": 0}  # bytes, seconds, bytes
_END = b"end\n"
_REFUSALS = {
    b"pages\n": limits.TOO_MANY_PAGES,
    b"pixels\n": limits.TOO_MANY_PIXELS,
    b"locked\n": message("the PDF needs a password: open it, and take a screenshot of the board"),
    b"damaged\n": message("the PDF is damaged, or cut short"),
    b"": message("the PDF takes too much memory or time to draw: take a screenshot of the board"),
}


def pages(data: bytes) -> Iterator[Grey]:
    pipe, command = subprocess.PIPE, [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as drawing:
        assert drawing.stdin and drawing.stdout
        try:
            with suppress(BrokenPipeError), drawing.stdin:
                drawing.stdin.write(data)
            while (line := drawing.stdout.readline()) != _END:
                if line in _REFUSALS:
                    raise PuzzleError(_REFUSALS[line])
                width, height = map(int, line.split())
                if len(pixels := drawing.stdout.read(width * height)) == width * height:
                    yield Grey(width, height, pixels)
        finally:
            drawing.kill()


def _drawn(data: bytes) -> Iterator[bytes]:
    import pypdfium2 as pdfium

    try:
        document = pdfium.PdfDocument(data)
        if len(document) > limits.MAX_PAGES:
            yield b"pages\n"
            return
        for page in document:
            images = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
            if any(a * b > limits.MAX_PIXELS for a, b in (each.get_px_size() for each in images)):
                yield b"pixels\n"
                return
            width, height = page.get_size()
            scale = min(
                (limits.WORKING_PIXELS / width / height) ** 0.5, 10_000 / max(width, height)
            )
            image = page.render(scale, grayscale=True).to_pil().convert("L")
            yield b"%d %d\n" % image.size + image.tobytes()
            page.close()
        yield _END
    except pdfium.PdfiumError as error:
        yield b"locked\n" if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD else b"damaged\n"


def _main() -> None:
    if sys.platform != "win32":
        import resource

        for name, cap in _CAPS.items():
            with suppress(ValueError):  # the system has a lower one, or takes none
                resource.setrlimit(getattr(resource, name), (cap, cap))
    for part in _drawn(sys.stdin.buffer.read()):
        sys.stdout.buffer.write(part)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _main()
