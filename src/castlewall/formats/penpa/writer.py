"""Writing Penpa+ links, with clues drawn as Penpa+ draws those of a puzz.link URL."""

import json
from itertools import pairwise

from castlewall.formats.document import Document, Written, left_out
from castlewall.formats.penpa.envelope import RULES, deflate, pack, write_name
from castlewall.formats.penpa.lattice import BLACK_INK, CROSS, SUFFIXES, WHITE_INK, Lattice, beside
from castlewall.puzzle import Clue, Colour, Puzzle, Solution
from castlewall.words import Message, message

SITE = "https://swaroopg92.github.io/penpa-edit/"

_CELL_PIXELS = 38
_SURFACES = {Colour.GREY: 3, Colour.BLACK: 4}
_SUFFIX = {direction: suffix for suffix, direction in SUFFIXES.items()}
_BOLD, _GREEN = 2, 3
_GRID_STYLE, _TOOL, _TOOL_OPTIONS = ["1", "2", "1"], "combi", ["linex", _GREEN]
_CHECK = {"sol_loopline": True}  # or the player's own shading would spoil the answer


def write_edit(document: Document) -> Written:
    return Written(f"{SITE}#m=edit&p={_payload(document)}", _left_out(document))


def write_solve(document: Document, solution: Solution | None) -> Written:
    if document.walls or document.gaps:  # only a cloned solve has a place for them
        text = f"{SITE}#m=edit&p={_payload(document, cloned=True)}&l=solvedup"
    else:
        text = f"{SITE}#m=solve&p={_payload(document, solving=True)}"
    if not solution:
        return Written(text, _left_out(document))
    lattice = Lattice(document.puzzle.width, document.puzzle.height)
    lines = sorted(f"{lattice.line(step)},1" for step in solution.links)
    return Written(
        f"{text}&a={deflate(_compact([[], lines, [], [], [], []]))}", _left_out(document)
    )


def _left_out(document: Document) -> tuple[Message, ...]:
    return left_out(document, message("A Penpa+ link"), holds={"names", "drawing"})


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _payload(document: Document, *, solving: bool = False, cloned: bool = False) -> str:
    puzzle = document.puzzle
    lattice = Lattice(puzzle.width, puzzle.height)
    centres = [0, *map(lattice.centre, puzzle.cells())]
    tools = _compact({"grid": _GRID_STYLE, "pu_a": {"edit_mode": _TOOL, _TOOL: _TOOL_OPTIONS}})
    marks = {lattice.midpoint(step): CROSS for step in sorted(document.gaps)}
    marks |= {lattice.line(step): _GREEN for step in sorted(document.walls)}
    lines = (
        _header(puzzle, lattice),
        "[0,0,0,0]",  # margins
        "~".join(map(_compact, (_GRID_STYLE, _TOOL, _TOOL_OPTIONS))) if solving else tools,
        _problem_layer(puzzle, lattice),
        "" if solving else _layer(line=marks),
        _compact([b - a for a, b in pairwise(centres)]),
        '["Surface","Composite"]' if solving or cloned else "[]",  # the tools shown, or all
        *(("undefined", _compact(_CHECK)) if cloned else (_compact(_CHECK), '"x"')),
        '"x"',
        "[3,2,3]",  # the version of Penpa+ that writes this layout
        "",  # anything here would replace the state of every tool, not add to it
        '"x"',
        "0",  # custom colours are off, and both of their layers empty
        _layer(),
        "x" if solving else _layer(),
        "{}",
        '["castlewall"]',
        "",
    )
    return pack("\n".join(lines))


def _header(puzzle: Puzzle, lattice: Lattice) -> str:
    width, height = puzzle.width, puzzle.height
    # The board's middle is a centre, a corner or a side, as its sides are odd or even.
    kind = {(1, 1): 0, (0, 0): 1, (1, 0): 2, (0, 1): 3}[width % 2, height % 2]
    middle = lattice.centre(((height - 1) // 2, (width - 1) // 2)) + kind * lattice.area
    canvas = f"{(width + 1) * _CELL_PIXELS},{(height + 1) * _CELL_PIXELS}"
    return (
        f"square,{width},{height},{_CELL_PIXELS},0,1,1,{canvas},{middle},{middle},0,0,0,0,"
        f"Title: {write_name(puzzle.title)},Author: {write_name(puzzle.author)},,{RULES},OFF,false"
    )


def _problem_layer(puzzle: Puzzle, lattice: Lattice) -> str:
    clues = {lattice.centre(cell): clue for cell, clue in puzzle.clues.items()}
    return _layer(
        surface={at: _SURFACES[c.colour] for at, c in clues.items() if c.colour in _SURFACES},
        # Even an empty text matters: other readers know a plain white clue only by it.
        number={at: _text(clue) for at, clue in clues.items()},
        lineE={lattice.edge(cell, other): _BOLD for cell in puzzle.clues for other in beside(cell)},
    )


def _text(clue: Clue) -> list[object]:
    text = f"{clue.arrow.number}_{_SUFFIX[clue.arrow.direction]}" if clue.arrow else ""
    return [text, WHITE_INK if clue.colour is Colour.BLACK else BLACK_INK, "2"]


def _layer(**marks: object) -> str:
    stacks = ("command_redo", "command_undo", "command_replay")
    tables = (
        "surface",
        "number",
        "numberS",
        "symbol",
        "freeline",
        "freelineE",
        "line",
        "lineE",
        "wall",
        "cage",
        "deletelineE",
    )
    lists = (
        "thermo",
        "arrows",
        "direction",
        "squareframe",
        "polygon",
        "killercages",
        "nobulbthermo",
    )
    empty: dict[str, object] = {key: {"__a": []} for key in stacks}
    return _compact(empty | {key: {} for key in tables} | {key: [] for key in lists} | marks)
