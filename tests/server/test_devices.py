"""The copy of a player's progress, and devices that are linked as one player."""

import secrets
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa

from castlewall.server import copy_limits
from castlewall.server.codes import digest, new_code
from castlewall.server.records import copies, expiry, linking
from castlewall.server.records.copy_tables import invitations
from castlewall.server.records.database import Database
from castlewall.server.records.tables import players
from tests.server.players import unused_chart
from tests.server.test_erasure import everything
from tests.support.contests import Visitor
from tests.support.server import serving


def sending(state, records):
    changes = [{"name": k, "text": v, "won": k.startswith("won")} for k, v in records.items()]
    known = {"copy": state["copy"], "revision": state["revision"], "marks": [state["mark"]]}
    return {**known, "mark": secrets.token_hex(4), "changes": changes}


def try_keeping(player, **records):
    if not player.cookies:
        player.call(None)
    return player.post("/app/copy", json=sending(player.ask("/app/copy", {}), records))


def keep(player, **records):
    return try_keeping(player, **records).raise_for_status().json()


def kept(player):
    return dict(player.ask("/app/copy", {})["records"])


def link(inviter, joiner):
    invitation = inviter.ask("/app/devices/invite", {"system": "iPhone", "solves": 3})
    joiner.ask("/app/devices/look", invitation)
    return joiner.ask("/app/devices/join", {**invitation, "system": "Linux"})


def others(player):
    return player.ask("/app/devices")["devices"]


@contextmanager
def inside(server):
    with closing(Database(str(server.database))) as database, database.transaction() as connection:
        yield connection


def test_only_what_is_won_is_kept_until_a_device_is_linked(ann, bob, servers):
    assert kept(ann) == {} and not ann.cookies
    nothing = {"copy": None, "revision": 0, "mark": ""}
    assert ann.ask("/app/copy", sending(nothing, {"won": "1"}))["copy"] is None
    keep(ann, won='"Zoë" 🏰\\', draft="early")
    assert (kept(ann), kept(bob)) == ({"won": '"Zoë" 🏰\\'}, {})
    link(ann, bob)
    keep(bob, won="2", draft="a private draft", gone=None)
    assert kept(ann) == {"won": "2", "draft": "a private draft", "gone": None}
    bob.ask("/app/devices/unlink", {"id": None})
    assert (kept(ann), kept(bob)) == ({"won": "2"}, {})
    assert "a private draft" not in everything(servers[0])


def test_a_device_changes_nothing_before_it_has_seen_what_others_changed(ann, bob):
    link(ann, bob)
    state = keep(ann, won="1", won_too="1")
    keep(bob, won="2")
    late = ann.ask("/app/copy", sending(state, {"won": "3"}))
    assert (late["records"], late["mark"], late["whole"]) == ([["won", "2"]], state["mark"], False)
    from_the_future = late | {"revision": late["revision"] + 1}  # as after a restored backup
    assert ann.ask("/app/copy", sending(from_the_future, {"won": "3"}))["whole"]
    assert kept(bob)["won"] == "2"


def test_a_link_works_once_and_for_ten_minutes(ann, bob, arrive, servers):
    ann.call("Ann")
    invitation, old = (
        ann.ask("/app/devices/invite", {"system": "iPad", "solves": 7}) for _ in "12"
    )
    stored = everything(servers[0])
    assert not any(secret in stored for secret in (invitation["code"], *ann.cookies.values()))
    assert ann.ask("/app/devices/look", invitation)["yours"]
    whose = {"name": "Ann", "system": "iPad", "solves": 7, "yours": False, "leaves": False}
    assert bob.ask("/app/devices/look", invitation) == whose
    unheard = arrive(servers[0], cookies=dict(bob.cookies))
    for joiner in (unheard, bob):  # the first answer is lost
        assert joiner.ask("/app/devices/join", invitation) == {"name": "Ann"}
    assert [each["system"] for each in others(bob)] == ["iPad"]
    with inside(servers[0]) as connection:
        ageing = sa.update(invitations).where(invitations.c.code == digest(old["code"]))
        connection.execute(ageing.values(expires=invitations.c.expires - 600_001))
    bob.ask("/app/devices/unlink", {"id": None})
    for joiner in (arrive(servers[0]), bob):
        for spent in (invitation, old):
            assert "has been used" in joiner.post("/app/devices/join", json=spent).text
    assert "cut short" in bob.post("/app/devices/look", json={"code": old["code"][:9]}).text


def test_nobody_gets_a_second_ranked_attempt_by_linking_or_parting(ann, bob):
    slow, seen, own = (unused_chart().id for _ in range(3))
    bob.start(slow)
    first = bob.finish(slow, cause="paused", milliseconds=9000)["attempt"]
    ann.start(seen)
    ann.solve(slow)
    for chart in (seen, own):
        bob.solve(chart)
    bob.call("Bob")
    link(ann, bob)
    for device in (ann, bob):
        assert (device.sees(slow)["attempt"], device.sees(slow)["record"]) == (first, None)
        assert (device.sees(seen)["attempt"]["cause"], device.sees(seen)["record"]) == (
            "reloaded",
            None,
        )
        assert device.sees(own)["record"]["yours"]
    record = ann.sees(own)["record"]
    assert record["name"] == "Bob"
    bob.ask("/app/devices/unlink", {"id": None})
    assert bob.solve(own)["attempt"]["cause"] == "unlinked"
    assert ann.ask(f"/app/charts/{own}/top")["count"] == 1
    link(bob, ann)
    assert bob.sees(own)["record"] == record


