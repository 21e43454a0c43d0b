"""Dealing, solving, opening and sharing boards."""

import pytest

from castlewall import formats, rules
from castlewall.formats import own_json
from castlewall.generator import LEVELS, generate
from castlewall.puzzle import Puzzle, Solution
from tests.server.players import endless, link_of
from tests.support.pictures import picture

RING = picture("""
    .---.---.
    |       |
    .   W   .
    |       |
    .---.---.
""")
LOOP = [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [2, 1], [2, 0], [1, 0]]
SEVERAL, NONE = Puzzle(3, 2, {}), Puzzle(3, 1, {})


def solved_puzzle(dealt):
    puzzle = own_json.from_json(dealt["puzzle"])
    assert rules.check(puzzle, Solution(puzzle, tuple(map(tuple, dealt["solution"]))).links) == []
    assert formats.parse(dealt["url"]) == puzzle
    return puzzle


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_each_level_deals_a_board_with_its_answer(guest, level):
    dealt = guest.ask(f"/api/v1/levels/{level.number}/board?seed=1")
    assert (dealt["level"], dealt["name"], dealt["seed"]) == (level.number, level.name, 1)
    assert solved_puzzle(dealt).width == level.side
    assert set(dealt["grade"]) == {"tier", "bottlenecks", "what_ifs"}


def test_boards_differ_and_their_seeds_deal_them_again(guest):
    first, second = (guest.ask("/api/v1/levels/1/board") for _ in range(2))
    assert first["url"] != second["url"]
    assert generate(level=1, seed=first["seed"]).puzzle == solved_puzzle(first)


@pytest.mark.parametrize("level", ["0", "9", "one"])
def test_there_are_eight_levels(guest, level):
    refused = guest.get(f"/api/v1/levels/{level}/board")
    assert refused.status_code == 422
    assert "level" in refused.json()["detail"]


def test_free_play_deals_what_was_asked(guest):
    asked = {"width": 7, "height": 6, "tier": "bottleneck", "symmetry": "half"}
    dealt = guest.ask("/app/deal", asked)
    puzzle = solved_puzzle(dealt)
    assert (puzzle.width, puzzle.height, dealt["grade"]["tier"]) == (7, 6, "bottleneck")
    assert {(5 - row, 6 - column) for row, column in puzzle.clues} == set(puzzle.clues)


def test_free_play_refuses_with_the_reason(guest):
    refused = guest.post("/app/deal", json={"width": 21, "height": 6, "tier": "direct"})
    assert refused.status_code == 422
    assert "4 to 20" in refused.json()["detail"]


def test_the_solver_gives_each_verdict(guest):
    def solve(puzzle):
        return guest.ask("/api/v1/solve", {"puzzle": link_of(puzzle)})

    unique, several, none, unknown = map(solve, (RING.puzzle, SEVERAL, NONE, endless()))
    assert (unique["verdict"], unique["solution"], unique["other"]) == ("unique", LOOP, None)
    assert several["verdict"] == "multiple"
    assert several["solution"] != several["other"]
    assert (none["verdict"], none["solution"]) == ("none", None)
    assert unknown["verdict"] == "unknown"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no puzzle"),
        ("https://puzz.link/p?castle/101/3/a", "100"),
        ("3 3\n" + "- " * 600_000, "1 MB"),
        (__file__, "not a puzzle"),  # a path is only text
    ],
    ids=["nothing", "too wide", "too long", "a path"],
)
def test_what_cannot_be_read_is_refused_with_the_cause(guest, text, cause):
    for path, key in [("/api/v1/solve", "puzzle"), ("/app/open", "text")]:
        refused = guest.post(path, json={key: text})
        assert refused.status_code == 422
        assert cause in refused.json()["detail"]


def test_only_a_board_with_one_answer_is_opened_with_it(guest):
    one, several = (guest.ask("/app/open", {"text": link_of(p)}) for p in (RING.puzzle, SEVERAL))
    assert (one["verdict"], one["solution"], one["others"]) == ("unique", LOOP, 0)
    assert (several["verdict"], several["solution"]) == ("multiple", None)


def test_one_of_many_puzzles_is_opened_and_a_bad_one_loses_no_other(guest):
    text = "\n".join(["https://puzz.link/p?castle/3/3/d1", link_of(RING.puzzle), link_of(NONE)])
    first, second = (guest.ask("/app/open", {"text": text, "index": n}) for n in (0, 1))
    assert (first["verdict"], second["verdict"], first["others"]) == ("unique", "none", 1)
    assert "line 1" in first["notes"][0]
    assert guest.post("/app/open", json={"text": text, "index": 2}).status_code == 422


def test_all_that_is_shared_opens_as_the_same_board(guest, server):
    puzzle = own_json.to_json(RING.puzzle) | {"title": "Tür & <Tor>"}
    shared = guest.ask(
        "/app/share", {"puzzle": puzzle, "walls": [[[0, 1], [0, 0]]], "with_wall": True}
    )
    assert shared["link"].startswith(f"{server.url}/#/board/1/3/3/")
    assert guest.ask("/app/open", {"text": shared["link"]})["puzzle"] == puzzle
    assert set(shared["formats"]) >= {"puzzlink", "penpa", "pzprv3", "grid", "json"}
    opened = {
        name: guest.ask("/app/open", {"text": export["text"]})
        for name, export in shared["formats"].items()
    }
    assert all(each["puzzle"]["clues"] == puzzle["clues"] for each in opened.values())
    assert opened["pzprv3"]["walls"] == [[[0, 0], [0, 1]]]
    assert "title" in shared["formats"]["puzzlink"]["notes"][0]


@pytest.mark.parametrize(
    ("link", "cause"), [([[0, 0], [1, 1]], "not neighbouring"), ([[0, 2], [0, 3]], "of this board")]
)
def test_a_link_that_cannot_be_is_refused(guest, link, cause):
    body = {"puzzle": own_json.to_json(RING.puzzle), "walls": [link]}
    refused = guest.post("/app/share", json=body)
    assert refused.status_code == 422
    assert cause in refused.json()["detail"]
