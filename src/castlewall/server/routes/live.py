"""What the routes of shared boards and contests have in common."""

from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Annotated

import segno
from fastapi import APIRouter, Depends, Query, Response, WebSocket
from starlette.requests import HTTPConnection

from castlewall.server.guards import address_of
from castlewall.server.refusals import Refused
from castlewall.server.resources import Resources
from castlewall.server.rooms.lines import Line, turn_away
from castlewall.words import message

Handler = Callable[[Line, Resources], Awaitable[None]]

LONGEST_LINK = 300
TURNED_OFF = message("Playing together is turned off on this server.")


async def _check_rooms_are_on(connection: HTTPConnection) -> None:
    """A live connection is told on its own line."""
    if connection.scope["type"] == "http" and not _resources(connection).options.rooms:
        raise Refused(403, TURNED_OFF)


RoomsOn = Depends(_check_rooms_are_on)
router = APIRouter(prefix="/app", dependencies=[RoomsOn])


def live(routes: APIRouter, path: str) -> Callable[[Handler], Handler]:
    """Serves each live connection to this path by the function that it decorates."""

    def register(handler: Handler) -> Handler:
        async def route(socket: WebSocket) -> None:
            resources = _resources(socket)
            if not resources.options.rooms:
                return await turn_away(socket, Refused(403, TURNED_OFF))
            return await resources.lines.serve(
                socket, address_of(socket), lambda line: handler(line, resources)
            )

        routes.add_api_websocket_route(path, route)
        return handler

    return register


@router.get("/qr")
def qr(link: Annotated[str, Query(min_length=1, max_length=LONGEST_LINK)]) -> Response:
    """Only the browser knows the address at which its player sees this site."""
    # With a fixed mask it is made eight times as fast.
    segno.make_qr(link, mask=2).save(picture := BytesIO(), "svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


def _resources(connection: HTTPConnection) -> Resources:
    resources: Resources = connection.app.state.resources
    return resources
