"""What the coach hands out: marks on a board, and the steps that add to them."""

from dataclasses import dataclass
from enum import StrEnum

from castlewall.logic import Grid, Places, Tier
from castlewall.puzzle import Cell, Corner, Link


class Outcome(StrEnum):
    SOLVED = "solved"
    NO_ANSWER = "no-answer"
    SEVERAL_ANSWERS = "several-answers"
    STUCK = "stuck"
    OUT_OF_TIME = "out-of-time"


@dataclass(frozen=True, slots=True)
class Marks:
    """Links that are wall or empty, and corners that are inside or outside."""

    walls: tuple[Link, ...] = ()
    gaps: tuple[Link, ...] = ()
    inside: tuple[Corner, ...] = ()
    outside: tuple[Corner, ...] = ()


@dataclass(frozen=True, slots=True)
class Spots:
    cells: tuple[Cell, ...] = ()
    links: tuple[Link, ...] = ()
    corners: tuple[Corner, ...] = ()


@dataclass(frozen=True, slots=True)
class Label:
    """An amount of wall, written on the links that hold it: "2", "≤2", "0/2" or "1–3"."""

    links: tuple[Link, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Page:
    """A part of an argument that needs a picture to itself, such as one of its cases."""

    text: str
    supposed: Marks = Marks()
    labels: tuple[Label, ...] = ()  # like `sum`, in place of the figure's own
    sum: str = ""
    cells: tuple[Cell, ...] = ()  # to light on this page alone


@dataclass(frozen=True, slots=True)
class Figure:
    """What to draw, so that a step can be followed without working it out again."""

    marks: Marks = Marks()  # all that the argument leans on
    labels: tuple[Label, ...] = ()
    sum: str = ""
    crossed: tuple[Link, ...] = ()  # the links over which a line is walked, from corner to corner
    counted: tuple[Cell, ...] = ()
    pages: tuple[Page, ...] = ()  # with the `ending`, they say at length what the step's text does
    ending: str = ""


@dataclass(frozen=True, slots=True)
class Step:
    """One argument, and all that it settles.

    The `premises`, with the clues among `cells` and `rays`, force the `conclusion`, which has all
    of the step's `walls`. Any other gaps and corners are the bookkeeping that comes after it.
    """

    rule: str
    tier: Tier
    text: str
    walls: tuple[Link, ...]
    gaps: tuple[Link, ...]
    inside: tuple[Corner, ...]
    outside: tuple[Corner, ...]
    conclusion: Marks
    premises: Marks
    cells: tuple[Cell, ...]
    rays: tuple[Cell, ...]  # the clues whose arrows are counted
    region: tuple[Corner, ...]
    supposed: Marks | None = None
    chain: tuple["Step", ...] = ()  # how a what-if plays out; its last step is the contradiction
    contradiction: Spots | None = None
    figure: Figure = Figure()

    @property
    def chain_length(self) -> int:
        """The steps of its chain, and of any chains within."""
        return sum(1 + step.chain_length for step in self.chain)


def marks_of(grid: Grid, yes: Places, no: Places) -> Marks:
    walls, gaps = (tuple(grid.links_in(places)) for places in (yes, no))
    return Marks(walls, gaps, tuple(grid.corners_in(yes)), tuple(grid.corners_in(no)))
