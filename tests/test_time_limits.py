"""Each time limit that the docs give for the engine's work, just under and just over."""

import json
from itertools import chain, repeat
from types import SimpleNamespace

import pytest

from castlewall import books, deadline, solve
from castlewall.charts.atlas import charts
from castlewall.coach import rate
from castlewall.formats import own_json, puzzlink
from castlewall.service import perform
from tests.support.command import castlewall

PUZZLE = charts()[0].puzzle
BOARD, LINK = {"puzzle": own_json.to_json(PUZZLE)}, puzzlink.url(PUZZLE)
BLANK = {"width": 5, "height": 5, "clues": []}
WALL = min(solve(PUZZLE).solution.links)


@pytest.fixture
def taking(monkeypatch):
    """All of these seconds pass as soon as the work has begun, and then no more."""

    def set_clock(seconds, deadlines=1):
        readings = chain([0] * deadlines, repeat(seconds))
        monkeypatch.setattr(deadline, "time", SimpleNamespace(monotonic=readings.__next__))

    return set_clock


# The request, its seconds, and what the reply says only when they have passed.
OPERATIONS = {
    "solve": ({"puzzle": LINK}, 10, '"verdict":"unknown"'),
    "open": ({"text": LINK}, 4, '"verdict":"unknown"'),
    "share": (BOARD | {"answer_check": True}, 4, "has no answer check"),
    "unpack": ({"text": LINK}, 10, '"verdict":"unknown"'),
    "explain": ({"puzzle": LINK}, 60, '"outcome":"out-of-time"'),
    "nudge": (BOARD, 15, "could not tell in time"),
    "why": (BOARD | {"link": WALL}, 15, "could not tell in time"),
    "rate": (BOARD, 15, '"difficulty":null'),
    "preview": ({"puzzle": LINK}, 2, '"difficulty":null'),
    "analyse": (BOARD | {"seconds": 30}, 30, '"verdict":"unknown"'),
    "finish": ({"puzzle": BLANK, "tier": "direct", "seconds": 30, "seed": 1}, 30, '"board":null'),
    "deal": ({"level": 1, "seed": 1}, 60, "No board came in 60 s"),
    "drill": ({"technique": "loose-end", "seed": 1}, 60, '"detail":'),
    "book": ({"levels": [1], "count": 1, "seed": 1}, 50, "takes too long"),
}


@pytest.mark.parametrize("name", OPERATIONS)
def test_an_operation_has_its_time_and_no_more(name, taking):
    request, seconds, cut_short = OPERATIONS[name]
    taking(seconds - 0.01)
    under = perform(name, json.dumps(request))
    assert (under.status, cut_short in under.json) == (200, False)
    taking(seconds + 0.01)
    assert cut_short in perform(name, json.dumps(request)).json


COMMANDS = {
    "solve - --json": (60, "unknown"),
    "explain - --json": (300, "out-of-time"),
    "analyse - --json": (60, '"verdict": "unknown"'),
    "finish - --tier direct --seed 1": (30, "time"),
    "convert - --to penpa": (10, "has no answer check"),
    "render - --answer -o board.svg": (60, "no answer was found in 60 s"),
}


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_has_its_usual_time_and_no_more(line, taking, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (seconds, cut_short), given = COMMANDS[line], json.dumps(BLANK) if "finish" in line else LINK
    deadlines = 2 if line.startswith(("analyse", "finish")) else 1  # one for the difficulty
    taking(seconds - 0.01, deadlines)
    under = castlewall(*line.split(), stdin=given)
    assert (under.code, cut_short in under.out + under.err) == (0, False)
    taking(seconds + 0.01, deadlines)
    over = castlewall(*line.split(), stdin=given)
    assert cut_short in over.out + over.err


def test_a_books_own_puzzles_get_a_second_turn_only_within_its_time(taking, monkeypatch):
    def rating_after(passed):
        turns = iter([None, rating])  # the first is too short
        monkeypatch.setattr(books.entries, "rate", lambda *_: next(turns))
        taking(passed)
        return books.given_entries([PUZZLE], 5)[0].rating

    rating = rate(PUZZLE)
    assert (rating_after(4.99), rating_after(5.01)) == (rating, None)


def test_on_a_slow_machine_a_book_is_rated_or_refused_and_never_printed_unrated(monkeypatch):
    rating, now = rate(PUZZLE), [0]

    def slowly(puzzle, timeout=None):
        now[0] += min(takes, timeout or takes)
        return rating if timeout is None or timeout >= takes else None

    monkeypatch.setattr(deadline, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(books.entries, "rate", slowly)
    request, takes = json.dumps({"text": LINK}), 20
    assert json.loads(perform("book", request).json)["notes"] == []
    takes = 1000
    assert "takes too long" in perform("book", request).json
    assert books.given_entries([PUZZLE])[0].rating == rating
