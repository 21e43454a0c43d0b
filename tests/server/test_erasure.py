"""Erasing a player's records, and taking that back."""

from contextlib import closing

import pytest
import sqlalchemy as sa

from castlewall.server.records.database import Database
from castlewall.server.records.tables import metadata
from tests.server.players import unused_chart
from tests.support.contests import COURT, WELL, Visitor, Watcher, wall_of


@pytest.fixture
def host(servers):
    with Visitor(servers[0]) as visitor:
        yield visitor.hosting()


def everything(server):
    with closing(Database(str(server.database))) as database, database.transaction() as link:
        return repr([link.execute(sa.select(table)).all() for table in metadata.sorted_tables])


def entries(host):
    assert all(each["name"] for each in host.do("players")["players"])
    return [(each[0], each[1], each[4]) for each in host.look().json()["state"]["players"]]


def test_name_and_times_leave_the_server_and_come_back_whole(ann, bob, host, servers, chart):
    contest = f"/app/contests/{host.code}"
    ann.solve(chart)
    ann.call("Ann Erasable")
    ann.ask(f"{contest}/join", {"name": "Ann in class"})
    host.do("start")
    ann.ask(f"{contest}/finish", {"board": 1, "walls": wall_of(WELL)})
    before = ann.sees(chart), ann.ask(contest)["you"]
    with Watcher(servers[0], host.code) as projector:
        projector.until(lambda state: state["players"])
        receipt = ann.ask("/app/forget", {})
        projector.until(lambda state: not state["players"] and not state["removed"])
        assert "Ann Erasable" not in everything(servers[0])
        assert "in class" not in everything(servers[0])
        assert "Ann" not in host.attempt("results").text
        assert (ann.ask(contest)["you"], ann.sees(chart)["record"]) == (None, None)
        assert host.refused("remove", player=1, removed=False)[0] == 404
        assert ann.ask("/app/forget", {}) == {"receipt": None}

        bob.ask(f"{contest}/join", {"name": "Bob"})
        for _ in range(2):
            ann.ask("/app/remember", receipt)
        projector.until(lambda state: len(state["players"]) == 2)
    assert (ann.sees(chart), ann.ask(contest)["you"]) == before
    assert entries(host) == [(1, "Ann in class", [1]), (2, "Bob", [])]


def test_a_receipt_serves_only_its_player_and_only_once(ann, bob, chart):
    ann.solve(chart)
    bob.call("Bob")
    receipt = ann.ask("/app/forget", {})
    altered = {"receipt": f"A{receipt['receipt']}"}
    for player, given in ((bob, receipt), (ann, altered)):
        assert player.post("/app/remember", json=given).status_code == 422
    ann.ask("/app/remember", receipt)
    ann.ask("/app/forget", {})
    ann.ask("/app/remember", receipt)
    assert ann.sees(chart)["attempt"] is None


def test_what_was_played_meanwhile_is_kept_but_is_no_first_attempt(ann, host):
    solved, begun, new = (unused_chart().id for _ in range(3))
    contest = f"/app/contests/{host.code}"
    host.do("start")
    ann.start(solved)
    first = ann.finish(solved, cause="paused", milliseconds=9000)["attempt"]
    ann.start(begun)
    ann.ask(f"{contest}/join", {"name": "Ann"})
    ann.ask(f"{contest}/finish", {"board": 1, "walls": wall_of(WELL)})
    receipt = ann.ask("/app/forget", {})
    for chart in (solved, begun, new):
        ann.solve(chart)
    ann.ask(f"{contest}/join", {"name": "Ann"})
    ann.ask(f"{contest}/finish", {"board": 2, "walls": wall_of(COURT)})
    ann.ask("/app/remember", receipt)
    assert ann.sees(solved)["attempt"] == first
    assert [ann.sees(chart)["attempt"]["cause"] for chart in (begun, new)] == ["reloaded", None]
    assert entries(host) == [(1, "Ann", [1, 2])]


def test_an_erasure_whose_answer_was_lost_can_be_taken_back(ann, chart):
    ann.solve(chart)
    ann.call("Ann")
    before = ann.sees(chart)
    receipt = ann.ask("/app/forget", {"salt": "random", "trial": True})
    assert ann.sees(chart) == before
    ann.ask("/app/forget", {"salt": "random"})
    assert ann.sees(chart)["record"] is None
    ann.ask("/app/remember", receipt)
    assert ann.sees(chart) == before
