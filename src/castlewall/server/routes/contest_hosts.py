"""Routes for the host of a contest. All but the first take the `secret`, and are safe to repeat.

POST /app/contests                {text, title, minutes, practice}: gives the code and the secret
POST /app/contests/CODE/players   all who have joined, and the boards to warn of
POST /app/contests/CODE/work      {since}: the players' moves that have come since that report
POST /app/contests/CODE/start
POST /app/contests/CODE/length    {minutes}: the round's new length, if that is longer
POST /app/contests/CODE/end
POST /app/contests/CODE/reopen    {minutes}: for which a round that is over goes on
POST /app/contests/CODE/rename    {player, name}
POST /app/contests/CODE/remove    {player, removed?}
POST /app/contests/CODE/results   {separator?}: the CSV file
POST /app/contests/CODE/erase
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from castlewall import words
from castlewall.server.codes import new_code
from castlewall.server.refusals import Refused, language_of
from castlewall.server.rooms.contests import entries, plans, results, rounds, work
from castlewall.server.routes.caller import Caller, CurrentCaller
from castlewall.server.routes.contests import Code
from castlewall.server.routes.live import RoomsOn
from castlewall.service.reading import Between
from castlewall.service.writing import write_json
from castlewall.words import message

router = APIRouter(prefix="/app/contests", dependencies=[RoomsOn])

LARGEST_BODY = 2**19  # bytes

PlayerId = Annotated[int, Between(1, entries.MOST_ENTRIES)]


@dataclass(frozen=True, slots=True)
class FromHost:
    secret: str


@dataclass(frozen=True, slots=True)
class NewLength(FromHost):
    minutes: int


@dataclass(frozen=True, slots=True)
class Reopening(FromHost):
    minutes: Annotated[int, Between(1, plans.MOST_MINUTES)]


@dataclass(frozen=True, slots=True)
class WorkRequest(FromHost):
    since: Annotated[int, Between(0, 2**53)] = 0


@dataclass(frozen=True, slots=True)
class Renaming(FromHost):
    player: PlayerId
    name: str


@dataclass(frozen=True, slots=True)
class Removal(FromHost):
    player: PlayerId
    removed: bool = True


@dataclass(frozen=True, slots=True)
class ResultsRequest(FromHost):
    separator: Literal[",", ";"] = ","


@router.post("")
async def create(caller: CurrentCaller) -> Response:
    if len(body := await caller.body()) > LARGEST_BODY:
        raise Refused(413, message("The boards of a contest may take 512 KB at most."))
    caller.resources.new_contests.count(caller.address)
    seconds = caller.resources.options.solve_seconds
    plan = await caller.work("contest", partial(plans.plan, body, seconds), seconds)
    await caller.note_help([board.fingerprint for board in plan.boards], answers=False)
    secret = await caller.resources.database.run(rounds.create, code := new_code(), plan)
    return caller.answer({"code": code, "secret": secret})


@router.post("/{code}/players")
async def players(contest: Code, caller: CurrentCaller) -> Response:
    secret = (await caller.read(FromHost)).secret

    def transact(connection: Connection) -> str:
        doubtful = rounds.doubtful_boards(connection, rounds.find(connection, contest, secret))
        return f'{{"players":{entries.roll(connection, contest)},"doubtful":{doubtful}}}'

    return await caller.answer_large("players", await caller.resources.database.run(transact))


@router.post("/{code}/work")
async def work_since(contest: Code, caller: CurrentCaller) -> Response:
    asked = await caller.read(WorkRequest)

    def transact(connection: Connection) -> str:
        rounds.find(connection, contest, asked.secret)
        return write_json(work.since(connection, contest, asked.since))

    return await caller.answer_large("work", await caller.resources.database.run(transact))


@router.post("/{code}/start")
async def start(contest: Code, caller: CurrentCaller) -> Response:
    secret = (await caller.read(FromHost)).secret
    if await caller.resources.database.run(rounds.start, contest, secret):
        caller.resources.contests.announce(contest, urgent=True)
    return caller.answer({})


@router.post("/{code}/length")
async def length(contest: Code, caller: CurrentCaller) -> Response:
    asked = await caller.read(NewLength)
    return await _change(caller, contest, asked, rounds.set_length, asked.minutes)


@router.post("/{code}/end")
async def end(contest: Code, caller: CurrentCaller) -> Response:
    return await _change(caller, contest, await caller.read(FromHost), rounds.end)


@router.post("/{code}/reopen")
async def reopen(contest: Code, caller: CurrentCaller) -> Response:
    asked = await caller.read(Reopening)
    return await _change(caller, contest, asked, rounds.reopen, asked.minutes)


@router.post("/{code}/rename")
async def rename(contest: Code, caller: CurrentCaller) -> Response:
    asked = await caller.read(Renaming)
    return await _change(caller, contest, asked, entries.rename, asked.player, asked.name)


@router.post("/{code}/remove")
async def remove(contest: Code, caller: CurrentCaller) -> Response:
    asked = await caller.read(Removal)
    return await _change(caller, contest, asked, entries.set_removed, asked.player, asked.removed)


@router.post("/{code}/erase")
async def erase(contest: Code, caller: CurrentCaller) -> Response:
    asked = await caller.read(FromHost)
    return await _change(caller, contest, asked, lambda link, _: rounds.erase(link, [contest]))


@router.post("/{code}/results")
async def results_file(contest: Code, caller: CurrentCaller, request: Request) -> Response:
    asked = await caller.read(ResultsRequest)

    def transact(connection: Connection) -> bytes:
        found = rounds.find(connection, contest, asked.secret)
        everyone = entries.of_contest(connection, contest)
        with words.language(language_of(request)):
            return results.as_csv(everyone, found.boards, asked.separator, practice=found.practice)

    return Response(await caller.resources.database.run(transact), media_type="text/csv")


async def _change(
    caller: Caller, code: str, asked: FromHost, act: Callable[..., None], *values: object
) -> Response:
    """`act` takes the connection, the contest and the values."""

    def transact(connection: Connection) -> None:
        act(connection, rounds.change(connection, code, asked.secret), *values)

    await caller.resources.database.run(transact)
    caller.resources.contests.announce(code)
    return caller.answer({})
