"""The values behind each technique's finding: all that it takes to word it, or to draw it."""

from dataclasses import dataclass

from castlewall.logic import Places
from castlewall.puzzle import Cell


@dataclass(frozen=True, slots=True)
class Case:
    """What one open stretch of a count can hold."""

    links: Places
    sign: int  # -1 if its wall is subtracted
    holds: tuple[int, ...]  # the amounts of wall that fit in it
    takes: tuple[int, ...]  # those of them that the number allows
    elsewhere: tuple[int, ...]  # what the other stretches can come to


@dataclass(frozen=True, slots=True)
class Tie:
    """A cell within a stretch that binds the links on either side of it."""

    cell: Cell
    walls: int  # how many leave it sideways
    gaps: int


@dataclass(frozen=True, slots=True)
class Count:
    """The wall on `plus`, less the wall on `minus`, is `total`. The cases must give `need`."""

    plus: Places
    minus: Places
    total: int
    need: int
    cases: tuple[Case, ...]
    ties: tuple[Tie, ...]
    focus: Case  # the first of which something follows


@dataclass(frozen=True, slots=True)
class Turn:
    """The wall turns in the cell where two rays cross."""

    spares_both: bool  # it uses up both rays' spare links, or else it fills both


@dataclass(frozen=True, slots=True)
class Ring:
    """A closed line from corner to corner, over one open link."""

    crossed: Places  # every link that it passes over
    drawn: int  # how many of them are wall


@dataclass(frozen=True, slots=True)
class StraightLines:
    """Straight lines between known corners, whose open links lie on rays but for one."""

    crossed: Places
    ends: Places
    ends_inside: int
    drawn: int
    due: int  # the wall that the rays still need, all of it on these lines


@dataclass(frozen=True, slots=True)
class Strand:
    """A piece of wall whose ends may not meet."""

    links: Places
    by_corridor: bool  # they would meet over more than one link


@dataclass(frozen=True, slots=True)
class Passage:
    """A part of one side, the finding's region, has no way to the rest but through `doors`."""

    inside: bool
    doors: Places


@dataclass(frozen=True, slots=True)
class Pocket:
    """If one side missed the finding's corner, it would miss the region, and a ray would fail."""

    inside: bool
    links: Places  # those of the ray that this would settle
    too_little: bool  # they would be empty and leave too little room, or else be too much wall


@dataclass(frozen=True, slots=True)
class Split:
    """Finishing a ray with these walls and gaps would cut the finding's region off its side."""

    inside: bool
    walls: Places
    gaps: Places


@dataclass(frozen=True, slots=True)
class WholeBoard:
    """The wall has at least `numbers + drawn` links, and at most twice `fewer`.

    The finding's cells are some that it must visit, and that have just two links left.
    """

    numbers: int  # those of the finding's rays, added up
    drawn: int  # the wall on none of those rays
    more: int  # the cells that the wall may still visit, by their colour on a chessboard
    fewer: int


Evidence = Count | Turn | Ring | StraightLines | Strand | Passage | Pocket | Split | WholeBoard
