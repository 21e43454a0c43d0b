"""The boards in a picture, which the browser has decoded. No answer is looked for."""

import base64
import zlib
from dataclasses import dataclass
from typing import Annotated

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.formats.packs import MAX_BOARDS
from castlewall.puzzle import Puzzle
from castlewall.scanning import limits
from castlewall.scanning.boards import Sighting, find_boards, trace_board
from castlewall.scanning.grey import Grey
from castlewall.scanning.perspective import Corners
from castlewall.scanning.repeats import new_boards
from castlewall.service.operation import Call, operation
from castlewall.service.reading import AtMost, Between
from castlewall.words import message

Side = Annotated[int, Between(1, 10_000)]


@dataclass(frozen=True, slots=True)
class MarkedGrid:
    corners: Corners
    width: int  # in cells
    height: int


@dataclass(frozen=True, slots=True)
class ScanRequest:
    width: Side  # in pixels
    height: Side
    shades: str  # a byte for each pixel, deflated, in base 64
    grid: MarkedGrid | None = None  # where a person says that the board is
    earlier: Annotated[tuple[Puzzle, ...], AtMost(MAX_BOARDS)] | None = None  # on a PDF's pages


@dataclass(frozen=True, slots=True)
class Scanned:
    boards: tuple[Sighting, ...]


@operation(seconds=30, helps_with=None)
def scan(asked: ScanRequest, call: Call) -> Scanned:
    picture, deadline = _picture(asked), Deadline(call.seconds)
    if grid := asked.grid:
        return Scanned((trace_board(picture, grid.corners, grid.width, grid.height, deadline),))
    return Scanned(tuple(new_boards(find_boards(picture, deadline), asked.earlier)))


def _picture(asked: ScanRequest) -> Grey:
    try:
        packed = base64.b64decode(asked.shades, validate=True)
        pixels = zlib.decompressobj().decompress(packed, limits.WORKING_PIXELS + 1)
    except (ValueError, zlib.error):
        pixels = b""
    if len(pixels) != asked.width * asked.height or len(pixels) > limits.WORKING_PIXELS:
        raise PuzzleError(message("the picture is damaged, or cut short"))
    return Grey(asked.width, asked.height, pixels)
