"""Finding links in a line of text, and telling whose they are."""

import re
from collections.abc import Callable
from urllib.parse import unquote

from castlewall.errors import PuzzleError
from castlewall.formats import own_link, penpa, puzzlink, pzprv3
from castlewall.formats.document import Document, quoted

# A link begins a word, or follows a bracket, a quote or a separator.
_START = re.compile(
    r"""(?<![^\s<("'`|*\[,;“‘«])(?:
        (?i:https?(?:://|%3a|%253a))
      | [\w./:=-]{0,200}(?:\?[\w:-]{1,40}(?:[/=]|%2[Ff])|\#/board/|\#m=)  # with no scheme
      | m=(?:edit|solve)& | (?<!;)p=[^&\s]                                # Penpa+, with no site
      | castle(?:_edit|_play)?(?:/|%2[Ff])(?:v:|v%3[Aa]|[0-9]|\w+/[0-9])  # puzz.link, likewise
      | [a-z][\w-]{1,30}/(?:[a-z]/)?[0-9]+/[0-9]+/[^/\s]*/?(?!\S)         # and its other genres
    )""",
    re.VERBOSE,
)
_MARKDOWN_LABEL = re.compile(r"\[[^][]*\](?=\(http)")
# A file in a URL keeps its brackets bare, and its comment may quote another link.
_METADATA = re.compile(r"/info%3A[\w%.!~*'()/-]*")
_READERS: tuple[tuple[re.Pattern[str], Callable[[str], Document]], ...] = (
    (own_link.MARK, own_link.read),
    (pzprv3.MARK, pzprv3.read_url),
    (puzzlink.MARK, puzzlink.read),
    (penpa.MARK, penpa.read),
)


def find(line: str) -> list[str]:
    """Each link of a line, with whatever follows it up to the next one."""
    line = _MARKDOWN_LABEL.sub("", line)
    masked = _METADATA.sub(lambda part: "%" * len(part[0]), line)
    starts = [match.start() for match in _START.finditer(masked)]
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
        f"the link {quoted(text)} holds no puzzle: "
        "if it is a short link, open it and copy the full address"
    )
