"""Starts the `castlewall` command by forking a process that has already loaded the server.

Loading it takes over a second, which is most of what a test with a server of its own would cost.
"""

import atexit
import gc
import json
import os
import signal
import socket
import subprocess
import sys
from functools import cache
from importlib import import_module
from threading import Lock

import psutil

_asking = Lock()


class Fork:
    """As much of a `Popen` as a server needs. It has a session of its own."""

    def __init__(self, arguments, environment):
        reading, writing = os.pipe()
        self.stdout = os.fdopen(reading)
        with _asking:
            asked = json.dumps([arguments, environment]).encode()
            socket.send_fds(_line(), [asked], [writing, sys.__stderr__.fileno()])
            self.pid = int(_line().recv(20))
        os.close(writing)
        process = psutil.Process(self.pid)
        self.wait, self.kill, self.terminate = process.wait, process.kill, process.terminate


@cache
def _line():
    ours, theirs = socket.socketpair()
    with theirs:
        # Python notes at its start whether its output can seek, and a child's cannot.
        parent = subprocess.Popen([sys.executable, "-P", __file__], stdin=theirs, stdout=theirs)
    atexit.register(parent.wait)
    atexit.register(ours.close)
    return ours


def _fork_when_asked(line):
    """Returns in each child, once that is set up."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that none lingers as a zombie
    while True:
        asked, outputs, *_ = socket.recv_fds(line, 1 << 20, 2)
        if not asked:
            os._exit(0)
        if os.fork() == 0:
            break
        for output in outputs:
            os.close(output)
    os.setsid()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    line.send(str(os.getpid()).encode())
    for number, file in enumerate([os.open(os.devnull, os.O_RDONLY), *outputs]):
        os.dup2(file, number)
        os.close(file)
    sys.argv[1:], environment = json.loads(asked)
    os.environ.clear()
    os.environ.update(environment)


def _load():
    """All that is the same for every server."""
    for name in ("castlewall.cli.serve", "castlewall.server.run"):
        import_module(name)
    import_module("castlewall.server.records.atlas").by_fingerprint()
    served = import_module("castlewall.server.served_files")
    served.plain_files = served.plain_files().copy
    gc.freeze()


if __name__ == "__main__":
    _load()
    with socket.socket(fileno=os.dup(0)) as asking:
        _fork_when_asked(asking)
    # Its workers would load this file as their main module.
    del sys.modules["__main__"].__file__
    import_module("castlewall.cli").main()
