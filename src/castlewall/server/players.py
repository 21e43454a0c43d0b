"""Routes by which players give their name, or have the server forget them."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import AfterValidator, BaseModel, Field

from castlewall.server.records import names
from castlewall.server.visit import CurrentVisit

router = APIRouter(prefix="/app")


class Named(BaseModel):
    name: Annotated[str, Field(max_length=1000), AfterValidator(names.checked)] | None


@router.post("/name")
async def name(asked: Named, visit: CurrentVisit) -> Named:
    """The name goes on all of the player's records, past and to come. Null takes it off."""
    await visit.services.database.run(names.set_name, visit.enrol(), asked.name)
    return asked


@router.post("/forget")
async def forget(visit: CurrentVisit) -> Named:
    """Erase the player's name, attempts and records."""
    if visit.player:
        await visit.services.database.run(names.forget, visit.player)
    return Named(name=None)
