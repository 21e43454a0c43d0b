"""`castlewall book`."""

from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from castlewall import books, words
from castlewall.cli import dealing
from castlewall.cli.inputs import each_document, seconds_option
from castlewall.cli.language import LanguageOption
from castlewall.cli.outputs import check_output, save
from castlewall.cli.terminal import say, warn
from castlewall.errors import PuzzleError
from castlewall.formats.own_link import site_address
from castlewall.generator import Choices
from castlewall.generator.kinds import half_if
from castlewall.pictures.print.contents import Layout, Paper
from castlewall.puzzle import Puzzle

DEFAULT = Layout()

_ANY: list[int | None] = [None]
_OWN = "Your own puzzles: links, files, or - for standard input."
_COUNT = f"Boards of each level or difficulty; {books.USUAL_COUNT} unless given."
_TIMEOUT = "The time to solve and rate your own puzzles, in all. Without it, every one is rated."


def book(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The file to write.")
    ],
    puzzles: Annotated[list[str] | None, typer.Argument(metavar="[PUZZLE]...", help=_OWN)] = None,
    level: Annotated[
        list[int] | None, typer.Option(help="A level, 1 to 8; repeat it for more.")
    ] = None,
    size: dealing.SizeOption = None,
    difficulty: Annotated[
        list[int] | None,
        typer.Option(metavar="N", help="With --size: 1 to 10; repeat it for more."),
    ] = None,
    tier: dealing.TierOption = None,
    grey: dealing.GreyOption = False,
    symmetric: dealing.SymmetricOption = False,
    symmetry: dealing.SymmetryOption = None,
    theme: dealing.ThemeOption = None,
    technique: dealing.TechniqueOption = None,
    seed: dealing.SeedOption = None,
    count: Annotated[int | None, typer.Option(min=1, help=_COUNT)] = None,
    jobs: dealing.JobsOption = 1,
    title: Annotated[str, typer.Option(help="For the cover.")] = DEFAULT.title,
    paper: Annotated[
        Paper, typer.Option(case_sensitive=False, help="The size of a page.")
    ] = DEFAULT.paper,
    per_page: Annotated[int, typer.Option(help="1, 2, 4 or 6 puzzles.")] = DEFAULT.per_page,
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help="Paler clues and lines.")
    ] = False,
    site: Annotated[
        str | None, typer.Option(metavar="URL", help="Add QR codes that play each board there.")
    ] = None,
    timeout: Annotated[float | None, seconds_option(_TIMEOUT)] = None,
    lang: LanguageOption = words.ENGLISH,
) -> None:
    """Make a PDF book with rules and answers, of new boards or of your own puzzles.

    \b
    Examples:
      castlewall book --level 1 --level 2 --count 6 --per-page 6 --output class.pdf
      castlewall book --size 12x12 --difficulty 6 --count 8 --paper letter --output hard.pdf
      castlewall book my-puzzles.txt --title "Winter walls" --output winter.pdf
      castlewall book --level 3 --lang de --output heft.pdf
    """
    check_output(output, ".pdf")
    layout = Layout(title, paper, per_page, ink_saving)
    symmetry = half_if(symmetric, symmetry)
    choices = Choices(None, dealing.size_of(size), tier, grey, symmetry, theme, technique)
    if bool(puzzles) == bool(
        level or difficulty or choices != Choices() or count or seed is not None
    ):
        raise PuzzleError("give either your own puzzles, or --level, or --size and --difficulty")
    address = None if site is None else site_address(site)
    given, refusal = _readable(puzzles) if puzzles else ([], None)
    with words.language(lang):
        if puzzles:
            entries = books.given_entries(given, timeout)
        else:
            runs = [
                replace(choices, level=number, difficulty=hardness)
                for number, hardness in product(level or _ANY, difficulty or _ANY)
            ]
            each = count or books.USUAL_COUNT
            entries = books.new_entries(runs, each, seed, partial(dealing.deal, jobs=jobs))
        printed = books.print_book(entries, layout, address)
    save(output, printed.pdf)
    for note in printed.notes:
        warn(f"note: {note}")
    say(f"Wrote {output}: {len(entries)} puzzle{'s' * (len(entries) > 1)}.")
    if refusal:
        raise refusal


def _readable(arguments: list[str]) -> tuple[list[Puzzle], typer.Exit | None]:
    """The puzzles that can be read, and the exit that is due once their book is written."""
    puzzles: list[Puzzle] = []
    try:
        puzzles.extend(document.puzzle for document in each_document(arguments))
    except typer.Exit as refusal:
        if not puzzles:
            raise
        return puzzles, refusal
    return puzzles, None
