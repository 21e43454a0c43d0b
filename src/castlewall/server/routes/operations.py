"""`POST /app/NAME` for each operation. The body goes to a worker unread."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Response

from castlewall import service
from castlewall.charts.daily import current_days
from castlewall.errors import PuzzleError
from castlewall.server.pool.answers import Shape, as_it_is
from castlewall.server.routes.caller import SHOW_NO_ANSWER, SMALL_BODY, Caller, CurrentCaller
from castlewall.server.routes.seen import note_seeing
from castlewall.service import fingerprints
from castlewall.service.operations.book import MAX_PUZZLES
from castlewall.service.operations.deal import DealRequest
from castlewall.service.reading import AtMost, read_json

router = APIRouter(prefix="/app")


@dataclass(frozen=True, slots=True)
class HelpReport:
    boards: Annotated[tuple[Annotated[str, AtMost(fingerprints.LENGTH)], ...], AtMost(MAX_PUZZLES)]
    operation: str = ""


@router.post("/helped")
async def helped(caller: CurrentCaller) -> Response:
    """A browser that runs the engine itself passes on the `helped` of a reply."""
    asked = await caller.read(HelpReport)
    boards = [board for board in asked.boards if board.isalnum()]
    await caller.note_help(boards, answers=asked.operation not in SHOW_NO_ANSWER)
    return caller.answer({})


@dataclass(frozen=True, slots=True)
class SeenReport:
    board: str  # as our own link
    agreed: bool = False


@router.post("/seen")
async def seen(caller: CurrentCaller) -> Response:
    """For a link with work, or to a review. The moves themselves stay in the browser."""
    asked, chart = await caller.read(SeenReport), None
    with suppress(PuzzleError):  # a browser sends its report again until it is taken
        board = await caller.work("seen", partial(fingerprints.of_link, asked.board))
        chart = await note_seeing(caller, board, agreed=asked.agreed)
    return caller.answer({"at_stake": chart})


async def perform(
    caller: Caller, name: str, data: str | bytes, shape: Shape = as_it_is
) -> Response:
    """A board that was made ahead, if that is what is asked for, or else the work of a worker."""
    if name == "deal" and len(data) <= SMALL_BODY:
        with suppress(PuzzleError):
            asked = read_json(DealRequest, data)
            level = asked.level if asked == DealRequest(level=asked.level) else None
            if level and (ready := caller.resources.ready_boards.take(level)):
                body, media_type = shape(ready.json)
                return Response(body, media_type=media_type)
            if asked.date and asked.date in current_days():
                await caller.resources.dailies.board(asked.date)  # help is noted on a stored one
    return await caller.pass_on(name, data, shape)


def _route(name: str) -> Callable[[Caller], Awaitable[Response]]:
    service.operation_named(name)  # loaded now, so that no request waits for that

    async def route(caller: CurrentCaller) -> Response:
        return await perform(caller, name, await caller.body())

    return route


for _name in service.NAMES:
    router.post(f"/{_name}")(_route(_name))
