"""What the coach calls clues, links and corners."""

from collections.abc import Iterable

from castlewall.logic import Grid, Places, Position
from castlewall.logic.position import Ray
from castlewall.puzzle import Cell, Puzzle, place

_SIDES = ("inside", "outside")


def clue(puzzle: Puzzle, cell: Cell) -> str:
    colour, arrow = puzzle.clues[cell].colour, puzzle.clues[cell].arrow
    return f"the {arrow.number if arrow else f'{colour} clue'} at {place(cell)}"


def needs(position: Position, ray: Ray) -> str:
    has = (ray.links & position.yes).bit_count()
    need = count(ray.number - has, "more link" if has else "link")
    return f"{clue(position.puzzle, ray.cell)} needs {need}"


def spot(grid: Grid, one: Places) -> str:
    """One link or corner, by a cell beside it."""
    for near, far in grid.links_in(one):
        return f"the link {'right of' if near[0] == far[0] else 'below'} {place(near)}"
    return f"the top left corner of {place(grid.corners_in(one)[0])}"


def side(inside: bool) -> str:
    return "inside" if inside else "outside"


def count(number: int, thing: str = "link") -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def either(numbers: Iterable[int]) -> str:
    """Such as "2", "0 or 2", "1 to 4" and "0, 2 or 3"."""
    *most, last = sorted(numbers)
    if len(most) > 1 and last - most[0] == len(most):
        return f"{most[0]} to {last}"
    return f"{', '.join(map(str, most))} or {last}" if most else str(last)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def span(start: Cell, end: Cell) -> str:
    """A run of cells in one line."""
    if start[0] == end[0]:
        return f"in columns {start[1] + 1} to {end[1] + 1}"
    return f"in rows {start[0] + 1} to {end[0] + 1}"


def outcome(grid: Grid, yes: Places, no: Places) -> str:
    """Some facts as a clause: all of links, or all of corners."""
    thing, states = ("link", ("wall", "empty")) if (yes | no) & grid.links else ("corner", _SIDES)
    if yes and no:
        some = count(yes.bit_count(), f"marked {thing}")
        return f"{some} {_is(yes)} {states[0]} and {no.bit_count()} {_is(no)} {states[1]}"
    places = yes | no
    many = places.bit_count()
    subject = f"the {many} marked {thing}s" if many > 1 else spot(grid, places)
    return f"{subject} {_is(places)} {states[0 if yes else 1]}"


def _is(places: Places) -> str:
    return "are" if places.bit_count() > 1 else "is"
