"""Routes for what is ranked: the atlas, the daily board, and an attempt at one of their charts.

GET  /app/atlas                 records and the player's attempts, with no clues
GET  /app/atlas/charts          every chart's clues, to keep for play with no network
GET  /app/daily                 the same standing for the player's date; the id is daily-YYYY-MM-DD
GET  /app/solves?known=N        the finished attempts of the player, unless they are just N
GET  /app/charts/ID/top         its ten best times and the player's own place, with no clues
POST /app/charts/ID/start       {cause?, unseen?}: the clues; the clock starts
POST /app/charts/ID/unrank      {cause}: the attempt becomes unranked
POST /app/charts/ID/finish      {walls, cause?, milliseconds?}: the clock stops; safe to repeat
"""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from castlewall import rules, service
from castlewall.charts.daily import WEEK, current_days
from castlewall.errors import PuzzleError
from castlewall.generator.setting import Recipe
from castlewall.puzzle import Link, Puzzle, Solution
from castlewall.server.records import atlas, attempts, daily, expiry, names
from castlewall.server.records.attempts import Attempt, Player, WhyUnranked
from castlewall.server.records.database import DatabaseAway
from castlewall.server.records.ranking import Standing, standings, top_ten
from castlewall.server.refusals import Refused
from castlewall.server.routes.caller import Caller, CurrentCaller
from castlewall.service.fingerprints import fingerprint
from castlewall.service.reading import MAX_WHOLE, AtMost, Between
from castlewall.service.writing import fields_of
from castlewall.words import message

router = APIRouter(prefix="/app")

# The other causes are the server's to find.
Reported = Literal[
    WhyUnranked.RELOADED,
    WhyUnranked.LEFT,
    WhyUnranked.CLOCK_JUMPED,
    WhyUnranked.SUSPENDED,
    WhyUnranked.PAUSED,
    WhyUnranked.HELP,
    WhyUnranked.UNREACHABLE,
    WhyUnranked.LATE,
]

LONGEST_WALL = 400  # links: more than the largest chart has cells
_NO_PROGRESS = {"record": None, "attempt": None, "name": None}
_fingerprint = lru_cache(maxsize=256)(fingerprint)


@dataclass(frozen=True, slots=True)
class StartReport:
    cause: Reported | None = None
    # The browser asked before, and gave up before the clues came. The clock runs on from then.
    unseen: bool = False


@dataclass(frozen=True, slots=True)
class UnrankReport:
    cause: Reported


@dataclass(frozen=True, slots=True)
class WinReport:
    walls: Annotated[tuple[Link, ...], AtMost(LONGEST_WALL)]
    cause: Reported | None = None
    # The browser's own time. It is kept only for an attempt that is unranked.
    milliseconds: Annotated[int, Between(0, MAX_WHOLE)] | None = None


@router.get("/atlas")
async def atlas_page(caller: CurrentCaller) -> Response:
    player, ids = caller.enrol(), list(atlas.by_id())

    def work(connection: Connection) -> tuple[dict[str, Standing], str | None]:
        expiry.renew(connection, player.id)
        return standings(connection, player.id, ids), names.name_of(connection, player.id)

    found, name, reachable = dict.fromkeys(ids, Standing()), None, False
    with suppress(DatabaseAway):
        (found, name), reachable = await caller.resources.database.run(work), True
    charts = [
        {"id": chart.id, "shelf": chart.shelf, **_size(chart.puzzle), **fields_of(found[chart.id])}
        for chart in atlas.by_id().values()
    ]
    return caller.answer({"charts": charts, "name": name, "reachable": reachable})


@router.get("/atlas/charts")
async def atlas_clues(caller: CurrentCaller) -> Response:
    return caller.answer(service.Reply(200, atlas.with_clues()))


@router.get("/daily")
async def daily_page(caller: CurrentCaller) -> Response:
    player, day = caller.enrol(), caller.today
    chart, puzzle = daily.daily_id(day), await caller.resources.dailies.board(day)
    progress = _NO_PROGRESS | {"reachable": False}
    with suppress(DatabaseAway):
        found = await caller.resources.database.run(_progress, player, chart)
        progress = found | {"reachable": True}
    when = {"id": chart, "date": day, "seconds_left": daily.seconds_left(day)}
    return caller.answer({**when, **_size(puzzle), **progress})


