import json
import signal
import subprocess
import sys

import psutil
from typer.testing import CliRunner

from castlewall.cli import build
from castlewall.formats.puzzlink import url
from tests.server.players import eventually
from tests.support.tough import unsettleable

ONE, SEVERAL, NONE = (f"https://puzz.link/p?castle/{b}" for b in ("3/3/d10.d", "3/2/f", "3/1/c"))
ENDLESS = url(unsettleable(21))


def run(*arguments):
    return CliRunner().invoke(build(("solve",)), ["solve", *arguments])


def test_each_puzzle_gets_a_line_and_every_verdict_exits_with_0():
    result = run(ONE, SEVERAL, NONE, "--json")
    one, several, none = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 0
    assert one == {
        "url": ONE,
        "verdict": "unique",
        "solution": [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [2, 1], [2, 0], [1, 0]],
        "other": None,
        "differences": [],
    }
    assert several["verdict"] == "multiple"
    assert several["solution"] != several["other"]
    assert several["differences"]
    assert (none["verdict"], none["solution"]) == ("none", None)


def test_the_time_limit_gives_unknown():
    result = run(ENDLESS, "--timeout", "0.1")
    assert result.exit_code == 0
    assert "Unknown: the time ran out" in result.stdout


def test_people_see_the_answers_drawn():
    assert "│   W   │" in run(ONE).stdout
    several = run(SEVERAL).stdout
    assert several.count("┌") == 2
    assert "Multiple: these two answers differ" in several


def test_one_bad_puzzle_does_not_lose_the_others():
    result = run("https://puzz.link/p?castle/3/3/d", ONE, "--json")
    assert result.exit_code == 2
    assert "cut short" in result.stderr
    assert json.loads(result.stdout)["verdict"] == "unique"


def assert_ctrl_c_stops(endless):
    command = [sys.executable, "-m", "castlewall", "solve", ONE, endless, "--timeout", "inf"]
    with subprocess.Popen(
        [*command, "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would otherwise hand down its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert json.loads(process.stdout.readline())["verdict"] == "unique"
            spent = psutil.Process(process.pid).cpu_times
            searching = spent().user + 0.3
            eventually(lambda: spent().user > searching)
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 130
            assert b"Traceback" not in process.stderr.read()
        finally:
            process.kill()


def test_ctrl_c_stops_a_search():
    assert_ctrl_c_stops(ENDLESS)
