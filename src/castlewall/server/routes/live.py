"""What the routes of shared boards and contests have in common."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, Depends, WebSocket
from starlette.requests import HTTPConnection

from castlewall.server.refusals import Refused
from castlewall.server.resources import Resources
from castlewall.server.rooms.lines import Line, turn_away
from castlewall.server.shares import ADDRESS
from castlewall.words import message

Handler = Callable[[Line, Resources], Awaitable[None]]

TURNED_OFF = message("Playing together is turned off on this server.")


async def _check_rooms_are_on(connection: HTTPConnection) -> None:
    """A live connection is told on its own line."""
    if connection.scope["type"] == "http" and not _resources(connection).options.rooms:
        raise Refused(403, TURNED_OFF)


RoomsOn = Depends(_check_rooms_are_on)


def live(routes: APIRouter, path: str) -> Callable[[Handler], Handler]:
    """Serves each live connection to this path by the function that it decorates."""

    def register(handler: Handler) -> Handler:
        async def route(socket: WebSocket) -> None:
            resources = _resources(socket)
            if not resources.options.rooms:
                return await turn_away(socket, Refused(403, TURNED_OFF))
            return await resources.lines.serve(
                socket, ADDRESS.get(), lambda line: handler(line, resources)
            )

        routes.add_api_websocket_route(path, route)
        return handler

    return register


def _resources(connection: HTTPConnection) -> Resources:
    resources: Resources = connection.app.state.resources
    return resources
