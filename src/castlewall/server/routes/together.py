"""Shared boards: making one, seeing one, and the live connection to one."""

from fastapi import APIRouter, Response

from castlewall.server.resources import Resources
from castlewall.server.rooms.lines import Line
from castlewall.server.routes.caller import CurrentCaller
from castlewall.server.routes.live import RoomsOn, live

router = APIRouter(dependencies=[RoomsOn])


@router.post("/app/together")
async def create(caller: CurrentCaller) -> Response:
    code = await caller.resources.together.create(await caller.body(), caller.address)
    return caller.answer({"code": code})


@router.get("/app/together/{code}")
async def see(code: str, caller: CurrentCaller) -> Response:
    """Others may draw the answer before the caller's eyes, so this counts as help."""
    board = await caller.resources.together.find(code)
    await caller.note_help([board.fingerprint], newcomers_too=True)
    return caller.answer({"puzzle": board.puzzle})


@live(router, "/app/live/together/{code}")
async def play(line: Line, resources: Resources) -> None:
    await resources.together.serve(line, line.params["code"])
