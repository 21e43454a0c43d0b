"""A request to share a board, read and checked. Workers do this, so nothing of the web is here."""

from dataclasses import dataclass
from typing import Annotated

from castlewall.errors import PuzzleError
from castlewall.formats import own_json
from castlewall.puzzle import MAX_SIDE, Puzzle
from castlewall.server.rooms.shared_sheet import DOES_NOT_FIT, SharedSheet
from castlewall.service.fingerprints import fingerprint
from castlewall.service.reading import AtMost, read_json
from castlewall.service.writing import write_json


@dataclass(frozen=True, slots=True)
class _Request:
    puzzle: Puzzle
    writes: Annotated[tuple[int, ...], AtMost(4 * MAX_SIDE**2)] = ()


@dataclass(frozen=True, slots=True)
class NewBoard:
    puzzle: str  # as our own JSON
    fingerprint: str
    writes: list[int]


def read_board(request: bytes) -> NewBoard:
    asked = read_json(_Request, request)
    puzzle = own_json.to_json(asked.puzzle)
    sheet = SharedSheet(puzzle)
    if not all(map(sheet.fits, asked.writes)):
        raise PuzzleError(DOES_NOT_FIT)
    return NewBoard(write_json(puzzle), fingerprint(asked.puzzle), sheet.effect(asked.writes))
