"""The pictures of even crossings: the very line that is walked, and each crossing on it."""

from castlewall.coach.evidence import Ring, StraightLines
from castlewall.coach.figures.labels import added, label
from castlewall.coach.finding import Finding
from castlewall.coach.steps import Figure, Label
from castlewall.coach.wording.patterns import parity_sum
from castlewall.logic import Places, Position, each


def of_ring(position: Position, ring: Ring) -> Figure:
    return Figure(
        labels=_crossings(position, ring.crossed),
        crossed=tuple(position.grid.links_in(ring.crossed)),
        sum=str(parity_sum(added([ring.drawn, "?"]), odd=False)),
    )


def of_lines(position: Position, found: Finding, lines: StraightLines) -> Figure:
    grid, free = position.grid, position.undecided
    rays = [position.ray_of(clue) for clue in found.rays]
    due = tuple(label(grid, ray.links & free, position.need(ray)) for ray in rays)
    terms = [*([lines.drawn] if lines.drawn else []), *(one.text for one in due)]
    terms += [] if found.yes & found.no else ["?"]
    return Figure(
        labels=(*due, *_crossings(position, lines.crossed)),
        crossed=tuple(grid.links_in(lines.crossed)),
        sum=str(parity_sum(added(terms), odd=bool(lines.ends_inside % 2))),
    )


def _crossings(position: Position, crossed: Places) -> tuple[Label, ...]:
    return tuple(label(position.grid, wall, 1) for wall in each(crossed & position.yes))
