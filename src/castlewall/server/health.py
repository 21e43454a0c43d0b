"""The route that a load balancer or a monitor asks."""

import asyncio
from contextlib import suppress
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from castlewall.server.visit import CurrentVisit

api = APIRouter()


class Health(BaseModel):
    status: Literal["ok"]
    records: Literal["ok", "away"]


@api.get("/healthz")
async def health(visit: CurrentVisit) -> Health:
    """Always 200: with its database away, a server still does everything but records."""
    with suppress(TimeoutError):
        if await asyncio.wait_for(visit.services.database.answers(), 1):
            return Health(status="ok", records="ok")
    return Health(status="ok", records="away")
