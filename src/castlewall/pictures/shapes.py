"""The few shapes that a picture is made of. Lengths are in cells, and y goes down."""

from dataclasses import dataclass

Point = tuple[float, float]

TYPEFACE = "Fira Sans"


@dataclass(frozen=True, slots=True)
class Area:
    corners: tuple[Point, ...]
    colour: str


@dataclass(frozen=True, slots=True)
class Strokes:
    """Strokes of one pen. One that ends where it began is closed."""

    strokes: tuple[tuple[Point, ...], ...]
    colour: str
    width: float
    rounded: bool = False


@dataclass(frozen=True, slots=True)
class Digits:
    number: int
    foot: Point  # the middle of the baseline
    size: float
    colour: str


Shape = Area | Strokes | Digits


def box(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    right, bottom = left + width, top + height
    return (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
