"""The QR code of a room's link. Workers make it, so nothing of the web is here."""

from io import BytesIO

import segno


def qr_code(link: str) -> bytes:
    # With a fixed mask it is made eight times as fast.
    segno.make_qr(link, mask=2).save(picture := BytesIO(), "svg", light="#fff", omitsize=True)
    return picture.getvalue()
