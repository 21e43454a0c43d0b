"""The evidence of a count along one line."""

from dataclasses import dataclass, replace
from typing import Self

from castlewall.coach.finding import Evidence, Finding
from castlewall.coach.steps import Figure
from castlewall.coach.techniques.counting import picture, say
from castlewall.coach.turning import Turning
from castlewall.coach.wording.names import sentences
from castlewall.coach.wording.what_ifs import no_way
from castlewall.logic import Places, Position
from castlewall.puzzle import Cell
from castlewall.words import Message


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
class Count(Evidence):
    """The wall on `plus`, less the wall on `minus`, is `total`. The cases must give `need`."""

    plus: Places
    minus: Places
    total: int
    need: int
    cases: tuple[Case, ...]
    ties: tuple[Tie, ...]
    focus: Case  # the first of which something follows

    def turned(self, turning: Turning) -> Self:
        def case(one: Case) -> Case:
            return replace(one, links=turning.places(one.links))

        return replace(
            self,
            plus=turning.places(self.plus),
            minus=turning.places(self.minus),
            cases=tuple(sorted(map(case, self.cases), key=lambda one: one.links)),
            ties=tuple(replace(tie, cell=turning.cell(tie.cell)) for tie in self.ties),
            focus=case(self.focus),
        )

    def words(self, position: Position, found: Finding) -> Message:
        return sentences(*say.of_count(position, found, self))

    def figure(self, position: Position, found: Finding) -> Figure:
        return picture.of_count(position, found, self)

    def trouble(self, position: Position, found: Finding) -> Message:
        return no_way(position, found.rays)