def test_an_entry_in_a_contest_comes_along(ann, bob, servers):
    with Visitor(servers[0]) as visitor:
        contest = f"/app/contests/{visitor.hosting().code}"
    bob.ask(f"{contest}/join", {"name": "Bob"})
    link(ann, bob)
    assert ann.ask(contest)["you"]["name"] == "Bob"


def test_a_lost_device_is_unlinked_from_another(ann, bob, chart):
    link(ann, bob)
    ann.solve(chart)
    keep(ann, won="1")
    unused = bob.ask("/app/devices/invite", {})
    ann.ask("/app/devices/unlink", {"id": others(ann)[0]["id"]})
    for path, body in (("name", {"name": "Thief"}), ("forget", {}), ("devices/invite", {})):
        assert bob.post(f"/app/{path}", json=body).status_code == 409
    assert bob.post("/app/devices/join", json=unused).status_code == 422
    assert (kept(bob), others(bob), others(ann), kept(ann)) == ({}, [], [], {"won": "1"})
    assert not bob.sees(chart)["record"]["yours"]


def test_erase_removes_the_copy_and_only_that_device_can_return(ann, bob, arrive, servers, chart):
    keep(ann, won="erasable")
    ann.ask("/app/copy/erase", {"code": new_code()})
    assert "erasable" not in everything(servers[0]) and "castlewall_copy" not in ann.cookies
    link(ann, bob)
    ann.solve(chart)
    keep(ann, won="erasable", draft="erasable")
    ann.ask("/app/copy/erase", way_back := {"code": new_code()})
    assert "erasable" not in everything(servers[0])
    keep(bob, won="still here")
    assert (kept(ann), others(bob), bob.sees(chart)["record"]["yours"]) == ({}, [], True)
    assert arrive(servers[0]).post("/app/devices/join", json=way_back).status_code == 422
    ann.ask("/app/devices/join", way_back)
    assert (kept(ann), ann.sees(chart)["record"]["yours"]) == ({"won": "still here"}, True)
    ann.ask("/app/forget", {})
    assert "still here" not in everything(servers[0])


def test_a_copy_expires_with_its_player(ann, bob, servers):
    link(ann, bob)
    keep(ann, won="1")
    player = digest(ann.cookies["castlewall_player"])
    with inside(servers[0]) as connection:
        own = players.c.id == player
        assert connection.scalar(sa.select(players.c.expires).where(own)) > expiry.from_now(
            400 * expiry.DAY
        )
        connection.execute(sa.update(players).where(own).values(expires=1))
        expiry.prune(connection)
    assert player not in everything(servers[0])


def test_a_copy_has_its_limits(ann):
    large = "é" * 700_000
    keep(ann, won_1=large)
    keep(ann, won_2=large)
    assert "up to 4 MB" in try_keeping(ann, won_3=large, won_4="1").text
    assert try_keeping(ann, won="\0").status_code == 422
    assert try_keeping(ann, **{f"won{n}": "" for n in range(201)}).status_code == 422
    assert kept(ann) == {"won_1": large, "won_2": large}


def test_the_oldest_deletions_give_way(server, monkeypatch):
    monkeypatch.setattr(copies, "MOST_RECORDS", 2)
    state, player = copies.State(), new_code()
    with inside(server) as connection:
        for name, text in (("a", None), ("b", None), ("c", "1")):
            changes = (copies.Change(name, text, won=True),)
            asked = copies.Exchange(state.copy, state.revision, changes=changes)
            state = copies.exchange(connection, player, "", asked, 1000).state
        whole = copies.exchange(connection, player, "", copies.Exchange(), 0)
    assert whole.records == '[["b",null],["c","1"]]'


def test_devices_and_requests_are_limited(guest, arrive, server):
    for _ in range(linking.MOST_DEVICES - 1):
        link(guest, arrive(server))
    invitation = guest.ask("/app/devices/invite", {})
    assert "the limit" in arrive(server).post("/app/devices/join", json=invitation).text
    assert any(guest.post("/app/copy", content="").status_code == 429 for _ in range(481))


def test_an_address_can_add_only_so_much_in_a_day():
    limits = copy_limits.CopyLimits(150)
    assert limits.room("a") == 100 * 2**20
    limits.grow("a", 100 * 2**20)
    assert (limits.room("a"), limits.room("b")) == (0, 50 * 2**20)


@pytest.mark.parametrize(
    ("options", "status"), [({"copies": 0}, 403), ({"copies_megabytes": 1}, 507)]
)
def test_the_host_can_limit_the_total_or_keep_none(arrive, options, status):
    with serving(**options) as server:
        player = arrive(server)
        assert ("data-copies" in player.get("/").text) == (status != 403)
        player.call("Ann")
        nothing = {"copy": None, "revision": 0, "mark": ""}
        refused = player.post("/app/copy", json=sending(nothing, {"won": "a" * 2**20}))
        assert refused.status_code == status
