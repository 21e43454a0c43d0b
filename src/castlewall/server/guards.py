"""What every request passes through: limits on the way in, safety headers on the way out."""

import math
import time
from collections import Counter
from ipaddress import IPv6Address, ip_address, ip_network

import limits
from fastapi import Request, Response, WebSocket
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from castlewall import release
from castlewall.errors import OperatorError
from castlewall.server.refusals import Refused, busy, refuse
from castlewall.server.rooms.lines import turn_away
from castlewall.server.served_files import PREFIX
from castlewall.words import message

# A puzzle may have 1 MB, and JSON can double that.
MAX_BODY = 2 * 2**20
TOO_LARGE = message("The request is larger than the limit of 2 MB.")
ALL_BODIES = 48 * 2**20  # bytes of large requests that are held at once
USUAL_BODY = 2**15  # a request up to this size is never turned away for the others' sake

CONTENT_SECURITY_POLICY = f"{release.CONTENT_SECURITY_POLICY}; frame-ancestors 'none'"

# Any site's page may call the public routes. They act for no player of another site's choosing,
# since browsers send our cookie with no request from there.
PUBLIC_PREFIX = "/api/v1/"
_OPEN_TO_ALL = {"access-control-allow-origin": "*", "access-control-expose-headers": "Retry-After"}


class RateLimit:
    """So many requests from one address, as in `3000/minute`, or `off`."""

    def __init__(self, text: str) -> None:
        try:
            parsed = [] if text == "off" else limits.parse_many(text)
        except ValueError:
            raise OperatorError(f"a rate limit is like 3000/minute, or off, not {text!r}") from None
        # The library's own store starts a thread for most requests, and the loop waits for that.
        self._windows = dict.fromkeys(parsed, (-math.inf, Counter[str]()))

    def count(self, address: str) -> None:
        now = time.monotonic()
        for limit, (end, counts) in self._windows.items():
            if now >= end:
                self._windows[limit] = end, counts = now + limit.get_expiry(), Counter()
            counts[address] += 1
            if counts[address] > limit.amount:
                seconds = math.ceil(end - now)
                why = message(
                    "Too many requests from your address: try again in {seconds} s.",
                    seconds=seconds,
                )
                raise Refused(429, why, seconds)


def address_of(request: HTTPConnection) -> str:
    """Whom limits count. With IPv6, one household has a whole /64 to itself."""
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


class Guards:
    def __init__(self, app: ASGIApp, rate_limit: RateLimit) -> None:
        self._app = app
        self._rate_limit = rate_limit
        self._bytes_held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            return await self._guard_line(WebSocket(scope, receive, send), receive, send)
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        app, size, public = self._app, 0, scope["path"].startswith(PUBLIC_PREFIX)
        if public:
            send = _open_to_all(send)

        async def limited() -> Message:
            """A body sent in chunks does not say its length beforehand."""
            nonlocal size
            received = await receive()
            more = len(received.get("body", b""))
            size, self._bytes_held = size + more, self._bytes_held + more
            if size > MAX_BODY:
                raise Refused(413, TOO_LARGE)
            if more and size > USUAL_BODY and self._bytes_held > ALL_BODIES:
                raise busy()
            return received

        try:
            self._admit(request := Request(scope), public)
            if public and request.method == "OPTIONS":
                app = _preflight(request)
        except Refused as refused:
            app = await refuse(request, refused)
        try:
            return await app(scope, limited, _with_safety_headers(send))
        finally:
            self._bytes_held -= size

    async def _guard_line(self, socket: WebSocket, receive: Receive, send: Send) -> None:
        """Opening one counts as a request. What is sent on it is limited in rooms/lines.py."""
        if _from_another_origin(socket):
            return await socket.close()  # before the handshake, which makes it a 403
        try:
            self._rate_limit.count(address_of(socket))
        except Refused as refused:
            return await turn_away(socket, refused)
        return await self._app(socket.scope, receive, send)

    def _admit(self, request: Request, public: bool) -> None:
        if request.client and not request.scope["path"].startswith(PREFIX):
            self._rate_limit.count(address_of(request))
        if not public and request.method not in ("GET", "HEAD") and _from_another_origin(request):
            raise Refused(403, message("Pages of other sites may not send anything here."))
        if int(request.headers.get("content-length", 0)) > MAX_BODY:
            raise Refused(413, TOO_LARGE)


def _from_another_origin(request: HTTPConnection) -> bool:
    """Browsers say where a request comes from. Other programs say nothing, and are welcome."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    # Over plain HTTP, as on a home network, there is only the origin to go by.
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")


def _preflight(request: Request) -> Response:
    allowed = {
        "access-control-allow-methods": "GET, POST",
        "access-control-allow-headers": request.headers.get("access-control-request-headers", "*"),
        "access-control-max-age": "86400",
    }
    return Response(status_code=204, headers=allowed)


def _open_to_all(send: Send) -> Send:
    async def openly(sent: Message) -> None:
        if sent["type"] == "http.response.start":
            headers = MutableHeaders(scope=sent)
            headers.update(_OPEN_TO_ALL)
            del headers["set-cookie"]
        await send(sent)

    return openly


def _with_safety_headers(send: Send) -> Send:
    async def safely(sent: Message) -> None:
        if sent["type"] == "http.response.start":
            headers = MutableHeaders(scope=sent)
            headers.setdefault("cache-control", "no-store")
            # A policy binds only what can be opened as a page. On modules it would be dead weight.
            if not headers.get("content-type", "").startswith(("text/javascript", "text/css")):
                headers.setdefault("content-security-policy", CONTENT_SECURITY_POLICY)
                headers["x-content-type-options"] = "nosniff"
                headers["referrer-policy"] = "same-origin"
        await send(sent)

    return safely
