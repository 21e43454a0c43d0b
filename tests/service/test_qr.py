import json
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from resvg_py import svg_to_bytes

from castlewall.service import perform
from castlewall.service.operations.qr import LONGEST_LINK


@pytest.mark.parametrize("length", [30, LONGEST_LINK])
def test_a_code_holds_its_link(length):
    link = "https://example.org/#/".ljust(length, "a")
    svg = json.loads(perform("qr", json.dumps({"link": link})).json)["svg"]
    picture = Image.open(BytesIO(svg_to_bytes(svg_string=svg, width=640)))
    assert zxingcpp.read_barcode(picture).text == link


def test_a_link_that_no_camera_could_read_is_refused():
    reply = perform("qr", json.dumps({"link": "a" * (LONGEST_LINK + 1)}))
    assert (reply.status, "too long" in reply.json) == (422, True)
