"""What saves time or memory in a what-if changes no result."""

import pytest

from castlewall.generator import generate
from castlewall.logic import Climb, harmless_cache, opening, settle, suppositions
from castlewall.logic.nearby import RAY_LINKS
from castlewall.logic.position import _ManyRays
from tests.support.pictures import picture

BOARDS = [generate(level=8, seed=seed).puzzle for seed in range(3)]


def what_ifs():
    return [Climb.start(puzzle).run().what_ifs for puzzle in BOARDS]


@pytest.mark.parametrize(
    ("home", "name", "value"),
    [(harmless_cache, "_WORTH_IT", 0), (suppositions, "_KEPT_BITS", 0), (_ManyRays, "GROUP", 2)],
    ids=["remembering the harmless ones", "playing again what was not kept", "grouping rays"],
)
def test_the_ladder_takes_the_same_steps(home, name, value, monkeypatch):
    expected = what_ifs()
    assert all(expected)
    monkeypatch.setattr(home, name, value)
    assert what_ifs() == expected


def test_what_is_remembered_as_harmless_is(monkeypatch):
    monkeypatch.setattr(harmless_cache, "_WORTH_IT", 0)
    recall, recalled = harmless_cache.HarmlessCache.harmless, []

    def checked(self, position):
        yes, no = facts = recall(self, position)
        for supposed in suppositions.both_ways(position.undecided, (~yes, ~no)):
            recalled.append(settle(position.supposing(*supposed)).clash)
        return facts

    monkeypatch.setattr(harmless_cache.HarmlessCache, "harmless", checked)
    what_ifs()
    assert len(recalled) > 20
    assert not any(recalled)


def test_asking_the_rays_twice_gives_the_same_answer():
    position = opening(picture("G2> .   .   .\n\n.   .   .   .").puzzle)
    walls, _ = found = RAY_LINKS.find(position)
    assert walls.bit_count() == 2
    assert RAY_LINKS.find(position) == found
