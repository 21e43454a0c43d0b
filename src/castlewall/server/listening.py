"""Sockets to listen on, and the addresses that this computer has."""

import errno
import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address

import psutil

from castlewall.errors import OperatorError
from castlewall.server.connections import REQUEST_SECONDS

# Of containers, virtual machines and tunnels, which no phone in the room is on.
_VIRTUAL = re.compile(
    "docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt", re.I
)


@dataclass(frozen=True, slots=True)
class OwnAddress:
    address: str
    adapter: str  # as the system names it, such as Wi-Fi


def own_addresses() -> list[OwnAddress]:
    """Those that another device may reach, the likeliest first. Nobody could type one of IPv6."""
    up = {adapter for adapter, state in psutil.net_if_stats().items() if state.isup}
    found = [
        OwnAddress(each.address, adapter)
        for adapter, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if adapter in up and each.family == socket.AF_INET
    ]
    return sorted((own for own in found if not IPv4Address(own.address).is_loopback), key=_doubts)


def _doubts(own: OwnAddress) -> tuple[bool, ...]:
    address = IPv4Address(own.address)
    return bool(_VIRTUAL.match(own.adapter)), address.is_link_local, not address.is_private


def listen(host: str, port: int) -> socket.socket:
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
