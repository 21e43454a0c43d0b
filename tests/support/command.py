"""Runs the `castlewall` command.

done = castlewall("solve", "-", "--json", stdin=link)
assert (done.code, done.lines[0]["verdict"]) == (0, "unique")
"""

import io
import json
import subprocess
import sys
from dataclasses import dataclass
from unittest.mock import patch

import pytest

from castlewall.cli import main


@dataclass(frozen=True)
class Done:
    code: int
    out: str
    err: str

    @property
    def lines(self):
        """Standard output as JSON Lines."""
        return [json.loads(line) for line in self.out.splitlines()]


def castlewall(*arguments, stdin=""):
    """In this process, which is quick. What would be a traceback fails the test."""
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    given, out, err = (
        io.TextIOWrapper(io.BytesIO(start), "utf-8", write_through=True)
        for start in (data, b"", b"")
    )
    argv = ["castlewall", *map(str, arguments)]
    with (
        patch.multiple(sys, argv=argv, stdin=given, stdout=out, stderr=err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Done(ended.value.code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())


def castlewall_process(*arguments, stdin="", **options):
    """In a process of its own, for what depends on one. Options are those of `subprocess.run`."""
    command = [sys.executable, "-m", "castlewall", *map(str, arguments)]
    done = subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=120, **options
    )
    return Done(done.returncode, done.stdout, done.stderr)
