"""The daily board. Its days are moved by writing to the database, never by waiting."""

from datetime import UTC, date, datetime

import pytest

from castlewall.charts.daily import current_days, daily_board
from castlewall.formats import own_json
from castlewall.generator import generate
from castlewall.puzzle import ORIENTATIONS
from castlewall.server.records import attempts
from castlewall.server.records.daily import DAY, daily_id, seconds_left, today
from castlewall.server.records.database import Database
from tests.server.players import eventually, link_of
from tests.support.server import serving


@pytest.fixture(autouse=True)
def not_across_midnight():
    def in_any_zone():
        return min((seconds_left(today()) - 3600 * zone) % 86_400 for zone in (-12, 0, 14))

    eventually(lambda: in_any_zone() > 30)


def on(day):
    return {"headers": {"castlewall-date": str(day)}}


def store(database, day, puzzle):
    opened = Database(str(database))
    with opened.transaction() as connection:
        attempts.store_chart(connection, daily_id(day), puzzle)
    opened.close()


def test_everyone_gets_the_same_board_and_it_is_ranked(ann, bob):
    before = datetime.now(UTC).date()
    daily = ann.ask("/app/daily")
    assert before <= date.fromisoformat(daily["date"]) <= datetime.now(UTC).date()
    assert "puzzle" not in daily
    assert 0 <= daily["seconds_left"] <= 86_400
    assert ann.start(daily["id"])["puzzle"] == bob.start(daily["id"])["puzzle"]
    assert (ann.puzzle.width, ann.puzzle.height) == (daily["width"], daily["height"])
    bob.ask("/api/v1/solve", {"puzzle": link_of(ORIENTATIONS[5].puzzle(bob.puzzle))})
    assert bob.finish(daily["id"])["attempt"]["cause"] == "help"
    finished = ann.finish(daily["id"])
    assert finished["record"]["yours"]


def test_a_day_is_ranked_while_it_is_the_players_own_date(servers, arrive):
    early, *_, late = current_days()
    west, east, other = (arrive(servers[n % 2], **on(d)) for n, d in enumerate((early, late, late)))
    for player, day in ((west, early), (east, late)):
        assert player.ask("/app/daily")["id"] == daily_id(day)
        finished = player.solve(daily_id(day))
        assert finished["attempt"]["cause"] is None
    assert west.post(f"/app/charts/{daily_id(late)}/start", json={}).status_code == 404
    assert east.solve(daily_id(early))["attempt"]["cause"] == "late"
    assert east.puzzle == west.puzzle

    # Whoever changes their date has had their one attempt, and can finish it.
    other.start(daily_id(late))
    other.headers["castlewall-date"] = str(early)
    other.ask(f"/app/charts/{daily_id(late)}/unrank", {"cause": "reloaded"})
    assert other.finish(daily_id(late))["attempt"]["cause"] == "reloaded"
    for player in (west, east):
        player.ask("/app/forget", {})  # other tests want the day's record


@pytest.mark.parametrize("claimed", ["2020-01-01", "2099-01-01", "soon"])
def test_a_date_that_is_nowhere_on_earth_is_not_believed(server, arrive, claimed):
    assert arrive(server, **on(claimed)).ask("/app/daily")["date"] == str(today())


def test_an_early_look_costs_the_rank_and_help_does_not_hide_that_a_day_is_past(arrive):
    early, *_, late = current_days()
    with serving() as server:  # which has stored no board yet
        west, east = arrive(server, **on(early)), arrive(server, **on(late))
        for player, day in ((west, late), (east, early)):
            player.ask("/app/atlas")
            player.ask("/app/deal", {"date": str(day)})
        west.headers["castlewall-date"] = str(late)
        assert west.start(daily_id(late))["attempt"]["cause"] == "help"
        finished = east.solve(daily_id(early))
        assert finished["attempt"]["cause"] == "late"
        assert east.post("/app/deal", json={"date": str(late + DAY)}).status_code == 422


def test_a_browser_can_fetch_the_solves_that_it_lacks(ann, chart):
    assert ann.ask("/app/solves") == {"solves": []}
    ann.start(chart)
    first = ann.solve("daily-2026-01-01")["attempt"]
    [solve] = ann.ask("/app/solves?known=0")["solves"]
    assert solve.pop("when") == pytest.approx(1000 * datetime.now(UTC).timestamp(), abs=60_000)
    size = {"width": ann.puzzle.width, "height": ann.puzzle.height}
    told = {"id": "daily-2026-01-01", "cause": "late", "milliseconds": first["milliseconds"]}
    assert solve == told | size
    assert ann.ask("/app/solves?known=1") == {"solves": []}


def test_a_board_is_a_secret_until_its_day(ann, servers):
    ahead = today() + 2 * DAY
    store(servers[0].database, ahead, generate(level=1, seed=2).puzzle)
    assert ann.post(f"/app/charts/{daily_id(ahead)}/start", json={}).status_code == 404


def test_a_board_begun_after_its_day_sets_no_record(ann, servers):
    yesterday = today() - DAY
    finished = ann.solve(daily_id(yesterday))
    assert (finished["attempt"]["cause"], finished["record"]) == ("late", None)


def test_every_server_has_the_same_board_for_each_day_since_the_first(ann, bob):
    first = daily_id(date(2026, 1, 1))
    started = ann.start(first)
    assert started["attempt"]["cause"] == "late"
    assert started["puzzle"] == bob.start(first)["puzzle"]
    assert started["puzzle"] == own_json.to_json(daily_board(date(2026, 1, 1)).puzzle)
    assert ann.post("/app/charts/daily-2025-12-31/start", json={}).status_code == 404


@pytest.mark.slow
def test_a_stored_board_is_never_made_again_and_help_ahead_of_it_counts(tmp_path, arrive):
    database, puzzle = tmp_path / "records.sqlite3", generate(level=1, seed=1).puzzle
    for day in (today(), today() + DAY):
        store(database, day, puzzle)
    with serving(database=database) as server:
        player = arrive(server)
        chart = player.ask("/app/daily")["id"]
        player.ask("/app/open", {"text": link_of(puzzle)})
        started = player.start(chart)
    assert started["puzzle"] == own_json.to_json(puzzle)
    assert started["attempt"]["cause"] == "help"
