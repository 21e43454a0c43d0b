"""Listens, says where, and serves until it is stopped."""

import gc
import socket
import sys
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from threading import Thread
from typing import cast

import uvicorn
from fastapi import FastAPI

from castlewall.server.app import create_app
from castlewall.server.connections import WatchedConnection, raise_file_limit
from castlewall.server.door import Door
from castlewall.server.listening import listen, own_addresses
from castlewall.server.options import Options
from castlewall.server.rooms.lines import LARGEST_FRAME


def run(options: Options, *, open_browser: bool) -> None:
    app = create_app(options)
    raise_file_limit()
    gc.freeze()  # searching all that is loaded for garbage would stall a request now and then
    gc.set_threshold(1000, 2, 1000)  # the young often and so briefly, and the old hardly ever
    # The event loop waits this long at every read or write while another thread computes.
    sys.setswitchinterval(0.0002)
    with listen(options.host, options.port) as listener:
        address, advice = _directions(listener)
        config = uvicorn.Config(
            app,
            http=WatchedConnection,
            ws="websockets-sansio",
            ws_max_size=LARGEST_FRAME,
            ws_per_message_deflate=False,  # messages are short, and each line would hold a buffer
            log_level="warning",
            server_header=False,
            date_header=False,
            forwarded_allow_ips=options.proxies,
            timeout_graceful_shutdown=2,
        )
        server, (host, port) = _Server(config), listener.getsockname()[:2]
        app.state.door = Door(server, port, always_open=ip_address(host).is_unspecified)
        print(f"Castle Wall is at {address}\n{advice}\nPress Ctrl-C to stop.", flush=True)
        if open_browser:
            # A browser in the terminal would not return before it had its page.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.run([listener])


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        state = cast(FastAPI, self.config.app).state
        state.door.stop_listening()
        # Uvicorn waits for the requests in hand. A finish is worth that, and the solver is not.
        state.resources.stop_working()
        await super().shutdown(sockets)


def _directions(listener: socket.socket) -> tuple[str, str]:
    """The address to open on this machine, and how a phone gets there."""
    host, port = listener.getsockname()[:2]
    bound = ip_address(host)
    if bound.is_unspecified:
        # The address of a plain start, because a browser keeps saves for each address apart.
        others = " or ".join(f"http://{own.address}:{port}/" for own in own_addresses())
        advice = f"On a phone in the same network, open {others}"
        return f"http://127.0.0.1:{port}/", advice if others else "This computer is on no network."
    address = f"http://[{host}]:{port}/" if bound.version == 6 else f"http://{host}:{port}/"
    if bound.is_loopback:
        return address, "Other devices can be let in from the page of a contest or a shared board."
    return address, "A phone in the same network can open that address too."
