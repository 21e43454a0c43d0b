"""Routes that deal a new board: one of a level, or one for free play."""

from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException, Path, Query
from pydantic import BaseModel, Field

from castlewall.formats import puzzlink
from castlewall.generator import LEVELS, Board, generate
from castlewall.generator.free_play import check_request
from castlewall.logic import Tier
from castlewall.server.refusals import REFUSED
from castlewall.server.shapes import Grade, Loop, PuzzleJson
from castlewall.server.stock import BOARD_SECONDS
from castlewall.server.visit import CurrentVisit

api = APIRouter(prefix="/api/v1", responses=REFUSED)
router = APIRouter(prefix="/app")

FREE_PLAY_SECONDS = 60


class Dealt(BaseModel):
    seed: int
    url: str = Field(description="The board as a puzz.link link.")
    puzzle: PuzzleJson
    solution: Loop
    grade: Grade


class LevelBoard(Dealt):
    level: int
    name: str


class FreePlay(BaseModel):
    width: int
    height: int
    tier: Literal[Tier.DIRECT, Tier.BOTTLENECK, Tier.WHAT_IF]
    grey: bool = False
    symmetric: bool = False


@api.get("/levels/{level}/board")
async def level_board(
    level: Annotated[int, Path(ge=1, le=len(LEVELS))],
    visit: CurrentVisit,
    seed: Annotated[
        int | None,
        Query(ge=0, lt=2**53, description="Gives the same board within one release."),
    ] = None,
) -> LevelBoard:
    """A new board of a level, with its one answer."""
    ready = visit.services.stock.take(level) if seed is None else None
    board = ready or await visit.run(BOARD_SECONDS, generate, level=level, seed=seed)
    return LevelBoard(level=level, name=LEVELS[level - 1].name, **dict(_dealt(board)))


@router.post("/free-play")
async def free_play(asked: FreePlay, visit: CurrentVisit) -> Dealt:
    """Dropping the request cancels the work."""
    size, tier, grey = (asked.width, asked.height), asked.tier, asked.grey
    check_request(size, tier, grey, asked.symmetric)
    try:
        board = await visit.run(
            FREE_PLAY_SECONDS, generate, size=size, tier=tier, grey=grey, symmetric=asked.symmetric
        )
    except TimeoutError:
        raise HTTPException(
            422, f"No board came in {FREE_PLAY_SECONDS} seconds: try again, or a smaller size."
        ) from None
    return _dealt(board)


def _dealt(board: Board) -> Dealt:
    return Dealt(
        seed=board.seed,
        url=puzzlink.url(board.puzzle),
        puzzle=board.puzzle,
        solution=board.solution.cells,
        grade=board.grade,
    )
