"""The route that a load balancer or a monitor asks."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from castlewall.server.routes.caller import CurrentCaller

router = APIRouter()


class Health(BaseModel):
    status: Literal["ok"]
    records: Literal["ok", "away"]


@router.get("/healthz")
async def health(caller: CurrentCaller) -> Health:
    """Always 200: with its database away, a server still does everything but records."""
    sound = await caller.resources.database.is_sound(seconds=1)
    return Health(status="ok", records="ok" if sound else "away")
