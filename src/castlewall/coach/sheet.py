"""What a player has written on a board."""

from dataclasses import dataclass, replace

from castlewall.coach.steps import marks_of
from castlewall.errors import PuzzleError
from castlewall.logic import Position, grid_of
from castlewall.puzzle import Cell, Corner, Link, Puzzle, Solution, place
from castlewall.rules import link_on
from castlewall.words import message


@dataclass(frozen=True, slots=True)
class Sheet:
    walls: tuple[Link, ...] = ()
    gaps: tuple[Link, ...] = ()  # crosses on links
    crosses: tuple[Cell, ...] = ()  # crosses on cells
    inside: tuple[Corner, ...] = ()
    outside: tuple[Corner, ...] = ()

    @classmethod
    def of(cls, position: Position) -> "Sheet":
        marks = marks_of(position.grid, position.yes, position.no & ~position.grid.border)
        return cls(marks.walls, marks.gaps, (), marks.inside, marks.outside)

    def judged(self, answer: Solution) -> tuple["Sheet", "Sheet"]:
        """The marks that agree with the answer, and those that do not, in the order given."""
        puzzle, links, cells = answer.puzzle, answer.links, set(answer.cells)
        self._check(puzzle)
        grid = grid_of(puzzle.width, puzzle.height)
        within = set(grid.corners_in(grid.inside_of(grid.of_links(links))))
        walls, gaps = (
            dict.fromkeys(link_on(puzzle, one) for one in marked)
            for marked in (self.walls, self.gaps)
        )

        def marks(right: bool) -> Sheet:
            return Sheet(
                tuple(one for one in walls if (one in links) == right),
                tuple(one for one in gaps if (one not in links) == right),
                tuple(one for one in self.crosses if (one not in cells) == right),
                tuple(one for one in self.inside if (one in within) == right),
                tuple(one for one in self.outside if (one not in within) == right),
            )

        return marks(True), marks(False)

    def without(self, link: Link) -> "Sheet":
        """With nothing that speaks of this link."""
        return replace(
            self,
            walls=tuple(one for one in self.walls if one != link),
            gaps=tuple(one for one in self.gaps if one != link),
            crosses=tuple(cell for cell in self.crosses if cell not in link),
        )

    def position(self, puzzle: Puzzle) -> Position:
        blank = Position.blank(puzzle)
        grid = blank.grid
        inside, outside, crosses = (
            sum(map(grid.corner, set(marked)))
            for marked in (self.inside, self.outside, self.crosses)
        )
        gaps = grid.of_links(self.gaps) | grid.links_of_cells(crosses)
        return blank.supposing(grid.of_links(self.walls) | inside, gaps | outside)

    def _check(self, puzzle: Puzzle) -> None:
        for cell in self.crosses:
            if not puzzle.holds(cell):
                raise PuzzleError(
                    message("the cross at {place} is off the board", place=place(cell))
                )
        for row, column in self.inside + self.outside:
            if not (0 <= row <= puzzle.height and 0 <= column <= puzzle.width):
                at = place((row, column))
                raise PuzzleError(message("the corner at {place} is off the board", place=at))
