"""A contest's host and players, without a browser."""

from contextlib import closing

import httpx

from castlewall import parse, solve
from castlewall.formats import puzzlink
from castlewall.server.records.contest_tables import contests
from castlewall.server.records.database import Database
from tests.support.live import PATIENCE, Connection

WELL, COURT, OPEN = map(
    parse, ("castle/3/3/d10.d", "castle/5/5/c20.m112b213c212/", "castle/3/3/i")
)  # the last has several answers


def wall_of(puzzle):
    return sorted(solve(puzzle).solution.links)


def move_back(server, host, columns, milliseconds):
    """As if that much more time had passed since these moments of the contest."""
    with closing(Database(str(server.database))) as database, database.transaction() as link:
        earlier = {column: contests.c[column] - milliseconds for column in columns.split()}
        link.execute(contests.update().where(contests.c.code == host.code).values(earlier))


class Visitor(httpx.Client):
    """Somebody with a cookie jar of their own, at one contest."""

    def __init__(self, server, code=None, **options):
        super().__init__(timeout=PATIENCE, trust_env=False, verify=False, **options)
        self.server, self.code, self.secret = server, code, None

    def attempt(self, action, **body):
        url = f"{self.server.url}/app/contests/{self.code}/{action}"
        return self.post(url, json={"secret": self.secret or "none", **body})

    def do(self, action, **body):
        response = self.attempt(action, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def refused(self, action, **body):
        response = self.attempt(action, **body)
        return response.status_code, response.json()["detail"]

    def look(self):
        return self.get(f"{self.server.url}/app/contests/{self.code}")

    def propose(self, puzzles=(WELL, COURT), **body):
        body = {"text": "\n".join(map(puzzlink.url, puzzles)), "minutes": 20, **body}
        return self.post(f"{self.server.url}/app/contests", json=body)

    def hosting(self, *puzzles, **body):
        made = self.propose(*puzzles, **body).raise_for_status().json()
        self.code, self.secret = made["code"], made["secret"]
        return self


class Watcher(Connection):
    def __init__(self, server, code, player=None):
        cookie = "; ".join(map("=".join, player.cookies.items())) if player else ""
        super().__init__(server, f"/app/live/contest/{code}", additional_headers={"cookie": cookie})
        self.heard = []

    def until(self, holds):
        """The first update from here on whose state does."""
        while True:
            self.heard.append(told := self.next("contest"))
            if holds(told["state"]):
                return told
