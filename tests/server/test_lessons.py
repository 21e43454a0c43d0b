"""A contest as a lesson: short codes, practice, the players' work, outages and lost secrets."""

import csv
import io
from contextlib import closing
from functools import partial

import pytest

from castlewall.formats import puzzlink
from castlewall.server.records.database import Database
from castlewall.server.refusals import Refused
from castlewall.server.rooms.contests import outages, short_codes, work
from tests.server.players import eventually
from tests.support.command import castlewall
from tests.support.contests import COURT, WELL, Watcher, move_back, wall_of


def state_of(visitor):
    return visitor.look().json()["state"]


def moves_seen_by(host, since=0):
    return [tuple(row[1:4]) for row in host.do("work", since=since)["work"]]


def test_a_short_code_works_however_it_is_typed_until_the_round_is_over(server, come):
    host, ann = come(server).hosting(), come(server)
    short = state_of(host)["short_code"]

    def find(code):
        found = ann.post(f"{server.url}/app/join", json={"code": code})
        return found.json().get("code", found.status_code)

    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in short)
    for typed in (short, f" {short[:4].lower()} - {short[4:]}.", f"{wide[:4]}ー{wide[4:]}"):
        assert find(typed) == host.code
    assert [find(typed) for typed in ("", short[1:], f"A{short[1:]}", host.code)] == [422] * 4
    host.do("start")
    assert find(short) == host.code
    host.do("end")
    assert find(short) == 404
    host.do("reopen", minutes=1)
    assert find(short) == host.code
    assert ann.get(f"{server.url}/join").headers["location"] == "/#/join"


def test_short_codes_cannot_be_found_by_trying():
    tries = short_codes.Tries()

    def outcome(address, found):
        try:
            return tries.judge(address, found)
        except Refused as refused:
            return refused.status

    assert {outcome("school", "code") for _ in range(1000)} == {"code"}
    assert [outcome("prankster", None) for _ in range(1000)] == [404] * 30 + [429] * 970
    assert (outcome("prankster", "code"), outcome("school", "code")) == (429, "code")
    assert [outcome(f"one of many {n}", None) for n in range(1000)].count(404) == 570
    assert len(short_codes.LETTERS) ** short_codes.LENGTH > 600 * 60 * 24 * 14 * 2000


def test_practice_has_no_standings_and_accuses_nobody(server, come):
    host = come(server).hosting(practice=True)
    ann, bob = come(server, host, "Ann"), come(server, host, "Bob")
    host.do("start")
    assert bob.post(f"{server.url}/app/solve", json={"puzzle": puzzlink.url(WELL)}).is_success
    bob.do("finish", board=1, walls=wall_of(WELL))
    state = state_of(ann)
    assert state["players"] == [[1, "Ann", None, 0, []], [2, "Bob", None, 0, []]]
    assert state["solved"] == 1
    roll = [(each["helped"], list(each["finishes"])) for each in host.do("players")["players"]]
    assert roll == [(False, []), (False, ["1"])]
    _, *rows = csv.reader(io.StringIO(host.attempt("results").content.decode("utf-8-sig")))
    assert [row[:3] for row in rows] == [["Ann", "", "0"], ["Bob", "", "1"]]
    assert rows[1][3] == rows[1][4] != ""


def test_only_the_host_gets_the_moves_and_they_go_with_an_erasure(servers, come):
    one, other = servers
    host = come(one).hosting()
    ann, stranger = come(other, host, "Ann"), come(other, host)
    stranger.look()
    with Watcher(other, host.code, ann) as line, Watcher(other, host.code, stranger) as onlooker:
        line.next("contest")
        host.do("start")
        boards = [(2, "1/begun", False), (1, "1/won", True), (3, "1/nowhere", False)]
        line.send("work", boards=[{"board": b, "moves": m, "won": w} for b, m, w in boards])
        onlooker.send("work", boards=[{"board": 1, "moves": "1/other", "won": False}])
        eventually(lambda: moves_seen_by(host))
        assert moves_seen_by(host) == [(1, 2, "1/begun"), (1, 1, "1/won")]
        last = host.do("work")["work"][-1][0]
        boards = [(1, "1/undone"), (2, "1/further")]
        line.send("work", boards=[{"board": b, "moves": m, "won": False} for b, m in boards])
        found = eventually(lambda: moves_seen_by(host, last))
        assert found == [(1, 1, "1/won"), (1, 2, "1/further")]
        line.send("work", boards=[{"board": 1, "moves": "x" * 16_001, "won": False}])
        assert "16000" in line.next("refused")["detail"]
    assert "1/won" not in stranger.look().text + ann.attempt("work").text
    before = moves_seen_by(host)
    receipt = ann.post(f"{other.url}/app/forget", json={}).json()
    assert moves_seen_by(host) == []
    assert ann.post(f"{other.url}/app/remember", json=receipt).is_success
    assert moves_seen_by(host) == before
    host.do("erase")


def test_a_report_that_was_overtaken_undoes_nothing(server, come):
    host = come(server).hosting()
    ann = come(server, host, "Ann")
    host.do("start")
    with Watcher(server, host.code, ann) as line:
        for since, steps in ((0, (2, 1)), (2, (1,))):
            works = [{"board": 1, "moves": f"1/{n}", "won": False, "steps": n} for n in steps]
            line.send("work", boards=works)
            assert eventually(partial(moves_seen_by, host, since)) == [(1, 1, "1/2")]


