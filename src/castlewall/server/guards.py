"""What every request passes through: limits on the way in, safety headers on the way out."""

import math
import time

import limits
from fastapi import HTTPException, Request
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from castlewall.server.client_files import PREFIX
from castlewall.server.options import CannotServe

# A puzzle may have 1 MB, and JSON can double that.
MAX_BODY = 2 * 2**20
TOO_LARGE = "The request is larger than the limit of 2 MB."

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


class RateLimit:
    """So many requests from one address, as in `3000/minute`, or `off`."""

    def __init__(self, text: str) -> None:
        try:
            self._limits = [] if text == "off" else limits.parse_many(text)
        except ValueError:
            raise CannotServe(f"a rate limit is like 3000/minute, or off, not {text!r}") from None
        self._limiter = limits.strategies.FixedWindowRateLimiter(limits.storage.MemoryStorage())

    def count(self, address: str) -> None:
        for limit in self._limits:
            if not self._limiter.hit(limit, address):
                wait = self._limiter.get_window_stats(limit, address).reset_time - time.time()
                raise HTTPException(
                    429,
                    f"Too many requests from your address: the limit is {limit}.",
                    {"Retry-After": str(max(1, math.ceil(wait)))},
                )


class Guards:
    def __init__(self, app: ASGIApp, rate_limit: RateLimit) -> None:
        self._app = app
        self._rate_limit = rate_limit

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        app = self._app
        try:
            self._admit(Request(scope))
        except HTTPException as refusal:
            app = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
        return await app(scope, _limited(receive), _with_safety_headers(send))

    def _admit(self, request: Request) -> None:
        if request.client and not request.scope["path"].startswith(PREFIX):
            self._rate_limit.count(request.client.host)
        if request.method not in ("GET", "HEAD") and _from_another_origin(request):
            raise HTTPException(403, "Pages of other sites may not send anything here.")
        if int(request.headers.get("content-length", 0)) > MAX_BODY:
            raise HTTPException(413, TOO_LARGE)


def _from_another_origin(request: Request) -> bool:
    """Browsers say where a request comes from. Other programs say nothing, and are welcome."""
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    # Over plain HTTP, as on a home network, there is only the origin to go by.
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != request.headers.get("host")


def _limited(receive: Receive) -> Receive:
    """A body sent in chunks does not say its length beforehand."""
    size = 0

    async def limited() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_BODY:
            raise HTTPException(413, TOO_LARGE)
        return message

    return limited


def _with_safety_headers(send: Send) -> Send:
    async def safely(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.setdefault("cache-control", "no-store")
            # A policy binds only what can be opened as a page. On modules it would be dead weight.
            if not headers.get("content-type", "").startswith(("text/javascript", "text/css")):
                headers["content-security-policy"] = CONTENT_SECURITY_POLICY
                headers["x-content-type-options"] = "nosniff"
                headers["referrer-policy"] = "same-origin"
        await send(message)

    return safely
