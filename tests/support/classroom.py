"""Two computers on a network of their own, as network namespaces. Making those takes root.

The teacher's has a second address, which leads nowhere.
"""

import os
import re
import secrets
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import pytest

TEACHER, PUPIL, NOWHERE = "192.168.77.1", "192.168.77.2", "10.77.0.1"


@dataclass(frozen=True)
class Computer:
    namespace: str

    def command(self, *words):
        return ["ip", "netns", "exec", self.namespace, *map(str, words)]

    def ip(self, words):
        subprocess.run(["ip", "-n", self.namespace, *words.split()], check=True)

    def program(self, path, folder):
        """A script that runs that program on this computer."""
        script = folder / self.namespace
        script.write_text(f'#!/bin/sh\nexec {shlex.join(self.command(path))} "$@"\n')
        script.chmod(0o755)
        return script

    def reaches(self, host, port):
        probe = f"import socket; socket.create_connection(({host!r}, {port}), 30)"
        command = self.command(sys.executable, "-S", "-c", probe)
        return subprocess.run(command, capture_output=True).returncode == 0

    @contextmanager
    def playing(self, *options):
        """`castlewall play`. Gives its port, and what it has said of other devices."""
        own = {k: v for k, v in os.environ.items() if not k.startswith("CASTLEWALL_")}
        command = self.command(sys.executable, "-m", "castlewall", "play", *options)
        settings = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
        with subprocess.Popen(command, env=own | {"BROWSER": "true"}, **settings) as server:
            try:
                port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
                yield port, server.stdout.readline()
            finally:
                os.killpg(server.pid, signal.SIGKILL)


@contextmanager
def classroom():
    """The teacher's computer, and a pupil's."""
    with ExitStack() as made:
        teacher, pupil = (Computer(f"castlewall-{secrets.token_hex(4)}") for _ in range(2))
        for each in (teacher, pupil):
            adding = ["ip", "netns", "add", each.namespace]
            if not shutil.which("ip") or subprocess.run(adding, capture_output=True).returncode:
                pytest.skip("network namespaces need Linux, iproute2 and root")
            made.callback(subprocess.run, ["ip", "netns", "delete", each.namespace], check=True)
            each.ip("link set lo up")
        for adapter, address in (("docker0", NOWHERE), ("wlan0", TEACHER)):
            teacher.ip(f"link add {adapter} type veth peer name {adapter} netns {pupil.namespace}")
            teacher.ip(f"address add {address}/24 dev {adapter}")
            for each in (teacher, pupil):
                each.ip(f"link set {adapter} up")
        pupil.ip(f"address add {PUPIL}/24 dev wlan0")
        yield teacher, pupil
