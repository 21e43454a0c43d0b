"""A real `castlewall serve` on a free loopback port, with a database of its own.

with serving() as server:
    page.goto(server.url)
"""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psutil

from tests.support.forks import Fork

# Tests ask faster and draw quicker than people, and share the cores with each other.
FOR_TESTS = {"port": 0, "rate_limit": "off", "quickest_link": 0, "ready_boards": 0, "workers": 2}


class Server:
    """Options are those of the command, as in `solve_seconds=1`. None leaves one at its default.

    With a `command` or a `stderr`, it is a new program, whose `process` is a `Popen`.
    """

    def __init__(self, stderr=None, command=None, **options):
        settings = {
            f"CASTLEWALL_{name.upper()}": str(value)
            for name, value in (FOR_TESTS | options).items()
            if value is not None
        }
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("CASTLEWALL_")}
        self.database = options["database"]
        if stderr is None and command is None:
            self.process = Fork(["serve"], inherited | settings)
            return
        self.process = subprocess.Popen(
            [*(command or (sys.executable, "-m", "castlewall")), "serve"],
            env=inherited | settings,
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
            start_new_session=True,
        )

    def wait_until_up(self):
        greeting = self.process.stdout.readline()
        found = re.search(r"http://\S+:(\d+)", greeting)
        assert found, f"the server did not start: {greeting!r}"
        self.url, self.port = found[0], int(found[1])  # the URL has no final slash
        # With no certificates to load, the request costs next to nothing.
        health = httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False, verify=False)
        health.raise_for_status()

    def processes(self):
        """The server and all that it has started."""
        own = psutil.Process(self.process.pid)
        return [own, *own.children(recursive=True)]

    def stop(self, how=signal.SIGKILL):
        """Signal the server and its workers, as a terminal does. Harmless once it has stopped."""
        if not self.process.stdout.closed:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, how)
        self.process.wait(60)
        self.process.stdout.close()


@contextmanager
def serving(**options):
    with TemporaryDirectory() as folder:
        server = Server(**{"database": Path(folder) / "records.sqlite3"} | options)
        try:
            server.wait_until_up()
            yield server
        finally:
            server.stop()


@contextmanager
def serving_together(count, **options):
    """Several servers that start at the same moment."""
    servers = [Server(**options) for _ in range(count)]
    try:
        for server in servers:
            server.wait_until_up()
        yield servers
    finally:
        for server in servers:
            server.stop()
