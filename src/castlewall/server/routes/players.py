"""Routes by which players give their name, or have the server forget them."""

import secrets
from dataclasses import dataclass, field
from functools import partial

from fastapi import APIRouter, Response
from sqlalchemy import Connection

from castlewall.server.records import erasure, linking, names
from castlewall.server.records.copies import Word
from castlewall.server.records.erasure import Receipt
from castlewall.server.routes.caller import Caller, CurrentCaller
from castlewall.service.reading import read_json

router = APIRouter(prefix="/app")


@dataclass(frozen=True, slots=True)
class Named:
    name: str | None


@dataclass(frozen=True, slots=True)
class Forgetting:
    salt: Word = field(default_factory=secrets.token_hex)
    trial: bool = False  # it only gives the receipt that the same salt will get


@router.post("/name")
async def name(caller: CurrentCaller) -> Response:
    """The name goes on all of the player's records, past and to come. Null takes it off."""
    typed = (await caller.read(Named)).name
    checked = None if typed is None else names.checked(typed)
    player = caller.enrol()

    def work(connection: Connection) -> None:
        _check_device(connection, caller)
        names.set_name(connection, player, checked)

    await caller.resources.database.run(work)
    return caller.answer(Named(checked))


@router.post("/forget")
async def forget(caller: CurrentCaller) -> Response:
    """Erase the player's name, attempts, records, copy and entries in contests."""
    asked, database = await caller.read(Forgetting), caller.resources.database
    if not caller.player:
        return caller.answer(Receipt(None))
    await database.run(_check_device, caller)
    if asked.trial:
        return caller.answer(await database.run(erasure.foresee, caller.player, asked.salt))
    receipt, contests = await database.run(erasure.erase, caller.player, asked.salt)
    for code in contests:
        caller.resources.contests.announce(code)
    return caller.answer(receipt)


@router.post("/remember")
async def remember(caller: CurrentCaller) -> Response:
    """Takes an erasure back, by the receipt that it gave. That can be large."""
    asked = await caller.work("remember", partial(read_json, Receipt, await caller.body()))
    if asked.receipt:
        database, player = caller.resources.database, caller.player or ""
        for code in await database.run(erasure.take_back, player, asked.receipt):
            caller.resources.contests.announce(code)
    return caller.answer({})


def _check_device(connection: Connection, caller: Caller) -> None:
    """One that was unlinked may still hold the player's cookie."""
    if caller.player and caller.resources.options.copies:
        linking.check(connection, caller.device())
