import pytest

from castlewall.formats import own_json
from castlewall.puzzle import ORIENTATIONS, Puzzle
from tests.server.players import answer
from tests.support.dealt import level_board

BOARD = level_board(6)
PUZZLE = own_json.to_json(BOARD.puzzle)
WALLS = [[list(a), list(b)] for a, b in sorted(BOARD.solution.links)]


def test_a_walkthrough_draws_the_answer(guest):
    told = guest.ask("/app/explain", {"puzzle": PUZZLE})
    assert (told["solved"], told["outcome"], told["grade"]["tier"]) == (True, "solved", "what-if")
    assert sorted(wall for step in told["steps"] for wall in step["walls"]) == WALLS


def test_a_nudge_leads_to_a_wall_that_is_not_yet_drawn(guest):
    nudge = guest.ask("/app/nudge", {"puzzle": PUZZLE, "walls": WALLS[:9]})
    assert nudge["kind"] == "step"
    assert nudge["target"]["walls"]
    assert all(wall in WALLS[9:] for wall in nudge["target"]["walls"])


def test_a_wrong_cross_is_found_by_a_nudge(guest):
    position = {"puzzle": PUZZLE, "crosses": [WALLS[0][0]]}
    nudge = guest.ask("/app/nudge", position)
    assert (nudge["kind"], nudge["target"]["crosses"]) == ("mistake", [WALLS[0][0]])


def test_why_ends_with_the_link_that_was_asked_about(guest):
    why = guest.ask("/app/why", {"puzzle": PUZZLE, "walls": WALLS[:9], "link": WALLS[8][::-1]})
    assert why["wall"]
    assert WALLS[8] in why["steps"][-1]["walls"]


def test_a_drill_comes_with_its_step(guest):
    drill = guest.ask("/app/drill", {"technique": "early-loop", "seed": 3})
    assert drill["nudge"]["rule"] == "early-loop"
    walls = [[list(a), list(b)] for a, b in answer(own_json.from_json(drill["puzzle"]))]
    assert drill["goal"]["walls"]
    assert all(wall in walls for wall in drill["goal"]["walls"] + drill["position"]["walls"])


@pytest.mark.parametrize("route", ["explain", "nudge", "why"])
def test_help_unranks_a_running_attempt_even_with_the_chart_turned(server, arrive, chart, route):
    helped, alone = arrive(server), arrive(server)
    helped.start(chart)
    alone.start(chart)
    turned = ORIENTATIONS[5].puzzle(helped.puzzle)
    helped.ask(f"/app/{route}", {"puzzle": own_json.to_json(turned), "link": answer(turned)[0]})
    alone.ask(f"/app/{route}", {"puzzle": PUZZLE, "link": WALLS[0]})
    assert helped.finish(chart)["attempt"]["cause"] == "help"
    assert alone.finish(chart)["attempt"]["cause"] is None


def test_a_drill_on_another_board_leaves_an_attempt_ranked(guest, chart):
    guest.start(chart)
    guest.ask("/app/drill", {"technique": "loose-end"})
    assert guest.finish(chart)["attempt"]["cause"] is None


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("nudge", {"puzzle": own_json.to_json(Puzzle(4, 4, {}))}, "more than one answer"),
        ("nudge", {"puzzle": own_json.to_json(Puzzle(1, 4, {}))}, "no answer"),
        ("nudge", {"puzzle": PUZZLE, "crosses": [[8, 0]]}, "row 9, column 1 is off the board"),
        ("nudge", {"puzzle": PUZZLE, "inside": [[9, 0]]}, "off the board"),
        ("nudge", {"puzzle": PUZZLE, "gaps": [[[0, 7], [0, 8]]]}, "not neighbouring cells"),
        ("why", {"puzzle": PUZZLE, "link": [[0, 0], [1, 1]]}, "not neighbouring cells"),
        ("drill", {"technique": "guessing"}, "no technique called 'guessing'"),
    ],
)
def test_a_refusal_names_its_cause(guest, route, body, cause):
    response = guest.post(f"/app/{route}", json=body)
    assert response.status_code == 422
    assert cause in response.json()["detail"]
