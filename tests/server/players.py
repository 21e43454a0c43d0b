"""Somebody with a cookie jar of their own, and what else the server's tests share."""

import itertools
import time
from functools import cache

import httpx

from castlewall import exact
from castlewall.formats import own_json, puzzlink
from castlewall.generator.atlas import charts
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle

_charts = itertools.count()


def unused_chart():
    """A chart that no other test of this process has had, so records start blank."""
    return charts()[next(_charts)]


@cache
def answer(puzzle):
    return sorted(exact.solve(puzzle).solution.links)


def endless():
    """Its rows ask for an odd number of links in all. No loop has that, and no search sees it."""
    rows = {(n, 0): Clue(Colour.GREY, Arrow(Direction.RIGHT, 7)) for n in range(21)}
    return Puzzle(21, 21, rows)


def link_of(puzzle):
    return puzzlink.url(puzzle)


def eventually(condition, seconds=60):
    end = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
    return outcome


class Player(httpx.Client):
    def __init__(self, server, **options):
        # With no certificates to load, a client costs nothing to make.
        super().__init__(base_url=server.url, timeout=60, trust_env=False, verify=False, **options)

    def move_to(self, server):
        self.base_url = server.url

    def ask(self, path, body=None):
        response = self.get(path) if body is None else self.post(path, json=body)
        assert response.status_code == 200, response.text
        return response.json()

    def start(self, chart, **body):
        started = self.ask(f"/app/charts/{chart}/start", body)
        self.puzzle = own_json.from_json(started["puzzle"])
        return started

    def finish(self, chart, **body):
        return self.ask(f"/app/charts/{chart}/finish", {"walls": answer(self.puzzle), **body})

    def solve(self, chart):
        self.start(chart)
        return self.finish(chart)

    def call(self, name):
        return self.ask("/app/name", {"name": name})["name"]

    def sees(self, chart):
        return next(c for c in self.ask("/app/atlas")["charts"] if c["id"] == chart)
