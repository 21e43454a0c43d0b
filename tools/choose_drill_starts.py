"""Find boards that need a technique, for drills to set out from.

    python -m tools.choose_drill_starts [TECHNIQUE...]

It replaces the boards of the techniques that are named, or else any that no longer serve.
A board for `what-if-nested` takes about a minute to find, and the others some seconds.
"""

import math
import sys
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice

from castlewall.coach import TECHNIQUES
from castlewall.coach.catalogue import rank
from castlewall.coach.finding import Finding
from castlewall.coach.techniques.what_if import length
from castlewall.exact import Verdict, solve
from castlewall.generator import generate
from castlewall.generator.dice import Dice
from castlewall.generator.draft import Draft
from castlewall.logic import Tier, grid_of
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle, Solution
from castlewall.teaching.drill_starts import FILE, starts
from castlewall.teaching.drills import changed
from castlewall.teaching.exercises import exercises, hard_steps, uses
from tools.keep_boards import keep

NESTED = "what-if-nested"


def found(technique: str) -> Iterator[Solution]:
    changes = 3000 if technique == NESTED else 400
    for seed in count(1):
        dice = Dice(f"{seed} {technique}")
        side = TECHNIQUES[technique].drills.side
        if technique == "whole-board":
            if teaches(full := full_board(dice), technique):
                yield full
            continue
        tier = Tier.WHAT_IF if technique == NESTED else Tier.DIRECT
        board = generate(size=(side, side), tier=tier, grey=technique == NESTED, seed=seed)
        if answer := anneal(board.solution, technique, changes, dice):
            yield answer


def full_board(dice: Dice) -> Solution:
    """A wall through every cell but those of the top row and left column, which count it."""
    width, height = dice.pick((5, 7)), 7
    grid = grid_of(width, height)
    trunks = [(r, c) for r in range(2, height, 2) for c in range(2, width, 2)]
    inside = grid.corner(dice.pick(trunks))  # grows as a tree, and the wall runs round that
    while waiting := [at for at in trunks if not grid.corner(at) & inside]:
        (r, c), (down, right) = dice.pick(waiting), dice.pick(list(Direction)).step
        if grid.corner((r + 2 * down, c + 2 * right)) & inside:
            inside |= grid.corner((r, c)) | grid.corner((r + down, c + right))
    walls = grid.wall_round(inside)
    aims = {(r, 0): Direction.RIGHT for r in range(1, height)}
    aims |= {(0, c): Direction.DOWN for c in range(1, width)}
    clues = {
        cell: Clue(Colour.BLACK, Arrow(aim, (grid.ray(cell, aim) & walls).bit_count()))
        for cell, aim in aims.items()
    }
    puzzle = Puzzle(width, height, clues | {(0, 0): Clue(Colour.BLACK)})
    return Solution.from_links(puzzle, grid.links_in(walls))


def teaches(answer: Solution, technique: str) -> bool:
    steps = hard_steps(answer.puzzle, technique) or ()
    return uses(steps, technique) and any(exercises(answer.puzzle, technique))


def anneal(answer: Solution, technique: str, changes: int, dice: Dice) -> Solution | None:
    """Change a board towards harder ones, until it has an exercise in the technique."""
    draft, score = Draft.of(answer), -math.inf
    clutter = 0 if technique == NESTED else 0.5  # those boards are too rare to be choosy
    for _ in range(changes):
        other = changed(draft, dice)
        if dice.roll() < 0.4:  # some boards are two changes away, past one with two answers
            other = changed(other, dice)
        answer = other.answer()
        if solve(answer.puzzle).verdict != Verdict.UNIQUE:
            continue
        if (steps := hard_steps(answer.puzzle, technique)) is None:
            continue
        if uses(steps, technique) and any(exercises(answer.puzzle, technique)):
            return answer
        worth = hardness(steps, technique) - clutter * len(answer.puzzle.clues)
        if dice.roll() < math.exp(min(0, worth - score)):
            draft, score = other, worth
    return None


def hardness(steps: Sequence[Finding], technique: str) -> float:
    """The way to a deeper what-if leads through ever longer chains."""
    if TECHNIQUES[technique].tier == Tier.EXPERT:
        depths = (length(s) / 4 + 10 * (rank(s.kind) - rank("what-if")) for s in steps if s.chain)
        return max(depths, default=0)
    return 1.5 * sum(rank(step.kind) > rank("early-loop") for step in steps)


def main(named: Sequence[str]) -> None:
    boards = {technique: starts(technique) for technique in TECHNIQUES}
    for technique in named or [name for name, some in boards.items() if some]:
        good = () if named else (one for one in boards[technique] if teaches(one, technique))
        fresh = (one for one in found(technique) if one not in boards[technique])
        boards[technique] = tuple(islice(chain(good, fresh), 5 if technique == NESTED else 8))
        keep(FILE, ((name, answer) for name, some in boards.items() for answer in some))
        print(technique, *(answer.puzzle.width for answer in boards[technique]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
