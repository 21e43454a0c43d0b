import csv
import io
import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from castlewall.formats import own_json, puzzlink
from castlewall.puzzle import Clue, Colour, Puzzle
from castlewall.server.records.database import Database
from castlewall.server.rooms.contests import rounds
from castlewall.service.fingerprints import fingerprint
from tests.server.players import eventually
from tests.support.contests import COURT, OPEN, WELL, Watcher, move_back, wall_of
from tests.support.server import serving

MOST_CLUES = [
    Puzzle(40, rows, {divmod(n, 40): Clue(Colour.GREY) for n in range(40 * rows)})
    for rows in (40, 40, 40, 5)
]


def names(state):
    return [name for _, name, *_ in state["players"]]


@pytest.mark.slow
def test_a_round_on_two_servers(servers, come):
    one, other = servers
    host = come(one).hosting((WELL, COURT, OPEN), title=" 7b\n")
    ann, bob = come(one, host, "Ann"), come(other, host, "Bob")
    assert host.do("players")["doubtful"] == [3]
    # Servers that share an SQLite file have no quick way to tell each other.
    with Watcher(other if "://" in str(one.database) else one, host.code) as screen:
        waiting = screen.until(lambda state: names(state) == ["Ann", "Bob"])
        assert waiting["state"]["title"] == "7b"
        early = ann.attempt("finish", board=2, walls=wall_of(WELL))
        assert (early.status_code, early.json()["detail"]) == (409, "The round has not started.")
        for told in (str(screen.heard), ann.look().text, host.attempt("players").text):
            assert not any(word in told for word in ("clues", "width", host.secret))

        host.do("start")
        boards = screen.until(lambda state: state["phase"] == "running")["boards"]
        assert [own_json.from_json(board["puzzle"]) for board in boards] == [WELL, COURT, OPEN]
        assert all(board.keys() == {"puzzle", "verdict"} for board in boards)
        move_back(one, host, "started", 90_000)
        host.do("start")  # a second press does not set the clock back
        assert bob.refused("finish", board=2, walls=wall_of(WELL))[0] == 422
        assert bob.refused("finish", board=4, walls=[]) == (404, "The contest has no such board.")
        first = bob.do("finish", board=1, walls=wall_of(WELL), milliseconds=1)
        assert 90_000 <= first["milliseconds"] < 150_000
        assert bob.do("finish", board=1, walls=wall_of(WELL)) == first
        cai = come(one, host, "Cai")
        cai.do("finish", board=3, walls=wall_of(WELL))
        cai.do("finish", board=2, walls=wall_of(COURT))
        host.do("length", minutes=25)
        host.do("length", minutes=22)
        host.do("end")
        state = screen.until(lambda state: state["phase"] == "over")["state"]
        assert sum("boards" in told for told in screen.heard) == 1
    rows = [(name, place, solved) for _, name, place, _, solved in state["players"]]
    assert rows == [("Cai", 1, [2, 3]), ("Bob", 2, [1]), ("Ann", None, [])]
    move_back(one, host, "started", 60_000)  # well clear of the instant of the end
    late = ann.refused("finish", board=1, walls=wall_of(WELL))
    assert late == (409, "Board 1 came after the end, and does not count.")
    assert bob.do("finish", board=1, walls=wall_of(WELL)) == first
    assert come(other, host).refused("join", name="Dee") == (409, "The round is over.")
    assert host.refused("length", minutes=30)[0] == 409


def test_requests_at_one_instant_lose_nothing_and_give_a_name_once(servers, come):
    host = come(servers[0]).hosting([WELL] * 6)
    rivals = [come(servers[n % 2], host) for n in range(6)]
    host.do("start")
    with ThreadPoolExecutor(6) as threads:
        joins = list(threads.map(lambda each: each.attempt("join", name="Ann").status_code, rivals))
        assert sorted(joins) == [200, *[409] * 5]
        for each in rivals:
            each.cookies = rivals[joins.index(200)].cookies
        wall = wall_of(WELL)
        list(threads.map(lambda n: rivals[n].do("finish", board=n + 1, walls=wall), range(6)))
    assert host.look().json()["state"]["players"][0][4] == [1, 2, 3, 4, 5, 6]


