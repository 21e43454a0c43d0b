"""The plain ladder of tiers, climbed only when stuck. Every grade comes from here."""

from dataclasses import dataclass, field
from enum import StrEnum

from castlewall.deadline import NEVER, Deadline
from castlewall.logic.direct import opening, settle
from castlewall.logic.harmless_cache import HarmlessCache
from castlewall.logic.position import Facts, Position
from castlewall.logic.reach import BOTTLENECK
from castlewall.logic.what_if import Refutation, shortest_refutation
from castlewall.puzzle import ORIENTATIONS, Orientation, Puzzle, Solution, link


class Tier(StrEnum):
    """Tiers compare by difficulty, not as words."""

    DIRECT = "direct"
    BOTTLENECK = "bottleneck"
    WHAT_IF = "what-if"
    EXPERT = "expert"  # whatever the other three cannot finish

    def __lt__(self, other: str) -> bool:
        return list(Tier).index(self) < list(Tier).index(Tier(other))

    def __gt__(self, other: str) -> bool:
        return Tier(other) < self

    def __le__(self, other: str) -> bool:
        return not self > other

    def __ge__(self, other: str) -> bool:
        return not self < other


@dataclass(frozen=True, slots=True)
class Grade:
    """The highest tier that a board needs, and how many steps it takes on the upper two."""

    tier: Tier
    bottlenecks: int
    what_ifs: int

    def __str__(self) -> str:
        counts = {"bottleneck": self.bottlenecks, "what-if": self.what_ifs}
        steps = ", ".join(f"{n} {name}{'s' * (n > 1)}" for name, n in counts.items() if n)
        return f"{self.tier} tier ({steps})" if steps else f"{self.tier} tier"


@dataclass(slots=True)
class Climb:
    """How far the ladder has come on a board. All places are those of the turned board."""

    orientation: Orientation
    position: Position
    bottlenecks: int = 0
    what_ifs: list[Refutation] = field(default_factory=list)

    @classmethod
    def start(cls, puzzle: Puzzle, *, recorded: bool = False) -> "Climb":
        """Turn the board so that ties are broken alike, however it was turned or mirrored."""
        orientation = canonical_orientation(puzzle)
        return cls(orientation, opening(orientation.puzzle(puzzle), recorded=recorded))

    def run(self, answer: Solution | None = None, deadline: Deadline = NEVER) -> "Climb":
        """Go as far as the three tiers lead. Knowing an answer saves time and changes nothing."""
        position, cache = self.position, HarmlessCache()
        harmless = self._facts_of(answer) if answer else (0, 0)
        while not settle(position).clash and position.undecided:
            deadline.check()
            if position.apply(BOTTLENECK):
                self.bottlenecks += 1
            elif refutation := shortest_refutation(position, harmless, deadline, cache):
                self.what_ifs.append(refutation)
                position.apply(refutation.as_rule())
            else:
                break
        return self

    @property
    def grade(self) -> Grade:
        if not self.position.finished:
            tier = Tier.EXPERT
        elif self.what_ifs:
            tier = Tier.WHAT_IF
        else:
            tier = Tier.BOTTLENECK if self.bottlenecks else Tier.DIRECT
        return Grade(tier, self.bottlenecks, len(self.what_ifs))

    def _facts_of(self, answer: Solution) -> Facts:
        grid, size = self.position.grid, (answer.puzzle.width, answer.puzzle.height)
        cells = [self.orientation.cell(cell, *size) for cell in answer.cells]
        walls = grid.of_links(map(link, cells, cells[1:] + cells[:1]))
        yes = walls | grid.inside_of(walls)
        return yes, grid.everything ^ yes


def grade(puzzle: Puzzle, deadline: Deadline = NEVER) -> Grade:
    return Climb.start(puzzle).run(deadline=deadline).grade


def canonical_orientation(puzzle: Puzzle) -> Orientation:
    """The way to turn a board that gives the same board for all eight of its images."""

    size = puzzle.width, puzzle.height

    def beginning(orientation: Orientation) -> tuple[object, ...]:
        """Of its spelling: this costs far less, and rules most of the eight out."""
        clues = ((orientation.cell(cell, *size), c.colour) for cell, c in puzzle.clues.items())
        return size[orientation.transpose], min(clues, default=())

    def spelling(orientation: Orientation) -> tuple[object, ...]:
        turned = orientation.puzzle(puzzle)
        clues = [
            (cell, clue.colour, *((a.direction, a.number) if (a := clue.arrow) else ()))
            for cell, clue in turned.clues.items()
        ]
        return turned.width, clues

    beginnings = {orientation: beginning(orientation) for orientation in ORIENTATIONS}
    least = min(beginnings.values())
    tied = [orientation for orientation in ORIENTATIONS if beginnings[orientation] == least]
    return min(tied, key=spelling) if tied[1:] else tied[0]
