"""Routes for the copy of a player's progress, and for linking their devices.

POST /app/copy             a `copies.Exchange`: takes changes, or gives those that were missed
POST /app/copy/erase       {code}: removes it; a linked device leaves, and can return by that code
GET  /app/devices          the player's other devices
POST /app/devices/invite   {system, solves}: a code that works once, for ten minutes
POST /app/devices/look     {code}: whose progress that would join
POST /app/devices/join     {code, system}
POST /app/devices/unlink   {id}: that one, or with null the caller's own
"""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Response

from castlewall.errors import PuzzleError
from castlewall.server.codes import is_code, new_code
from castlewall.server.copy_limits import LINKING_BYTES
from castlewall.server.records import copies, linking
from castlewall.server.records.copies import Exchanged, NoRoom, NotLinked, State, Word
from castlewall.server.records.linking import Device
from castlewall.server.refusals import Refused
from castlewall.server.routes.caller import SMALL_BODY, Caller, CurrentCaller
from castlewall.service.reading import Between
from castlewall.service.writing import write_json
from castlewall.words import message

System = Literal["", "iPhone", "iPad", "Android", "Windows", "Mac", "Chromebook", "Linux"]


async def _admit(caller: CurrentCaller) -> None:
    if not caller.resources.options.copies:
        raise Refused(403, message("This server keeps no progress, and links no devices."))
    caller.resources.copy_limits.rate.count(caller.player or caller.address)


router = APIRouter(prefix="/app", dependencies=[Depends(_admit)])


@dataclass(frozen=True, slots=True)
class Inviting:
    system: System = ""
    solves: Annotated[int, Between(0, 10**6)] = 0


@dataclass(frozen=True, slots=True)
class Invited:
    code: str
    system: System = ""

    def __post_init__(self) -> None:
        if not is_code(self.code):
            raise PuzzleError(message("That link is cut short or damaged. Nothing was changed."))


@dataclass(frozen=True, slots=True)
class Unlinking:
    id: Word | None


@router.post("/copy")
async def copy(caller: CurrentCaller) -> Response:
    reading = partial(copies.read_exchange, body := await caller.body())
    asked = reading() if len(body) <= SMALL_BODY else await caller.work("copy", reading)
    outcome = Exchanged(State())
    if caller.player:
        outcome = await _exchange(caller, caller.device(), asked)
    elif asked.changes:
        caller.enrol()  # nothing is stored until the browser has shown that it keeps a cookie
    caller.tell_of_copy(exists=bool(outcome.state.copy))
    state = write_json(outcome.state).removesuffix("}")
    return await caller.answer_large("copy", f'{state},"records":{outcome.records}}}')


@router.post("/copy/erase")
async def erase(caller: CurrentCaller) -> Response:
    code = (await caller.read(Invited)).code
    if caller.player:
        device = caller.device()
        if device.secret:
            _spend(caller)
        caller.become((await caller.resources.database.run(linking.erase_copy, device, code)).token)
    caller.tell_of_copy(exists=False)
    return caller.answer({})


@router.get("/devices")
async def others(caller: CurrentCaller) -> Response:
    found = await caller.resources.database.run(linking.listed, caller.device())
    return caller.answer({"devices": found})


@router.post("/devices/invite")
async def invite(caller: CurrentCaller) -> Response:
    asked, code = await caller.read(Inviting), new_code()
    _spend(caller)
    inviting = (caller.enrol_device(), code, asked.system, asked.solves)
    await caller.resources.database.run(linking.invite, *inviting)
    return caller.answer({"code": code})


@router.post("/devices/look")
async def look(caller: CurrentCaller) -> Response:
    code = (await caller.read(Invited)).code
    found = await caller.resources.database.run(linking.look, caller.enrol_device(), code)
    return caller.answer(found)


@router.post("/devices/join")
async def join(caller: CurrentCaller) -> Response:
    asked = await caller.read(Invited)
    joining = (caller.enrol_device(), asked.code, asked.system)
    token, name = await caller.resources.database.run(linking.join, *joining)
    caller.become(token)
    return caller.answer({"name": name})


@router.post("/devices/unlink")
async def unlink(caller: CurrentCaller) -> Response:
    if other := (await caller.read(Unlinking)).id:
        await caller.resources.database.run(linking.unlink, caller.device(), other)
    elif caller.player:
        await _leave(caller, caller.device())
    return caller.answer({})


async def _exchange(caller: Caller, device: Device, asked: copies.Exchange) -> Exchanged:
    limits, database = caller.resources.copy_limits, caller.resources.database
    room = limits.room(caller.address)
    try:
        outcome = await database.run(copies.exchange, device.player, device.id, asked, room)
    except NotLinked:
        await _leave(caller, device)
        return Exchanged(State())
    limits.grow(caller.address, outcome.growth)
    caller.enrol()  # which renews the cookie
    return outcome


async def _leave(caller: Caller, device: Device) -> None:
    _spend(caller)
    caller.become((await caller.resources.database.run(linking.leave, device)).token)


def _spend(caller: Caller) -> None:
    limits = caller.resources.copy_limits
    if limits.left_today(caller.address) < LINKING_BYTES:
        raise NoRoom
    limits.spend(caller.address, LINKING_BYTES)
