"""Somebody with a cookie jar of their own, and what else the server's tests share."""

import itertools
import os
import time
from collections import defaultdict
from functools import cache

import httpx

from castlewall import exact
from castlewall.charts.atlas import charts
from castlewall.formats import own_json, puzzlink
from tests.support.tough import unsettleable

_used = defaultdict(itertools.count)


def unused_chart():
    """A chart that no other test has had in this kind of database, so records start blank."""
    on_postgresql = "postgresql" in os.environ["PYTEST_CURRENT_TEST"]
    return charts()[next(_used[on_postgresql])]


@cache
def answer(puzzle):
    return sorted(exact.solve(puzzle).solution.links)


def endless():
    return unsettleable(21)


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
