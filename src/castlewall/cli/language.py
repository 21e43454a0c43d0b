"""The option `--lang`. Without it a command speaks English, whatever the system's locale."""

import re
from typing import Annotated

import typer

from castlewall import words


def _spoken(given: str) -> str:
    """`ja_JP.UTF-8` and `de-AT` name a language too."""
    code = re.split(r"[-_.]", given.strip().lower())[0]
    if code not in words.languages():
        raise typer.BadParameter(f"the languages are {', '.join(words.languages())}, not {given!r}")
    return code


LanguageOption = Annotated[
    str,
    typer.Option(
        "--lang", metavar="|".join(words.languages()), callback=_spoken, help="The language to use."
    ),
]