def test_time_runs_out_by_itself_unless_the_host_adds_some(server, come):
    host = come(server).hosting(minutes=1)
    assert host.refused("end") == (409, "The round has not started.")
    host.do("start")
    host.do("length", minutes=3)
    host.do("length", minutes=2)
    assert host.refused("length", minutes=601) == (422, "A round lasts 600 minutes at most.")
    move_back(server, host, "started", 90_000)
    seen = host.look().json()
    assert (seen["state"]["phase"], seen["state"]["length"]) == ("running", 180_000)
    move_back(server, host, "started", 180_000 - seen["elapsed"] - 300)
    with Watcher(server, host.code) as screen:
        assert screen.until(lambda state: state["phase"] == "over")["elapsed"] >= 180_000
        screen.send("time")
        assert screen.next("time")["elapsed"] >= 180_000


def test_only_the_host_starts_renames_removes_and_erases(server, come):
    host, stranger = come(server).hosting(), come(server).hosting()
    ann, bob = come(server, host, "Ann"), come(server, host, "Rude")
    stranger.code = host.code
    for action in (
        *("players", "work", "start", "length", "end", "reopen"),
        *("rename", "remove", "results", "erase"),
    ):
        assert stranger.refused(action, minutes=30, player=1, name="X")[0] == 403
    assert "has that name" in stranger.refused("join", name=" a\u200bNN ")[1]
    assert stranger.refused("join", name="x" * 25) == (422, "A name has 1 to 24 characters.")
    assert "has that name" in host.refused("rename", player=bob.id, name="ann")[1]
    assert host.refused("rename", player=9, name="X") == (404, "The contest has no such player.")
    assert ann.do("join", name="Anna") == {"id": ann.id, "name": "Anna", "finishes": {}}
    host.do("rename", player=bob.id, name="Bob")
    assert "ask the host to change it" in bob.refused("join", name="Rude")[1]
    assert bob.do("join", name="Bob")["name"] == "Bob"

    host.do("start")
    assert stranger.refused("finish", board=1, walls=[]) == (403, "Give your name first.")
    bob.do("finish", board=1, walls=wall_of(WELL))
    host.do("remove", player=bob.id)
    removed = (403, "The host has removed you from this contest.")
    assert bob.refused("finish", board=2, walls=[]) == removed
    state = ann.look().json()["state"]
    assert (names(state), state["removed"]) == (["Anna"], [bob.id])
    host.do("remove", player=bob.id, removed=False)
    assert names(ann.look().json()["state"]) == ["Bob", "Anna"]
    with Watcher(server, host.code) as screen:
        screen.next("contest")
        host.do("erase")
        assert screen.next("refused", final=True)["detail"].startswith("There is no such contest.")
    assert ann.look().status_code == 404
    ann.code = "%00"
    assert ann.look().status_code == 404


def test_the_host_hears_who_asked_the_engine_and_nobody_is_locked_out(server, come):
    host = come(server).hosting()
    players = ann, bob, cai = [come(server, host, name) for name in ("Ann", "Bob", "Cai")]

    def ask(player, puzzle):
        asked = player.post(f"{server.url}/app/solve", json={"puzzle": puzzlink.url(puzzle)})
        assert asked.status_code == 200

    ask(ann, WELL)
    host.do("start")
    ask(bob, OPEN)
    assert bob.post(f"{server.url}/app/unpack", json={"text": puzzlink.url(WELL)}).is_success
    unpacked = {"boards": [fingerprint(WELL)], "operation": "unpack"}  # by the browser's engine
    assert bob.post(f"{server.url}/app/helped", json=unpacked).is_success
    ask(cai, COURT)
    eventually(lambda: host.do("players")["players"][2]["helped"])
    assert [each["helped"] for each in host.do("players")["players"]] == [False, False, True]
    assert "helped" not in players[0].look().text
    text = host.attempt("results", separator=";").content.decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text), delimiter=";"))
    assert [(row[0], row[-1]) for row in rows[1:]] == [("Ann", ""), ("Bob", ""), ("Cai", "yes")]


