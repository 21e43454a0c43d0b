"""The order of a contest's players, its results file, and what takes no server to try."""

import csv
import io
import time
from contextlib import closing

import pytest

from castlewall.server.records.contest_tables import contests
from castlewall.server.records.database import Database
from castlewall.server.refusals import Refused
from castlewall.server.rooms.contests import entries, plans, results, rounds

PLAN = plans.Plan("", 1, [plans.PlannedBoard("{}", "unique", "")])


def entry(name, *times, removed=False):
    return entries.Entry(0, name, False, removed, False, dict(enumerate(times, 1)))


def cause(work, *values):
    with pytest.raises(Refused) as refusal:
        work(*values)
    return str(refusal.value.why)


@pytest.fixture
def link(tmp_path):
    with closing(Database(str(tmp_path / "db"))) as database, database.transaction() as connection:
        yield connection


def test_most_boards_win_then_the_earliest_last_finish_and_ties_share_a_place():
    everyone = [entry("none"), entry("quick", 1), entry("late", 2, 9), entry("tied", 8, 3)]
    everyone += [entry("too", 7, 8), entry("gone", 1, 2, removed=True)]
    order = [(place, each.name) for place, each in entries.ranked(everyone)]
    assert order == [(1, "tied"), (1, "too"), (3, "late"), (4, "quick"), (None, "none")]


def test_names_stay_text_in_a_spreadsheet():
    plain = ['Lee, "Jo"', "山田 太郎", "Zoë;=1+1", "Team 1", "May", "Maria 2", "🐱"]
    risky = ["=1+1", "+49", "-A1", "@SUM(A1)", "\uff1d1", "\u200b=1", "007", "1/2", "TRUE", "May 5"]
    risky += ["Mär 5", "Okt. 12", "June 1, 2020"]
    everyone = [entry("Ann", 247_900, 3_601_000), *map(entry, plain + risky)]
    file = results.as_csv(everyone, 3, ",")
    assert file.startswith(b'\xef\xbb\xbf"Name","Place"')
    text = file.decode("utf-8-sig")
    _, winner, *rest = csv.reader(io.StringIO(text))
    assert winner == ["Ann", "1", "2", "1:00:01", "0:04:07", "1:00:01", "", ""]
    assert [row[0] for row in rest] == plain + [f"'{name}" for name in risky]
    assert {len(row) for row in csv.reader(io.StringIO(text), delimiter=";")} == {1}


def test_a_finish_is_timed_to_its_arrival_even_if_stored_after_the_end(link):
    rounds.start(link, "code", rounds.create(link, "code", PLAN))
    entries.join(link, "code", "ann", "Ann")
    link.execute(contests.update().values(started=contests.c.started - 100_000))
    sent = entries.ContestWin(1, arrived=time.monotonic() - 70)
    assert 29_000 < entries.record_win(link, "code", "ann", sent) < 45_000


def test_names_are_the_same_only_if_they_read_the_same(link):
    rounds.create(link, "code", PLAN)
    for name in ("समन", "सुमन", "ปิ", "ปู", "Zoe", "Zoë", "Ann ❤"):
        assert entries.join(link, "code", name, name).name == name
    for name in ("ZOE\u0308", "Z\u034fo e", "\u0301Zoe", "Ann❤\ufe0f"):
        assert "has that name" in cause(entries.join, link, "code", "another", name)


def test_contests_and_names_have_limits(link, monkeypatch):
    monkeypatch.setattr(rounds, "MOST_CONTESTS", 1)
    monkeypatch.setattr(entries, "MOST_PLAYERS", 1)
    monkeypatch.setattr(entries, "MOST_ENTRIES", 2)
    rounds.create(link, "code", PLAN)
    assert "holds 1 contests" in cause(rounds.create, link, "other", PLAN)
    contest = rounds.find(link, "code")
    entries.join(link, "code", "ann", "Ann")
    assert "takes 1 players" in cause(entries.join, link, "code", "bob", "Bob")
    entries.set_removed(link, contest, 1, True)
    entries.join(link, "code", "bob", "Bob")
    assert "takes 1 players" in cause(entries.set_removed, link, contest, 1, False)
    entries.set_removed(link, contest, 2, True)
    assert "limit of 2 names" in cause(entries.join, link, "code", "cai", "Cai")
    limit = rounds.daily_limit()
    for _ in range(100):
        limit.count("school")
    assert "100 contests in a day" in cause(limit.count, "school")
    limit.count("club")
