"""What every request passes through: limits on the way in, safety headers on the way out."""

from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from fastapi import Request, Response, WebSocket
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from castlewall import release
from castlewall.server.rate_limit import RateLimit
from castlewall.server.refusals import Refused, busy, refuse
from castlewall.server.rooms.lines import turn_away
from castlewall.server.served_files import PREFIX
from castlewall.server.shares import ADDRESS, within_share
from castlewall.words import message

# A puzzle may have 1 MB, and JSON can double that.
MAX_BODY = 2 * 2**20
TOO_LARGE = message("The request is larger than the limit of 2 MB.")
PDF_PATH, MAX_PDF = "/app/pages", 32 * 2**20
PDF_TOO_LARGE = message("A server takes a PDF of up to 32 MB. Take a screenshot of the board.")
ALL_BODIES = 48 * 2**20  # bytes of large requests that are held at once
USUAL_BODY = 2**15  # a request up to this size is never turned away for the others' sake

CONTENT_SECURITY_POLICY = f"{release.CONTENT_SECURITY_POLICY}; frame-ancestors 'none'"

# Any site's page may call the public routes. They act for no player of another site's choosing,
# since browsers send our cookie with no request from there.
PUBLIC_PREFIX = "/api/v1/"
_OPEN_TO_ALL = {"access-control-allow-origin": "*", "access-control-expose-headers": "Retry-After"}


@lru_cache(maxsize=1024)
def address_of(host: str) -> str:
    """Whom limits count. With IPv6, one household has a whole /64 to itself."""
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
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        ADDRESS.set(address_of(scope["client"][0] if scope.get("client") else ""))
        guard = self._guard_line if scope["type"] == "websocket" else self._guard_request
        return await within_share(lambda: guard(scope, receive, send))

    async def _guard_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, size, public = self._app, 0, scope["path"].startswith(PUBLIC_PREFIX)
        if public:
            send = _open_to_all(send)

        async def limited() -> Message:
            """A body sent in chunks does not say its length beforehand."""
            nonlocal size
            received = await receive()
            more = len(received.get("body", b""))
            size, self._bytes_held = size + more, self._bytes_held + more
            _check_size(scope["path"], size)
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

    async def _guard_line(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Opening one counts as a request. What is sent on it is limited in rooms/lines.py."""
        if _from_another_origin(socket := WebSocket(scope, receive, send)):
            return await socket.close()  # before the handshake, which makes it a 403
        try:
            self._rate_limit.count(ADDRESS.get())
        except Refused as refused:
            return await turn_away(socket, refused)
        return await self._app(scope, receive, send)

    def _admit(self, request: Request, public: bool) -> None:
        if request.client and not request.scope["path"].startswith(PREFIX):
            self._rate_limit.count(ADDRESS.get())
        if not public and request.method not in ("GET", "HEAD") and _from_another_origin(request):
            raise Refused(403, message("Pages of other sites may not send anything here."))
        _check_size(request.scope["path"], int(request.headers.get("content-length", 0)))


def _check_size(path: str, size: int) -> None:
    most, refusal = (MAX_PDF, PDF_TOO_LARGE) if path == PDF_PATH else (MAX_BODY, TOO_LARGE)
    if size > most:
        raise Refused(413, refusal)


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
