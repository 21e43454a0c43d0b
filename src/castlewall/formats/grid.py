"""The grid text of the puzzlekit data set: `H W`, then a token for each cell."""

import re
from dataclasses import replace

from castlewall.errors import PuzzleError
from castlewall.formats.document import Clues, Document, Written, left_out, quoted, some
from castlewall.puzzle import Cell, Clue, Colour, Direction, Link, Puzzle, check_size, place
from castlewall.rules import links_on

COLOURS = {"o": Colour.WHITE, "x": Colour.BLACK, "": Colour.GREY}
DIRECTIONS = {"n": Direction.UP, "s": Direction.DOWN, "w": Direction.LEFT, "e": Direction.RIGHT}
_LETTERS = {value: letter for letter, value in (*COLOURS.items(), *DIRECTIONS.items())}

HEADER = re.compile(r"([0-9]{1,9})\s+([0-9]{1,9})")
_CLUE = re.compile(r"([0-9]{0,9})([nswe]?)([ox]?)")
_BEND = re.compile(r"([nswe])(?!\1)[nswe]")


def read(text: str) -> Document:
    height, width, tokens = _read_tokens(text, "the grid")
    clues = Clues()
    for cell, token in tokens.items():
        if not (parts := _CLUE.fullmatch(token)) or not (parts[1] or parts[3]):
            raise PuzzleError(f"{quoted(token)} at {place(cell)} is not a clue such as 4so, x or -")
        number = int(parts[1]) if parts[1] else None
        clues.add(cell, COLOURS[parts[3]], DIRECTIONS.get(parts[2]), number)
    return Document(Puzzle(width, height, clues.found), notes=clues.notes)


def goes_on(lines: list[str], line: str) -> bool:
    """Whether a line is one more row of a grid, even one too many, and not words under it."""
    first = line.lower().split()[0]
    in_grid = first == "-" or _CLUE.fullmatch(first) or _BEND.fullmatch(first)
    return bool(in_grid) or len(lines) <= int(lines[0].split()[0])


def is_answer(text: str) -> bool:
    """Whether a grid holds a wall, as `se`, `ns` and so on, and not clues."""
    return bool(_BEND.fullmatch(next((t for t in text.lower().split()[2:] if t != "-"), "")))


def with_answer(document: Document, text: str) -> Document:
    puzzle = document.puzzle
    height, width, tokens = _read_tokens(text, "the answer")
    if (width, height) != (puzzle.width, puzzle.height):
        raise PuzzleError(
            f"the answer is {width}×{height}, and its puzzle {puzzle.width}×{puzzle.height}"
        )
    steps: list[Link] = []
    for (row, column), token in tokens.items():
        if not _BEND.fullmatch(token):
            where = f"{place((row, column))} of the answer"
            raise PuzzleError(f"{quoted(token)} at {where} is not two of n, e, s and w")
        for down, right in (DIRECTIONS[letter].step for letter in token):
            steps.append(((row, column), (row + down, column + right)))
    walls = links_on(puzzle, steps)
    if one_sided := sorted({(b, a) for a, b in steps} - {*steps}):
        here, there = one_sided[0]
        raise PuzzleError(
            f"the wall leaves {place(there)} for {place(here)}, which does not show it"
        )
    return replace(document, walls=walls, gaps=frozenset())


def _read_tokens(text: str, name: str) -> tuple[int, int, dict[Cell, str]]:
    header, *rows = (line.split() for line in text.lower().split("\n") if line.strip())
    height, width = map(int, header)
    check_size(width, height)
    for number, row in enumerate(rows[:height], 1):
        if len(row) != width:
            raise PuzzleError(f"row {number} of {name} has {len(row)} cells, not {width}")
    if len(rows) != height:
        raise PuzzleError(f"{name} has {len(rows)} rows, and its first line says {height}")
    tokens = {(r, c): t for r, row in enumerate(rows) for c, t in enumerate(row) if t != "-"}
    return height, width, tokens


def write(document: Document) -> Written:
    puzzle = document.puzzle
    # Such a clue blocks its cell, so leaving it out would make a different puzzle.
    if plain := [cell for cell, clue in puzzle.clues.items() if clue == Clue(Colour.GREY)]:
        raise PuzzleError(f"grid text cannot hold the grey clue with no number at {some(plain)}")
    rows = (
        " ".join(_token(puzzle.clues.get((row, column))) for column in range(puzzle.width))
        for row in range(puzzle.height)
    )
    text = "\n".join((f"{puzzle.height} {puzzle.width}", *rows))
    return Written(text, left_out(document, "Grid text"))


def _token(clue: Clue | None) -> str:
    if not clue:
        return "-"
    count = f"{clue.arrow.number}{_LETTERS[clue.arrow.direction]}" if clue.arrow else ""
    return count + _LETTERS[clue.colour]
