"""What a chat app shows for a link: the bare board, its size and how hard it is."""

from dataclasses import dataclass

from castlewall import coach
from castlewall.formats import Document
from castlewall.pictures.card import card
from castlewall.service.operation import Call, operation


@dataclass(frozen=True, slots=True)
class PreviewRequest:
    puzzle: Document


@dataclass(frozen=True, slots=True)
class Previewed:
    width: int
    height: int
    difficulty: int | None  # None unless one answer was found in time
    png: bytes


@operation(seconds=2, helps_with=None)
def preview(asked: PreviewRequest, call: Call) -> Previewed:
    from castlewall.pictures.png import png  # loads the rasteriser

    puzzle = asked.puzzle.puzzle
    rating = coach.rate(puzzle, call.seconds)
    difficulty = rating.difficulty if rating else None
    return Previewed(puzzle.width, puzzle.height, difficulty, png(card(puzzle)))
