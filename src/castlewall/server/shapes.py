"""The JSON that routes share. A field of these types holds the engine's own value.

class Asked(Drawn):      # {"puzzle": {...}, "walls": [[[0, 0], [0, 1]]], "gaps": []}
    stage: int

class Answer(BaseModel):
    solution: Loop       # Answer(solution=solution.cells, grade=grade)
    grade: Grade
"""

from collections.abc import Iterable
from typing import Annotated, Any, NotRequired, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    PlainSerializer,
    PlainValidator,
    model_validator,
)
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from castlewall import puzzle as engine
from castlewall.errors import PuzzleError
from castlewall.formats import own_json
from castlewall.logic import Grade
from castlewall.puzzle import MAX_SIDE, Puzzle, place

__all__ = ["Cell", "Drawn", "Grade", "Link", "Links", "Loop", "PuzzleJson"]

Index = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
Cell = tuple[Index, Index]
Loop = Annotated[tuple[Cell, ...], Field(description="The wall's [row, column] cells in order.")]


def _link(cells: engine.Link) -> engine.Link:
    a, b = cells
    if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1:
        raise PuzzleError(f"{place(a)} and {place(b)} are not neighbouring cells")
    return engine.link(a, b)


def _in_order(links: Iterable[engine.Link]) -> list[engine.Link]:
    return sorted(links)


Link = Annotated[tuple[Cell, Cell], AfterValidator(_link)]
Links = Annotated[
    frozenset[Link], Field(max_length=2 * MAX_SIDE**2, fail_fast=True), PlainSerializer(_in_order)
]


class ArrowObject(TypedDict):
    direction: Annotated[str, Field(json_schema_extra={"enum": list(engine.Direction)})]
    number: Annotated[int, Field(ge=0)]


class ClueObject(TypedDict):
    cell: Annotated[list[Index], Field(min_length=2, max_length=2)]
    colour: Annotated[str, Field(json_schema_extra={"enum": list(engine.Colour)})]
    arrow: NotRequired[ArrowObject]


class PuzzleObject(TypedDict):
    format: NotRequired[str]
    version: NotRequired[int]
    width: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    height: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    clues: list[ClueObject]
    title: NotRequired[str]
    author: NotRequired[str]


def _puzzle(value: Any) -> Puzzle:
    return value if isinstance(value, Puzzle) else own_json.from_json(value)


# The objects above only describe it: the reading and the writing are those of files.
PuzzleJson = Annotated[
    Puzzle,
    PlainValidator(_puzzle, json_schema_input_type=PuzzleObject),
    PlainSerializer(own_json.to_json, return_type=PuzzleObject),
]


class Drawn(BaseModel):
    """A board, and the links that a player has drawn or ruled out on it."""

    puzzle: PuzzleJson
    walls: Links = frozenset()
    gaps: Links = frozenset()

    @model_validator(mode="after")
    def _on_the_board(self) -> Self:
        for _, far in self.walls | self.gaps:
            if not self.puzzle.holds(far):
                raise PuzzleError(f"a link leaves the board at {place(far)}")
        return self
