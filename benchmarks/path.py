"""Simulated players follow Next for you. Needs Node, which runs the game's own rules.

    python -m benchmarks.path [--each 8]

A player knows the techniques up to some effort. They take two nudges for each other one that a
board needs, and one more on a tenth of all boards. Their true level is the highest difficulty at
which they know all that three boards in four need. The learner starts with the direct techniques,
and learns each whose lesson is offered. The boards are real ones, dealt and rated once.
"""

import argparse
import json
import subprocess
from pathlib import Path
from statistics import mean, median
from typing import Any

from castlewall.charts.collection import collection, techniques_needed
from castlewall.coach import TECHNIQUES
from castlewall.generator import LEVELS
from castlewall.service import perform

Record = dict[str, Any]

SIDES = (6, 6, 7, 8, 8, 9, 10, 10, 10, 12)  # as in the client's saves/path/rules.js
KNOWN_EFFORTS = (1.5, 2.5, 3.6, 4.2, 5.5, 7)
RUNS, BOARDS, SETTLING, SLIPS = 50, 60, 15, 0.1


def dealt(each: int, **asked: int) -> list[Record]:
    replies = (perform("deal", json.dumps(asked | {"seed": seed})) for seed in range(each))
    boards = (json.loads(reply.json) for reply in replies if reply.status == 200)
    return [{fact: board[fact] for fact in ("difficulty", "techniques")} for board in boards]


def true_level(knows: list[str], fresh: list[list[Record]]) -> int:
    shares = (mean(set(one["techniques"]) <= set(knows) for one in boards) for boards in fresh)
    return max((n for n, share in enumerate(shares, 1) if share >= 0.75), default=1)


def simulated(players: list[Record], fresh: list[list[Record]], each: int) -> list[Any]:
    needs = techniques_needed()
    given = {
        "techniques": [{"id": one.id, "tier": one.tier} for one in TECHNIQUES.values()],
        "levels": [dealt(each, level=level.number) for level in LEVELS],
        "collection": [
            {"id": chart.id, "difficulty": chart.difficulty, "techniques": needs[chart.id]}
            for chart in collection()
        ],
        "fresh": fresh,
        "players": players,
        "runs": RUNS,
        "boards": BOARDS,
    }
    command = ["node", str(Path(__file__).with_suffix(".js"))]
    printed = subprocess.check_output(command, input=json.dumps(given), text=True)
    return list(json.loads(printed))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=8, help="boards of each level and difficulty")
    each = parser.parse_args().each
    fresh = [
        dealt(each if n <= 8 else 2, width=side, height=side, difficulty=n)
        for n, side in enumerate(SIDES, 1)
    ]
    known = [[one.id for one in TECHNIQUES.values() if one.effort <= e] for e in KNOWN_EFFORTS]
    players = [{"knows": knows, "learns": False, "slips": SLIPS} for knows in known]
    learner = players[0] | {"learns": True}
    *others, learning = simulated([*players, learner], fresh, each)

    print(f"techniques  true level  own after {SETTLING}  within one  unaided from then on")
    for knows, runs in zip(known, others, strict=True):
        level, owns = true_level(knows, fresh), [run[SETTLING - 1]["own"] for run in runs]
        near = mean(abs(own - level) <= 1 for own in owns)
        unaided = mean(board["unaided"] for run in runs for board in run[SETTLING:])
        print(f"{len(knows):10}  {level:10}  {median(owns):12g}  {near:10.0%}  {unaided:20.0%}")
    reached = [next((n for n, b in enumerate(run, 1) if b["own"] >= 8), None) for run in learning]
    boards = [n for n in reached if n]
    untaught = sum(
        len(board["untaught"])
        for run, n in zip(learning, reached, strict=True)
        for board in run[:n]
    )
    print(
        f"The learner reached difficulty 8 in {len(boards)} of {RUNS} runs, after a median of "
        f"{median(boards or [0]):g} boards, and met {untaught} techniques before their lessons."
    )


if __name__ == "__main__":
    main()
