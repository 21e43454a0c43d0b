"""A puzzle in another format, and what that format cannot hold."""

from dataclasses import dataclass
from typing import Annotated

from castlewall import formats
from castlewall.errors import PuzzleError
from castlewall.formats import Document, Format, own_link, puzzlink
from castlewall.puzzle import Puzzle
from castlewall.service.operation import Call, operation
from castlewall.service.reading import AtMost
from castlewall.words import Message, message

LINK = "link"
TARGETS = (*Format, LINK)


@dataclass(frozen=True, slots=True)
class ConvertRequest:
    puzzle: Document
    to: Annotated[str, AtMost(40)]
    site: Annotated[str, AtMost(500)] | None = None  # for our own link; this one unless given


@dataclass(frozen=True, slots=True)
class Conversion:
    url: str
    text: str
    notes: tuple[Message, ...]  # from reading, and then from writing


def _with_its_answer(asked: ConvertRequest, _: Conversion) -> list[Puzzle]:
    return [asked.puzzle.puzzle] if asked.to.lower() == Format.PENPA else []


@operation(seconds=lambda options: options.solve_seconds, helps_with=_with_its_answer)
def convert(asked: ConvertRequest, call: Call) -> Conversion:
    document, to = asked.puzzle, asked.to.lower()
    if to not in TARGETS:
        choices = {"choices": ", ".join(TARGETS), "value": repr(asked.to)}
        raise PuzzleError(message("the formats are {choices}, not {value}", **choices))
    if to == LINK:
        site = call.site if asked.site is None else own_link.site_address(asked.site)
        written = own_link.write(document, site)
    else:
        # Whoever converts a file asks for all that it holds, and `penpa` names the checked link.
        written = formats.export(
            document, Format(to), call.seconds, with_wall=True, answer_check=True
        )
    return Conversion(puzzlink.url(document.puzzle), written.text, document.notes + written.notes)
