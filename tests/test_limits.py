"""Each limit of size or count in the docs, just under and just over, in 400 MB of memory."""

import json
import resource
import subprocess
import sys

import httpx
import pytest

from castlewall import parse
from castlewall.charts.atlas import charts
from castlewall.formats import own_json, packs, puzzlink
from castlewall.puzzle import Puzzle
from tests.support.command import castlewall_process
from tests.support.server import serving
from tests.support.tough import unsettleable

pytestmark = pytest.mark.slow

MEMORY = 400_000_000
RING = "https://puzz.link/p?castle/3/3/d10.d"
MB = 1_000_000


def blank(width, height):
    return {"width": width, "height": height, "clues": []}


def numbered(number):
    clue = {"cell": [0, 0], "colour": "grey", "arrow": {"direction": "down", "number": number}}
    return json.dumps(blank(3, 3) | {"clues": [clue]})


def padded(size):
    """One puzzle whose text has so many bytes."""
    return json.dumps(blank(3, 3))[:-1].ljust(size - 1) + "}"


def file_of(size):
    return ((RING.ljust(MB - 1) + "\n") * 33)[:size]


def command(line, stdin, folder):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))

    return castlewall_process(*line.split(), stdin=stdin, cwd=folder, preexec_fn=cap)


PACK = packs.write(packs.Cover(), [parse(RING)]).strip()
CONVERT, FINISH = "convert - --to json", "finish - --tier direct --timeout 3"
# The command and its input for a number, the last number that is allowed, and the refusal's words.
COMMANDS = {
    "a side": (lambda n: ("solve - --timeout 3", json.dumps(blank(n, 100))), 100, "1 to 100"),
    "a number": (lambda n: (CONVERT, numbered(n)), 4095, "4095"),
    "one puzzle": (lambda n: (CONVERT, padded(n)), MB, "1 MB"),
    "a file": (lambda n: (CONVERT, file_of(n)), 32 * MB, "32 MB"),
    "a pack's file": (
        lambda n: (CONVERT, "{" + " ".join(PACK[1:].split()).rjust(n - 1)),
        MB,
        "1 MB",
    ),
    "packs": (lambda n: (CONVERT, f"{PACK}\n" * n), 20, "20 packs"),
    "a new board": (lambda n: (f"generate --size {n}x20 --tier direct", ""), 20, "4 to 20"),
    "a small one": (lambda n: (f"generate --size {-n}x4 --tier direct", ""), -4, "4 to 20"),
    "a level": (lambda n: (f"generate --level {n}", ""), 8, "1 to 8"),
    "a draft": (lambda n: (FINISH, json.dumps(blank(n, 50))), 50, "50"),
    "a book": (lambda n: ("book - -o book.pdf", f"{RING}\n" * n), 1000, "1 to 1000"),
    "a picture": (
        lambda n: (f"render - -o board.png --cell {n}", json.dumps(blank(100, 100))),
        80,
        "8000",
    ),
}


@pytest.mark.parametrize("limit", COMMANDS)
def test_the_command_keeps_a_limit(limit, tmp_path):
    asked, most, words = COMMANDS[limit]
    under, over = (command(*asked(n), tmp_path) for n in (most, most + 1))
    assert "Traceback" not in under.err
    assert under.code == 0 or (limit, under.code) == ("a draft", 1), under.err
    assert over.code == 2
    assert words in over.err


# So much of what is no puzzle, and the most of it that is read past.
JUNK = {
    "lines of a list": (lambda n: "[\n" + "0\n" * (n - 2) + "]", 500_000),
    "words": (lambda n: "\n".join(["some words".ljust(99)] * n), MB // 100 - 1),
    "false starts": (lambda n: "\n".join(["a/b"] * n), 50_000),
    "bad puzzles": (lambda n: "\n".join(["castle/3/3/!"] * n), 9_999),
}


@pytest.mark.parametrize("limit", JUNK)
def test_reading_stops_at_too_much_junk_and_what_came_before_is_done(limit, tmp_path):
    junk, most = JUNK[limit]
    under, over = (
        command(CONVERT, f"{RING}\n{junk(n)}\n{RING}", tmp_path) for n in (most, most + 1)
    )
    assert (under.code, len(under.lines), "the rest is not read" in under.err) == (2, 2, False)
    assert (over.code, len(over.lines), "the rest is not read" in over.err) == (2, 1, True)


@pytest.mark.parametrize("name", ["solve", "explain", "analyse"])
@pytest.mark.parametrize("puzzle", [Puzzle(100, 100, {}), unsettleable(100)], ids=["bare", "hard"])
def test_the_largest_board_is_worked_on_until_the_time_is_up(name, puzzle, tmp_path):
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    done = command(f"{name} - --timeout 4 --json", puzzlink.url(puzzle), tmp_path)
    assert (done.code, done.err, len(done.lines)) == (0, "", 1)
    assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime < before + 8


@pytest.fixture(scope="module")
def client():
    # Threads reserve addresses that they never use, so here it is the data that is capped.
    cap = f'ulimit -d {MEMORY // 1024} && exec "$@"'
    capped = ("bash", "-c", cap, "-", sys.executable, "-m", "castlewall")
    with (
        serving(command=capped, solve_seconds=2, stderr=subprocess.PIPE) as server,
        httpx.Client(base_url=server.url, timeout=120, trust_env=False) as client,
    ):
        yield client
    with server.process.stderr as complaints:
        assert complaints.read() == ""


CHART = own_json.to_json(charts()[0].puzzle)
REQUESTS = {
    "a body": ("deal", lambda n: '{"level": 1}'.ljust(n), 2**21, 413),
    "a report": ("name", lambda n: '{"name": "Ann"}'.ljust(n), 2**15, 413),
    "a name": ("name", lambda n: {"name": "王" * n}, 24, 422),
    "a side": ("share", lambda n: {"puzzle": blank(n, 100)}, 100, 422),
    "one puzzle": ("open", lambda n: {"text": padded(n)}, MB, 422),
    "a list": ("nudge", lambda n: {"puzzle": CHART, "crosses": [[0, 0]] * n}, 20_000, 422),
    "free play": ("deal", lambda n: {"width": n, "height": 20, "tier": "direct"}, 20, 422),
    "analysis": ("analyse", lambda n: {"puzzle": CHART, "seconds": n}, 30, 422),
    "a picture": (
        "render",
        lambda n: {"puzzle": blank(100, 100), "format": "png", "cell": n},
        50,
        422,
    ),
    "a small picture": ("render", lambda n: {"puzzle": CHART, "cell": -n}, -8, 422),
    "a pack": ("pack", lambda n: {"text": f"{RING}\n" * n}, 200, 422),
    "a book": ("book", lambda n: {"levels": [1], "count": n, "qr": True}, 200, 422),
    "an own book": ("book", lambda n: {"text": f"{RING}\n" * n}, 200, 422),
}


@pytest.mark.parametrize("limit", REQUESTS)
def test_the_server_keeps_a_limit(client, limit):
    name, asked, most, status = REQUESTS[limit]
    for size, expected in ((most, 200), (most + 1, status)):
        body = text if isinstance(text := asked(size), str) else json.dumps(text)
        answer = client.post(f"/app/{name}", content=body)
        assert answer.status_code == expected, answer.text[:200]
