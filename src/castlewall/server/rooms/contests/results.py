"""A contest's results, as a file for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from castlewall.server.rooms.contests.entries import Entry, ranked
from castlewall.words import message, message_in

_MONTH = (  # in English and German
    "jan(uary?)?|feb(ruary?)?|mar(ch)?|märz?|mrz|apr(il)?|ma[yi]|jun[ei]?|jul[yi]?|aug(ust)?"
    "|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?"
)
# Names that begin with a letter, and that a spreadsheet still takes for a value.
_VALUE = re.compile(rf"true|false|wahr|falsch|({_MONTH})\W*\d[\W\d]*", re.I)


def as_csv(
    entries: Sequence[Entry], boards: int, separator: str, *, practice: bool = False
) -> bytes:
    """The name is first and quoted, so it stays one cell even if read with another separator."""
    numbers = range(1, boards + 1)
    headings = [
        message("Name"),
        message_in("in the standings", "Place"),
        message("Boards solved"),
        message("Time"),
        *(message("Board {number}", number=number) for number in numbers),
        message("Asked the engine"),
    ]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(str, headings))
    for place, entry in ranked(entries, practice=practice):
        times = [entry.time if entry.finishes else None, *map(entry.finishes.get, numbers)]
        helped = str(message("yes")) if entry.helped else ""
        row = [_as_text(entry.name), place or "", len(entry.finishes), *map(_clock, times), helped]
        writer.writerow(row)
    return file.getvalue().encode("utf-8-sig")  # without the mark Excel guesses another encoding


def _as_text(name: str) -> str:
    """Quotes do not stop a spreadsheet from reading a formula, number or date. This does."""
    kind = unicodedata.category(name[0])
    is_plain = (kind.startswith("L") or kind == "So") and not _VALUE.fullmatch(name)
    return name if is_plain else f"'{name}"


def _clock(milliseconds: int | None) -> str:
    """With the hours, or 4:07 would be read as four hours."""
    if milliseconds is None:
        return ""
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
