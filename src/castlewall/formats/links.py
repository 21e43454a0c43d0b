"""Finding links in a line of text, and telling whose they are."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, pairwise
from urllib.parse import unquote

from castlewall.errors import PuzzleError
from castlewall.formats import own_link, packs, penpa, puzzlink, pzprv3
from castlewall.formats.document import Document, not_read, quoted
from castlewall.words import message

SIGNS = "/=%"  # every link has one of these
OF_A_PUZZLE = re.compile(
    r"castle(?:_edit|_play)?[/%]|[#?&]p=|#/(?:board|pack|work|review)/|/board/[0-9]+/[0-9]|pzprv3"
)

# A link begins a word, or follows a bracket, a quote, a separator or any sign beyond ASCII.
_START = re.compile(
    r"""(?:(?<![^\s<("'`|*\[,;])|(?<=[^\w\x00-\x7f]))(?:
        (?i:https?(?:://|%3a|%253a))
      | [\w./:=-]{0,200}(?:\?[\w:-]{1,40}(?:[/=]|%2[Ff])|\#m=)                # with no scheme
      | [\w./:=-]{0,200}\#/(?:board|pack|work|review)/
      | [\w./:-]{0,200}/board/(?:[0-9]+/){3}                              # ours, likewise
      | m=(?:edit|solve)& | (?<!;)p=[^&\s]                                # Penpa+, with no site
      | castle(?:_edit|_play)?(?:/|%2[Ff])(?:v:|v%3[Aa]|[0-9]|\w+/[0-9])  # puzz.link, likewise
      | [a-z][\w-]{1,30}/(?:[a-z]/)?[0-9]+/[0-9]+/[^/\s]*/?(?!\S)         # and its other genres
    )""",
    re.VERBOSE,
)
_SHORT = re.compile(r"(?i)(?:https?://)?[\w.-]+(?:/\w{1,2})?/[\w-]+/?(?![\w/?#])")
_PRIVATE_SITES = re.compile(
    r"(?i)(?:https?://)?(?:\w+\.)?"
    r"(?:pedros\.works|sudokupad\.app|crackingthecryptic\.com|f-puzzles\.com)"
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


def find(line: str) -> Iterator[str]:
    """Each link of a line, with whatever follows it up to the next one."""
    if not any(sign in line for sign in SIGNS):
        return
    line = _MARKDOWN_LABEL.sub("", line)
    masked = _METADATA.sub(lambda part: "%" * len(part[0]), line)
    starts = (match.start() for match in _START.finditer(masked))
    yield from (line[a:b].strip() for a, b in pairwise(chain(starts, [len(line)])))


def is_of_a_puzzle(text: str) -> bool:
    """Whether it is meant as a board or a pack that we read, even if it is damaged."""
    return bool(packs.MARK.search(text) or _reader_of(text))


def _reader_of(text: str) -> tuple[Callable[[str], Document], str] | None:
    # A link that has been through a redirect or two is percent-encoded as often.
    for _ in range(3):
        for mark, reader in _READERS:
            if mark.search(text.split()[0]):
                return reader, text
        text = unquote(text)
    return None


def read(text: str) -> Document:
    if found := _reader_of(text):
        return found[0](found[1])
    text = unquote(unquote(text))
    if genre := puzzlink.OTHER_GENRE.search(text):
        raise PuzzleError(
            message(
                "this is a link to a {genre} puzzle, not to Castle Wall ('castle')",
                genre=quoted(genre[1]),
            )
        )
    if _PRIVATE_SITES.match(text) or not _SHORT.match(text):
        raise not_read(text)
    raise PuzzleError(
        message(
            "the link {text} holds no puzzle: "
            "if it is a short link, open it and copy the full address",
            text=quoted(text),
        )
    )
