"""What /openapi.json says of the public routes. The operations do the reading and the writing."""

from collections.abc import Iterable
from typing import Annotated, Any, NotRequired

from fastapi import FastAPI
from pydantic import BaseModel, Field
from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from castlewall.exact import Verdict
from castlewall.logic import Grade
from castlewall.pictures.files import LEAST_CELL, USUAL_CELL, Look, PictureFormat
from castlewall.puzzle import MAX_SIDE, Colour, Direction
from castlewall.service.operations.convert import TARGETS

Index = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
Loop = Annotated[
    tuple[tuple[Index, Index], ...], Field(description="The wall's [row, column] cells in order.")
]
Url = Annotated[str, Field(description="The board as a puzz.link link.")]


class ArrowObject(TypedDict):
    direction: Annotated[str, Field(json_schema_extra={"enum": list(Direction)})]
    number: Annotated[int, Field(ge=0)]


class ClueObject(TypedDict):
    cell: Annotated[list[Index], Field(min_length=2, max_length=2)]
    colour: Annotated[str, Field(json_schema_extra={"enum": list(Colour)})]
    arrow: NotRequired[ArrowObject]


class PuzzleObject(TypedDict):
    format: NotRequired[str]
    version: NotRequired[int]
    width: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    height: Annotated[int, Field(ge=1, le=MAX_SIDE)]
    clues: list[ClueObject]
    title: NotRequired[str]
    author: NotRequired[str]


class LevelBoard(BaseModel):
    seed: int
    url: Url
    puzzle: PuzzleObject = Field(title="Puzzle")
    solution: Loop
    grade: Grade
    difficulty: int = Field(ge=1, le=10)
    effort: float = Field(description="The finer number behind the difficulty. It has no ceiling.")
    level: int
    name: str


class Solve(BaseModel):
    puzzle: str = Field(
        description="A puzz.link or Penpa+ link, a pzprv3 file, grid text, or our link or JSON.",
        examples=["https://puzz.link/p?castle/3/3/d10.d"],
    )


class Solved(BaseModel):
    url: Url
    puzzle: PuzzleObject = Field(title="Puzzle")
    verdict: Verdict
    solution: Loop | None
    other: Loop | None = Field(description="A second answer, if there are several.")
    notes: tuple[str, ...] = Field(description="Warnings from reading the text.")


def _one_of(choices: Iterable[str], *default: str) -> Any:
    return Field(*default, json_schema_extra={"enum": list(choices)})


class Explain(Solve):
    to_the_end: bool = Field(False, description="Where reasoning runs out, search for one link.")


class Convert(Solve):
    to: str = _one_of(TARGETS)
    site: str | None = Field(None, description="For `link`: the site that plays it, if not this.")


class Converted(BaseModel):
    url: Url
    text: str
    notes: tuple[str, ...] = Field(description="What could not be read, or carried over.")


class Render(Solve):
    format: str = _one_of(PictureFormat, PictureFormat.SVG)
    answer: bool = Field(False, description="Solve it, and draw the answer.")
    style: str = _one_of(Look, Look.SCREEN)
    cell: int = Field(USUAL_CELL, ge=LEAST_CELL, description="The side of a cell, in pixels.")


class Refusal(BaseModel):
    detail: str


REFUSED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "The request is refused, with the cause."},
    503: {"model": Refusal, "description": "The server is busy. Retry-After says for how long."},
}

_BODIES: dict[str, Any] = {}


def takes(body: type[BaseModel]) -> dict[str, Any]:
    """Describes a route's body without having FastAPI read it, which would hold up every page."""
    _BODIES[body.__name__] = body.model_json_schema()
    schema = {"$ref": f"#/components/schemas/{body.__name__}"}
    return {"requestBody": {"content": {"application/json": {"schema": schema}}, "required": True}}


class DescribedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        described = super().openapi()
        described["components"]["schemas"].update(_BODIES)
        return described
