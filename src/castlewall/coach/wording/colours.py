"""Wall between white and black, or white and the edge, told with no word of corners."""

import math
from collections.abc import Sequence

from castlewall.coach.finding import Finding
from castlewall.logic import Places, Position
from castlewall.puzzle import Cell, Colour, place
from castlewall.words import Message, message

Facing = tuple[Cell, Cell | None]
"""A white clue, and a black one or else the edge."""


def facing(position: Position, wall: Finding) -> list[Facing]:
    """The pairs that this finding's wall runs between, the closest first. None may be there."""
    if wall.kind != "sides-differ":
        return []
    whites, blacks = (_clues_at(position, wall.premises, c) for c in (Colour.WHITE, Colour.BLACK))
    if wall.premises & position.grid.border:
        return [(white, None) for white in whites]
    pairs = sorted((math.dist(white, black), white, black) for white in whites for black in blacks)
    return [(white, black) for _, white, black in pairs]


def _clues_at(position: Position, corners: Places, colour: Colour) -> list[Cell]:
    clues = position.puzzle.clues
    around = position.grid.corners_in(corners)
    cells = ((r, c) for row, column in around for r in (row - 1, row) for c in (column - 1, column))
    return sorted({cell for cell in cells if cell in clues and clues[cell].colour == colour})


def shared(position: Position, told: Sequence[Finding]) -> list[Facing] | None:
    """The pairs that all of this wall runs between. None unless each link has some pair."""
    pairs = [facing(position, one) for one in told if one.yes & position.grid.links]
    if not (pairs and all(pairs)):
        return None
    return [pair for pair in pairs[0] if all(pair in others for others in pairs)]


def of_walls(position: Position, told: Sequence[Finding]) -> Message | None:
    if (pairs := shared(position, told)) is None:
        return None
    if not pairs:
        return message(
            "White clues are inside the wall, and black clues and the edge are outside. Where "
            "they are close, the wall has to run between them."
        )
    white, black = pairs[0]
    if black:
        return message(
            "The white clue at {place} is inside the wall and the black one at {other} is "
            "outside, so wall runs between them.",
            place=place(white),
            other=place(black),
        )
    return message(
        "The white clue at {place} is inside the wall and the edge is outside, so wall runs "
        "between them.",
        place=place(white),
    )


def idea(pair: Facing) -> Message:
    if pair[1]:
        return message("A white clue and a black one two apart have wall between them.")
    return message("A white clue one cell from the edge has wall between it and the edge.")
