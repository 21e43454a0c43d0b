"""A made-up language: English in Cyrillic letters. Latin words that are left have escaped it."""

import re
import shutil
import string
from functools import cache

from babel.messages.pofile import write_po

from tools import messages

CODE = "bg"  # so that browsers write dates in Cyrillic too, and count as English does
LETTERS = str.maketrans(
    string.ascii_letters, "".join(chr(first + n) for first in (0x430, 0x410) for n in range(26))
)
PLACEHOLDER = re.compile(r"(\{\w+\})")
# Names of programs, formats and buttons of a pad, and addresses, are the same in every language.
NAMES = re.compile(r"Castle Wall|puzz\.link|Penpa\+|pzprv3|JSON|\b[LR]B\b|\w+://\S+|castle/\S+")


def made_up(english):
    parts = PLACEHOLDER.split(english)
    return "".join(part if n % 2 else part.translate(LETTERS) for n, part in enumerate(parts))


def escaped(text):
    """The English words in a text."""
    return re.findall(r"[A-Za-z]{2,}", NAMES.sub("", text))


@cache
def _catalogue():
    catalogue = messages.template()
    catalogue.locale = CODE
    for entry in catalogue:
        if entry.id:
            entry.string = (
                tuple(map(made_up, entry.id)) if entry.pluralizable else made_up(entry.id)
            )
    return catalogue


def write_catalogue(folder):
    folder.mkdir(exist_ok=True)
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, _catalogue())


def package_that_speaks_it(folder):
    """A copy of the package for PYTHONPATH, with the language added as a translator would."""
    shutil.copytree(messages.PACKAGE, folder / "castlewall")
    write_catalogue(folder / "castlewall" / "languages")
    return folder
