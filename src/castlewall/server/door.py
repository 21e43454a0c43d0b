"""Lets other devices in, at one of this computer's addresses, while the server runs."""

import asyncio
from functools import partial

import uvicorn

from castlewall.errors import OperatorError
from castlewall.server.connections import WatchedConnection
from castlewall.server.listening import listen, own_addresses
from castlewall.server.refusals import Refused
from castlewall.words import message


class Door:
    """It is shut at every start, unless the server was told to listen on all addresses."""

    def __init__(self, server: uvicorn.Server, port: int, *, always_open: bool) -> None:
        self.port, self.always_open = port, always_open
        self._server = server
        self._chosen: str | None = None
        self._listening: asyncio.Server | None = None
        self._turn = asyncio.Lock()

    @property
    def address(self) -> str | None:
        """For links to carry. None while no other device can come in."""
        if not self.always_open:
            return self._chosen
        own = [each.address for each in own_addresses()]
        return self._chosen if self._chosen in own else next(iter(own), None)

    async def open(self, address: str) -> None:
        if address not in (own.address for own in own_addresses()):
            raise Refused(409, message("This computer no longer has that address."))
        async with self._turn:
            if self.always_open or address == self._chosen:
                self._chosen = address
                return
            listening = await self._listen(address)
            self.shut()
            self._chosen, self._listening = address, listening
        print(f"Other devices can come in, at http://{address}:{self.port}/", flush=True)

    def shut(self) -> None:
        """Whoever has come in by it is cut off too."""
        if not self._listening:
            return
        self._listening.close()
        for connection in list(self._server.server_state.connections):
            if connection.transport.get_extra_info("sockname")[0] == self._chosen:
                connection.transport.abort()
        print(f"Other devices can no longer come in at {self._chosen}.", flush=True)
        self._chosen = self._listening = None

    def stop_listening(self) -> None:
        """As the server stops, which sees to the requests in hand."""
        if self._listening:
            self._listening.close()

    async def _listen(self, address: str) -> asyncio.Server:
        try:
            listener = listen(address, self.port)
        except OperatorError:
            why = message("The game cannot listen at {address}. Try another.", address=address)
            raise Refused(409, why) from None
        config, shared = self._server.config, self._server.server_state
        connection = partial(WatchedConnection, config, shared, self._server.lifespan.state)
        loop = asyncio.get_running_loop()
        return await loop.create_server(connection, sock=listener, backlog=config.backlog)
