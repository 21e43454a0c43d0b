"""Finding links in a line of text, and telling whose they are."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from castlewall.errors import PuzzleError
from castlewall.formats import own_link, penpa, puzzlink, pzprv3
from castlewall.formats.document import Document, quoted

# A link begins a word, or follows a bracket, a quote or a separator.
_START = re.compile(
    r"""(?<![^\s<("'`|*\[,;“‘«])"""
    r"(?:(?i:https?)(?:://|%3[Aa]|%253[Aa])|[\w./:-]{0,200}(?:\?[\w:-]{1,40}(?:[/=]|%2[Ff])|#/board/|#m=)"
    r"|m=(?:edit|solve)&|p=[^&\s]|[a-z][\w-]{1,30}(?:/|%2[Ff])(?:v:|[0-9]+(?:/|%2[Ff])|[a-z]+/[0-9]+/))"
)
_READERS: tuple[tuple[re.Pattern[str], Callable[[str], Document]], ...] = (
    (own_link.MARK, own_link.read),
    (pzprv3.MARK, pzprv3.read_url),
    (puzzlink.MARK, puzzlink.read),
    (penpa.MARK, penpa.read),
)


def find(line: str) -> list[str]:
    """Each link of a line, with whatever follows it up to the next one."""
    starts = [match.start() for match in _START.finditer(line)]
    return [line[a:b].strip() for a, b in zip(starts, [*starts[1:], len(line)], strict=False)]


def read(text: str) -> Document:
    # A link that has been through a redirect or two is percent-encoded as often.
    for _ in range(3):
        for mark, reader in _READERS:
            if mark.search(text.split()[0]):
                return reader(text)
        text = unquote(text)
    if genre := puzzlink.OTHER_GENRE.search(text):
        raise PuzzleError(
            f"this is a link to a {quoted(genre[1])} puzzle, not to Castle Wall ('castle')"
        )
    raise PuzzleError(
        f"the link {quoted(text)} holds no puzzle: if it is a short link, open it and copy the full address"
    )
