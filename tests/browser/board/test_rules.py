"""The browser's rules agree with the engine's."""

import random
from itertools import product

from castlewall.formats.own_json import to_json
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle
from castlewall.rules import Fault, check
from tests.rules.cases import each_case, named
from tests.support.hands import links

REVIEW = "(boards) => boards.map(([puzzle, walls]) => judgeSheet(puzzle, sheetOf({ walls })))"


@each_case
def test_finds_all_that_is_wrong(table, board, faults):
    [review] = table.ask(REVIEW, [[to_json(board.puzzle), sorted(board.walls)]])
    assert [named(each["fault"], each["cell"]) for each in review["mistakes"]] == faults
    assert review["won"] == (not faults)


def scribble(chance):
    """The rims of a few blocks, which often merge into one loop, with clues strewn about."""
    width, height = chance.randint(2, 7), chance.randint(2, 7)
    walls = set()
    for _ in range(chance.randint(0, 3)):
        (a, b), (c, d) = chance.sample(range(height), 2), chance.sample(range(width), 2)
        walls ^= links([(a, c), (a, d), (b, d), (b, c)], closed=chance.random() < 0.9)
    visited = {cell for link in walls for cell in link}
    clues = {
        cell: Clue(
            chance.choice(list(Colour)),
            chance.choice([None, Arrow(chance.choice(list(Direction)), chance.randint(0, 2))]),
        )
        for cell in product(range(height), range(width))
        if chance.random() < (0.01 if cell in visited else 0.2)
    }
    return Puzzle(width, height, clues), sorted(walls)


def test_agrees_with_the_engine_on_random_walls(table):
    boards = [scribble(random.Random(seed)) for seed in range(300)]
    reviews = table.ask(REVIEW, [[to_json(puzzle), walls] for puzzle, walls in boards])
    expected = [check(*board) for board in boards]
    assert {each.fault for found in expected for each in found} == set(Fault)
    assert [[named(m["fault"], m["cell"]) for m in each["mistakes"]] for each in reviews] == [
        [named(m.fault, m.cell) for m in found] for found in expected
    ]
