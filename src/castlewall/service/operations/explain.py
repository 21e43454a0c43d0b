"""A whole solve, step by step."""

from dataclasses import dataclass

from castlewall import coach
from castlewall.formats import Document, puzzlink
from castlewall.service.operation import Call, operation
from castlewall.service.writing import fields_of


@dataclass(frozen=True, slots=True)
class ExplainRequest:
    puzzle: Document
    to_the_end: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Explained(coach.Explanation):
    """A solve step by step, as `castlewall explain --json` prints it."""

    url: str
    notes: tuple[str, ...]  # from reading the text


@operation(seconds=60, helps_with=lambda asked, _: [asked.puzzle.puzzle])
def explain(asked: ExplainRequest, call: Call) -> Explained:
    puzzle, notes = asked.puzzle.puzzle, tuple(map(str, asked.puzzle.notes))
    told = coach.explain(puzzle, call.seconds, to_the_end=asked.to_the_end)
    return Explained(**fields_of(told), url=puzzlink.url(puzzle), notes=notes)
