"""The pictures of steps that suppose something: first what would be, and then what is."""

from castlewall.coach.evidence import Pocket, Split
from castlewall.coach.figures.labels import compared, label
from castlewall.coach.finding import Finding, facts
from castlewall.coach.steps import Figure, Page, marks_of
from castlewall.coach.techniques.stretches import stretches
from castlewall.coach.wording import patterns, what_ifs
from castlewall.coach.wording.names import sentences
from castlewall.logic import Position


def of_what_if(position: Position, found: Finding) -> Figure:
    """The chain goes between its one page and its ending."""
    grid = position.grid
    opening = Page(str(what_ifs.opening(grid, found)), marks_of(grid, *found.supposed))
    return Figure(pages=(opening,), ending=str(what_ifs.ending(grid, found)))


def of_pocket(position: Position, found: Finding, pocket: Pocket) -> Figure:
    grid, ray = position.grid, position.ray_of(found.rays[0])
    sides = facts(found.places, not pocket.inside)
    links = facts(pocket.links, not pocket.too_little)
    if pocket.too_little:
        runs = [one.links for one in stretches(position.supposing(*links), ray.links)]
    else:
        runs = [pocket.links]
    page = Page(
        str(sentences(*patterns.of_pocket(position, found, pocket))),
        marks_of(grid, sides[0] | links[0], sides[1] | links[1]),
        tuple(label(grid, run, run.bit_count()) for run in runs),
        compared([run.bit_count() for run in runs], position.need(ray)),
    )
    return Figure(pages=(page,), ending=str(what_ifs.ending(grid, found)))


def of_split(position: Position, found: Finding, split: Split) -> Figure:
    grid, text = position.grid, sentences(*patterns.of_split(position, found, split))
    page = Page(str(text), marks_of(grid, split.walls, split.gaps))
    return Figure(pages=(page,), ending=str(what_ifs.ending(grid, found)))
