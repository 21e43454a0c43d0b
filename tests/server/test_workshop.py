import pytest

from castlewall.exact import solve
from castlewall.formats import own_json, parse
from tests.support.tough import unsettleable

DONE = parse("castle/7/7/c222i232243f243b142i231d10.b211e233")
BLANK = {"width": 7, "height": 7, "clues": []}
EVERY_PART = ["deduction", "shared", "clash", "spare"]


def analysed(guest, puzzle, **body):
    return guest.ask("/app/analyse", {"puzzle": own_json.to_json(puzzle), **body})


def test_the_verdict_comes_alone_unless_parts_are_asked_for(guest):
    quick, full = analysed(guest, DONE), analysed(guest, DONE, parts=EVERY_PART)
    assert (quick["verdict"], quick["deduction"], quick["spare"]) == ("unique", None, None)
    assert quick["solution"] == full["solution"] == list(map(list, solve(DONE).solution.cells))
    assert (
        full["deduction"]["grade"]["tier"] == full["deduction"]["hardest"]["tier"] == "bottleneck"
    )
    assert full["spare"]["clues"] == []


def test_several_answers_and_none_are_shown(guest):
    several = analysed(guest, parse("castle/4/4/e10.j"), parts=EVERY_PART)
    assert several["differences"]
    assert several["shared"]["walls"][0] == [[0, 0], [0, 1]]
    none = analysed(guest, parse("castle/4/4/e10.20.i"), parts=EVERY_PART)
    assert none["clash"] == [[1, 1], [1, 2]]


def test_the_time_limit_gives_an_answer_and_not_a_refusal(guest):
    assert analysed(guest, unsettleable(21), seconds=0.1)["unknown"] == ["verdict"]


def test_a_drawn_loop_is_finished(guest):
    answer = solve(DONE).solution
    body = {"puzzle": BLANK, "walls": sorted(answer.links), "tier": "direct"}
    finished = guest.ask("/app/finish", body)
    assert finished["obstacle"] is None
    result = solve(own_json.from_json(finished["board"]["puzzle"]))
    assert (result.verdict, result.solution.cells) == ("unique", answer.cells)


def test_an_obstacle_comes_with_its_place(guest):
    body = {"puzzle": BLANK, "walls": [[[0, 0], [0, 1]]], "tier": "direct"}
    finished = guest.ask("/app/finish", body)
    assert finished["board"] is None
    assert finished["obstacle"]["cause"] == "broken-loop"
    assert finished["obstacle"]["cells"] == [[0, 0], [0, 1]]


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("analyse", {"parts": ["grade"]}, "parts"),
        ("analyse", {"seconds": 3600}, "seconds"),
        ("finish", {"tier": "hard"}, "tier"),
        ("finish", {"tier": "direct", "locked": [[0, 0]]}, "no clue to lock"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(guest, path, body, words):
    response = guest.post(f"/app/{path}", json={"puzzle": BLANK, **body})
    assert response.status_code == 422
    assert words in response.json()["detail"]


@pytest.mark.parametrize("route", ["analyse", "finish"])
def test_the_workshop_gives_a_chart_away_and_so_unranks_it(guest, chart, route):
    guest.ask(f"/app/{route}", {"puzzle": guest.start(chart)["puzzle"], "tier": "direct"})
    assert guest.finish(chart)["attempt"]["cause"] == "help"
