"""nginx on loopback, set up by the example in docs/hosting.md, in front of a server."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
NEW_CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
    " -keyout privkey.pem -out fullchain.pem"
)


@dataclass(frozen=True)
class Proxy:
    url: str
    plain_url: str


def _program():
    if found := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin"):
        return found
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up("nginx is not installed (on Debian: apt install nginx)")


@contextmanager
def _reserved_port():
    """Nobody else is given it, and nginx can share it."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def _settings(folder, changes):
    site, outer = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    for old, new in changes.items():
        assert old in site
        site = site.replace(old, new)
    paths = "".join(f"{kind}_temp_path {folder};\n" for kind in TEMPORARY)
    own = f"daemon off; master_process off; pid {folder}/pid;"
    return f"{own}\n{outer}\nhttp {{\naccess_log off;\n{paths}{site}}}"


@contextmanager
def nginx(server, folder):
    program = _program()
    subprocess.run(NEW_CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    with _reserved_port() as plain, _reserved_port() as secure:
        changes = {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80": f"listen 127.0.0.1:{plain} reuseport",
            "listen 443": f"listen 127.0.0.1:{secure} reuseport",
            "/etc/ssl/castlewall": str(folder),
        }
        (settings := folder / "nginx.conf").write_text(_settings(folder, changes))
        with subprocess.Popen([program, "-e", "stderr", "-c", settings]) as process:
            try:
                _until_listening(process, secure)
                yield Proxy(f"https://127.0.0.1:{secure}", f"http://127.0.0.1:{plain}")
            finally:
                process.kill()


def _until_listening(process, port):
    while process.poll() is None:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    pytest.fail("nginx did not start")
