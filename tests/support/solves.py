"""The browser's records of a player who has solved many boards."""

import random
from itertools import pairwise

from castlewall.formats.own_json import to_json
from castlewall.generator import generate

DAY_MS = 86_400_000
RULES = ["loose-end", "ray-full", "ray-no-slack", "bottleneck", "what-if"]


def summaries(count, now):
    """Spread over every way of playing, and quicker as time goes on."""
    chance, rows = random.Random(count), {}
    for n in range(count):
        side, level = chance.randint(6, 14), chance.randint(1, 8)
        way = chance.choice([f"level-{level}"] * 5 + ["free"] * 4 + ["opened"])
        seconds = side**2 * chance.uniform(1, 3) * (1.5 - n / count)
        rows[f"{way}/{chance.getrandbits(60):012x}"] = [
            now - (count - n) * DAY_MS // 10,
            round(seconds, 1),
            chance.choice([0, 0, 0, 2]),
            side,
            side,
            chance.randint(1, 10) if way == "free" else None,
            chance.sample(RULES, chance.randint(0, 2)),
        ]
    return rows


def recent_solve(level, seed, when):
    """A link a move, two seconds apart."""
    board = generate(level=level, seed=seed)
    spots = [(2 * row + 1) * 256 + 2 * column + 1 for row, column in board.solution.cells]
    steps = [[(a + b) // 2 * 8 + 1] for a, b in pairwise([*spots, spots[0]])]
    moves = {"steps": steps, "tenths": [20 * n for n in range(1, len(steps) + 1)]}
    facts = {"unique": True, "seconds": 2 * len(steps), "help": {}, "when": when}
    return {"puzzle": to_json(board.puzzle), "moves": moves, **facts}
