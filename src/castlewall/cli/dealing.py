"""How every command that makes boards is told which, and deals them."""

import re
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from multiprocessing import Pool
from typing import Annotated
from unicodedata import normalize

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

from castlewall.errors import PuzzleError
from castlewall.generator import Board, random_seed, recipe_for
from castlewall.generator.setting import Recipe, set_board, without_repeats

LevelOption = Annotated[int | None, typer.Option(help="From 1, Courtyard, to 8, Citadel.")]
SizeOption = Annotated[
    str | None, typer.Option(metavar="WxH", help="Instead of a level: from 4x4 to 20x20.")
]
TierOption = Annotated[
    str | None, typer.Option(help="With --size: direct, bottleneck, what-if or expert.")
]
GreyOption = Annotated[bool, typer.Option("--grey", help="With --size: some clues are grey.")]
SymmetricOption = Annotated[
    bool, typer.Option("--symmetric", help="With --size: clues lie alike upside down.")
]
SymmetryOption = Annotated[
    str | None, typer.Option(help="With --size: clues lie alike by half, quarter or mirror.")
]
ThemeOption = Annotated[
    str | None,
    typer.Option(help="With --size: no-numbers, one-number, all-numbered or one-axis."),
]
TechniqueOption = Annotated[
    str | None,
    typer.Option(metavar="RULE", help="With --size: a rule that the coach's solve uses."),
]
SeedOption = Annotated[
    int | None, typer.Option(help="Of the first board; each later board takes the next number.")
]
CountOption = Annotated[int, typer.Option(min=1, help="How many boards.")]
JobsOption = Annotated[int, typer.Option(min=1, help="Processes to use. The boards are the same.")]


def recipe_of(
    level: int | None,
    size: str | None,
    tier: str | None,
    grey: bool,
    symmetric: bool,
    *kind: str | None,
) -> Recipe:
    """The `kind` is a symmetry, a theme and a technique."""
    sides = re.fullmatch(r"\s*(\d{1,9})\s*[x×X*]\s*(\d{1,9})\s*", normalize("NFKC", size or ""))
    if size is not None and not sides:
        raise PuzzleError(f"a size is a width and a height, such as 12x8, not {size!r}")
    pair = (int(sides[1]), int(sides[2])) if sides else None
    return recipe_for(
        level,
        pair,
        tier and tier.lower(),
        grey,
        symmetric,
        *(name and name.lower() for name in kind),
    )


def deal(recipe: Recipe, seed: int | None, count: int, jobs: int) -> Iterator[Board]:
    """The boards in order, with a progress bar while a person is waiting."""
    first = random_seed() if seed is None else seed
    seeds, job = range(first, first + count), partial(set_board, recipe)
    with ExitStack() as stack:
        boards: Iterator[Board] = map(job, seeds)
        if min(jobs, count) > 1:
            # Ctrl-C is for this process alone, which then ends the pool.
            pool = Pool(min(jobs, count), signal.signal, (signal.SIGINT, signal.SIG_IGN))
            boards = stack.enter_context(pool).imap(job, seeds)
        boards = without_repeats(boards, recipe)
        yield from stack.enter_context(_progress()).track(boards, count, description="Building")


def _progress() -> Progress:
    return Progress(
        SpinnerColumn(),
        *Progress.get_default_columns()[:2],
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        disable=not sys.stderr.isatty(),
    )