@pytest.mark.parametrize(
    ("puzzles", "more", "cause"),
    [
        ([WELL] * 31, {}, "A contest has 30 boards at most."),
        ([WELL, Puzzle(41, 1, {})], {}, "Board 2 is too large"),
        ([*MOST_CLUES, WELL], {}, "A contest has 5000 clues at most."),
        ([], {"text": "x" * 2**19}, "512 KB"),
        ([], {"text": "no puzzle"}, "puzzle"),
        ([WELL], {"minutes": 601}, "600"),
        ([WELL], {"title": "x" * 81}, "80"),
    ],
    ids=["boards", "side", "clues", "bytes", "text", "minutes", "title"],
)
def test_a_contest_past_a_limit_is_refused_with_the_cause(server, come, puzzles, more, cause):
    response = come(server).propose(puzzles, **more)
    assert response.status_code in (413, 422)
    assert cause in response.json()["detail"]


def test_a_contest_at_every_limit_is_taken(server, come):
    come(server).hosting(MOST_CLUES)
    host = come(server).hosting([WELL] * 30, minutes=600, title="x" * 80)
    assert come(server, host).do("join", name="x" * 24)["name"] == "x" * 24
    body, url = json.dumps({"text": puzzlink.url(WELL), "minutes": 1}), f"{server.url}/app/contests"
    made = [host.post(url, content=body.ljust(size)).status_code for size in (2**19, 2**19 + 1)]
    assert made == [200, 413]


def test_a_contest_expires_two_weeks_after_its_last_change(servers, come):
    server, day = servers[0], 24 * 3600 * 1000
    idle, used = come(server).hosting(), come(server).hosting()
    for host in (idle, used):
        come(server, host, "Ann")
        move_back(server, host, "expires", 13 * day)
    used.do("start")
    for days, expected in ((0, [200, 200]), (1, [404, 200])):
        for host in (idle, used):
            move_back(server, host, "expires", days * day)
        with closing(Database(str(server.database))) as database, database.transaction() as link:
            rounds.prune(link)
        assert [host.look().status_code for host in (idle, used)] == expected


@pytest.mark.slow
def test_300_behind_one_address_get_few_updates_and_outlast_a_restart(tmp_path, come):
    options = {"database": tmp_path / "records.sqlite3", "rate_limit": None}
    with serving(**options) as server, ExitStack() as lines:
        host = come(server).hosting()
        players = []
        for n in range(300):
            player = come(server, host)
            assert player.look().status_code == 200
            player.do("join", name=f"Player {n}")
            players.append(player)
        full = come(server, host).refused("join", name="One more")
        assert full == (409, "This contest is full: it takes 300 players.")
        screens = [lines.enter_context(Watcher(server, host.code)) for _ in range(100)]
        screens[-1].next("contest")
        began, wall = time.monotonic(), wall_of(WELL)
        host.do("start")
        for player in players:
            player.do("finish", board=1, walls=wall)
        before = screens[-1].until(lambda state: all(row[2] for row in state["players"]))
        assert len(screens[-1].heard) <= 3 + 2 * (time.monotonic() - began)
        server.stop(signal.SIGKILL)
    with serving(**options) as players[7].server:
        after = players[7].look().json()
        outage = {name: after["state"][name] for name in ("missed", "version")}  # if it was long
        assert (after["state"], after["you"]["name"]) == (before["state"] | outage, "Player 7")
        assert after["elapsed"] > before["elapsed"]
        players[7].do("finish", board=2, walls=wall_of(COURT))


def test_a_board_that_cannot_be_read_is_named(server, come):
    text = "\n".join([puzzlink.url(WELL), "https://puzz.link/p?castle/3/3/!", puzzlink.url(COURT)])
    refused = come(server).propose(text=text)
    assert refused.status_code == 422
    assert refused.json()["detail"].startswith("Board 2 cannot be read: line 2: ")


def test_the_wall_of_a_large_board_is_checked_too(server, come):
    large = Puzzle(20, 20, {divmod(n, 20): Clue(Colour.BLACK) for n in range(40, 400)})
    host = come(server).hosting([large])
    ann = come(server, host, "Ann")
    host.do("start")
    ring = [[[0, 0], [0, 1]], [[0, 1], [1, 1]], [[1, 1], [1, 0]], [[1, 0], [0, 0]]]
    assert "loose end" in ann.refused("finish", board=1, walls=ring[1:])[1]
    assert ann.do("finish", board=1, walls=ring)["milliseconds"] >= 0
