"""The boards that the picture reader's tests paint, and a short way to read one."""

import base64
import zlib

from castlewall import parse
from castlewall.charts.collection import collection
from castlewall.scanning.boards import find_boards
from castlewall.scanning.grey import Grey

# Every colour with and without a number, two digits each way, and blank whites side by side.
MIXED = parse(
    """{"width": 14, "height": 13, "clues": [
    {"cell": [0, 0], "colour": "black", "arrow": {"direction": "right", "number": 12}},
    {"cell": [0, 13], "colour": "grey", "arrow": {"direction": "down", "number": 10}},
    {"cell": [2, 2], "colour": "white", "arrow": {"direction": "down", "number": 7}},
    {"cell": [2, 3], "colour": "white"},
    {"cell": [3, 3], "colour": "white"},
    {"cell": [2, 8], "colour": "white"},
    {"cell": [4, 10], "colour": "white", "arrow": {"direction": "left", "number": 8}},
    {"cell": [5, 6], "colour": "grey"},
    {"cell": [6, 0], "colour": "black"},
    {"cell": [7, 0], "colour": "black", "arrow": {"direction": "up", "number": 3}},
    {"cell": [7, 4], "colour": "white", "arrow": {"direction": "right", "number": 6}},
    {"cell": [8, 8], "colour": "black", "arrow": {"direction": "up", "number": 5}},
    {"cell": [9, 11], "colour": "grey", "arrow": {"direction": "left", "number": 9}},
    {"cell": [10, 2], "colour": "white", "arrow": {"direction": "up", "number": 4}},
    {"cell": [10, 5], "colour": "white", "arrow": {"direction": "down", "number": 0}},
    {"cell": [11, 8], "colour": "white", "arrow": {"direction": "right", "number": 1}},
    {"cell": [12, 0], "colour": "black", "arrow": {"direction": "right", "number": 2}},
    {"cell": [12, 13], "colour": "black", "arrow": {"direction": "up", "number": 11}}
    ]}"""
)
NO_NUMBERS = collection()[0].puzzle
SOUND = collection()[3].puzzle


def grey(picture):
    return Grey(*picture.size, picture.convert("L").tobytes())


def read(picture):
    return [board.puzzle for board in find_boards(grey(picture))]


def scan_request(picture):
    shades = base64.b64encode(zlib.compress(grey(picture).pixels)).decode()
    return {"width": picture.width, "height": picture.height, "shades": shades}
