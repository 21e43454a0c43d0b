"""POST /app/network {address?}: lets other devices in at that address, or with "" keeps them out.

It answers with how things stand, and only to a browser on the server's own computer.
"""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address

from fastapi import APIRouter, Request, Response

from castlewall.server.door import Door
from castlewall.server.listening import own_addresses
from castlewall.server.refusals import Refused
from castlewall.server.routes.caller import CurrentCaller
from castlewall.words import message

router = APIRouter()

_OF_PROXIES = ("forwarded", "via", "x-forwarded-", "x-real-ip")


@dataclass(frozen=True, slots=True)
class Wish:
    address: str | None = None


@router.post("/app/network")
async def network(caller: CurrentCaller, request: Request) -> Response:
    door: Door = request.app.state.door
    if not _is_browser_here(request, door.port):
        raise Refused(403, message("Only a browser on the server's own computer can do that."))
    if address := (await caller.read(Wish)).address:
        await door.open(address)
    elif address is not None:
        door.shut()
    facts = {"address": door.address, "always_open": door.always_open}
    return caller.answer({**facts, "addresses": own_addresses()})


def _is_browser_here(request: Request, port: int) -> bool:
    """A proxy connects from this computer too, and need not say that it is one.

    But the origin is the browser's own word for where its page came from.
    """
    names = ("localhost", "127.0.0.1", "[::1]")
    origins = [f"http://{name}" + ("" if port == 80 else f":{port}") for name in names]
    return (
        request.headers.get("origin") in origins
        and request.headers["origin"] == f"http://{request.headers.get('host')}"
        and request.scope["http_version"] != "1.0"
        and not any(name.startswith(_OF_PROXIES) for name in request.headers)
        and _is_loopback(request.client.host if request.client else "")
    )


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    return False
