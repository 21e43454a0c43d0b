"""Whoever has sent a request, and all that a route does for them: read, perform and answer."""

import asyncio
import hashlib
import re
import secrets
import time
from collections.abc import Collection
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect

from castlewall import service
from castlewall.server.guards import PUBLIC_PREFIX, address_of
from castlewall.server.records import atlas, attempts
from castlewall.server.refusals import Refused, language_of
from castlewall.server.resources import Resources
from castlewall.service.reading import read_json
from castlewall.service.writing import write_json
from castlewall.words import message

T = TypeVar("T")

PLAYER_COOKIE = "castlewall_player"
HELP_COOKIE = "castlewall_helped"  # help that the database could not be told of at once
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
_TOKEN = re.compile(r"[A-Za-z0-9_-]{22}")  # 16 random bytes

SMALL_BODY = 2**15  # bytes that this process reads itself: larger requests are the workers'
GRACE_SECONDS = 10  # on top of an operation's own time, before its worker is killed
HELP_SECONDS = 0.25  # that help on a ranked board waits for the database


class Caller:
    def __init__(self, request: Request) -> None:
        self.resources: Resources = request.app.state.resources
        self._request = request
        self._cookies: dict[str, str] = {}  # to set
        token = request.cookies.get(PLAYER_COOKIE, "")
        self._token = token if _TOKEN.fullmatch(token) else None

    @property
    def site(self) -> str:
        """The address by which the caller knows us, with no final slash."""
        return str(self._request.base_url).rstrip("/")

    @property
    def address(self) -> str:
        return address_of(self._request)

    @property
    def player(self) -> str | None:
        """None for someone who has never seen the atlas or the daily board."""
        return _player_id(self._token) if self._token else None

    @property
    def arrived(self) -> float:
        """When the whole request had come, by `time.monotonic`."""
        arrived: float = self._request.scope.get("state", {}).get("arrived", time.monotonic())
        return arrived

    def enrol(self) -> attempts.Player:
        """The player, who is given a cookie now or has theirs renewed."""
        self._cookies[PLAYER_COOKIE] = token = self._token or secrets.token_urlsafe(16)
        return attempts.Player(_player_id(token), returning=bool(self._token))

    async def read(self, shape: type[T]) -> T:
        if len(body := await self.body()) > SMALL_BODY:
            raise Refused(413, message("The request is larger than the limit of 32 KB."))
        return read_json(shape, body)

    async def body(self) -> bytes:
        return await self._request.body()

    def answer(self, value: object) -> Response:
        """An operation's reply as it is, or any other value as JSON."""
        reply = value if isinstance(value, service.Reply) else service.Reply(200, write_json(value))
        response = Response(reply.json, reply.status, media_type="application/json")
        secure = self._request.scope["scheme"] == "https"
        for name, text in self._cookies.items():
            response.set_cookie(
                name, text, COOKIE_SECONDS, httponly=True, samesite="strict", secure=secure
            )
        return response

    async def perform(self, name: str, data: str | bytes) -> service.Reply:
        """The one place where an operation gets its time limit, and its help is noted."""
        options = service.ServiceOptions(self.site, self.resources.options.solve_seconds)
        seconds = service.operation_named(name).seconds_with(options) + GRACE_SECONDS
        job = partial(service.perform, name, data, language_of(self._request), options)
        whose = {"address": self.address, "operation": name}
        work = asyncio.create_task(self.resources.pool.run(job, seconds, whose))
        leaving = asyncio.create_task(self._until_gone())
        try:
            await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise ClientDisconnect
        finally:
            work.cancel()
            leaving.cancel()
        reply = work.result()
        await self.note_help(reply.helped)
        return reply

    async def note_help(self, boards: Collection[str], *, newcomers_too: bool = False) -> None:
        """The player can set no record on the boards with these fingerprints."""
        log, dailies = self.resources.help_log, self.resources.dailies
        ranked = [each for each in boards if each in atlas.by_fingerprint() or dailies.has(each)]
        if newcomers_too and ranked and not self._token:
            self.enrol()
            self._token = self._cookies[PLAYER_COOKIE]
        if not (self.player and boards):
            return
        if ranked and self._request.scope["path"].startswith(PUBLIC_PREFIX):
            # These routes set no cookie, so only the database could outlive this server.
            await log.write(self.player, boards)
            return
        log.note(self.player, boards, ranked)
        if ranked and not await log.written(HELP_SECONDS):
            # This server may be stopped before the database is back, so the browser keeps it too.
            kept = dict.fromkeys([*self._help_in_cookie(), *ranked])
            self._cookies[HELP_COOKIE] = ".".join(list(kept)[-100:])

    def had_help_with(self, board: str) -> bool:
        """Help that the database may not know of yet."""
        noted = self.player and self.resources.help_log.holds(self.player, board)
        return bool(noted) or board in self._help_in_cookie()

    def _help_in_cookie(self) -> list[str]:
        return re.findall("[0-9a-f]{16}", self._request.cookies.get(HELP_COOKIE, ""))

    async def _until_gone(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


def _player_id(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


async def _caller(request: Request) -> Caller:
    return Caller(request)  # as a plain dependency it would cost a trip to a thread


CurrentCaller = Annotated[Caller, Depends(_caller)]
