"""How every command that makes boards is told which, and deals them."""

import re
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from multiprocessing import Pool
from typing import Annotated, Any
from unicodedata import normalize

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

from castlewall.errors import PuzzleError
from castlewall.generator import Board, random_seed
from castlewall.generator.setting import Recipe, set_board, without_repeats


def _name_option(text: str, metavar: str = "TEXT") -> Any:
    """A name may be typed in any case."""
    return typer.Option(help=text, metavar=metavar, parser=str.lower)


LevelOption = Annotated[int | None, typer.Option(help="From 1, Courtyard, to 8, Citadel.")]
SizeOption = Annotated[
    str | None, typer.Option(metavar="WxH", help="Instead of a level: from 4x4 to 20x20.")
]
DifficultyOption = Annotated[
    int | None, typer.Option(metavar="N", help="With --size: from 1 to 10, as explain rates it.")
]
TierOption = Annotated[
    str | None, _name_option("Instead of a difficulty: direct, bottleneck, what-if or expert.")
]
GreyOption = Annotated[bool, typer.Option("--grey", help="With --size: some clues are grey.")]
SymmetricOption = Annotated[
    bool, typer.Option("--symmetric", help="With --size: clues lie alike upside down.")
]
SymmetryOption = Annotated[
    str | None, _name_option("With --size: clues lie alike by half, quarter or mirror.")
]
ThemeOption = Annotated[
    str | None,
    _name_option("With --size: no-numbers, one-number, all-numbered or one-axis."),
]
TechniqueOption = Annotated[
    str | None,
    _name_option("With --size: a rule that the coach's solve uses.", "RULE"),
]
SeedOption = Annotated[
    int | None, typer.Option(help="Of the first board; each later board takes the next number.")
]
CountOption = Annotated[int, typer.Option(min=1, help="How many boards.")]
JobsOption = Annotated[int, typer.Option(min=1, help="Processes to use. The boards are the same.")]


def size_of(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if sides := re.fullmatch(r"\s*(\d{1,9})\s*[x×X*]\s*(\d{1,9})\s*", normalize("NFKC", text)):
        return int(sides[1]), int(sides[2])
    raise PuzzleError(f"a size is a width and a height, such as 12x8, not {text!r}")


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
