"""What commands print: boards, lines of JSON, and text that users wrote."""

import json
import re
import sys
from collections.abc import Iterable, Set

from castlewall.formats.grids.printed import JOINTS
from castlewall.puzzle import Cell, Clue, Colour, Direction, Link, Puzzle, Solution, link
from castlewall.words import message

_ARROWS = {Direction.UP: "↑", Direction.DOWN: "↓", Direction.LEFT: "←", Direction.RIGHT: "→"}
# Letters, because a filled and a hollow shape change places on a dark terminal.
_COLOURS = {Colour.WHITE: "W", Colour.BLACK: "B", Colour.GREY: "G"}
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def say(text: str = "") -> None:
    """Print text, whoever wrote it, without letting it steer the terminal."""
    print(_CONTROLS.sub(" ", text), flush=True)


def warn(text: str) -> None:
    print(_CONTROLS.sub(" ", f"castlewall: {text}"), file=sys.stderr)


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def cell_name(cell: Cell) -> str:
    """As people count: r2c5 is row 2, column 5."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"


def cell_names(cells: Iterable[Cell]) -> str:
    return " ".join(map(cell_name, cells))


def show_board(puzzle: Puzzle, solution: Solution | Set[Link] | None = None) -> None:
    """Print the board under its title, with an answer or any other wall."""
    if puzzle.title and puzzle.author:
        say(str(message("{title} by {author}", title=puzzle.title, author=puzzle.author)))
    elif puzzle.author:
        say(str(message("By {author}", author=puzzle.author)))
    elif puzzle.title:
        say(puzzle.title)
    say(board_text(puzzle, solution.links if isinstance(solution, Solution) else solution or set()))


def board_text(puzzle: Puzzle, walls: Set[Link]) -> str:
    labels = {cell: _label(clue) for cell, clue in puzzle.clues.items()}
    reach = max(map(len, labels.values()), default=0) // 2 or 1
    lines = []
    for row in range(puzzle.height):
        cells = [(row, column) for column in range(puzzle.width)]
        lines.append("".join(_cell_text(cell, labels.get(cell), walls, reach) for cell in cells))
        below = ("│" if _leaves(cell, Direction.DOWN, walls) else " " for cell in cells)
        lines.append("".join(f"{' ' * reach}{mark} {' ' * reach}" for mark in below))
    return "\n".join(line.rstrip() for line in lines[:-1])


def _label(clue: Clue) -> str:
    count = f"{clue.arrow.number}{_ARROWS[clue.arrow.direction]}" if clue.arrow else ""
    return _COLOURS[clue.colour] + count


def _leaves(cell: Cell, direction: Direction, walls: Set[Link]) -> bool:
    down, right = direction.step
    return link(cell, (cell[0] + down, cell[1] + right)) in walls


def _cell_text(cell: Cell, label: str | None, walls: Set[Link], reach: int) -> str:
    up, down, left, right = (_leaves(cell, direction, walls) for direction in Direction)
    middle = label or JOINTS[up + 2 * down + 4 * left + 8 * right]
    before = ("─" if left else " ") * (reach - (len(middle) - 1) // 2)
    return (before + middle).ljust(2 * reach + 2, "─" if right else " ")
