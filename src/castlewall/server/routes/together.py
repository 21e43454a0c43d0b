"""Shared boards: making one, seeing one, and the live connection to one."""

from functools import partial

from fastapi import APIRouter, Response

from castlewall import service
from castlewall.server.resources import Resources
from castlewall.server.rooms.lines import Line
from castlewall.server.rooms.new_board import read_board
from castlewall.server.routes.caller import CurrentCaller
from castlewall.server.routes.live import RoomsOn, live
from castlewall.server.routes.seen import note_seeing

router = APIRouter(dependencies=[RoomsOn])


@router.post("/app/together")
async def create(caller: CurrentCaller) -> Response:
    together, body = caller.resources.together, await caller.body()
    together.admit(body, caller.address)
    board = await caller.work("together", partial(read_board, body))
    return caller.answer({"code": await together.create(board)})


@router.get("/app/together/{code}")
async def see(code: str, caller: CurrentCaller, agreed: bool = False) -> Response:
    """Others may draw the answer before the caller's eyes, so this counts as help.

    If that would cost a rank, it gives only the chart's id until the caller has agreed.
    """
    board = await caller.resources.together.find(code)
    if chart := await note_seeing(caller, board.fingerprint, agreed=agreed):
        return caller.answer({"at_stake": chart})
    return caller.answer(service.Reply(200, f'{{"puzzle":{board.puzzle}}}'))


@live(router, "/app/live/together/{code}")
async def play(line: Line, resources: Resources) -> None:
    await resources.together.serve(line, line.params["code"])
