"""Routes by which players give their name, or have the server forget them."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from castlewall.server.records import names
from castlewall.server.routes.caller import CurrentCaller

router = APIRouter(prefix="/app")


@dataclass(frozen=True, slots=True)
class Named:
    name: str | None


@router.post("/name")
async def name(caller: CurrentCaller) -> Response:
    """The name goes on all of the player's records, past and to come. Null takes it off."""
    typed = (await caller.read(Named)).name
    checked = None if typed is None else names.checked(typed)
    await caller.resources.database.run(names.set_name, caller.enrol(), checked)
    return caller.answer(Named(checked))


@router.post("/forget")
async def forget(caller: CurrentCaller) -> Response:
    """Erase the player's name, attempts and records."""
    if caller.player:
        await caller.resources.database.run(names.forget, caller.player)
    return caller.answer(Named(None))
