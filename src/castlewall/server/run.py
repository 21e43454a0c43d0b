"""Listens, says where, and serves until it is stopped."""

import errno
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

from castlewall.errors import OperatorError
from castlewall.server.app import create_app
from castlewall.server.connections import REQUEST_SECONDS, WatchedConnection, raise_file_limit
from castlewall.server.options import Options
from castlewall.server.rooms.lines import LARGEST_FRAME


def run(options: Options, *, open_browser: bool) -> None:
    app = create_app(options)
    raise_file_limit()
    gc.freeze()  # searching all that is loaded for garbage would stall a request now and then
    gc.set_threshold(10_000)  # most of what a request makes is gone before then
    # The event loop waits this long at every read or write while another thread computes.
    sys.setswitchinterval(0.001)
    with _listen(options.host, options.port) as listener:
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
        print(f"Castle Wall is at {address}\n{advice}\nPress Ctrl-C to stop.", flush=True)
        if open_browser:
            # A browser in the terminal would not return before it had its page.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            _Server(config).run([listener])


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for the requests in hand. A finish is worth that, and the solver is not.
        cast(FastAPI, self.config.app).state.resources.stop_working()
        await super().shutdown(sockets)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OperatorError(
                f"port {port} is in use, perhaps by another Castle Wall: "
                "stop that, or choose another port with --port"
            ) from None
        raise OperatorError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    # Connections inherit this. Without it, a body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # Linux: drop whoever does not take their answer
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * REQUEST_SECONDS)
    return listener


def _directions(listener: socket.socket) -> tuple[str, str]:
    """The address to open on this machine, and how a phone gets there."""
    host, port = listener.getsockname()[:2]
    bound = ip_address(host)
    if bound.is_unspecified:
        # The address of a plain start, because a browser keeps saves for each address apart.
        return (
            f"http://127.0.0.1:{port}/",
            f"On a phone in the same network, open http://{_own_name()}:{port}/ "
            "(or this machine's IP address with that port).",
        )
    address = f"http://[{host}]:{port}/" if bound.version == 6 else f"http://{host}:{port}/"
    if bound.is_loopback:
        return address, "To play on a phone in the same network, start with --host 0.0.0.0"
    return address, "A phone in the same network can open that address too."


def _own_name() -> str:
    """The name by which most home networks know this machine."""
    return f"{socket.gethostname().partition('.')[0]}.local"
