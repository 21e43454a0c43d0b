"""No rule ever contradicts a true answer, whatever part of that answer is already known."""

from itertools import product
from random import Random

import pytest
from hypothesis import given, settings

from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.generator.loops import draw_loop, off_wall
from castlewall.generator.peeking import left_open, pass_bottleneck
from castlewall.generator.style import Shape
from castlewall.logic import Climb, Position, Tier, each, grid_of, opening, settle
from castlewall.logic.direct import NEARBY
from castlewall.logic.nearby import CELL_LINKS, CLUE_SIDES
from castlewall.logic.reach import BOTTLENECK, INSIDE_IS_WHOLE, OUTSIDE_IS_WHOLE, SideGraph
from castlewall.logic.what_if import shortest_refutation
from castlewall.puzzle import Direction, Puzzle
from castlewall.rules import check
from tests.support.exhaustive import answers
from tests.support.random_boards import small_boards

RULES = (CLUE_SIDES, *NEARBY, INSIDE_IS_WHOLE, OUTSIDE_IS_WHOLE, BOTTLENECK)


def partly_known(seed):
    """A random board of any shape with clues of all colours, some of its answer, and all of it."""
    chance = Random(seed)
    grid = grid_of(chance.randint(3, 9), chance.randint(3, 9))
    area = grid.width * grid.height
    off = [chance.randint(0, area // part) for part in (5, 4, 12)]
    shape = Shape(*off, turns=area // 3, steps=area // 5, hairpins=area // 12, pairs=sum(off) // 2)
    inside = draw_loop(grid, shape, Dice(str(seed)))

    def some(places, share):
        return sum(place for place in each(places) if chance.random() < share)

    cells = some(off_wall(grid, inside), 0.6)
    arrows = {cell: chance.choice(list(Direction)) for cell in grid.corners_in(some(cells, 0.8))}
    answer = Draft(grid, inside, cells, some(cells, 0.3), arrows).answer()
    assert check(answer.puzzle, answer.links) == []
    yes = inside | grid.wall_round(inside)
    known = some(grid.everything, chance.choice([0, 0.1, 0.3, 0.6]))
    return opening(answer.puzzle).supposing(known & yes, known & ~yes), yes


@pytest.mark.parametrize("batch", range(4))
def test_every_rule_agrees_with_the_answer_and_follows_from_its_premises(batch):
    used = set()
    for seed in range(100 * batch, 100 * batch + 100):
        position, yes = partly_known(seed)
        for rule in Random(seed).choices(RULES, k=20):
            before = position.copy()
            position.apply(rule)
            assert not position.yes & ~yes and not position.no & yes, seed
            for place in list(each(before.undecided & ~position.undecided))[:2]:
                used.add(rule)
                assert_forced(before, rule, place, bool(place & yes))
    assert used == set(RULES) - {CLUE_SIDES}  # which the opening has used up


def assert_forced(before, rule, place, value):
    """With nothing known but the premises, the opposite breaks."""
    premises = rule.why(before, place, value).premises
    assert not premises & before.undecided
    bare = Position.blank(before.puzzle).supposing(premises & before.yes, premises & before.no)
    assert settle(bare.supposing(0, place) if value else bare.supposing(place, 0)).clash


def test_peeking_at_the_answer_takes_the_ladders_own_steps():
    passed = 0
    for seed in range(150):
        position, yes = partly_known(seed)
        draft, peeked = Draft(position.grid, yes & position.grid.corners, 0, 0, {}), position.copy()
        while left_open(draft, peeked) | settle(position).undecided:
            assert (peeked.yes, peeked.no) == (position.yes, position.no), seed
            found = position.apply(BOTTLENECK)
            assert pass_bottleneck(draft, peeked) == found, seed
            if not found:
                break
            passed += 1
        assert (peeked.yes, peeked.no) == (position.yes, position.no), seed
    assert passed > 10


def test_every_way_into_an_empty_pocket_is_a_door():
    pockets = 0
    for seed, inside in product(range(150), (True, False)):
        position = settle(partly_known(seed)[0])
        graph = SideGraph(position, inside)
        for corner in each(graph.narrows() if graph.held else 0):
            pocket = SideGraph(position, inside, corner).cut_off_by(corner)
            if pocket and not pocket & graph.held:
                pockets += 1
                assert corner & graph.doors(), seed
    assert pockets > 10


def test_any_three_links_of_a_cell_decide_the_fourth_where_they_can():
    blank = Position.blank(Puzzle(5, 5, {}))
    links = list(each(blank.grid.links_of_cells(blank.grid.corner((2, 2)))))
    for marks in product("|x?", repeat=4):
        walls, gaps = (sum(k for k, m in zip(links, marks, strict=True) if m == c) for c in "|x")
        position = blank.supposing(walls, gaps)
        position.apply(CELL_LINKS)
        for link in links:
            drawn, empty = (walls & ~link).bit_count(), (gaps & ~link).bit_count()
            assert bool(link & position.yes) == (bool(link & walls) or (drawn, empty) == (1, 2))
            assert bool(link & position.no) == (bool(link & gaps) or drawn >= 2 or empty == 3)


def test_no_what_if_refutes_a_true_fact():
    refuted = 0
    for seed in range(150):
        position, yes = partly_known(seed)
        if refutation := shortest_refutation(settle(position)):
            refuted += 1
            assert refutation.value != bool(refutation.place & yes), seed
    assert refuted > 30


@settings(derandomize=True, deadline=None, max_examples=150)
@given(small_boards())
def test_the_ladder_finishes_only_boards_with_one_answer(puzzle):
    climb = Climb.start(puzzle).run()
    found = answers(climb.position.puzzle, 2)
    if climb.grade.tier != Tier.EXPERT:
        assert found == [frozenset(climb.position.walls)]
    if climb.position.clash:
        assert not found
