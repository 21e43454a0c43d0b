"""One small puzzle with one answer, spelt out by hand in each format."""

import json
from dataclasses import replace

from castlewall.formats import Document, Format, write
from castlewall.puzzle import Solution
from tests.support.pictures import picture

DRAWN = picture("""
    .   .---.   .   G1<
        |   |
    B2> .   .---.---.
        |           |
    .---.   .   .   .
    |               |
    .---.---.   W2< .
            |       |
    B   G2> .---.---.

    . x .   .   G0^ B
""")
PUZZLE = DRAWN.puzzle
SOLUTION = Solution.from_links(PUZZLE, DRAWN.walls)
NAMED = replace(PUZZLE, title="Château, <b>zQ</b> a/b}", author="Ελένη & Иван")
ATTEMPT = Document(NAMED, DRAWN.walls, DRAWN.gaps)

BODY = "d031242l132a20.042f01020."
PATH = f"castle/5/6/{BODY}/"
URL = f"https://puzz.link/p?{PATH}"
OWN_LINK = f"https://example.org/#/board/1/5/6/{BODY}/"
GRID = "6 5\n- - - - 1w\n2ex - - - -\n- - - - -\n- - - 2wo -\nx 2e - - -\n- - - 0n x"
ANSWER = "6 5\n- se sw - -\n- ns ne ew sw\nes nw - - ns\nne ew sw - ns\n- - ne ew nw\n- - - - -"
PZPRV3 = """pzprv3
castle
6
5
. . . . 3,1,0
4,2,2 . . . .
. . . . .
. . . 3,2,1 .
0,-,2 4,2,0 . . .
. . . 1,0,0 0,-,2"""
PZPRV3_WALLS = """
0 1 0 0
0 0 1 1
1 0 0 0
1 1 0 0
0 0 1 1
-1 0 0 0
0 1 1 0 0
0 1 0 0 1
1 0 0 0 1
0 0 1 0 1
0 0 0 0 0"""
JSON = """{"format": "castlewall", "version": 1, "width": 5, "height": 6, "clues": [
  {"cell": [0, 4], "colour": "grey", "arrow": {"direction": "left", "number": 1}},
  {"cell": [1, 0], "colour": "black", "arrow": {"direction": "right", "number": 2}},
  {"cell": [3, 3], "colour": "white", "arrow": {"direction": "left", "number": 2}},
  {"cell": [4, 0], "colour": "black"},
  {"cell": [4, 1], "colour": "grey", "arrow": {"direction": "right", "number": 2}},
  {"cell": [5, 3], "colour": "grey", "arrow": {"direction": "up", "number": 0}},
  {"cell": [5, 4], "colour": "black"}
]}"""
JANKO = f"""begin
puzzle castlewall
author Zoë
source https://example.org/castles
size 6
cols 5
problem
{GRID.partition(chr(10))[2]}
solution
{ANSWER.partition(chr(10))[2]}
moves
Z2;ba,12;
end"""
GM_PUZZLES = """Author: Zoë
Genre: Castle Wall
Variation: Standard
Theme: Keep
Entry:
Solution:
Solving Times:
Status:
5 6
. . . . 1l
b2r . . . .
. . . . .
. . . w2l .
b 2r . . .
. . . 0u b
.RD..
.URRD
RU..D
ULL.D
..ULL
....."""
CSPUZ = """... ... ... ... <1?
>2o ... ... ... ...
... ... ... ... ...
... ... ... <2i ...
??o >2? ... ... ...
... ... ... ^0? ??o"""
NOQ = """{"param_values": {"r": "6", "c": 5}, "puzzle_type": "castlewall", "grid": {
  "1,9": ["1", "l", "g"], "3,1": ["2", "r", "b"], "7,7": ["2", "l", "w"], "9,1": ["", "", "b"],
  "9,3": ["2", "r", "g"], "11,7": ["0", "u", "g"], "11,9": ["", "", "b"]}}"""
PRINTED = """ ·   ┌───┐   ·  G1←
     │   │
B2→  │   └───────┐
     │           │
 ┌───┘   ·   ·   │
 │               │
 └───────┐  W2←  │
         │       │
 B  G2→  └───────┘

 ·   ·   ·  G0↑  B"""
SHEET = "6,5,,,\n,,,,1w\n2ex,,,,\n,,,,\n,,,2wo,\nx,2e,,,\n,,,0n,x"
TABLE = f"title;link;note\nKeep;{URL};easy"
NESTED = json.dumps({"data": {"01": {"problem": GRID, "solution": ANSWER, "url": URL}}}, indent=1)
BENCH_ROW = json.dumps(
    {"puzzle_url": URL, "pid": "castle", "width": 5, "height": 6, "puzzlink_url": URL}
    | {"source": {"page_url": "https://example.org/post"}}
)
PENPA = write(Document(PUZZLE), Format.PENPA, SOLUTION).text

LINKS = {"puzzlink": URL, "own link": OWN_LINK, "penpa": PENPA}
TEXTS = LINKS | {"grid": GRID, "pzprv3": PZPRV3 + PZPRV3_WALLS, "json": JSON}
TEXTS |= {"janko": JANKO, "gm": GM_PUZZLES, "cspuz": CSPUZ, "noq": NOQ, "bench": BENCH_ROW}
TEXTS |= {"printed": PRINTED, "sheet": SHEET, "nested": NESTED}

UNSIZED = "The text states no size, and is read as 5×6: see that no row is missing."

NO_ANSWER = "castle/3/3/10.h"
SEVERAL_ANSWERS = "castle/3/3/i"


def told(result):
    """The notes of a document, or of a written text, in English."""
    return " ".join(map(str, result.notes))