def test_much_work_comes_to_the_host_in_parts(server, come):
    host = come(server).hosting([WELL] * 30)
    ann = come(server, host, "Ann")
    host.do("start")
    with Watcher(server, host.code, ann) as line:
        for first in range(1, 19, 3):
            boards = [
                {"board": first + n, "moves": "x" * work.LONGEST, "won": False} for n in range(3)
            ]
            line.send("work", boards=boards)
        eventually(lambda: host.do("work")["more"])
    start = host.do("work")["work"]
    rest = host.do("work", since=start[-1][0])
    assert ([row[2] for row in start + rest["work"]], rest["more"]) == ([*range(1, 19)], False)


def test_a_round_that_an_outage_cut_short_is_told_of_and_reopened(servers, come):
    server = servers[0]
    host, calm = come(server).hosting(minutes=1), come(server).hosting(minutes=1)
    ann = come(server, host, "Ann")
    assert host.refused("reopen", minutes=1) == (409, "The round has not started.")
    for each in (host, calm):
        each.do("start")
    calm.do("end")
    move_back(server, host, "started attended", 3_600_000)
    move_back(server, calm, "started attended", 3_600_000)
    with closing(Database(str(server.database))) as database, database.transaction() as link:
        outages.attend(link)
    assert "after the end" in ann.refused("finish", board=1, walls=wall_of(WELL))[1]
    state = state_of(host)
    assert (state["phase"], state["late"], state_of(calm)["missed"]) == ("over", 1, 0)
    assert 0 < state["missed"] <= 60_000

    for _ in range(2):
        host.do("reopen", minutes=5)
    state = state_of(host)
    assert [state[k] for k in ("phase", "length", "missed", "late")] == ["running", 360_000, 0, 0]
    assert 60_000 <= ann.do("finish", board=1, walls=wall_of(WELL))["milliseconds"] < 360_000


def test_a_removed_name_is_shown_nowhere_and_its_player_may_give_another_once(server, come):
    host = come(server).hosting()
    bob = come(server, host, "Rude")
    host.do("start")
    bob.do("finish", board=1, walls=wall_of(WELL))
    for removed in (True, False, True, True):  # a slip that is put right does not count
        host.do("remove", player=bob.id, removed=removed)
    assert "Rude" not in host.attempt("players").text + str(state_of(host))
    assert "Give another" in bob.refused("join", name="RUDE ")[1]
    assert list(bob.do("join", name="Ruder")["finishes"]) == ["1"]
    host.do("remove", player=bob.id)
    assert state_of(bob)["barred"] == [bob.id]
    assert bob.refused("join", name="Bob") == (403, "The host has removed you from this contest.")


def test_the_command_lists_contests_gives_their_results_and_removes_them(servers, come):
    server = servers[0]
    host = come(server).hosting(title="7b \u202e")
    ann, _ = come(server, host, "=Ann"), come(server, host, "Bob")
    host.do("start")
    took = ann.do("finish", board=2, walls=wall_of(COURT))["milliseconds"]

    def run(*arguments):
        return castlewall("contests", *arguments, "--database", server.database)

    (listed,) = [each for each in run("list", "--json").lines if each["code"] == host.code]
    assert [listed[key] for key in ("phase", "boards", "players")] == ["running", 2, 2]
    assert host.code in run("list").out
    assert "\u202e" not in run("list").out
    short = listed["short_code"].lower()
    for code in (host.code, f"{short[:4]}-{short[4:]}", f"{server.url}/#/host/{host.code}"):
        assert run("results", code).out.encode() == host.attempt("results").content
    first, second = run("results", host.code, "--json").lines
    assert first == {
        "name": "=Ann",
        "place": 1,
        "solved": 1,
        "milliseconds": took,
        "boards": [None, took],
        "helped": False,
    }
    assert (second["name"], second["place"], second["milliseconds"]) == ("Bob", None, None)
    assert run("remove", host.code, "--json").lines == [listed]
    assert host.look().status_code == 404
    gone = run("results", host.code, "--json")
    assert (gone.code, gone.out) == (2, "")
    assert "there is no contest" in gone.err


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": None},
        {"origin": "https://castle.example.org"},
        {"origin": "http://localhost:1", "host": "localhost:1"},
        {"origin": "http://rebound.example:PORT", "host": "rebound.example:PORT"},
        {"x-forwarded-for": "127.0.0.1"},
        {"x-forwarded-proto": "http"},
        {"forwarded": "for=127.0.0.1"},
        {"via": "1.1 proxy"},
    ],
    ids=str,
)
def test_no_browser_behind_a_proxy_has_a_say_in_who_comes_in(server, come, headers):
    def ask(headers):
        sent = {k: v.replace("PORT", str(server.port)) for k, v in headers.items() if v}
        return come(server).post(f"{server.url}/app/network", json={}, headers=sent)

    here = {"origin": server.url}
    assert ask(here).json()["address"] is None
    assert ask(here | headers).status_code == 403
