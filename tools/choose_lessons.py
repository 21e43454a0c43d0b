"""Choose each technique's lesson from many drills, and the board that a beginner watches.

    python -m tools.choose_lessons [TECHNIQUE...]

It replaces the lessons that are named, or else all of them, which takes about two minutes.
"""

import sys
from collections.abc import Sequence

from castlewall.coach import TECHNIQUES, Explanation, Marks, Sheet, Step, explain
from castlewall.generator import Board, generate
from castlewall.logic import Tier
from castlewall.puzzle import Colour, Puzzle, Solution
from castlewall.teaching.drills import drill
from castlewall.teaching.exercises import Exercise, exercises
from castlewall.teaching.kept_boards import kept
from castlewall.teaching.lessons import FILE, WATCHED
from tools.keep_boards import keep

DRILLS = 40
FEWER_DRILLS = {"what-if-deep": 16, "what-if-nested": 10}  # which are slow to deal
BOARDS = 300


def best_lesson(technique: str) -> Solution:
    def fault(answer: Solution) -> tuple[bool, float]:
        exercise = next(exercises(answer.puzzle, technique))
        return is_trivial(exercise.nudge.steps[0]), burden(answer.puzzle, exercise)

    seeds = range(FEWER_DRILLS.get(technique, DRILLS))
    return min((drill(technique, seed).answer for seed in seeds), key=fault)


def is_trivial(step: Step) -> bool:
    """A what-if that breaks at once has nothing to play out, and a 0 has nothing to count."""
    return 0 < len(step.chain) < 3 or (step.rule == "ray-full" and not step.premises.walls)


def burden(puzzle: Puzzle, exercise: Exercise) -> float:
    """How much there is to read and to look at, and to puzzle over besides the technique."""
    greys = sum(clue.colour == Colour.GREY for clue in puzzle.clues.values())
    clutter = puzzle.width + len(puzzle.clues) / 2 + greys + _marks(exercise.position) / 4
    return clutter + sum(map(_reading, exercise.nudge.steps))


def _reading(step: Step) -> float:
    lit = _marks(step.premises) / 2 + len(step.region) / 4 + 2 * len(step.rays)
    mixed = bool(step.conclusion.walls and step.conclusion.gaps)
    return 4 + len(step.text) / 20 + lit + 10 * mixed + sum(map(_reading, step.chain))


def _marks(marks: Marks | Sheet) -> int:
    return len(marks.walls) + len(marks.gaps) + len(marks.inside) + len(marks.outside)


def best_to_watch() -> Solution:
    boards = (generate(size=(5, 5), tier=Tier.DIRECT, seed=seed) for seed in range(BOARDS))
    told = [(board, explain(board.puzzle)) for board in boards]
    board, _ = max((t for t in told if 8 <= len(t[1].steps) <= 12), key=lambda t: appeal(*t))
    return board.solution


def appeal(board: Board, solve: Explanation) -> float:
    """High for a long wall, both colours, and small steps that show each of the first rules."""
    colours = {clue.colour for clue in board.puzzle.clues.values()}
    rules = {step.rule for step in solve.steps}
    basics = rules & {"loose-end", "sides-differ", "ray-no-slack", "ray-full"}
    largest = max(len(step.walls) for step in solve.steps)
    idle = sum(not step.walls for step in solve.steps)
    shows = len(basics) + (colours == {Colour.WHITE, Colour.BLACK}) - ("cut-off" in rules)
    return 5 * shows + len(board.solution.cells) / 2 - largest - idle


def main(named: Sequence[str]) -> None:
    boards = {name: kept(FILE, name) for name in (*TECHNIQUES, WATCHED)}
    for name in named or list(boards):
        boards[name] = (best_to_watch() if name == WATCHED else best_lesson(name),)
    keep(FILE, ((name, answer) for name, some in boards.items() for answer in some))


if __name__ == "__main__":
    main(sys.argv[1:])
