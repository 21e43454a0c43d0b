"""Shared boards, on real servers and both kinds of database."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
import sqlalchemy as sa

from castlewall.formats import own_json
from castlewall.puzzle import ORIENTATIONS, Clue, Colour, Puzzle
from castlewall.server.codes import new_code
from castlewall.server.records import expiry, room_tables, shared_boards
from castlewall.server.records.database import Database
from castlewall.server.rooms import shared_clearings
from tests.server.players import eventually, unused_chart
from tests.support.live import Seated, cross, post_board, share, wall
from tests.support.server import serving

PUZZLE = Puzzle(6, 6, {(5, 5): Clue(Colour.BLACK)})
A, B, C = (wall((0, n), (0, n + 1)) for n in range(3))


def rubbed(write):
    return write // 8 * 8


@pytest.fixture
def sit():
    with ExitStack() as lines:
        yield lambda *given, **options: lines.enter_context(Seated(*given, **options))


def test_a_move_reaches_all_and_a_repeat_changes_nothing(servers, sit):
    code = share(servers[0], PUZZLE, [A])
    ann, bob = sit(servers[0], code), sit(servers[0], code)
    assert (bob.first["seat"], bob.first["seats"], bob.first["writes"]) == (2, [1, 2], [A])
    told = ann.move(B, name="one")
    assert told == bob.next("move")
    assert (told["seq"], told["seat"], told["writes"]) == (2, 1, [B])
    assert bob.move(C, name="\0")["type"] == "declined"
    bob.move(rubbed(B))
    assert sit(servers[1], code, ann.player).move(B, name="one")["type"] == "kept"
    assert sit(servers[1], code).first["writes"] == [A]


def test_undo_keeps_off_what_another_has_changed_and_wall_never_enters_a_cross(server, sit):
    code = share(server, PUZZLE)
    ann, bob = sit(server, code), sit(server, code)
    ann.move(A, B, C)
    bob.move(rubbed(B))
    bob.move(B)
    assert ann.move(*map(rubbed, (A, B, C)), kind="undo")["writes"] == [rubbed(A), rubbed(C)]
    assert bob.move(cross((0, 1)))["writes"] == [rubbed(B), cross((0, 1))]
    assert ann.move(A, C, kind="redo")["writes"] == [C]
    assert ann.move(A, kind="hint")["writes"] == [rubbed(cross((0, 1))), A]
    late = sit(server, code).first
    assert (late["writes"], late["claims"], late["help"]) == ([C, A], [], {"hint": 1})


@pytest.mark.parametrize(
    "deeds", ["clear undo", "clear undo redo undo", "clear restore", "draw undo", "draw restore"]
)
def test_marks_that_come_back_are_their_makers_again(server, sit, deeds):
    code = share(server, PUZZLE)
    ann, bob = sit(server, code), sit(server, code)
    ann.move(A)
    ann.move(B)
    told = None
    for kind in deeds.split():
        if kind == "restore":
            told = bob.move(kind=kind, name=told["cleared"]["id"])
        else:
            told = bob.move(*((A, B) if kind == "undo" else map(rubbed, (A, B))), kind=kind)
    assert (told["writes"], told["cleared"]) == ([A, B], None)
    assert ann.move(rubbed(B), kind="undo")["writes"] == [rubbed(B)]
    bob.move(B)
    bob.move(rubbed(B), kind="undo")
    assert ann.move(B, kind="redo")["writes"] == [B]


def test_anyone_brings_a_cleared_board_back_once_and_what_was_drawn_since_stays(servers, sit):
    code, other = share(servers[0], PUZZLE, [A]), wall((3, 3), (3, 4))
    ann, bob = sit(servers[0], code), sit(servers[0], code)
    ann.move(B, C)
    bob.move(*map(rubbed, (A, B, C)), kind="clear")
    ann.move(other)
    ann.move(rubbed(other), kind="clear")
    ann.move(cross((0, 3)))
    late = sit(servers[1], code)  # This server has only the stored moves.
    second = late.first["cleared"]
    told = late.move(kind="restore", name=second["id"])
    assert (second["seat"], told["writes"], told["cleared"]["seat"]) == (1, [other], 2)
    ann.offer(kind="restore", name=second["id"])
    ann.next("kept", id=second["id"])
    told = late.move(kind="restore", name=told["cleared"]["id"])
    assert (told["writes"], told["cleared"], told["claims"]) == ([A, B], None, [])
    assert ann.move(rubbed(A), rubbed(B), kind="undo")["writes"] == [rubbed(B)]


def test_rubbing_out_most_of_a_board_is_a_clearing_and_mending_it_is_none(server, sit):
    marks = [wall((row, n), (row, n + 1)) for row in range(4) for n in range(4)]
    code = share(server, PUZZLE)
    ann, bob = sit(server, code), sit(server, code)
    ann.move(A)
    assert ann.move(rubbed(A), kind="undo")["cleared"] is None
    ann.move(*marks)
    assert bob.move(rubbed(marks.pop()))["cleared"] is None
    bob.move(cross((5, 0)))
    told = [bob.move(rubbed(mark))["cleared"] for mark in marks]
    assert told == [None] * 11 + [told[-1]] * 4
    assert ann.move(kind="restore", name=told[-1]["id"])["writes"] == marks


def test_small_clearings_do_not_push_out_a_large_one(server, sit):
    ann = sit(server, share(server, PUZZLE, [A, B]))
    large = ann.move(rubbed(A), rubbed(B), kind="clear")["cleared"]
    for _ in range(shared_clearings.KEPT):
        ann.move(C)
        ann.move(rubbed(C), kind="clear")
    assert ann.move(kind="restore", name=large["id"])["writes"] == [A, B]


def test_a_board_has_three_hints_and_one_that_changes_nothing_is_free(server, sit):
    code = share(server, PUZZLE)
    ann = sit(server, code)
    assert [ann.move(each, kind="hint")["writes"] for each in (A, A, B, C)] == [[A], [], [B], [C]]
    assert "the last hint" in ann.move(rubbed(A), kind="hint")["detail"]
    assert sit(server, code).first["help"] == {"hint": 3}


def test_what_does_not_fit_is_declined_with_the_cause(server, sit, guest):
    ann = sit(server, share(server, PUZZLE))
    for write in (wall((5, 4), (5, 5)), cross((5, 5)), cross((6, 0)), A + 4, -8, 2**40):
        assert "does not fit" in ann.move(A, write)["detail"]
        assert post_board(server, PUZZLE, [write]).status_code == 422
    assert ann.move(*[A] * 4000)["seq"] == 2
    ann.send("move", id="x", kind="draw", writes=[A] * 4001)
    assert "4000" in ann.next("refused")["detail"]
    body = json.dumps({"puzzle": own_json.to_json(PUZZLE)})
    under, over = (guest.post("/app/together", content=body.ljust(n)) for n in (2**18, 2**18 + 1))
    assert under.status_code == 200 and "256 KB" in over.json()["detail"]
    for code in (new_code(), "short"):
        refusal = sit(server, code).first
        assert refusal["final"] and "14 days" in refusal["detail"]
        assert guest.get(f"/app/together/{code}").json()["detail"] == refusal["detail"]


def test_eight_seats_are_shared_by_all_servers(servers, sit):
    code = share(servers[0], PUZZLE)
    seated = [sit(servers[n % 2], code) for n in range(8)]
    assert [each.first["seat"] for each in seated] == [1, 2, 3, 4, 5, 6, 7, 8]
    refusal = sit(servers[0], code).first
    assert "8 players" in refusal["detail"] and not refusal["final"]
    assert sit(servers[1], code, seated[4].player).first["seat"] == 5
    seated[2].socket.close()
    assert eventually(lambda: sit(servers[1], code).first.get("seat")) == 3


def test_two_servers_agree_on_one_order(servers, sit):
    code = share(servers[0], PUZZLE)
    players = [sit(servers[n % 2], code) for n in range(4)]

    def play(player):
        names = [player.offer([A, rubbed(A), cross((0, 1)), B][n % 4]) for n in range(20)]
        heard = []
        while not heard or heard[-1]["id"] != names[-1]:
            heard.append(player.next("move"))
        assert [move["id"] for move in heard if move["id"] in names] == names
        return heard

    with ThreadPoolExecutor(4) as threads:
        logs = list(threads.map(play, players))
    whole = max(logs, key=len)
    assert [move["seq"] for move in whole] == list(range(2, 82))
    assert all(log == whole[: len(log)] for log in logs)


def test_news_crosses_servers_and_outlasts_a_dropped_listener(postgresql_servers, sit):
    here, there = postgresql_servers
    code = share(here, PUZZLE)
    ann, bob = sit(here, code), sit(there, code)
    listeners = """FROM pg_stat_activity
        WHERE datname = current_database() AND state = 'idle' AND query LIKE 'LISTEN%'"""

    def ask(what):
        with database.transaction() as connection:
            return set(connection.scalars(sa.text(f"SELECT {what} {listeners}")))

    with closing(Database(here.database)) as database:
        for write in (A, B):
            eventually(lambda: len(ask("pid")) == 2)
            # A cursor is never stored, so only a notification can bring it.
            ann.send("cursor", cell=[1, 2])
            assert bob.next("cursor") == {"type": "cursor", "seat": 1, "cell": [1, 2]}
            dropped = ask("pid")
            ask("pg_terminate_backend(pid)")
            assert ann.move(write) == bob.next("move")
            eventually(lambda dropped=dropped: not ask("pid") & dropped)

    # This is too long for a notification.
    code = share(here, Puzzle(50, 50, {}))
    ann, bob = sit(here, code), sit(there, code)
    crosses = [cross((row, column)) for row in range(50) for column in range(50)]
    assert ann.move(*crosses) == bob.next("move")


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_restart_loses_nothing_that_was_acknowledged(tmp_path, sit, how):
    with (tmp_path / "log").open("w") as log, serving(database=tmp_path / "db", stderr=log) as old:
        code = share(old, PUZZLE, [A])
        ann = sit(old, code)
        ann.move(B, name="last")
        old.stop(how)
    assert (tmp_path / "log").read_text() == ""
    with serving(database=tmp_path / "db") as new:
        back = sit(new, code, ann.player)
        assert (back.first["seat"], back.first["writes"]) == (1, [A, B])
        assert back.move(B, name="last")["type"] == "kept"
        assert back.move(rubbed(B), kind="undo")["writes"] == [rubbed(B)]


@pytest.mark.slow
def test_no_move_is_acknowledged_while_the_database_is_away(cluster, postgresql_servers, sit):
    here, there = postgresql_servers
    code = share(here, PUZZLE)
    ann, bob = sit(here, code), sit(there, code)
    with cluster.away():
        ann.offer(A, name="one")
        told = ann.next("move", "refused")
        assert (told["type"], told["final"]) == ("refused", False)
    back = eventually(lambda: (line := sit(here, code, ann.player)).first.get("seat") and line)
    assert back.move(A, name="one") == bob.next("move")


def test_to_see_a_ranked_board_shared_counts_as_help(server, arrive):
    chart, regular, newcomer = unused_chart(), arrive(server), arrive(server)
    regular.ask("/app/atlas")
    assert newcomer.ask(f"/app/together/{share(server, PUZZLE)}")["puzzle"]
    assert not newcomer.cookies
    code = share(server, chart.puzzle)
    for player in (regular, newcomer):
        seen = player.ask(f"/app/together/{code}?agreed=true")
        assert own_json.from_json(seen["puzzle"]) == chart.puzzle
        assert player.start(chart.id)["attempt"]["cause"] == "help"
        assert player.ask(f"/app/together/{code}") == seen


def test_a_shared_board_costs_no_rank_until_the_player_has_agreed(ann, bob, servers):
    for chart in (unused_chart().id, ann.ask("/app/daily")["id"]):
        ann.start(chart)
        path = f"/app/together/{share(servers[0], ORIENTATIONS[3].puzzle(ann.puzzle))}"
        assert ann.ask(path) == bob.ask(path) == {"at_stake": chart}
        assert bob.start(chart)["attempt"]["cause"] is None
        bob.ask(f"/app/charts/{chart}/unrank", {"cause": "left"})
        assert "puzzle" in bob.ask(path)
    ann.ask("/app/forget", {})  # other tests want the day's record


def test_a_long_history_is_read_whole(server, sit):
    code = share(server, PUZZLE)
    count = 2 * shared_boards.READ_AT_ONCE
    moves = [
        shared_boards.Move(n + 2, f"{n}", "", 1, "draw", [A - n % 2]) for n in range(count + 1)
    ]
    with closing(Database(str(server.database))) as database, database.transaction() as connection:
        shared_boards.add_moves(connection, [(code, move) for move in moves])
    first = sit(server, code).first
    assert (first["seq"], first["writes"]) == (count + 2, [A])


def test_one_seat_holds_only_a_few_lines(server, sit):
    code = share(server, PUZZLE)
    oldest, *others = (sit(server, code, player="ann") for _ in range(4))
    eventually(lambda: oldest.socket.close_code)
    assert all(each.move()["type"] == "move" for each in others)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_idle_boards_and_forgotten_seats_expire(kind, request, tmp_path, monkeypatch):
    where = (
        tmp_path / "db" if kind == "sqlite" else request.getfixturevalue("cluster").new_database()
    )
    board, began = shared_boards.StoredBoard("{}", ""), int(1000 * time.time())

    def pass_days(days):
        monkeypatch.setattr(expiry, "from_now", lambda more: began + int(days * expiry.DAY) + more)

    with closing(Database(str(where))) as database, database.transaction() as connection:
        monkeypatch.setattr(shared_boards, "MOST_BOARDS", 2)
        made = [shared_boards.create(connection, code, board, [A]) for code in ("idle", "used", "")]
        assert made == [True, True, False]
        seats = [shared_boards.take_seat(connection, "idle", f"{n}", "") for n in range(9)]
        assert seats == [1, 2, 3, 4, 5, 6, 7, 8, None]
        monkeypatch.setattr(shared_boards.dialects, "now", lambda _: began + 600_000)
        assert shared_boards.hold_seats(connection, "idle", ["0"]) == {1: "0"}
        assert shared_boards.take_seat(connection, "idle", "8", "") > 1

        pass_days(13.9)
        assert shared_boards.prune(connection) == 0
        assert shared_boards.renew(connection, "used")
        pass_days(14.1)
        assert shared_boards.find(connection, "idle") is None
        assert shared_boards.prune(connection) == 1
        for table in (room_tables.shared_boards, room_tables.shared_moves):
            assert connection.scalars(sa.select(table.c.code)).all() == ["used"]
