"""Boards written as pictures, so that a test shows what it tests.

Cells stand on every other line, four characters apart. `.` is an empty cell; a clue is `W`, `B`
or `G`, with a number and an arrow if it has them (`W2>`, `B0^`, `G1v`, `B3<`). Between cells,
`-` or `|` is wall and `x` is a gap. A corner is `i` when inside and `o` when outside.

    .---.---.   B1v
    |       |
    .   W   .   .
    |       | o
    .---.---. x .
"""

from dataclasses import dataclass
from textwrap import dedent

from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle

COLOURS = {"W": Colour.WHITE, "B": Colour.BLACK, "G": Colour.GREY}
ARROWS = {"^": Direction.UP, "v": Direction.DOWN, "<": Direction.LEFT, ">": Direction.RIGHT}


@dataclass(frozen=True)
class Picture:
    puzzle: Puzzle
    walls: frozenset
    gaps: frozenset
    inside: frozenset
    outside: frozenset


def picture(text):
    lines = dedent(text).strip("\n").rstrip().split("\n")
    width, height = (len(lines[0].rstrip()) + 3) // 4, (len(lines) + 1) // 2
    lines = [line.ljust(4 * width) for line in [*lines, ""]]
    clues, marks = {}, {"-": set(), "|": set(), "x": set(), "i": set(), "o": set()}
    for r in range(height):
        for c in range(width):
            token, below = (line[4 * c : 4 * c + 3] for line in lines[2 * r : 2 * r + 2])
            if token[0] != ".":
                arrow = Arrow(ARROWS[token[2]], int(token[1])) if token[1].isdigit() else None
                clues[r, c] = Clue(COLOURS[token[0]], arrow)
            marks.get(token[2], set()).add(((r, c), (r, c + 1)))
            marks.get(below[0], set()).add(((r, c), (r + 1, c)))
            marks.get(below[2], set()).add((r + 1, c + 1))
    walls = marks["-"] | marks["|"]
    return Picture(
        Puzzle(width, height, clues), *map(frozenset, (walls, marks["x"], marks["i"], marks["o"]))
    )