@router.get("/solves")
async def solves(caller: CurrentCaller, known: int = 0) -> Response:
    """For a browser whose own saves have gone, while its cookie has stayed."""
    player, database = caller.player, caller.resources.database
    found = await database.run(attempts.solves_of, player) if player else []
    told = [] if len(found) == known else found
    return caller.answer({"solves": [solve | _size_of(solve["id"]) for solve in told]})


@router.get("/charts/{chart}/top")
async def top(chart: str, caller: CurrentCaller) -> Response:
    if chart not in atlas.by_id():
        _released_day(chart, current_days()[-1])
    return caller.answer(await caller.resources.database.run(top_ten, chart, caller.player))


@router.post("/charts/{chart}/start")
async def start(chart: str, caller: CurrentCaller) -> Response:
    asked = await caller.read(StartReport)
    today = caller.today
    player, puzzle = caller.enrol(), await _puzzle(caller, chart, today)
    cause = _late(chart, today) or _helped(caller, puzzle) or asked.cause

    def work(connection: Connection) -> dict[str, Any]:
        if asked.unseen and not cause:
            attempts.begin(connection, player, chart, puzzle, None)
        else:
            attempts.start(connection, player, chart, puzzle, cause)
        return _progress(connection, player, chart)

    progress = {**_NO_PROGRESS, "attempt": Attempt(cause or WhyUnranked.UNREACHABLE)}
    with suppress(DatabaseAway):
        progress = await caller.resources.database.run(work)
    return caller.answer({"puzzle": puzzle, **progress})


@router.post("/charts/{chart}/unrank")
async def unrank(chart: str, caller: CurrentCaller) -> Response:
    cause = (await caller.read(UnrankReport)).cause
    player, puzzle = caller.enrol(), await _puzzle(caller, chart)

    def work(connection: Connection) -> dict[str, Any]:
        attempts.start(connection, player, chart, puzzle, cause)
        return _progress(connection, player, chart)

    try:
        return caller.answer(await caller.resources.database.run(work))
    except DatabaseAway:
        if cause is WhyUnranked.HELP:
            await caller.note_help([_fingerprint(puzzle)])
        raise


@router.post("/charts/{chart}/finish")
async def win(chart: str, caller: CurrentCaller) -> Response:
    asked = await caller.read(WinReport)
    player, puzzle = caller.enrol(), await _puzzle(caller, chart)
    solution = _solution(puzzle, asked.walls)
    cause = _helped(caller, puzzle) or asked.cause
    sent = attempts.SentWall(solution, cause, asked.milliseconds, caller.arrived)

    def work(connection: Connection) -> dict[str, Any]:
        attempts.record_win(connection, player, chart, sent, caller.resources.options.quickest_link)
        return _progress(connection, player, chart)

    return caller.answer(await caller.resources.database.run(work))


async def _puzzle(caller: Caller, chart: str, latest: date | None = None) -> Puzzle:
    """With no `latest`, any day that has come somewhere: a player may travel once begun."""
    if found := atlas.by_id().get(chart):
        return found.puzzle
    day = _released_day(chart, latest or current_days()[-1])
    return await caller.resources.dailies.released(day, caller.address)


def _released_day(chart: str, latest: date) -> date:
    day = daily.day_of(chart)
    if not day or day < daily.FIRST_DAY:
        raise Refused(404, message("There is no such chart."))
    if day > latest:
        raise Refused(404, message("That day has not come yet."))
    return day


def _solution(puzzle: Puzzle, walls: tuple[Link, ...]) -> Solution:
    links = rules.links_on(puzzle, walls)
    if breach := next(iter(rules.breaches(puzzle, links)), None):
        raise PuzzleError(breach.message)
    return Solution.from_links(puzzle, links)


def _late(chart: str, today: date) -> WhyUnranked | None:
    day = daily.day_of(chart)
    return WhyUnranked.LATE if day and day < today else None


def _helped(caller: Caller, puzzle: Puzzle) -> WhyUnranked | None:
    return WhyUnranked.HELP if caller.had_help_with(_fingerprint(puzzle)) else None


def _size(board: Puzzle | Recipe) -> dict[str, int]:
    return {"width": board.width, "height": board.height}


def _size_of(chart: str) -> dict[str, int]:
    day = daily.day_of(chart)
    return _size(WEEK[day.weekday()] if day else atlas.by_id()[chart].puzzle)


def _progress(connection: Connection, player: Player, chart: str) -> dict[str, Any]:
    if player.returning:
        expiry.renew(connection, player.id)
    return {
        **fields_of(standings(connection, player.id, [chart])[chart]),
        "name": names.name_of(connection, player.id),
    }
