"""A grid as cspuz prints it: rows alone, and a blank line after each puzzle."""

from castlewall.formats import links
from castlewall.formats.document import Document
from castlewall.formats.grids import cells
from castlewall.formats.grids.cells import CSPUZ, words_of

_CELL = r"(?:\.\.\.|…|[\^vV<>?](?:[0-9]{1,9}|\?)[ioIO?])(?!\S)"
# Nothing says how many rows there are, so one with a slip in it must still count as a row.
FIRST_LINE = rf"(?:\S{{1,9}}[^\S\n]+){{0,2}}{_CELL}[^\S\n]+{_CELL}(?!.*[{links.SIGNS}])"


def goes_on(_lines: list[str], line: str, _begins_another: bool) -> bool:
    words = words_of(line[:2000])
    return 2 * sum(map(CSPUZ.spells, words)) >= len(words)


def is_one(lines: list[str]) -> bool:
    """One line of dots is more likely a pause than a board."""
    return len(lines) > 1


def read(lines: list[str]) -> Document:
    return cells.read_unsized([words_of(line) for line in lines], CSPUZ)
