from random import Random

from castlewall.logic import Position, each
from castlewall.logic.reach import SideGraph, bottlenecks
from castlewall.puzzle import Puzzle


def lost_without(position, inside, corner):
    graph = SideGraph(position, inside, corner)
    return graph.held & ~graph.reach(graph.home)


def test_the_bottlenecks_are_those_that_trying_each_corner_alone_finds():
    random, blank, several = Random(1), Position.blank(Puzzle(9, 7, {})), 0
    for _ in range(300):
        marked = random.sample(list(each(blank.grid.inner)), 20)
        inside = random.random() < 0.5
        ours, theirs = sum(marked[:4]), sum(marked[4:])
        position = blank.supposing(*((ours, theirs) if inside else (theirs, ours)))
        if not lost_without(position, inside, 0):
            free = position.undecided & blank.grid.corners
            tried = [(corner, lost_without(position, inside, corner)) for corner in each(free)]
            expected = [(corner, lost) for corner, lost in tried if lost]
            assert list(bottlenecks(position, inside, free)) == expected
            several += len(expected) > 2
    assert several > 20
