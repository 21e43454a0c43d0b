"""`castlewall generate`."""

from dataclasses import asdict
from typing import Annotated

import typer

from castlewall.cli import dealing
from castlewall.cli.difficulty import rated, rating_fields
from castlewall.cli.inputs import JsonOption
from castlewall.cli.terminal import print_json, say, show_board
from castlewall.formats.puzzlink import url
from castlewall.generator import LEVELS, Board, Choices
from castlewall.generator.kinds import half_if


def generate(
    level: dealing.LevelOption = None,
    size: dealing.SizeOption = None,
    difficulty: dealing.DifficultyOption = None,
    tier: dealing.TierOption = None,
    grey: dealing.GreyOption = False,
    symmetric: dealing.SymmetricOption = False,
    symmetry: dealing.SymmetryOption = None,
    theme: dealing.ThemeOption = None,
    technique: dealing.TechniqueOption = None,
    seed: dealing.SeedOption = None,
    count: dealing.CountOption = 1,
    jobs: dealing.JobsOption = 1,
    answer: Annotated[bool, typer.Option("--answer", help="Draw the wall too.")] = False,
    json: JsonOption = False,
) -> None:
    """Make boards that have one answer and need no guessing.

    \b
    Examples:
      castlewall generate --level 3
      castlewall generate --level 8 --seed 1 --count 100 --jobs 4 --json
      castlewall generate --size 10x10 --difficulty 6
      castlewall generate --size 14x10 --tier what-if --grey --symmetric
      castlewall generate --size 10x10 --theme one-axis --symmetry quarter
      castlewall generate --size 9x9 --technique two-arrows
    """
    symmetry = half_if(symmetric, symmetry)
    sides = dealing.size_of(size)
    recipe = Choices(level, sides, tier, grey, symmetry, theme, technique, difficulty).recipe()
    name = f"Level {level}, {LEVELS[level - 1].name}" if level else "Free play"
    for board in dealing.deal(recipe, seed, count, jobs):
        if json:
            print_json(_as_json(board))
        else:
            # A tier knows no counting, so beside a difficulty it would seem to contradict it.
            graded = "" if difficulty else f" · {board.grade.tier} tier"
            say(f"{name} · seed {board.seed}{graded}\n")
            show_board(board.puzzle, board.solution if answer else None)
            say(f"\n{rated(board.puzzle)}\n{url(board.puzzle)}\n")


def _as_json(board: Board) -> dict[str, object]:
    return {
        "url": url(board.puzzle),
        "seed": board.seed,
        "solution": board.solution.cells,
        "grade": asdict(board.grade),
        **rating_fields(board.puzzle),
    }
