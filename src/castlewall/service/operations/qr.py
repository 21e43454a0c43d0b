"""The QR code of a link."""

from dataclasses import dataclass

from castlewall.errors import PuzzleError
from castlewall.service.operation import Call, operation
from castlewall.words import message

LONGEST_LINK = 1200  # bytes: a camera cannot read a denser code from a phone's screen


@dataclass(frozen=True, slots=True)
class QrRequest:
    link: str


@dataclass(frozen=True, slots=True)
class Drawn:
    svg: str


@operation(seconds=5, helps_with=None)
def qr(asked: QrRequest, call: Call) -> Drawn:
    import segno  # a browser fetches it on first need

    link = asked.link.encode(errors="replace")
    if len(link) > LONGEST_LINK:
        raise PuzzleError(message("the link is too long for a QR code"))
    code = segno.make_qr(link, mask=2)
    svg = code.svg_inline(light="#fff", omitsize=True)
    return Drawn(svg.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1))
