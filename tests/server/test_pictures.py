import base64

import httpx

from castlewall import read_picture
from tests.scanning.boards import SOUND
from tests.support.painter import paint, saved


def post(server, data):
    return httpx.post(f"{server.url}/app/pages", content=data, timeout=60)


def test_a_pdf_larger_than_other_requests_comes_back_as_its_pages(server):
    pdf = saved(paint(SOUND), "PDF").replace(b"%%EOF", b"%%EOF" + b" " * 3_000_000)
    [page] = post(server, pdf).json()["pages"]
    assert read_picture(base64.b64decode(page)) == [SOUND]


def test_what_is_no_pdf_or_too_large_is_refused(server):
    assert post(server, b"%PDF-").json() == {"detail": "The PDF is damaged, or cut short."}
    refused = post(server, b" " * (32 * 2**20 + 1))
    assert (refused.status_code, "32 MB" in refused.json()["detail"]) == (413, True)
