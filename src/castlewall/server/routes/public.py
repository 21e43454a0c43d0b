"""The routes under /api/v1, on which other programs rely. Each is an operation."""

import json
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel

from castlewall.generator import LEVELS
from castlewall.server.routes.caller import Caller, CurrentCaller
from castlewall.server.routes.operations import perform
from castlewall.server.routes.schema import REFUSED, LevelBoard, Solve, Solved, takes
from castlewall.service import Reply

router = APIRouter(prefix="/api/v1", responses=REFUSED)


@router.get("/levels/{level}/board", response_model=LevelBoard)
async def level_board(
    level: Annotated[int, Path(ge=1, le=len(LEVELS))],
    caller: CurrentCaller,
    seed: Annotated[
        int | None,
        Query(ge=0, lt=2**53, description="Gives the same board within one release."),
    ] = None,
) -> Response:
    """A new board of a level, with its one answer."""
    dealt = await perform(caller, "deal", json.dumps({"level": level, "seed": seed}))
    return _as_described(caller, dealt, LevelBoard)


@router.post("/solve", response_model=Solved, openapi_extra=takes(Solve))
async def solve(caller: CurrentCaller) -> Response:
    """Solve a puzzle and prove its answer unique. At the time limit the verdict is `unknown`."""
    return _as_described(caller, await perform(caller, "solve", await caller.body()), Solved)


def _as_described(caller: Caller, reply: Reply, model: type[BaseModel]) -> Response:
    """A field that an operation gains is not public until the schema names it."""
    if reply.status != 200:
        return caller.answer(reply)
    found = json.loads(reply.json)
    return caller.answer({name: found[name] for name in model.model_fields})
