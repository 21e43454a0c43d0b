"""Whoever has sent a request, and all that a route does for them: read, perform and answer."""

import asyncio
import re
import time
from collections.abc import Callable, Collection, Mapping
from datetime import date
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from starlette.requests import ClientDisconnect

from castlewall import service
from castlewall.server.codes import digest, is_code, new_code
from castlewall.server.guards import PUBLIC_PREFIX
from castlewall.server.pool import answers
from castlewall.server.records import atlas, attempts, daily
from castlewall.server.records.linking import Device
from castlewall.server.refusals import Refused, language_of
from castlewall.server.resources import Resources
from castlewall.server.shares import ADDRESS
from castlewall.service.reading import read_json
from castlewall.service.writing import write_json
from castlewall.words import message

T = TypeVar("T")

PLAYER_COOKIE = "castlewall_player"
HELP_COOKIE = "castlewall_helped"  # help that the database could not be told of at once
DEVICE_COOKIE = "castlewall_device"  # tells linked devices apart
COPY_COOKIE = (
    "castlewall_copy"  # no secret: it tells a page with empty storage to wait for the copy
)
DATE_HEADER = "castlewall-date"  # the date on the player's device
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow

SMALL_BODY = 2**15  # bytes that this process reads itself: larger requests are the workers'
GRACE_SECONDS = 10  # on top of an operation's own time, before its worker is killed
HELP_SECONDS = 0.25  # that help on a ranked board waits for the database

# Operations that cost a rank, since the clues are seen with no clock running, but give no more.
SHOW_NO_ANSWER = ("unpack",)


def player_in(cookies: Mapping[str, str]) -> str | None:
    token = cookies.get(PLAYER_COOKIE, "")
    return digest(token) if is_code(token) else None


