"""All that a route needs besides its body: the engine, the records, and who is asking.

@router.post("/app/nudge")
async def nudge(asked: Drawn, visit: CurrentVisit) -> Nudge:
    await visit.helped(asked.puzzle)
    return await visit.run(5, find_nudge, asked.puzzle, asked.walls)
"""

import asyncio
import hashlib
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect

from castlewall.puzzle import Puzzle
from castlewall.server import atlas
from castlewall.server.daily import daily_id, today
from castlewall.server.records import attempts
from castlewall.server.records.attempts import Cause
from castlewall.server.records.database import DatabaseAway
from castlewall.server.services import Services

P = ParamSpec("P")
T = TypeVar("T")

COOKIE = "castlewall_player"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_TOKEN = re.compile(r"[A-Za-z0-9_-]{22}")  # 16 random bytes


class Visit:
    def __init__(self, request: Request, response: Response) -> None:
        self.services: Services = request.app.state.services
        self._request = request
        self._response = response
        token = request.cookies.get(COOKIE, "")
        self._token = token if _TOKEN.fullmatch(token) else None

    @property
    def site(self) -> str:
        """The address by which the visitor knows us, with no final slash."""
        return str(self._request.base_url).rstrip("/")

    @property
    def player(self) -> str | None:
        """None for someone who has never seen the atlas or the daily board."""
        return _player_id(self._token) if self._token else None

    def enrol(self) -> str:
        """The player, who is given a cookie now or has theirs renewed."""
        self._token = self._token or secrets.token_urlsafe(16)
        self._response.set_cookie(
            COOKIE,
            self._token,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="strict",
            secure=self._request.scope["scheme"] == "https",
        )
        return _player_id(self._token)

    async def helped(self, puzzle: Puzzle) -> None:
        """Call before giving away a solution, hint or explanation: a chart loses its rank."""
        if not (player := self.player):
            return
        run = self.services.database.run
        with suppress(DatabaseAway):
            if chart := atlas.by_board().get(puzzle):
                await run(attempts.give_up_rank, player, chart.id, chart.puzzle, Cause.HELP)
            else:
                await run(attempts.note_help, player, puzzle, daily_id(today()))

    async def run(
        self, seconds: float, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call a function in an engine process, and stop it if the visitor goes away.

        The worker imports the function's module, so that should not be one of the routes.
        Left uncaught, a PuzzleError or the deadline's TimeoutError answers 422, a full queue 503.
        """
        job = partial(function, *args, **kwargs)
        work = asyncio.create_task(self.services.engine.run(job, seconds))
        leaving = asyncio.create_task(self._until_gone())
        try:
            await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise ClientDisconnect
            return work.result()
        finally:
            work.cancel()
            leaving.cancel()

    async def _until_gone(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


def _player_id(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


async def _visit(request: Request, response: Response) -> Visit:
    return Visit(request, response)  # as a plain dependency it would cost a trip to a thread


CurrentVisit = Annotated[Visit, Depends(_visit)]
