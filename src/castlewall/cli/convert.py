"""`castlewall convert`."""

from typing import Annotated

import typer

from castlewall.cli.inputs import JsonOption, PuzzleArguments, each_document, seconds_option
from castlewall.cli.terminal import print_json, say, warn
from castlewall.errors import PuzzleError
from castlewall.formats import own_link, puzzlink
from castlewall.service import Call
from castlewall.service.operations import convert as converting
from castlewall.service.operations.convert import LINK, TARGETS

_CHOICES = ", ".join(TARGETS)
_SITE = "With --to link: the address of the site that plays the puzzle."
_TIMEOUT = "With --to penpa: the time to find the answer that the link checks."


def convert(
    puzzles: PuzzleArguments,
    to: Annotated[str, typer.Option(metavar="FORMAT", help=f"One of {_CHOICES}.")],
    site: Annotated[str | None, typer.Option(metavar="URL", help=_SITE)] = None,
    timeout: Annotated[float, seconds_option(_TIMEOUT)] = 10,
    json: JsonOption = False,
) -> None:
    """Print a puzzle in another format, and say what that format cannot hold.

    \b
    Examples:
      castlewall convert 'https://puzz.link/p?castle/3/3/d10.d' --to penpa
      castlewall convert my-puzzles.txt --to json > my-puzzles.jsonl
    """
    to = to.lower()
    if to not in TARGETS:
        raise PuzzleError(f"--to takes one of {_CHOICES}, not {to!r}")
    if (to == LINK) != (site is not None):
        raise PuzzleError("--to link and --site go together, as in --to link --site example.org")
    address = None if site is None else own_link.site_address(site)
    refused = False
    for document in each_document(puzzles):
        try:
            asked = converting.ConvertRequest(document, to, address)
            written = converting.convert.run(asked, Call(timeout))
        except PuzzleError as error:
            warn(f"{error}, in {puzzlink.url(document.puzzle)}")
            refused = True
            continue
        for note in written.notes[len(document.notes) :]:
            warn(f"note: {note}")
        if json:
            notes = [str(note) for note in written.notes]
            print_json({"url": written.url, "text": written.text, "notes": notes})
        else:
            say(written.text)
    if refused:
        raise typer.Exit(2)
