"""Routes for the editor: the analysis of a draft, and finishing one."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from castlewall import workshop
from castlewall.exact import Verdict
from castlewall.logic import Tier
from castlewall.puzzle import MAX_SIDE
from castlewall.server.shapes import Cell, Drawn, Grade, Links, Loop, PuzzleJson
from castlewall.server.visit import CurrentVisit
from castlewall.workshop import Cause, FinishError, Part

router = APIRouter(prefix="/app")

GRACE_SECONDS = 5  # on top of the workshop's own time, before the worker is killed

Seconds = Annotated[float, Field(gt=0, le=30)]


class Analyse(BaseModel):
    """With no parts, the answer is the verdict alone, and quick."""

    puzzle: PuzzleJson
    parts: frozenset[Part] = frozenset()
    seconds: Seconds = 5


class FromEngine(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Shared(FromEngine):
    """The links that are wall in every answer, and in none, bar those into a clue."""

    walls: Links
    gaps: Links


class HardStep(FromEngine):
    tier: Tier
    cells: tuple[Cell, ...]  # round the corner or link that it decides
    links: Links  # that a what-if goes through


class Deduction(Shared):
    undecided: int  # links
    grade: Grade | None
    opening: Links
    hardest: HardStep | None


class Spare(FromEngine):
    clues: tuple[Cell, ...]
    numbers: tuple[Cell, ...]
    colours: tuple[Cell, ...]


class Analysis(BaseModel):
    """A part is null unless it was asked for and suits the verdict."""

    verdict: Verdict
    solution: Loop | None
    other: Loop | None
    differences: Links
    unknown: tuple[Part, ...]  # cut short by the time limit: what they hold is true, but not all
    deduction: Deduction | None  # unless there is no answer
    shared: Shared | None  # with several answers
    clash: tuple[Cell, ...] | None  # with none
    spare: Spare | None  # with one


class Finish(Drawn):
    """`walls` is the loop, if the setter has drawn one. Without `locked`, every clue is locked."""

    tier: Tier
    locked: Annotated[tuple[Cell, ...], Field(max_length=MAX_SIDE**2)] | None = None
    seed: int | None = Field(None, ge=0, lt=2**53)
    seconds: Seconds = 10


class Board(BaseModel):
    puzzle: PuzzleJson
    solution: Loop
    grade: Grade
    seed: int


class Obstacle(BaseModel):
    cause: Cause
    text: str
    cells: tuple[Cell, ...]
    links: Links


class Finished(BaseModel):
    """One of the two is null."""

    board: Board | None = None
    obstacle: Obstacle | None = None


@router.post("/analyse")
async def analyse(asked: Analyse, visit: CurrentVisit) -> Analysis:
    await visit.helped(asked.puzzle)
    limit = asked.seconds + GRACE_SECONDS
    found = await visit.run(limit, workshop.analyse, asked.puzzle, asked.seconds, parts=asked.parts)
    fields = {name: getattr(found, name) for name in Analysis.model_fields}
    loops = {name: fields[name] and fields[name].cells for name in ("solution", "other")}
    return Analysis.model_validate(fields | loops)


@router.post("/finish")
async def finish(asked: Finish, visit: CurrentVisit) -> Finished:
    await visit.helped(asked.puzzle)
    try:
        board = await visit.run(
            asked.seconds + GRACE_SECONDS,
            workshop.finish,
            asked.puzzle,
            asked.tier,
            loop=asked.walls or None,
            locked=asked.locked,
            seed=asked.seed,
            timeout=asked.seconds,
        )
    except FinishError as e:
        return Finished(obstacle=Obstacle(cause=e.cause, text=str(e), cells=e.cells, links=e.links))
    cells = board.solution.cells
    return Finished(
        board=Board(puzzle=board.puzzle, solution=cells, grade=board.grade, seed=board.seed)
    )
