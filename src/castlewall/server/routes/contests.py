"""Routes for the players of a contest. The host's are in `contest_hosts.py`.

GET  /join                        an address that is short to type, for the page that asks a code
POST /app/join                    {code}: the contest that has this short code
GET  /app/contests/CODE           how it stands, who the caller is in it, and any boards
POST /app/contests/CODE/join      {name}
POST /app/contests/CODE/finish    {board, walls}: the clock stops; safe to repeat
live /app/live/contest/CODE       how it stands, at every change, and the boards once;
                                  {type: "time"} asks how much of the round has passed,
                                  and {type: "work", boards} reports the player's moves
"""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.responses import RedirectResponse

from castlewall import service
from castlewall.server.codes import is_code
from castlewall.server.refusals import Refused
from castlewall.server.resources import Resources
from castlewall.server.rooms.contests import entries, feeds, plans, rounds, short_codes, work
from castlewall.server.rooms.lines import Line
from castlewall.server.routes.caller import CurrentCaller, player_in
from castlewall.server.routes.live import RoomsOn, live
from castlewall.service.reading import Between, read
from castlewall.words import message

router = APIRouter(dependencies=[RoomsOn])

# Characters of a board and its wall that this process checks itself, so that a usual finish
# never waits for a worker.
SMALL_CHECK = 10_000


@dataclass(frozen=True, slots=True)
class TypedCode:
    code: str


@dataclass(frozen=True, slots=True)
class Joining:
    name: str


@dataclass(frozen=True, slots=True)
class BoardReport:
    board: Annotated[int, Between(1, plans.MOST_BOARDS)]


async def _checked(code: str) -> str:
    if not is_code(code):
        raise rounds.not_found()
    return code


Code = Annotated[str, Depends(_checked)]


@router.get("/join")
async def join_page() -> Response:
    return RedirectResponse("/#/join")


@router.post("/app/join")
async def find(caller: CurrentCaller) -> Response:
    typed = short_codes.read((await caller.read(TypedCode)).code)
    found = await caller.resources.database.run(rounds.to_join, typed)
    return caller.answer({"code": caller.resources.typed_codes.judge(caller.address, found)})


@router.get("/app/contests/{code}")
async def look(contest: Code, caller: CurrentCaller) -> Response:
    """The cookie is given here, so that a join whose answer was lost can be sent again."""
    player, database = caller.enrol(), caller.resources.database
    found = caller.resources.contests.latest(contest) or await database.run(feeds.snapshot, contest)
    you = await database.run(entries.of_player, contest, player.id) if player.returning else None
    return caller.answer(service.Reply(200, found.text(with_boards=True, you=you and _own(you))))


@router.post("/app/contests/{code}/join")
async def join(contest: Code, caller: CurrentCaller) -> Response:
    name = (await caller.read(Joining)).name
    you = await caller.resources.database.run(entries.join, contest, caller.enrol().id, name)
    caller.resources.contests.announce(contest)
    return caller.answer(_own(you))


@router.post("/app/contests/{code}/finish")
async def win(contest: Code, caller: CurrentCaller) -> Response:
    body, database, player = await caller.body(), caller.resources.database, caller.player or ""
    won = entries.ContestWin((await caller.read(BoardReport)).board, caller.arrived)
    board = await database.run(entries.board_to_check, contest, player, won)
    if len(board) + len(body) <= SMALL_CHECK:
        plans.check_wall(board, body)
    else:
        await caller.work("check", partial(plans.check_wall, board, body))
    took = await database.run(entries.record_win, contest, player, won)
    caller.resources.contests.announce(contest)
    if took is None:
        why = message("Board {number} came after the end, and does not count.", number=won.board)
        raise Refused(409, why)
    return caller.answer({"milliseconds": took})


@live(router, "/app/live/contest/{code}")
async def watch(line: Line, resources: Resources) -> None:
    code = await _checked(line.params["code"])
    with resources.contests.watching(code, line):
        while True:
            asked = await line.receive()
            if asked["type"] == "time" and (now := resources.contests.latest(code)):
                line.send({"type": "time", "elapsed": now.elapsed})
            elif asked["type"] == "work" and (player := player_in(line.cookies)):
                await resources.work.write(code, player, line.address, read(work.WorkReport, asked))


def _own(entry: entries.Entry) -> dict[str, object]:
    return {"id": entry.id, "name": entry.name, "finishes": entry.finishes}
