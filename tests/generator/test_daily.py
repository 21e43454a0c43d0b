import hashlib
from datetime import date, timedelta

import pytest

from castlewall import convert
from castlewall.charts import daily
from castlewall.charts.daily import WEEK, daily_board, days_to_ship
from tests.generator.kinds import assert_sound

LAST_KEPT = date(2027, 12, 31)


@pytest.fixture
def kept(monkeypatch):
    monkeypatch.delattr(daily, "set_board")
    return days_to_ship(LAST_KEPT - timedelta(366))


def test_no_board_of_2026_or_2027_ever_changes_or_needs_the_generator(kept):
    """Players' records, streaks and saves hang on them."""
    listing = "".join(f"{day} {convert(answer.puzzle)}\n" for day, answer in kept.items())
    assert hashlib.sha256(listing.encode()).hexdigest()[:16] == "a03790e572c24e48"
    assert daily_board(LAST_KEPT).solution == kept[LAST_KEPT]


@pytest.mark.slow
def test_each_kept_board_has_its_one_answer_and_the_grade_of_its_weekday(kept):
    for day in kept:
        assert_sound(board := daily_board(day))
        assert WEEK[day.weekday()].is_met_by(board.grade), day


def test_the_site_ships_a_year_ahead_and_the_generator_deals_what_is_not_kept():
    shipped = days_to_ship(date(2027, 1, 2))
    assert (min(shipped), max(shipped), len(shipped)) == (date(2026, 1, 1), date(2028, 1, 3), 733)
    assert shipped[date(2028, 1, 3)] == daily_board(date(2028, 1, 3)).solution


@pytest.mark.parametrize("monday", [date(2027, 1, 4), date(2028, 1, 3)], ids=str)
def test_the_daily_board_is_fixed_by_its_date_and_grows_harder_through_the_week(monday):
    week = [daily_board(monday + timedelta(days)) for days in range(7)]
    effort = [(b.grade.tier, b.grade.what_ifs, b.puzzle.width) for b in week]
    assert effort == sorted(set(effort))
    assert daily_board(monday) == week[0] != daily_board(monday + timedelta(7))
    for board in week:
        assert_sound(board)
