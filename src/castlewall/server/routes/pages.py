"""Draws the pages of a PDF for a browser, which then asks for a `scan` of each. Nothing is kept."""

from functools import partial

from fastapi import APIRouter, Response

from castlewall.scanning.files import page_files
from castlewall.server.guards import PDF_PATH
from castlewall.server.routes.caller import CurrentCaller
from castlewall.service.writing import write_json

router = APIRouter()

SECONDS = 120


@router.post(PDF_PATH)
async def pages(caller: CurrentCaller) -> Response:
    reply = await caller.work("pages", partial(_reply, await caller.body()), SECONDS)
    return Response(reply, media_type="application/json")


def _reply(pdf: bytes) -> bytes:
    return write_json({"pages": page_files(pdf)}).encode()
