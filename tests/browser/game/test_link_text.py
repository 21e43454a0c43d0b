"""The browser spells and reads our link as the engine does."""

import random
from itertools import product

from castlewall.formats import own_link
from castlewall.formats.own_json import to_json
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle

NAMES = ["", "Moat", "Château 城 🏰", "a&b=c+d %20 #?/", "It's (not) *so*. Really!~_-"]
BOTH_WAYS = """async ([puzzles, texts]) => {
  const { linkText, readLinkText } = await import("./app/client/saves/link-text.js");
  return [puzzles.map((puzzle) => linkText(puzzle)), texts.map(readLinkText)];
}"""
NOT_WHOLE = [
    *(
        "1/3/3/d10.c/",
        "1/3/3/d10.e/",
        "1/3/3/d10.d",
        "1/3/3/d30.d/",
        "1/3/3/d15d/",
        "1/3/3/d10.d!/",
    ),
    *("2/3/3/d10.d/", "1/0/3//", "1/101/1/zzzw/", ""),
]


def any_puzzle(chance):
    width, height = (chance.choice([2, 3, 7, 26, 27, 100]) for _ in range(2))
    share = chance.choice([0, 0.02, 0.3, 1]) if width * height < 200 else 0.01
    numbers = [0, 9, 15, 16, 255, 256, 4095]
    clues = {
        cell: Clue(
            chance.choice(list(Colour)),
            chance.choice([None, Arrow(chance.choice(list(Direction)), chance.choice(numbers))]),
        )
        for cell in product(range(height), range(width))
        if chance.random() < share
    }
    return Puzzle(width, height, clues, title=chance.choice(NAMES), author=chance.choice(NAMES))


def test_both_sides_agree_and_the_browser_reads_only_what_is_whole(laptop, site):
    puzzles = [any_puzzle(random.Random(seed)) for seed in range(100)]
    texts = [own_link.url(puzzle).removeprefix("/#/board/") for puzzle in puzzles]
    data = [to_json(puzzle) for puzzle in puzzles]
    shuffled = [each | {"clues": each["clues"][::-1]} for each in data]
    laptop.goto(f"{site}/")
    spelt, read = laptop.evaluate(BOTH_WAYS, [shuffled, texts + NOT_WHOLE])
    assert spelt == texts
    assert read == data + [None] * len(NOT_WHOLE)
