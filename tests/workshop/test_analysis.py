import time
from dataclasses import replace

import pytest
from hypothesis import given, settings

from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.exact import solve
from castlewall.formats import parse
from castlewall.logic import Tier, grade
from castlewall.puzzle import ORIENTATIONS, Clue, Colour, Puzzle, link
from castlewall.workshop import Part, analyse
from castlewall.workshop.clash import find_clash, with_only
from castlewall.workshop.deduction import deduce
from castlewall.workshop.shared import find_shared
from castlewall.workshop.spare import find_spare
from tests.support.exhaustive import answers
from tests.support.pictures import picture
from tests.support.random_boards import small_boards
from tests.support.tough import unsettleable

BOTTLENECK = parse("castle/7/7/c222i232243f243b142i231d10.b211e233")
WHAT_IF = parse("castle/7/7/d233c143i132j121142j23420.e212")
EXPERT = parse("castle/10/10/a226h243l10.121d231i233b121b20.231e111b241l134a245l114a113141l214")


def without(puzzle, cell):
    return with_only(puzzle, tuple(puzzle.clues.keys() - {cell}))


def changed(puzzle, cell, **change):
    return replace(puzzle, clues={**puzzle.clues, cell: replace(puzzle.clues[cell], **change)})


def assert_shared(puzzle, shared, every):
    free = [cell for cell in puzzle.cells() if cell not in puzzle.clues]
    links = {((r, c), far) for r, c in free for far in ((r + 1, c), (r, c + 1)) if far in free}
    assert shared.walls == frozenset.intersection(*every)
    assert shared.gaps == links.difference(*every)


def assert_smallest_clash(puzzle, clash):
    clashing = with_only(puzzle, clash)
    assert not answers(clashing, 1)
    assert all(answers(without(clashing, cell), 1) for cell in clash)


def assert_spare(puzzle, spare):
    def unique(thinner):
        return len(answers(thinner, 2)) == 1

    clues = puzzle.clues
    numbered = [cell for cell in clues if clues[cell].arrow]
    coloured = [cell for cell in clues if clues[cell].colour != Colour.GREY]
    assert spare.clues == tuple(c for c in clues if unique(without(puzzle, c)))
    assert spare.numbers == tuple(c for c in numbered if unique(changed(puzzle, c, arrow=None)))
    assert spare.colours == tuple(
        c for c in coloured if unique(changed(puzzle, c, colour=Colour.GREY))
    )


@pytest.mark.slow
@settings(max_examples=120)
@given(small_boards())
def test_every_part_agrees_with_exhaustive_search(puzzle):
    every, found = answers(puzzle), analyse(puzzle, parts=Part)
    assert found.unknown == ()
    present = [part is not None for part in (found.clash, found.spare, found.shared)]
    assert present == [not every, len(every) == 1, len(every) > 1]
    if not every:
        assert_smallest_clash(puzzle, found.clash)
        assert found.deduction is None
        return
    assert all(found.deduction.walls <= wall and not found.deduction.gaps & wall for wall in every)
    assert found.deduction.opening <= found.deduction.walls
    if len(every) == 1:
        assert_spare(puzzle, found.spare)
        assert found.deduction.grade == grade(puzzle)
    else:
        assert_shared(puzzle, found.shared, every)
        assert found.deduction.grade is None


@pytest.mark.parametrize("cell", list(BOTTLENECK.clues)[:5])
def test_the_links_that_all_answers_of_a_real_draft_share(cell):
    draft = without(without(BOTTLENECK, cell), (6, 6))
    assert_shared(draft, analyse(draft).shared, answers(draft))


def test_a_clash_that_only_a_search_finds_is_cut_down_too():
    wrong = changed(EXPERT, (9, 9), arrow=replace(EXPERT.clues[9, 9].arrow, number=5))
    clash = analyse(wrong).clash
    assert (9, 9) in clash
    assert solve(with_only(wrong, clash)).verdict == "none"
    assert all(solve(without(with_only(wrong, clash), cell)).solution for cell in clash)


def test_the_opening_is_the_first_wall_that_can_be_drawn():
    drawn = picture("""
        .   .---.---.   .   .

        .   .   W   .   .   .

        .   .   .   .   .   .

        .   .   .   .   .   .
    """)
    assert analyse(drawn.puzzle).deduction.opening == drawn.walls


@pytest.mark.parametrize(
    ("puzzle", "tier", "hardest"),
    [
        (parse("castle/3/3/d10.d"), Tier.DIRECT, None),
        (BOTTLENECK, Tier.BOTTLENECK, Tier.BOTTLENECK),
        (WHAT_IF, Tier.WHAT_IF, Tier.WHAT_IF),
    ],
)
def test_the_hardest_step_is_of_the_grade_s_tier(puzzle, tier, hardest):
    found = analyse(puzzle)
    assert (found.deduction.grade.tier, found.deduction.undecided) == (tier, 0)
    assert found.deduction.walls == found.solution.links
    assert (found.deduction.hardest and found.deduction.hardest.tier) == hardest


def test_an_expert_board_is_graded_and_shows_where_deduction_stops():
    found = analyse(EXPERT)
    assert found.deduction.grade.tier == Tier.EXPERT
    assert found.deduction.undecided
    assert found.deduction.walls < found.solution.links


@pytest.mark.parametrize("turn", ORIENTATIONS)
def test_the_places_turn_with_the_board(turn):
    def turned(links):
        return {link(turn.cell(a, 7, 7), turn.cell(b, 7, 7)) for a, b in links}

    plain, other = analyse(WHAT_IF).deduction, analyse(turn.puzzle(WHAT_IF)).deduction
    assert other.grade == plain.grade
    assert other.opening == turned(plain.opening)
    assert other.hardest.links == turned(plain.hardest.links)
    assert set(other.hardest.cells) == {turn.cell(cell, 7, 7) for cell in plain.hardest.cells}


def test_only_the_parts_that_are_asked_for_are_worked_out():
    assert analyse(WHAT_IF).spare is None
    assert analyse(WHAT_IF, parts=()).deduction is None
    with pytest.raises(PuzzleError, match="not 'grade'"):
        analyse(WHAT_IF, parts=["grade"])


@pytest.mark.parametrize("side", [21, 100])
def test_past_its_deadline_it_says_what_it_does_not_know(side):
    puzzle, began = unsettleable(side), time.process_time()
    found = analyse(puzzle, 0.4)
    assert time.process_time() - began < 2
    assert found.verdict == "unknown"
    assert {Part.VERDICT, Part.SHARED, Part.CLASH} <= set(found.unknown)
    assert found.deduction.grade is None


def test_a_part_that_is_cut_short_says_so_and_holds_nothing_false():
    several = without(WHAT_IF, (0, 4))
    none = replace(WHAT_IF, clues={**WHAT_IF.clues, (0, 0): Clue(Colour.WHITE)})
    cases = {find_shared: several, find_clash: none, find_spare: WHAT_IF, deduce: WHAT_IF}
    shared, clash, spare, deduction = outcomes = [
        work(puzzle, solve(puzzle), Deadline(0)) for work, puzzle in cases.items()
    ]
    assert [complete for _, complete in outcomes] == [False] * 4
    assert shared[0].walls <= analyse(several).shared.walls
    assert not answers(with_only(none, clash[0]), 1)
    assert spare[0].clues == ()
    assert deduction[0].grade is None


def test_what_ifs_are_not_tried_on_a_vast_open_board():
    found = analyse(Puzzle(100, 100, {}), parts=["deduction"])
    assert (found.verdict, found.unknown) == ("multiple", (Part.DEDUCTION,))
