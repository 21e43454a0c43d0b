"""A PostgreSQL of the tests' own, in a temporary folder, listening only on a socket there.

with postgres() as cluster:
    url = cluster.new_database()
"""

import itertools
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

# PostgreSQL refuses to run as root.
USER = "nobody" if os.name == "posix" and os.getuid() == 0 else None


def _programs():
    on_path = shutil.which("initdb")
    found = [on_path] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if found:
        return Path(found[-1]).resolve().parent
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up("PostgreSQL is not installed (on Debian: apt install postgresql)")


class Cluster:
    def __init__(self, folder):
        self._programs, self._folder = _programs(), folder
        self._numbers = itertools.count()
        if USER:
            shutil.chown(folder, USER)
        self.run(
            "initdb", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync", "-U", "cw"
        )

    def run(self, program, *arguments):
        where = {"PGDATA": f"{self._folder}/data", "PGHOST": self._folder, "PGUSER": "cw"}
        done = subprocess.run(
            [self._programs / program, *arguments],
            env=where,
            cwd=self._folder,
            user=USER,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def start(self):
        options = f"-k {self._folder} -c listen_addresses='' -c fsync=off"
        self.run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self):
        self.run("pg_ctl", "stop", "--wait", "--mode=fast")

    @contextmanager
    def away(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    def new_database(self):
        name = f"records{next(self._numbers)}"
        self.run("createdb", name)
        return f"postgresql://cw@/{name}?host={self._folder}"


@contextmanager
def postgres():
    with TemporaryDirectory() as folder:
        cluster = Cluster(folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
