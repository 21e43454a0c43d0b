"""The daily board. Its days are moved by writing to the database, never by waiting."""

from datetime import UTC, date, datetime

import pytest

from castlewall.formats import own_json
from castlewall.generator import generate
from castlewall.generator.daily import daily_board
from castlewall.puzzle import ORIENTATIONS
from castlewall.server.records import attempts
from castlewall.server.records.daily import DAY, daily_id, seconds_left, streak, today
from castlewall.server.records.database import Database
from tests.server.players import eventually, link_of
from tests.support.server import serving


@pytest.fixture(autouse=True)
def not_across_midnight():
    eventually(lambda: seconds_left(today()) > 30)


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
    assert (finished["record"]["yours"], finished["streak"]) == (True, 1)


def test_a_board_is_a_secret_until_its_day(ann, servers):
    ahead = today() + 2 * DAY
    store(servers[0].database, ahead, generate(level=1, seed=2).puzzle)
    assert ann.post(f"/app/charts/{daily_id(ahead)}/start", json={}).status_code == 404


def test_a_board_begun_after_its_day_sets_no_record_and_mends_no_streak(ann, servers):
    yesterday = today() - DAY
    store(servers[0].database, yesterday, generate(level=1, seed=2).puzzle)
    finished = ann.solve(daily_id(yesterday))
    assert (finished["attempt"]["cause"], finished["record"]) == ("late", None)
    assert finished["streak"] == 0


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


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [([], 0), ([0], 1), ([1], 1), ([2], 0), ([0, 1, 2, 4], 3), ([1, 2, 3], 3), ([0, 2, 3], 1)],
)
def test_a_streak_is_the_days_in_a_row_up_to_today_or_yesterday(days_ago, expected):
    day = date(2028, 3, 1)
    assert streak({daily_id(day - n * DAY) for n in days_ago} | {"4x4-01"}, day) == expected
