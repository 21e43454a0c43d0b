"""Routes for what is ranked: the atlas, the daily board, and an attempt at one of their charts.

GET  /app/atlas                 records and the player's attempts, with no clues
GET  /app/atlas/charts          every chart's clues, to keep for play with no network
GET  /app/daily                 the same standing for today's board, whose id is daily-YYYY-MM-DD
POST /app/charts/ID/start       {cause?}: the clues; the clock starts
POST /app/charts/ID/unrank      {cause}: the attempt stays local
POST /app/charts/ID/finish      {walls, cause?, milliseconds?}: the clock stops; safe to repeat
"""

import datetime
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from castlewall import rules
from castlewall.errors import PuzzleError
from castlewall.puzzle import Puzzle, Solution
from castlewall.server import atlas, daily
from castlewall.server.records import attempts, names
from castlewall.server.records.attempts import Attempt, Cause
from castlewall.server.records.database import DatabaseAway
from castlewall.server.records.ranking import Standing, standings
from castlewall.server.shapes import Links, PuzzleJson
from castlewall.server.visit import CurrentVisit, Visit

router = APIRouter(prefix="/app")

# The other causes are the server's to find.
Reported = Literal[
    Cause.RELOADED, Cause.LEFT, Cause.CLOCK_JUMPED, Cause.SUSPENDED, Cause.HELP, Cause.UNREACHABLE
]


class Listed(Standing):
    id: str
    shelf: str
    width: int
    height: int


class Atlas(BaseModel):
    charts: list[Listed]
    name: str | None = None
    reachable: bool = True  # False: the records are away, so the standings are blank


class Clues(BaseModel):
    id: str
    shelf: str
    puzzle: PuzzleJson


class Progress(Standing):
    name: str | None = None
    streak: int = 0  # of daily boards


class Daily(Progress):
    id: str
    date: datetime.date
    width: int
    height: int
    seconds_left: int
    reachable: bool


class Start(BaseModel):
    cause: Reported | None = None


class Started(Progress):
    puzzle: PuzzleJson


class Unrank(BaseModel):
    cause: Reported


class Finish(Start):
    walls: Links
    # The browser's own time. It is kept only for an attempt that stays local.
    milliseconds: Annotated[int, Field(ge=0, le=2**53)] | None = None


@router.get("/atlas")
async def atlas_page(visit: CurrentVisit) -> Atlas:
    player = visit.enrol()
    try:
        return await visit.services.database.run(_atlas, player)
    except DatabaseAway:
        return Atlas(charts=_listed(dict.fromkeys(atlas.by_id(), Standing())), reachable=False)


@router.get("/atlas/charts")
async def atlas_clues() -> list[Clues]:
    return [Clues(id=c.id, shelf=c.shelf, puzzle=c.puzzle) for c in atlas.by_id().values()]


@router.get("/daily")
async def daily_page(visit: CurrentVisit) -> Daily:
    player, day = visit.enrol(), daily.today()
    chart = daily.daily_id(day)
    puzzle = await visit.services.dailies.board(day)
    progress, reachable = Progress(), False
    with suppress(DatabaseAway):
        progress, reachable = await visit.services.database.run(_progress, player, chart), True
    return Daily(
        id=chart,
        date=day,
        width=puzzle.width,
        height=puzzle.height,
        seconds_left=daily.seconds_left(day),
        reachable=reachable,
        **dict(progress),
    )


@router.post("/charts/{chart}/start")
async def start(chart: str, asked: Start, visit: CurrentVisit) -> Started:
    player, puzzle = visit.enrol(), await _puzzle(visit, chart)
    cause = _late(chart) or asked.cause

    def work(connection: Connection) -> Progress:
        attempts.start(connection, player, chart, puzzle, cause)
        return _progress(connection, player, chart)

    try:
        progress = await visit.services.database.run(work)
    except DatabaseAway:
        progress = Progress(attempt=Attempt(cause or Cause.UNREACHABLE))
    return Started(puzzle=puzzle, **dict(progress))


@router.post("/charts/{chart}/unrank")
async def unrank(chart: str, asked: Unrank, visit: CurrentVisit) -> Progress:
    player, puzzle = visit.enrol(), await _puzzle(visit, chart)

    def work(connection: Connection) -> Progress:
        attempts.give_up_rank(connection, player, chart, puzzle, asked.cause)
        return _progress(connection, player, chart)

    return await visit.services.database.run(work)


@router.post("/charts/{chart}/finish")
async def finish(chart: str, asked: Finish, visit: CurrentVisit) -> Progress:
    player, puzzle = visit.enrol(), await _puzzle(visit, chart)
    if mistakes := rules.check(puzzle, asked.walls):
        raise PuzzleError(mistakes[0].text)
    sent = attempts.Finish(
        Solution.from_links(puzzle, asked.walls), asked.cause, asked.milliseconds
    )

    def work(connection: Connection) -> Progress:
        attempts.finish(connection, player, chart, sent, visit.services.options.quickest_link)
        return _progress(connection, player, chart)

    return await visit.services.database.run(work)


async def _puzzle(visit: Visit, chart: str) -> Puzzle:
    if found := atlas.by_id().get(chart):
        return found.puzzle
    if (day := daily.day_of(chart)) and (puzzle := await visit.services.dailies.released(day)):
        return puzzle
    raise HTTPException(404, "There is no such chart.")


def _late(chart: str) -> Cause | None:
    day = daily.day_of(chart)
    return Cause.LATE if day and day < daily.today() else None


def _atlas(connection: Connection, player: str) -> Atlas:
    listed = _listed(standings(connection, player, list(atlas.by_id())))
    return Atlas(charts=listed, name=names.name_of(connection, player))


def _listed(found: dict[str, Standing]) -> list[Listed]:
    return [
        Listed(
            id=chart.id,
            shelf=chart.shelf,
            width=chart.puzzle.width,
            height=chart.puzzle.height,
            **dict(found[chart.id]),
        )
        for chart in atlas.by_id().values()
    ]


def _progress(connection: Connection, player: str, chart: str) -> Progress:
    return Progress(
        name=names.name_of(connection, player),
        streak=daily.streak(attempts.finished_in_time(connection, player), daily.today()),
        **dict(standings(connection, player, [chart])[chart]),
    )
