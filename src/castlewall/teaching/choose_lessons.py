"""Choose each technique's lesson from many drills, and the board that a beginner watches.

    python -m castlewall.teaching.choose_lessons

It takes about two minutes. Run it again whenever the coach's wording or the drills change.
"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from castlewall.coach import TECHNIQUES, Explanation, Marks, Sheet, Step, explain
from castlewall.formats import own_json
from castlewall.generator import Board, generate
from castlewall.logic import Tier
from castlewall.puzzle import Colour
from castlewall.server import coach as routes
from castlewall.teaching.drills import Drill, drill

LESSONS = Path(__file__).parents[1] / "client/play/coach/lessons.json"
DRILLS = 40
FEWER_DRILLS = {"what-if-deep": 16, "what-if-nested": 10}  # which are slow to deal
BOARDS = 300


def lesson(technique: str) -> dict[str, Any]:
    dealt = (drill(technique, seed) for seed in range(FEWER_DRILLS.get(technique, DRILLS)))
    best = min(dealt, key=lambda one: (is_trivial(one.nudge.steps[0]), burden(one)))
    return routes.Drill(
        puzzle=best.answer.puzzle,
        technique=technique,
        seed=best.seed,
        solution=best.answer.cells,
        position=best.position,
        goal=best.nudge.target,
        nudge=best.nudge,
    ).model_dump(mode="json")


def is_trivial(step: Step) -> bool:
    """A what-if that breaks at once has nothing to play out, and a 0 has nothing to count."""
    return 0 < len(step.chain) < 3 or (step.rule == "ray-full" and not step.premises.walls)


def burden(dealt: Drill) -> float:
    """How much there is to read and to look at, and to puzzle over besides the technique."""
    puzzle = dealt.answer.puzzle
    greys = sum(clue.colour == Colour.GREY for clue in puzzle.clues.values())
    clutter = puzzle.width + len(puzzle.clues) / 2 + greys + _marks(dealt.position) / 4
    return clutter + sum(map(_reading, dealt.nudge.steps))


def _reading(step: Step) -> float:
    lit = _marks(step.premises) / 2 + len(step.region) / 4 + 2 * len(step.rays)
    mixed = bool(step.conclusion.walls and step.conclusion.gaps)
    return 4 + len(step.text) / 20 + lit + 10 * mixed + sum(map(_reading, step.chain))


def _marks(marks: Marks | Sheet) -> int:
    return len(marks.walls) + len(marks.gaps) + len(marks.inside) + len(marks.outside)


def watch() -> dict[str, Any]:
    boards = (generate(size=(5, 5), tier=Tier.DIRECT, seed=seed) for seed in range(BOARDS))
    told = [(board, explain(board.puzzle)) for board in boards]
    board, solve = max((t for t in told if 8 <= len(t[1].steps) <= 12), key=lambda t: appeal(*t))
    return {"puzzle": own_json.to_json(board.puzzle), "steps": list(map(asdict, solve.steps))}


def appeal(board: Board, solve: Explanation) -> float:
    """High for a long wall, both colours, and small steps that show each of the first rules."""
    colours = {clue.colour for clue in board.puzzle.clues.values()}
    rules = {step.rule for step in solve.steps}
    basics = rules & {"loose-end", "sides-differ", "ray-no-slack", "ray-full"}
    largest = max(len(step.walls) for step in solve.steps)
    idle = sum(not step.walls for step in solve.steps)
    shows = len(basics) + (colours == {Colour.WHITE, Colour.BLACK}) - ("cut-off" in rules)
    return 5 * shows + len(board.solution.cells) / 2 - largest - idle


def main() -> None:
    techniques = [{**asdict(one), "lesson": lesson(one.id)} for one in TECHNIQUES.values()]
    whole = {"techniques": techniques, "watch": watch()}
    text = json.dumps(whole, ensure_ascii=False, separators=(",", ":"))
    LESSONS.write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
