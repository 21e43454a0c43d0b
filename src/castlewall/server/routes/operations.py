"""`POST /app/NAME` for each operation. The body goes to a worker unread."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Response

from castlewall import service
from castlewall.errors import PuzzleError
from castlewall.server.routes.caller import SMALL_BODY, Caller, CurrentCaller
from castlewall.service import fingerprints
from castlewall.service.operations.book import MAX_PUZZLES
from castlewall.service.operations.deal import DealRequest
from castlewall.service.reading import AtMost, read_json

router = APIRouter(prefix="/app")


@dataclass(frozen=True, slots=True)
class HelpReport:
    boards: Annotated[tuple[Annotated[str, AtMost(fingerprints.LENGTH)], ...], AtMost(MAX_PUZZLES)]


@router.post("/helped")
async def helped(caller: CurrentCaller) -> Response:
    """A browser that runs the engine itself passes on the `helped` of a reply."""
    await caller.note_help((await caller.read(HelpReport)).boards)
    return caller.answer({})


async def perform(caller: Caller, name: str, data: str | bytes) -> service.Reply:
    """A board that was made ahead, if that is what is asked for, or else the work of a worker."""
    if name == "deal" and len(data) <= SMALL_BODY:
        with suppress(PuzzleError):
            asked = read_json(DealRequest, data)
            level = asked.level if asked == DealRequest(level=asked.level) else None
            if level and (ready := caller.resources.ready_boards.take(level)):
                return ready
    return await caller.perform(name, data)


def _route(name: str) -> Callable[[Caller], Awaitable[Response]]:
    service.operation_named(name)  # loaded now, so that no request waits for that

    async def route(caller: CurrentCaller) -> Response:
        return caller.answer(await perform(caller, name, await caller.body()))

    return route


for _name in service.NAMES:
    router.post(f"/{_name}")(_route(_name))