class Caller:
    def __init__(self, request: Request) -> None:
        self.resources: Resources = request.app.state.resources
        self._request = request
        self._cookies: dict[str, str] = {}  # to set, or if empty to remove
        secret = request.cookies.get(DEVICE_COOKIE, "")
        self._secret = secret if is_code(secret) else ""
        token = request.cookies.get(PLAYER_COOKIE, "")
        self._token = token if is_code(token) else None

    @property
    def site(self) -> str:
        """The address by which the caller knows us, with no final slash."""
        return str(self._request.base_url).rstrip("/")

    @property
    def address(self) -> str:
        return ADDRESS.get()

    @property
    def player(self) -> str | None:
        """None for someone who has won nothing, and never seen the atlas or the daily board."""
        return digest(self._token) if self._token else None

    @property
    def today(self) -> date:
        return daily.today_of(self._request.headers.get(DATE_HEADER, ""))

    @property
    def arrived(self) -> float:
        """When the whole request had come, by `time.monotonic`."""
        arrived: float = self._request.scope.get("state", {}).get("arrived", time.monotonic())
        return arrived

    def enrol(self) -> attempts.Player:
        """The player, who is given a cookie now or has theirs renewed."""
        self._cookies[PLAYER_COOKIE] = token = self._token or new_code()
        if self._secret:
            self._cookies[DEVICE_COOKIE] = self._secret  # so that neither outlives the other
        return attempts.Player(digest(token), returning=bool(self._token))

    def device(self) -> Device:
        return Device(self._token or "", self._secret)

    def enrol_device(self) -> Device:
        """The caller is given both cookies now, or has them renewed."""
        self._secret = self._secret or new_code()
        self.become(self._token or new_code())
        return self.device()

    def become(self, token: str) -> None:
        """From now on the caller is the player with this cookie."""
        self._token = token
        self.enrol()

    def tell_of_copy(self, *, exists: bool) -> None:
        if exists or COPY_COOKIE in self._request.cookies:
            self._cookies[COPY_COOKIE] = "1" if exists else ""

    async def read(self, shape: type[T]) -> T:
        if len(body := await self.body()) > SMALL_BODY:
            raise Refused(413, message("The request is larger than the limit of 32 KB."))
        return read_json(shape, body)

    async def body(self) -> bytes:
        return await self._request.body()

    def answer(self, value: object) -> Response:
        """An operation's reply as it is, or any other value as JSON."""
        reply = value if isinstance(value, service.Reply) else service.Reply(200, write_json(value))
        return self._with_cookies(Response(reply.json, reply.status, media_type=answers.JSON))

    async def answer_large(self, name: str, json: str) -> Response:
        """With JSON that may be too much for this process to compress."""
        if len(json) <= SMALL_BODY:
            return self.answer(service.Reply(200, json))
        made = await self._prepared(name, partial(service.Reply, 200, json), answers.as_it_is)
        return self._with_cookies(Response(made.body, made.status, made.headers))

    async def perform(self, name: str, data: str | bytes) -> service.Reply:
        """For a route that makes something of the reply, which therefore has to be small."""
        reply = await self.work(name, *self._operation(name, data))
        await self.note_help(reply.helped)
        return reply

    async def pass_on(
        self, name: str, data: str | bytes, shape: answers.Shape = answers.as_it_is
    ) -> Response:
        """Answers with an operation's reply, which this process never reads."""
        perform, seconds = self._operation(name, data)
        made = await self._prepared(name, perform, shape, seconds)
        await self.note_help(made.helped, answers=name not in SHOW_NO_ANSWER)
        return self._with_cookies(Response(made.body, made.status, made.headers))

    async def work(self, name: str, job: Callable[[], T], seconds: float = 0) -> T:
        """Has a worker do a job that may take so long, for as long as the caller waits."""
        whose = {"address": self.address, "operation": name}
        work = asyncio.create_task(self.resources.pool.run(job, seconds + GRACE_SECONDS, whose))
        leaving = asyncio.create_task(self._until_gone())
        try:
            await asyncio.wait([work, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise ClientDisconnect
        finally:
            work.cancel()
            leaving.cancel()
        return work.result()

    async def note_help(
        self, boards: Collection[str], *, answers: bool = True, newcomers_too: bool = False
    ) -> None:
        """The player can set no record on the boards with these fingerprints.

        If it gave `answers` away, the host of a contest on those boards is told too.
        """
        log, dailies = self.resources.help_log, self.resources.dailies
        ranked = [each for each in boards if each in atlas.by_fingerprint() or dailies.has(each)]
        if newcomers_too and ranked and not self._token:
            self.become(new_code())
        if not (self.player and boards):
            return
        if ranked and self._request.scope["path"].startswith(PUBLIC_PREFIX):
            # These routes set no cookie, so only the database could outlive this server.
            await log.write(self.player, boards)
            return
        writing = log.note(self.player, boards, ranked, answers=answers)
        if not ranked:
            return
        await asyncio.wait([writing], timeout=HELP_SECONDS)
        if not (writing.done() and writing.result()):
            # This server may be stopped before the database is back, so the browser keeps it too.
            kept = dict.fromkeys([*self._help_in_cookie(), *ranked])
            self._cookies[HELP_COOKIE] = ".".join(list(kept)[-100:])

    def had_help_with(self, board: str) -> bool:
        """Help that the database may not know of yet."""
        noted = self.player and self.resources.help_log.holds(self.player, board)
        return bool(noted) or board in self._help_in_cookie()

    async def _prepared(
        self,
        name: str,
        perform: Callable[[], service.Reply],
        shape: answers.Shape,
        seconds: float = 0,
    ) -> answers.Answer:
        compress = "gzip" in self._request.headers.get("accept-encoding", "")
        job = partial(answers.answer, perform, shape, compress=compress)
        return await self.work(name, job, seconds)

    def _operation(self, name: str, data: str | bytes) -> tuple[Callable[[], service.Reply], float]:
        """The job, and its time limit."""
        options = service.ServiceOptions(self.site, self.resources.options.solve_seconds)
        job = partial(service.perform, name, data, language_of(self._request), options)
        return job, service.operation_named(name).seconds_with(options)

    def _with_cookies(self, response: Response) -> Response:
        secure = self._request.scope["scheme"] == "https"
        for name, text in self._cookies.items():
            seconds, hidden = COOKIE_SECONDS if text else 0, name != COPY_COOKIE
            response.set_cookie(
                name, text, seconds, httponly=hidden, samesite="strict", secure=secure
            )
        return response

    def _help_in_cookie(self) -> list[str]:
        return re.findall("[0-9a-f]{16}", self._request.cookies.get(HELP_COOKIE, ""))

    async def _until_gone(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


async def _caller(request: Request) -> Caller:
    return Caller(request)  # as a plain dependency it would cost a trip to a thread


CurrentCaller = Annotated[Caller, Depends(_caller)]
