"""`castlewall records`, used while the servers run."""

import json
import os
from unittest.mock import patch

import pytest

from tests.support.command import castlewall


def records(database, *arguments):
    with patch.dict(os.environ, CASTLEWALL_DATABASE=str(database)):
        return castlewall("records", *arguments)


@pytest.fixture
def contest(servers, ann, bob, chart):
    """Ann holds the record and Bob is second. Gives the command, for their database."""
    bob.start(chart)
    ann.solve(chart)
    bob.finish(chart)
    ann.call(f"[red]Åsa 王 {chart}")
    bob.call("Bob")
    return lambda *arguments: records(servers[0].database, *arguments)


def test_records_are_listed_with_their_names_as_plain_text(contest, chart):
    (line,) = [line for line in contest("list").out.splitlines() if line.startswith(chart)]
    assert line.endswith(f"  [red]Åsa 王 {chart}")
    times = [json.loads(line) for line in contest("list", chart, "--json").out.splitlines()]
    assert [time["name"] for time in times] == [f"[red]Åsa 王 {chart}", "Bob"]


def test_the_next_best_takes_the_place_of_a_removed_record(contest, ann, chart):
    assert contest("remove", chart).out.endswith("Bob\n")
    assert ann.sees(chart)["record"]["name"] == "Bob"
    assert ann.solve(chart)["attempt"]["cause"] == "removed"
    assert "no record now" in contest("remove", chart).out
    assert contest("remove", chart).code == 2


def test_a_name_is_removed_with_its_times(contest, ann, chart):
    assert contest("remove-name", f"[red]A\u030asa 王 {chart} ").code == 0
    assert ann.sees(chart)["record"]["name"] == "Bob"
    assert ann.ask("/app/atlas")["name"] is None


def test_a_name_is_removed_from_its_times(contest, ann, chart):
    assert contest("remove-name", f"[red]Åsa 王 {chart}", "--keep-times").code == 0
    record = ann.sees(chart)["record"]
    assert (record["name"], record["yours"]) == (None, True)


def test_a_removed_name_stays_removed(contest, ann, bob, chart):
    name = ann.call(f"Sir Rude {chart}")
    assert contest("remove-name", name, "--keep-times").code == 0
    for again in (name, name.upper(), name.replace(" ", "\u3164")):
        refused = ann.post("/app/name", json={"name": again})
        assert refused.status_code == 422
        assert "removed that name" in refused.json()["detail"]
    assert bob.sees(chart)["record"]["name"] is None
    assert ann.call("Sir Polite") == bob.sees(chart)["record"]["name"]
    ann.ask("/app/forget", {})


def test_mistakes_are_named_and_make_no_database(tmp_path, server):
    (tmp_path / "notes.txt").write_text("These are not records, but they are long enough to tell.")
    (tmp_path / "other.db").touch()
    for database, arguments, cause in [
        (tmp_path / "other.db", ["list"], "no Castle Wall server has used"),
        (server.database, ["list", "5x4-3"], "there is no chart '5x4-3'"),
        (tmp_path / "typo.sqlite3", ["list"], "no database at"),
        (tmp_path / "notes.txt", ["list"], "not a database"),
        ("mysql://records", ["list"], "postgresql://"),
        (server.database, ["remove-name", "Nobody"], "nobody has the name"),
    ]:
        result = records(database, *arguments)
        assert result.code == 2
        assert cause in result.err
    assert {path.name for path in tmp_path.iterdir()} == {"notes.txt", "other.db"}
    assert (tmp_path / "other.db").read_bytes() == b""
