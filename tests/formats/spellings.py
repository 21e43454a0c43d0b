"""Boards as other programs write them. We read these forms, and write none of them."""

import json

from castlewall.formats.penpa.envelope import pack

CELLS = [18, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1, 5, 1, 1, 1]


def _parts(clue, colours, ways):
    """Colour, number and direction, given the words for white, black, grey and the four ways."""
    colour = colours[["white", "black", "grey"].index(clue.colour)]
    if not clue.arrow:
        return colour, "", ""
    way = ways[["up", "down", "left", "right"].index(clue.arrow.direction)]
    return colour, str(clue.arrow.number), way


def _rows(puzzle, empty, colours, ways, spell):
    words = {cell: spell(*_parts(clue, colours, ways)) for cell, clue in puzzle.clues.items()}
    return "".join(
        " ".join(words.get((row, column), empty) for column in range(puzzle.width)) + "\n"
        for row in range(puzzle.height)
    )


def janko(puzzle):
    rows = _rows(puzzle, "-", ("o", "x", ""), "nswe", "{1}{2}{0}".format)
    return f"[begin]\nrows {puzzle.height}\ncols {puzzle.width}\n[problem]\n{rows}[end]"


def gm_puzzles(puzzle):
    rows = _rows(puzzle, ".", ("w", "b", ""), "udlr", "{0}{1}{2}".format)
    return f"Author:\nGenre: Castle Wall\n{puzzle.width} {puzzle.height}\n{rows}"


def cspuz(puzzle):
    return _rows(puzzle, "...", "io?", "^v<>", lambda c, n, way: (way + n or "??") + c) + "\n"


def noq(puzzle):
    parts = {cell: _parts(clue, "wbg", "udlr") for cell, clue in puzzle.clues.items()}
    grid = {f"{2 * r + 1},{2 * c + 1}": [n, way, side] for (r, c), (side, n, way) in parts.items()}
    return json.dumps({"param_values": {"r": puzzle.height, "c": puzzle.width}, "grid": grid})


def penpa(*, grid="square", turn=0, cells=CELLS, tags=("castlewall",), **layer):
    """A 4×4 link, whose cell (r, c) is point 18 + 8r + c."""
    tints, solver, picture = (layer.pop(key, None) for key in ("tints", "solver", "picture"))
    lines = [""] * 18
    lines[0] = f"{grid},4,4,38,{turn},1,1,190,190,91,91,0,0,0,0,Title: ,Author: ,,,OFF,false"
    lines[0] += f",{picture}" if picture else ""
    lines[13] = layer.pop("colours_on", str(int(bool(tints))))
    for number, value in {3: layer, 4: solver or {}, 5: cells, 14: tints, 17: tags}.items():
        lines[number] = json.dumps(value)
    return "m=edit&p=" + pack("\n".join(lines))
