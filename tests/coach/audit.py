"""Holds the coach's steps against an answer, and against a search that shares no code with it."""

from itertools import chain

from castlewall.puzzle import Clue, Colour, Puzzle
from tests.support.exhaustive import Backtracking


def facts(marks):
    """Each link or corner of some marks, as True (wall, inside) or False."""
    return {
        **dict.fromkeys(chain(marks.walls, marks.inside), True),
        **dict.fromkeys(chain(marks.gaps, marks.outside), False),
    }


def truth(puzzle, walls):
    """Every link and corner of an answer."""
    known = {}
    for row in range(puzzle.height + 1):
        inside = False
        for column in range(puzzle.width + 1):
            known[row, column] = inside
            inside ^= ((row - 1, column), (row, column)) in walls
    for row, column in puzzle.cells():
        for far in filter(puzzle.holds, [(row + 1, column), (row, column + 1)]):
            known[(row, column), far] = ((row, column), far) in walls
    return known


def every_step(steps):
    for step in steps:
        yield step
        yield from every_step(step.chain)


def nesting(steps):
    return max((1 + nesting(step.chain) for step in steps if step.chain), default=0)


def assert_true_to(puzzle, walls, steps, written=()):
    """Each step settles only new and true things, from premises that are already on the board."""
    answer = truth(puzzle, walls)
    assert all(facts(step).items() <= answer.items() for step in steps)
    assert nesting(steps) <= 2
    _assert_in_order(steps, Backtracking(puzzle).given | dict(written))


def _assert_in_order(steps, known):
    for step in steps:
        assert facts(step.premises).items() <= known.items(), step.text
        assert facts(step.conclusion).items() <= facts(step).items(), step.text
        assert step.conclusion.walls == step.walls, step.text
        assert known.keys().isdisjoint(facts(step)), step.text
        assert step.rule.startswith("what-if") == bool(step.chain) == bool(step.supposed)
        if step.chain:
            ((place, value),) = facts(step.supposed).items()
            assert place in facts(step.conclusion)
            assert set(facts(step.conclusion).values()) == {not value}
            assert [bool(one.contradiction) for one in step.chain[::-1]] == [
                number == 0 for number in range(len(step.chain))
            ]
            _assert_in_order(step.chain, known | {place: value})
        known.update(facts(step))


def is_forced(puzzle, step):
    """Whether its premises and the clues that it names leave no other way. Other clues only block.

    The premises of a contradiction must leave no way at all.
    """
    clues = {
        cell: Clue(
            clue.colour if cell in step.cells else Colour.GREY,
            clue.arrow if cell in step.rays else None,
        )
        for cell, clue in puzzle.clues.items()
    }
    board, premises = Puzzle(puzzle.width, puzzle.height, clues), facts(step.premises)
    denials = [{place: not value} for place, value in facts(step.conclusion).items()]
    return not any(
        any(answers_with(board, premises | denial))
        for denial in ([{}] if step.contradiction else denials)
    )


def answers_with(puzzle, known):
    search = Backtracking(puzzle)
    for place in known:  # look first where the argument does
        search.trouble.update(search.watching[place])
    return search.extend(search.given | known, range(len(search.counts)))
