"""A setter's draft, with clues set until it has one answer, as hard as asked."""

from dataclasses import dataclass
from typing import Annotated

from castlewall import workshop
from castlewall.generator import Board
from castlewall.generator.kinds import Symmetry, Theme
from castlewall.logic import Tier
from castlewall.puzzle import Cell, Link, Puzzle
from castlewall.service.operation import Call, asked_board, operation
from castlewall.service.operations.deal import Difficulty
from castlewall.service.reading import AtMost, Between, Seed

SECONDS = 30


@dataclass(frozen=True, slots=True)
class FinishRequest:
    puzzle: Puzzle
    tier: Annotated[str, AtMost(20)] | None = None  # or "hardest"
    walls: frozenset[Link] = frozenset()  # the loop, if the setter has drawn one
    locked: tuple[Cell, ...] | None = None  # None: every clue
    seed: Seed | None = None
    seconds: Annotated[float, Between(0, SECONDS)] = 10
    symmetry: Symmetry | None = None
    theme: Theme | None = None
    difficulty: Difficulty | None = None


@dataclass(frozen=True, slots=True)
class Obstacle:
    cause: str
    text: str
    cells: tuple[Cell, ...]
    links: frozenset[Link]
    tiers: tuple[Tier, ...]  # that do work
    unlock: bool  # whether fewer locks would help
    difficulties: tuple[int, ...]  # that were reached


@dataclass(frozen=True, slots=True)
class Finished:
    """One of the two is None."""

    board: Board | None = None
    obstacle: Obstacle | None = None


@operation(seconds=SECONDS, helps_with=asked_board)
def finish(asked: FinishRequest, call: Call) -> Finished:
    try:
        board = workshop.finish(
            asked.puzzle,
            asked.tier,
            difficulty=asked.difficulty,
            loop=asked.walls or None,
            locked=asked.locked,
            symmetry=asked.symmetry,
            theme=asked.theme,
            seed=asked.seed,
            timeout=min(asked.seconds, call.seconds),
        )
    except workshop.FinishError as e:
        advice = e.tiers, e.unlock, e.difficulties
        return Finished(obstacle=Obstacle(e.cause, str(e), e.cells, e.links, *advice))
    return Finished(board)
