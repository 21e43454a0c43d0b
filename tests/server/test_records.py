"""Attempts and records, over HTTP, on two servers that share a database of each kind."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from castlewall.puzzle import ORIENTATIONS
from castlewall.service import perform
from tests.server.players import answer, link_of, unused_chart
from tests.support.server import serving

REPORTED = ["reloaded", "left", "clock-jumped", "suspended", "help", "unreachable"]


def test_the_atlas_lists_every_chart_and_no_clue(guest):
    atlas = guest.ask("/app/atlas")
    assert len(atlas["charts"]) == 96 + 64
    assert set(atlas["charts"][0]) == {"id", "shelf", "width", "height", "record", "attempt"}


def test_charts_come_without_their_answers(guest, chart):
    started = guest.start(chart)
    assert started["attempt"] == {"cause": None, "milliseconds": None, "solution": None}
    assert "solution" not in started
    kept = {entry["id"]: entry for entry in guest.ask("/app/atlas/charts")}
    assert len(kept) == 96 + 64
    assert kept[chart] == {"id": chart, "shelf": chart[:3], "puzzle": started["puzzle"]}


def test_a_finish_is_a_record_before_it_has_a_name(ann, bob, chart):
    finished = ann.solve(chart)
    took = finished["attempt"]["milliseconds"]
    assert finished["record"] == {"name": None, "milliseconds": took, "yours": True}
    assert len(finished["attempt"]["solution"]) == len(answer(ann.puzzle))
    ann.call("Ann")
    seen = bob.sees(chart)
    assert seen["record"] == {"name": "Ann", "milliseconds": took, "yours": False}
    assert seen["attempt"] is None
    assert ann.ask("/app/atlas")["name"] == "Ann"


def test_an_attempt_begun_on_one_server_is_finished_on_another(ann, servers, chart):
    ann.start(chart)
    ann.move_to(servers[1])
    assert ann.finish(chart)["record"]["yours"]


def test_the_time_is_the_servers_own(ann, chart):
    ann.start(chart)
    assert ann.finish(chart, milliseconds=9_999_999)["record"]["milliseconds"] < 600_000


def test_a_slower_finish_leaves_the_record_and_a_quicker_one_takes_it(ann, bob, chart):
    ann.start(chart)
    assert bob.solve(chart)["record"]["yours"]
    finished = ann.finish(chart)
    assert finished["attempt"]["cause"] is None
    assert not finished["record"]["yours"]


def test_of_finishes_at_one_moment_the_quickest_holds(servers, arrive, chart):
    players = [arrive(servers[n % 2]) for n in range(8)]
    for player in players:
        player.start(chart)
    answer(players[0].puzzle)
    with ThreadPoolExecutor(len(players)) as pool:
        finishes = list(pool.map(lambda player: player.finish(chart), players))
    quickest = min(finish["attempt"]["milliseconds"] for finish in finishes)
    records = [player.sees(chart)["record"] for player in players]
    assert {record["milliseconds"] for record in records} == {quickest}
    assert sum(record["yours"] for record in records) == 1


def test_a_finish_sent_again_changes_nothing(ann, servers, chart):
    first = ann.solve(chart)
    ann.move_to(servers[1])
    assert ann.finish(chart) == first
    assert ann.finish(chart, cause="unreachable", milliseconds=1) == first


def test_there_is_no_second_first_attempt(ann, chart):
    first = ann.solve(chart)
    assert ann.solve(chart) == first
    assert ann.ask(f"/app/charts/{chart}/unrank", {"cause": "help"}) == first


def test_a_wall_that_is_no_answer_is_refused_and_the_attempt_goes_on(ann, chart):
    ann.start(chart)
    refused = ann.post(f"/app/charts/{chart}/finish", json={"walls": answer(ann.puzzle)[1:]})
    assert refused.status_code == 422
    assert "loose end" in refused.json()["detail"]
    assert ann.finish(chart)["record"]["yours"]


def test_asking_for_the_clues_again_is_a_reload(ann, chart):
    ann.start(chart)
    finished = ann.solve(chart)
    assert (finished["attempt"]["cause"], finished["record"]) == ("reloaded", None)


def test_clues_that_never_came_are_no_reload_and_the_clock_runs_on(ann, bob, chart):
    ann.start(chart)
    bob.start(chart)
    ann.start(chart, unseen=True)
    bob.finish(chart)
    finished = ann.finish(chart)
    assert (finished["attempt"]["cause"], finished["record"]["yours"]) == (None, False)


def test_a_browser_with_its_own_engine_reports_help(ann, servers, chart):
    reply = perform("explain", json.dumps({"puzzle": ann.start(chart)["puzzle"]}))
    ann.ask("/app/helped", {"boards": reply.helped})
    ann.move_to(servers[1])
    assert ann.finish(chart)["attempt"]["cause"] == "help"


def test_each_cause_unranks_an_attempt_and_keeps_the_players_own_time(servers, arrive, chart):
    for cause in REPORTED:
        at_once, at_the_end = arrive(servers[0]), arrive(servers[1])
        at_once.start(chart)
        at_once.ask(f"/app/charts/{chart}/unrank", {"cause": cause})
        at_once.ask(f"/app/charts/{chart}/unrank", {"cause": "left"})
        at_the_end.start(chart)
        for finished in (
            at_once.finish(chart, milliseconds=1234),
            at_the_end.finish(chart, milliseconds=1234, cause=cause),
        ):
            assert finished["record"] is None
            assert finished["attempt"]["cause"] == cause
            assert finished["attempt"]["milliseconds"] == 1234


def test_a_finish_that_was_never_started_sets_no_record(ann):
    chart = unused_chart()
    ann.puzzle = chart.puzzle
    finished = ann.finish(chart.id, milliseconds=5000)
    assert (finished["attempt"]["cause"], finished["record"]) == ("unreachable", None)


def test_a_solution_in_any_orientation_unranks_only_whoever_asked(servers, arrive, bob, chart):
    bob.start(chart)
    for way in ORIENTATIONS:
        player = arrive(servers[0])
        player.start(chart)
        player.ask("/api/v1/solve", {"puzzle": link_of(way.puzzle(player.puzzle))})
        assert player.finish(chart)["attempt"]["cause"] == "help"
    assert bob.finish(chart)["record"]["yours"]


@pytest.mark.parametrize("route", ["open", "share", "explain", "nudge", "why", "book"])
def test_every_route_that_gives_something_away_unranks(guest, chart, route):
    puzzle = guest.start(chart)["puzzle"]
    asked = {"text": json.dumps(puzzle), "puzzle": puzzle, "link": answer(guest.puzzle)[0]}
    assert guest.post(f"/app/{route}", json=asked).is_success
    assert guest.finish(chart)["attempt"]["cause"] == "help"


def test_help_before_the_start_counts_too(ann):
    chart = unused_chart()
    ann.ask("/app/atlas")
    ann.ask("/app/open", {"text": link_of(chart.puzzle)})
    assert ann.solve(chart.id)["attempt"]["cause"] == "help"


def test_help_with_another_board_or_after_the_finish_costs_nothing(ann, chart):
    ann.start(chart)
    ann.ask("/api/v1/solve", {"puzzle": link_of(unused_chart().puzzle)})
    ann.finish(chart)
    ann.ask("/api/v1/solve", {"puzzle": link_of(ann.puzzle)})
    assert ann.sees(chart)["record"]["yours"]


def test_names_in_any_script_come_back_as_they_went_in(ann, bob, chart):
    ann.solve(chart)
    for name in ["A", "王小明", "مريم", "می‌خواهم", "अनुष्का", "👩‍🚀", "𠮷" * 24, "<b>'; DROP--"]:
        assert ann.call(name) == name
        assert bob.sees(chart)["record"]["name"] == name
    assert ann.call("  Zoe\u0308 \t Ng ") == "Zoë Ng"
    assert ann.call(None) is None
    assert bob.sees(chart)["record"]["name"] is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "1 to 24"),
        ("   ", "1 to 24"),
        ("\u200b", "1 to 24"),
        ("\u3164", "1 to 24"),
        ("\u2800 \u115f", "1 to 24"),
        ("\u3164\u200b\uffa0\ufe0f", "1 to 24"),
        ("x" * 25, "1 to 24"),
        ("\x1b[31mred", "control"),
        ("nul\x00", "control"),
        ("\x9b2J", "control"),
        ("abc\u202edef", "control"),
        ("\ud800", "name"),
    ],
)
def test_what_is_no_name_is_refused(guest, name, cause):
    refused = guest.post(
        "/app/name",
        content=json.dumps({"name": name}),
        headers={"content-type": "application/json"},
    )
    assert refused.status_code == 422
    assert cause in refused.json()["detail"]


def test_a_player_can_be_forgotten(ann, bob, chart):
    bob.start(chart)
    ann.solve(chart)
    bob.finish(chart)
    ann.call("Ann")
    ann.ask("/app/forget", {})
    assert (ann.ask("/app/atlas")["name"], ann.sees(chart)["attempt"]) == (None, None)
    assert bob.sees(chart)["record"]["yours"]


def test_an_unknown_chart_is_not_found(ann):
    for chart in ["9x9-01", "daily-", "daily-2001-02-30", "daily-20010101", "%00"]:
        assert ann.post(f"/app/charts/{chart}/start", json={}).status_code == 404


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_record_survives_a_kill_and_an_impossible_time_does_not_take_it(
    kind, request, tmp_path, arrive, chart
):
    database = tmp_path / "records.sqlite3"
    if kind == "postgresql":
        database = request.getfixturevalue("cluster").new_database()
    with serving(database=database) as server:  # ended by SIGKILL
        record = arrive(server).solve(chart)["record"]
    with serving(database=database, quickest_link=60_000) as server:
        finished = arrive(server).solve(chart)
    assert finished["attempt"]["cause"] == "too-fast"
    assert finished["record"] == record | {"yours": False}
