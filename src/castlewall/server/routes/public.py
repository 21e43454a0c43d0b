"""The routes under /api/v1, on which other programs rely. Each is an operation."""

import json
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Query, Response
from pydantic import BaseModel

from castlewall.generator import LEVELS
from castlewall.server.pool.answers import Shape, its_file, only_fields
from castlewall.server.routes.caller import CurrentCaller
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
    asked = json.dumps({"level": level, "seed": seed})
    return await perform(caller, "deal", asked, _as_described(LevelBoard))


@router.post("/solve", response_model=Solved, openapi_extra=takes(Solve))
async def solve(caller: CurrentCaller) -> Response:
    """Solve a puzzle and prove its answer unique. At the time limit the verdict is `unknown`."""
    return await perform(caller, "solve", await caller.body(), _as_described(Solved))


@router.post("/explain", response_model=Explained, openapi_extra=takes(Explain))
async def explain(caller: CurrentCaller) -> Response:
    """Solve a puzzle step by step, with the reason for each step."""
    return await perform(caller, "explain", await caller.body())


@router.post("/convert", response_model=Converted, openapi_extra=takes(Convert))
async def convert(caller: CurrentCaller) -> Response:
    """Write a puzzle in another format, and say what that format cannot hold."""
    return await perform(caller, "convert", await caller.body(), _as_described(Converted))


@router.post(
    "/render",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {}, "image/png": {}}}},
    openapi_extra=takes(Render),
)
async def render(caller: CurrentCaller) -> Response:
    """Draw a puzzle as SVG or PNG, with any wall that comes with it."""
    return await perform(caller, "render", await caller.body(), its_file)


def _as_described(model: type[BaseModel]) -> Shape:
    """A field that an operation gains is not public until the schema names it."""
    return partial(only_fields, tuple(model.model_fields))
