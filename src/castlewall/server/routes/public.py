"""The routes under /api/v1, on which other programs rely. Each is an operation."""

import base64
import json
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel

from castlewall.generator import LEVELS
from castlewall.server.routes.caller import Caller, CurrentCaller
from castlewall.server.routes.operations import perform
from castlewall.server.routes.schema import (
    REFUSED,
    Convert,
    Converted,
    Explain,
    LevelBoard,
    Render,
    Solve,
    Solved,
    takes,
)
from castlewall.service import Reply
from castlewall.service.operations.explain import Explained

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


@router.post("/explain", response_model=Explained, openapi_extra=takes(Explain))
async def explain(caller: CurrentCaller) -> Response:
    """Solve a puzzle step by step, with the reason for each step."""
    return caller.answer(await perform(caller, "explain", await caller.body()))


@router.post("/convert", response_model=Converted, openapi_extra=takes(Convert))
async def convert(caller: CurrentCaller) -> Response:
    """Write a puzzle in another format, and say what that format cannot hold."""
    return _as_described(caller, await perform(caller, "convert", await caller.body()), Converted)


@router.post(
    "/render",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}, "image/png": {}}}},
    openapi_extra=takes(Render),
)
async def render(caller: CurrentCaller) -> Response:
    """Draw a puzzle as SVG or PNG, with any wall that comes with it."""
    reply = await perform(caller, "render", await caller.body())
    if reply.status != 200:
        return caller.answer(reply)
    file = base64.b64decode(json.loads(reply.json)["file"])
    return Response(file, media_type="image/svg+xml" if file.startswith(b"<") else "image/png")


def _as_described(caller: Caller, reply: Reply, model: type[BaseModel]) -> Response:
    """A field that an operation gains is not public until the schema names it."""
    if reply.status != 200:
        return caller.answer(reply)
    found = json.loads(reply.json)
    return caller.answer({name: found[name] for name in model.model_fields})
