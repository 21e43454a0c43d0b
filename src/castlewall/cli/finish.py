"""`castlewall finish`."""

import re
from dataclasses import asdict
from typing import Annotated

import typer

from castlewall.cli.difficulty import rated, rating_fields
from castlewall.cli.inputs import JsonOption, PuzzleArgument, file_text, one_document
from castlewall.cli.solve import TimeoutOption
from castlewall.cli.terminal import cell_names, print_json, say, show_board
from castlewall.deadline import Deadline
from castlewall.errors import PuzzleError
from castlewall.formats.answers import read_wall
from castlewall.formats.own_json import to_json
from castlewall.formats.puzzlink import url
from castlewall.generator.kinds import Symmetry, Theme
from castlewall.puzzle import Cell, Puzzle
from castlewall.service import Call
from castlewall.service.operations import finish as finishing

_DIFFICULTY = "From 1 to 10, as explain rates it. The highest that is found unless given."
_TIER = "Instead of a difficulty: direct, bottleneck, what-if, expert or hardest."
_SYMMETRY = "How the clues lie."
_THEME = "What the numbers keep to."
_WALL = "A file, or -, with the loop: an answer grid, or its cells as solve --json gives them."
_LOCK = "Clues that must stay: all (the default), none, or cells from 1, as in r2c5,r7c1."


def finish(
    puzzle: PuzzleArgument,
    difficulty: Annotated[int | None, typer.Option(metavar="N", help=_DIFFICULTY)] = None,
    tier: Annotated[str | None, typer.Option(help=_TIER)] = None,
    wall: Annotated[str | None, typer.Option(metavar="FILE", help=_WALL)] = None,
    lock: Annotated[list[str] | None, typer.Option(metavar="CELLS", help=_LOCK)] = None,
    symmetry: Annotated[Symmetry | None, typer.Option(case_sensitive=False, help=_SYMMETRY)] = None,
    theme: Annotated[Theme | None, typer.Option(case_sensitive=False, help=_THEME)] = None,
    seed: Annotated[int | None, typer.Option(help="Another seed gives other clues.")] = None,
    timeout: TimeoutOption = 30,
    json: JsonOption = False,
) -> None:
    """Add and trim clues until a draft has one answer. Exits with 1 if it cannot.

    A loop that comes with the draft (pzprv3, Penpa+, JSON) or from --wall becomes the answer.

    \b
    Examples:
      castlewall finish 'https://puzz.link/p?castle/7/7/x142x' --difficulty 4
      castlewall finish my-loop.txt --seed 1 --json
      castlewall finish draft.txt --wall answer.txt --lock r2c2,r5c6 --tier direct
    """
    document = one_document(puzzle)
    draft = document.puzzle
    asked = finishing.FinishRequest(
        draft,
        tier and tier.lower(),
        frozenset(document.walls if wall is None else read_wall(draft, file_text(wall))),
        _locked(",".join(lock or ["all"])),
        seed,
        timeout,
        symmetry,
        theme,
        difficulty,
    )
    deadline = Deadline(timeout)
    finished = finishing.finish.run(asked, Call(timeout))
    if not (board := finished.board):
        assert finished.obstacle
        _report(draft, finished.obstacle, json)
        raise typer.Exit(1)
    if json:
        made = {"url": url(board.puzzle), "puzzle": to_json(board.puzzle), "seed": board.seed}
        found = {"solution": board.solution.cells, "grade": asdict(board.grade)}
        print_json({**made, **found, **rating_fields(board.puzzle, deadline), "obstacle": None})
    else:
        show_board(board.puzzle, board.solution)
        say(f"\nSeed {board.seed} · {board.grade.tier} tier")
        say(f"{rated(board.puzzle, deadline)}\n{url(board.puzzle)}")


def _locked(text: str) -> tuple[Cell, ...] | None:
    words = text.lower().replace(",", " ").split()
    if words in (["all"], ["none"]):
        return None if words == ["all"] else ()
    cells = [re.fullmatch(r"r(\d{1,3})c(\d{1,3})", word) for word in words]
    if not cells or None in cells:
        raise PuzzleError(f"--lock takes all, none, or cells such as r2c5,r7c1, not {text!r}")
    return tuple((int(cell[1]) - 1, int(cell[2]) - 1) for cell in cells if cell)


def _report(draft: Puzzle, error: finishing.Obstacle, json: bool) -> None:
    if json:
        obstacle = asdict(error) | {"links": sorted(error.links)}
        unmade = dict.fromkeys(
            ("url", "puzzle", "seed", "solution", "grade", "difficulty", "effort")
        )
        print_json({**unmade, "obstacle": obstacle})
        return
    say(error.text)
    if error.cells:
        say(f"Where: {cell_names(error.cells)}")
    if error.links:
        say("These links are left open:\n")
        show_board(draft, error.links)
