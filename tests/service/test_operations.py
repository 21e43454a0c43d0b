"""What holds for every operation, whoever asks for it."""

import dataclasses
import json
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta
from typing import get_args, get_type_hints

import pytest
from hypothesis import HealthCheck, given, settings

from castlewall import exact
from castlewall.charts.atlas import charts
from castlewall.charts.daily import daily_board
from castlewall.errors import PuzzleError
from castlewall.formats import Document, own_json, puzzlink
from castlewall.puzzle import ORIENTATIONS, Puzzle
from castlewall.service import NAMES, Call, ServiceOptions, operation_named, perform
from castlewall.service.fingerprints import fingerprint
from castlewall.service.operations.book import BookRequest, book
from castlewall.service.operations.deal import DealRequest, deal
from tests.service.requests import requests_like
from tests.support.languages import english_in

NO_HELP = {"preview", "rate"}  # they tell only how hard a board is
CHART = charts()[0].puzzle
PUZZLE = own_json.to_json(CHART)


def ask(name, language="en", **request):
    reply = perform(name, json.dumps(request), language)
    return reply, json.loads(reply.json)


def takes_a_board(name):
    hints = get_type_hints(operation_named(name).request)
    kinds = {kind for hint in hints.values() for kind in (hint, *get_args(hint))}
    return bool(kinds & {Puzzle, Document}) or "text" in hints


@pytest.mark.parametrize("name", [name for name in NAMES if takes_a_board(name)])
def test_an_operation_that_takes_a_board_declares_a_time_limit_and_help(name):
    operation = operation_named(name)
    assert callable(operation.seconds) or 0 < operation.seconds <= 60
    link, url = min(exact.solve(CHART).solution.links), puzzlink.url(CHART)
    reply, _ = ask(name, puzzle=PUZZLE, text=url, link=link, tier="direct", to="penpa", answer=True)
    assert (reply.status, reply.helped) == (200, () if name in NO_HELP else (fingerprint(CHART),))


def test_where_nothing_is_ranked_the_same_answer_tells_of_no_help():
    ranked, _ = ask("nudge", puzzle=PUZZLE)
    reply = perform("nudge", json.dumps({"puzzle": PUZZLE}), options=ServiceOptions(ranks=False))
    assert ranked.helped and reply == dataclasses.replace(ranked, helped=())


def test_a_fingerprint_is_that_of_a_board_however_it_is_turned_or_titled():
    titled = dataclasses.replace(CHART, title="Keep")
    assert {fingerprint(way.puzzle(titled)) for way in ORIENTATIONS} == {fingerprint(CHART)}
    assert len({fingerprint(chart.puzzle) for chart in charts()}) == len(charts())


def test_a_date_deals_its_daily_board_as_help_and_not_before_its_day():
    reply, dealt = ask("deal", date="2024-01-01")
    board = daily_board(date(2024, 1, 1)).puzzle
    assert (own_json.from_json(dealt["puzzle"]), reply.helped) == (board, (fingerprint(board),))
    later = datetime.now(UTC).date() + timedelta(days=2)
    assert ask("deal", date=str(later))[1] == {"detail": "That day has not come yet."}
    assert ask("deal", level=1)[0].helped == ()


def test_work_that_takes_too_long_is_refused_with_what_to_do():
    with pytest.raises(PuzzleError, match=r"No board came in 0 s.*smaller size"):
        deal.run(DealRequest(20, 20, "what-if"), Call(seconds=0))
    with pytest.raises(PuzzleError, match="fewer or smaller boards"):
        book.run(BookRequest(levels=(8,)), Call(seconds=0))


@pytest.mark.parametrize(
    ("name", "request_", "detail"),
    [
        ("nudge", {}, "The request needs the field 'puzzle'."),
        (
            "nudge",
            {"puzzle": PUZZLE, "crosses": [0] * 900_000},
            "The field 'crosses' has more than 20000 items.",
        ),
        (
            "nudge",
            {"puzzle": PUZZLE, "crosses": [[0, 0], 0, 0]},
            "The field 'crosses.1' must be a list of 2 items.",
        ),
        ("deal", {"level": True}, "The field 'level' must be a whole number from 1 to 8."),
        ("deal", {"level": 1, "grey": 0}, "The field 'grey' must be true or false."),
        ("deal", {"date": "2024-02-30"}, "The field 'date' must be a date, as YYYY-MM-DD."),
        ("book", {"free_play": []}, "The field 'free_play' must be an object."),
        ("book", {"paper": "a5"}, "The field 'paper' must be one of these: a4, letter."),
        ("open", {"text": "\ud800"}, "The field 'text' must be text."),
    ],
    ids=range(9),
)
def test_a_request_is_refused_at_the_first_thing_that_is_wrong(name, request_, detail):
    reply, answer = ask(name, **request_)
    assert (reply.status, answer) == (422, {"detail": detail})


def test_a_refusal_is_in_the_language_asked_for():
    _, answer = ask("nudge", "ja", puzzle=own_json.to_json(Puzzle(4, 4, {})))
    assert len(answer["detail"]) > 10
    assert english_in(answer["detail"], "ja") == []


@pytest.mark.parametrize("name", NAMES)
def test_any_request_is_answered_or_refused(name):
    @settings(max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
    @given(requests_like(operation_named(name).request))
    def send(request):
        reply = perform(name, request)
        assert reply.status == 200 or json.loads(reply.json)["detail"].endswith((".", "?"))

    send()


def test_dealing_loads_no_library():
    script = (
        "import sys; from castlewall.service import perform;"
        """print(perform("deal", '{"level": 1}').status, *sys.modules)"""
    )
    status, *loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert status == "200"
    assert not {"pydantic", "pysat", "reportlab", "segno"} & set(loaded)
