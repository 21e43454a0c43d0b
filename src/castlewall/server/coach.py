"""Routes for help: a walkthrough, a nudge, the reason for a link, and drills."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from castlewall import coach
from castlewall.puzzle import MAX_SIDE
from castlewall.server import coaching
from castlewall.server.shapes import Cell, Link, Loop, PuzzleJson
from castlewall.server.visit import CurrentVisit
from castlewall.teaching import drills

router = APIRouter(prefix="/app")

WALKTHROUGH_SECONDS = 60
HELP_SECONDS = 15
DRILL_SECONDS = 20
WORDING_SECONDS = 10  # on top of the coach's own time, before the worker is killed

Line = Annotated[int, Field(ge=0, le=MAX_SIDE)]
Few = Field(max_length=2 * MAX_SIDE**2)


class Board(BaseModel):
    puzzle: PuzzleJson


class Position(Board):
    """Of several wrong marks of one kind, a nudge points out the one that is listed first."""

    walls: Annotated[tuple[Link, ...], Few] = ()
    gaps: Annotated[tuple[Link, ...], Few] = ()
    crosses: Annotated[tuple[Cell, ...], Few] = ()
    inside: Annotated[tuple[tuple[Line, Line], ...], Few] = ()
    outside: Annotated[tuple[tuple[Line, Line], ...], Few] = ()

    @property
    def sheet(self) -> coach.Sheet:
        return coach.Sheet(self.walls, self.gaps, self.crosses, self.inside, self.outside)


class Mended(Position):
    link: Link


class Practise(BaseModel):
    technique: str = Field(max_length=40)
    seed: int | None = Field(None, ge=0, lt=2**53)


class Drill(Board):
    technique: str
    seed: int
    solution: Loop
    position: coach.Sheet
    goal: coach.Sheet
    nudge: coach.Nudge


@router.post("/walkthrough")
async def walkthrough(asked: Board, visit: CurrentVisit) -> coach.Explanation:
    await visit.helped(asked.puzzle)
    seconds = WALKTHROUGH_SECONDS
    return await visit.run(seconds + WORDING_SECONDS, coach.explain, asked.puzzle, seconds)


@router.post("/nudge")
async def nudge(asked: Position, visit: CurrentVisit) -> coach.Nudge:
    await visit.helped(asked.puzzle)
    limit = HELP_SECONDS + WORDING_SECONDS
    return await visit.run(limit, coaching.nudge, asked.puzzle, asked.sheet, HELP_SECONDS)


@router.post("/why")
async def why(asked: Mended, visit: CurrentVisit) -> coach.Why:
    await visit.helped(asked.puzzle)
    limit = HELP_SECONDS + WORDING_SECONDS
    return await visit.run(limit, coaching.why, asked.puzzle, asked.sheet, asked.link, HELP_SECONDS)


@router.post("/drill")
async def drill(asked: Practise, visit: CurrentVisit) -> Drill:
    dealt = await visit.run(DRILL_SECONDS, drills.drill, asked.technique, asked.seed)
    await visit.helped(dealt.answer.puzzle)
    return Drill(
        puzzle=dealt.answer.puzzle,
        technique=asked.technique,
        seed=dealt.seed,
        solution=dealt.answer.cells,
        position=dealt.position,
        goal=dealt.nudge.target,
        nudge=dealt.nudge,
    )
