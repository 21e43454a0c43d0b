"""A lesson accepts every link that its technique gives, and not just any right one."""

import importlib
import pkgutil

import pytest

from castlewall.coach import TECHNIQUES, techniques
from castlewall.coach.catalogue import patterns, technique_of
from castlewall.coach.techniques.plain import bookkeeping, clue_sides
from castlewall.teaching.lessons import lesson
from tests.coach.audit import facts

PATTERNS = [t.id for t in TECHNIQUES.values() if t.find]


def test_each_link_between_a_white_clue_and_the_edge_is_accepted():
    taught = lesson("sides-differ")
    assert taught.answer.puzzle.clues[3, 2].colour == "white"
    assert {((4, 1), (4, 2)), ((4, 2), (4, 3))} <= set(taught.accepted)
    assert set(taught.accepted) < taught.answer.links


@pytest.mark.parametrize("technique", PATTERNS)
def test_every_use_of_a_pattern_is_accepted_and_not_only_the_simplest(technique, monkeypatch):
    taught = lesson(technique)
    assert set(taught.nudge.target.walls) <= set(taught.accepted) <= taught.answer.links
    assert facts(taught.position).keys().isdisjoint(taught.accepted)
    for module in pkgutil.iter_modules(techniques.__path__, f"{techniques.__name__}."):
        finders = importlib.import_module(module.name)
        monkeypatch.setattr(finders, "simplest", lambda found, *_: list(found), raising=False)
    position = taught.position.position(taught.answer.puzzle)
    for finding in clue_sides(position):
        finding.write_on(position)
    list(bookkeeping(position))
    uses = [
        found
        for find in patterns()
        for found in find(position)
        if technique_of(found.kind).id == technique
    ]
    assert uses
    for found in uses:
        assert set(position.grid.links_in(found.yes)) <= set(taught.accepted)
