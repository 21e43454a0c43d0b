"""A pack of the puzzles of a text, as a file and as a link."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Annotated

from castlewall import formats
from castlewall.errors import PuzzleError
from castlewall.formats import packs
from castlewall.puzzle import Puzzle
from castlewall.service.operation import Call, operation, while_a_player_waits
from castlewall.service.reading import AtMost

Words = Annotated[str, AtMost(10_000)]


@dataclass(frozen=True, slots=True)
class PackRequest:
    text: str
    title: Words = ""
    author: Words = ""
    about: Words = ""


@dataclass(frozen=True, slots=True)
class Packed:
    file: str
    link: str
    puzzles: tuple[Puzzle, ...] = field(repr=False)


@operation(seconds=while_a_player_waits, helps_with=lambda _, packed: packed.puzzles)
def pack(asked: PackRequest, call: Call) -> Packed:
    puzzles = []
    for found in islice(formats.read_all(asked.text), packs.MAX_BOARDS + 1):
        if isinstance(found, PuzzleError):
            raise found
        puzzles.append(found.puzzle)
    cover = packs.Cover(asked.title, asked.author, asked.about)
    return Packed(packs.write(cover, puzzles), packs.url(cover, puzzles, call.site), tuple(puzzles))
