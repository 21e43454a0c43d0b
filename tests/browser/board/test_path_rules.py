"""The rules of Next for you and of the player's own difficulty, as docs/path.md tells them."""

from statistics import median

import pytest

from castlewall.coach import TECHNIQUES, rate
from castlewall.generator import LEVELS, generate

TODAY = 1000
RUN = """async ([module, name, facts]) =>
  (await import(`./app/client/saves/path/${module}.js`))[name](facts)"""
NEWCOMER = {
    "solves": [],
    "boards": [],
    "learnt": [],
    "passed": {},
    "trouble": None,
    "midnight": TODAY,
    "dailySolved": False,
    "streak": 0,
    "online": True,
    "techniques": [{"id": one.id, "tier": one.tier} for one in TECHNIQUES.values()],
    "collection": [{"id": "collection-9", "difficulty": 5, "techniques": ["gate", "loose-end"]}],
}


def solve(way, when, difficulty=None, **more):
    known = {"difficulty": difficulty, "help": {}, "techniques": None, "stalls": None}
    return {"id": f"{way}/{when}", "when": when, **known, **more}


def levels(count):
    return [solve(f"level-{n}", n) for n in range(1, count + 1)]


def board(way, played, **more):
    known = {"begun": True, "shown": True, "seconds": 10, "difficulty": 4, "techniques": []}
    return {"id": f"{way}/b", "played": played, **known, **more}


STALLED = [*levels(8), solve("opened", 9, stalls=["gate", "ray-most", "gate", "gate"])]
STUCK = board("level-6", 900, seconds=400, techniques=["gate", "ray-most", "loose-end"])
TAUGHT = {"lesson/gate": 1, "lesson/ray-most": 1}
TWO_FRESH = [*levels(8), solve("free", 9), solve("free", 10)]
OFFERS = {
    "a newcomer": ({}, "level 1, daily, fresh"),
    "a first win, with a mistake and another board begun": (
        {
            "solves": [solve("opened", TODAY + 5)],
            "boards": [board("opened", TODAY + 1)],
            "trouble": {"when": TODAY + 5},
            "streak": 1,
        },
        "level 1, unfinished, daily, again",
    ),
    "a first win on a hard board": ({"solves": [solve("opened", TODAY + 5, 8)]}, "fresh"),
    "a level with a new idea": ({"solves": levels(3)}, "lesson early-loop, level 4"),
    "its lesson passed over": (
        {"solves": levels(3), "passed": {"lesson/early-loop": 1}},
        "level 4",
    ),
    "its technique used unaided": (
        {"solves": [*levels(3), solve("free", 9, techniques=["early-loop"])]},
        "level 4",
    ),
    "its technique used with help": (
        {"solves": [*levels(3), solve("free", 9, techniques=["early-loop"], help={"hint": 1})]},
        "lesson early-loop",
    ),
    "a board left": ({"solves": levels(2), "boards": [board("free", 9)]}, "unfinished, level 3"),
    "one left two solves ago": ({"solves": levels(2), "boards": [board("free", 0)]}, "level 3"),
    "a streak": ({"solves": levels(2), "streak": 2}, "daily, level 3"),
    "a streak kept": ({"solves": levels(2), "streak": 2, "dailySolved": True}, "level 3, fresh"),
    "yesterday's mistake": ({"solves": levels(2), "trouble": {"when": 2}}, "again, level 3"),
    "today's mistake": ({"solves": levels(2), "trouble": {"when": TODAY + 1}}, "level 3, again"),
    "a mistake tried again": (
        {"solves": levels(2), "trouble": {"when": 2}, "passed": {"again": 3}},
        "level 3, daily",
    ),
    "the last level solved": ({"solves": levels(8)}, "daily, fresh, lesson gate, collection"),
    "two fresh boards": ({"solves": TWO_FRESH, "passed": TAUGHT}, "daily, collection, fresh"),
    "many stalls": ({"solves": STALLED}, "drill gate, daily"),
    "offline": ({"solves": STALLED, "online": False, "passed": TAUGHT}, "daily, collection"),
    "stuck": ({"solves": levels(5), "boards": [STUCK], "passed": TAUGHT}, "stuck gate, level 6"),
    "stuck, and both passed over before a solve": (
        {
            "solves": [*levels(5), solve("free", TODAY + 9)],
            "boards": [STUCK],
            "passed": TAUGHT | {"stuck": TODAY + 1, "level": TODAY + 1},
        },
        "daily, fresh",
    ),
    "all passed over": ({"passed": dict.fromkeys(("level", "daily", "fresh"), TODAY)}, "level 1"),
}


@pytest.mark.parametrize("case", OFFERS)
def test_what_is_offered_first(table, case):
    facts, expected = OFFERS[case]
    offers = table.page.evaluate(RUN, ["rules", "offersFor", NEWCOMER | facts])
    names = [f"{o['kind']} {o.get('technique') or o.get('number') or ''}".strip() for o in offers]
    assert names[: expected.count(",") + 1] == expected.split(", ")


def test_the_own_difficulty_follows_unaided_solves_much_help_and_boards_given_up(table):
    steps = [
        (solve("free", 1, 1), 1.8),
        (solve("free", 2, 1, help={"hint": 1}), 1.5),
        (solve("free", 3, 6), 5.8),
        (solve("free", 4, 2), 5.8),
        (solve("free", 5, 9, help={"nudge": 9}), 5.8),
        (solve("free", 6, 5, help={"hint": 2}), 5.5),
        (solve("free", 7, 5), 5.6),
        (solve("free", 8, 5, help={"hint": 2, "check": 1}), 5.1),
        (solve("free", 9, 5, help={"walkthrough": 1}), 4.6),
        (None, 4.1),
        *[(solve("free", 11 + n, 4), (42 + n) / 10) for n in range(6)],
        (solve("level-8", 17), 5.5),
    ]
    boards = [board("free", 99, seconds=90), board("opened", 10, seconds=90), board("packed", 8)]
    player = {"solves": [each for each, _ in steps if each], "boards": boards}
    history = table.page.evaluate(RUN, ["own-difficulty", "difficultyHistory", player])
    assert [point["difficulty"] for point in history] == [own for _, own in steps]


@pytest.mark.slow
def test_a_levels_usual_difficulty_is_the_median_of_its_boards(table):
    usual = table.page.evaluate(
        """async () => (await import("./app/client/saves/path/own-difficulty.js")).USUAL_LEVELS"""
    )
    for level, told in zip(LEVELS, usual, strict=True):
        boards = (generate(level=level.number, seed=seed) for seed in range(21))
        assert median(rate(each.puzzle).difficulty for each in boards) == told["difficulty"], level
