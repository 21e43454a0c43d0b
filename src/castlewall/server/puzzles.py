"""Routes for a puzzle that comes from elsewhere or goes there: solve, open and share."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from castlewall.errors import PuzzleError
from castlewall.exact import Verdict
from castlewall.formats import Document, Format, own_link, puzzlink
from castlewall.puzzle import Cell, Solution
from castlewall.server import jobs
from castlewall.server.refusals import REFUSED, sentence
from castlewall.server.shapes import Drawn, Loop, PuzzleJson
from castlewall.server.visit import CurrentVisit

api = APIRouter(prefix="/api/v1", responses=REFUSED)
router = APIRouter(prefix="/app")

# Whoever opens or shares a board would rather play it than wait for its verdict.
PLAYERS_PATIENCE = 4  # seconds
READING_SECONDS = 5  # on top of the solver's time, before the worker is killed

EXAMPLE = "https://puzz.link/p?castle/3/3/d10.d"


class Solve(BaseModel):
    puzzle: str = Field(
        description="A puzz.link or Penpa+ link, a pzprv3 file, grid text, or our link or JSON.",
        examples=[EXAMPLE],
    )


class Solved(BaseModel):
    url: str = Field(description="The board as a puzz.link link.")
    puzzle: PuzzleJson
    verdict: Verdict
    solution: Loop | None
    other: Loop | None = Field(description="A second answer, if there are several.")
    notes: tuple[str, ...] = Field(description="Warnings from reading the text.")


class Open(BaseModel):
    text: str
    index: int = Field(0, ge=0, lt=10**6)


class Opened(Drawn):
    notes: tuple[str, ...]
    verdict: Verdict
    solution: Loop | None
    others: int


class Export(BaseModel):
    text: str | None  # None: the format cannot hold this board, and the notes say why
    notes: tuple[str, ...]


class Shared(BaseModel):
    link: str
    formats: dict[Format, Export]


@api.post("/solve")
async def solve(asked: Solve, visit: CurrentVisit) -> Solved:
    """Solve a puzzle and prove its answer unique. At the time limit the verdict is `unknown`."""
    seconds = visit.services.options.solve_seconds
    judged = await visit.run(seconds + READING_SECONDS, jobs.solve_text, asked.puzzle, seconds)
    puzzle, result = judged.document.puzzle, judged.result
    await visit.helped(puzzle)
    return Solved(
        url=puzzlink.url(puzzle),
        puzzle=puzzle,
        verdict=result.verdict,
        solution=_cells(result.solution),
        other=_cells(result.other),
        notes=tuple(map(str, judged.document.notes)),
    )


@router.post("/open")
async def open_text(asked: Open, visit: CurrentVisit) -> Opened:
    seconds = min(visit.services.options.solve_seconds, PLAYERS_PATIENCE)
    judged = await visit.run(
        seconds + READING_SECONDS, jobs.open_text, asked.text, asked.index, seconds
    )
    document, result = judged.document, judged.result
    await visit.helped(document.puzzle)
    return Opened(
        puzzle=document.puzzle,
        walls=document.walls,
        gaps=document.gaps,
        notes=tuple(map(str, document.notes)),
        verdict=result.verdict,
        solution=_cells(result.solution) if result.verdict == "unique" else None,
        others=judged.others,
    )


@router.post("/share")
async def share(asked: Drawn, visit: CurrentVisit) -> Shared:
    await visit.helped(asked.puzzle)  # a Penpa+ link carries the answer
    seconds = min(visit.services.options.solve_seconds, PLAYERS_PATIENCE)
    document = Document(asked.puzzle, asked.walls, asked.gaps - asked.walls)
    written = await visit.run(seconds + READING_SECONDS, jobs.write_all, document, seconds)
    exports = {
        to: Export(text=None, notes=(sentence(str(each)),))
        if isinstance(each, PuzzleError)
        else Export(text=each.text, notes=tuple(map(str, each.notes)))
        for to, each in written.items()
    }
    return Shared(link=own_link.url(asked.puzzle, visit.site), formats=exports)


def _cells(solution: Solution | None) -> tuple[Cell, ...] | None:
    return solution.cells if solution else None
