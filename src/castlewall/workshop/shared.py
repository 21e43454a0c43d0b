"""What all the answers of a puzzle have in common."""

from dataclasses import dataclass

from castlewall.deadline import Deadline
from castlewall.exact import Result
from castlewall.exact.search import Search
from castlewall.generator.loops import can_flip
from castlewall.logic import Places, Position, each, opening
from castlewall.puzzle import Link, Puzzle


@dataclass(frozen=True, slots=True)
class Shared:
    """The links that are wall in every answer, and those that are in none."""

    walls: frozenset[Link]
    gaps: frozenset[Link]


def known_in(position: Position) -> Shared:
    """Links into a clue go without saying, and are left out."""
    grid = position.grid
    blocked = grid.links_of_cells(sum(map(grid.corner, position.puzzle.clues)))
    return Shared(frozenset(position.walls), frozenset(grid.links_in(position.no & ~blocked)))


def find_shared(puzzle: Puzzle, result: Result, deadline: Deadline) -> tuple[Shared, bool]:
    """Ask again and again for an answer that breaks with what all so far agree on."""
    assert result.solution
    position = opening(puzzle)
    grid = position.grid
    walls = grid.of_links(result.solution.links)
    try:
        search = Search(position, deadline)
        agreed, inside = position.undecided & grid.links, grid.inside_of(walls)
        while inside:
            agreed &= ~(grid.wall_round(inside) ^ walls)
            agreed = _after_wandering(position, inside, agreed, deadline)
            search.forbid(agreed & walls, agreed & ~walls)
            inside = search.find()
    except TimeoutError:
        return known_in(position), False
    return known_in(position.supposing(agreed & walls, agreed & ~walls)), True


def _after_wandering(
    position: Position, inside: Places, agreed: Places, deadline: Deadline
) -> Places:
    """Move the wall round one corner after another, and strike off each link that changes.

    On an open board this finds in one go what would take hundreds of searches.
    """
    grid, walls = position.grid, position.grid.wall_round(inside)
    free = position.undecided & grid.corners
    free &= ~grid.corners_of_links((position.yes | position.no) & grid.links_of_corners(free))
    before = 0
    while agreed != before:
        before = agreed
        for corner in each(free & grid.corners_of_links(agreed)):
            deadline.check()
            if can_flip(grid, inside, corner):
                moved = grid.links_of_corners(corner)
                rays = (ray for ray in position.rays if ray.links & moved)
                if all((ray.links & (walls ^ moved)).bit_count() == ray.number for ray in rays):
                    inside ^= corner
                    walls ^= moved
                    agreed &= ~moved
    return agreed
