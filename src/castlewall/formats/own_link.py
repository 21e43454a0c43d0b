"""Our own link: `SITE/#/board/1/W/H/BODY/?title=…&author=…`, with a body as in puzz.link.

A server also answers it without the `/#`, with a preview for chat apps. A link with work, or to a
review, begins alike. Only the client reads the moves that follow its body.
"""

import re
from dataclasses import replace
from urllib.parse import parse_qsl, quote, unquote, urlencode

from castlewall.errors import PuzzleError
from castlewall.formats import puzzlink
from castlewall.formats.document import (
    WIDE_PUNCTUATION,
    Document,
    Written,
    left_out,
    one_line,
    quoted,
)
from castlewall.puzzle import Puzzle
from castlewall.words import message

VERSION = 1
MARK = re.compile(r"#/(?:board|work|review)/|/board/(?=[0-9]+/[0-9]+/[0-9]+/)")

_WITH_MOVES = re.compile("#/(?:work|review)/")
_PATH = re.compile(r"([0-9]{1,9})/([0-9]{1,9})/([0-9]{1,9})/(.*)")
# Some address bars show a name unescaped, and then its own wide punctuation is kept.
_BEFORE_WIDE_PUNCTUATION = re.compile(f"[!-~]++(?<!=)(?=[{WIDE_PUNCTUATION}])")
_SITE = re.compile(r"(?i)(https?://)?((?:[\w.-]+|\[[\w:]+\])(?::[0-9]+)?(?:/[\w./~%-]*)?)(?:#.*)?")


def read(text: str) -> Document:
    link = "".join(text.split(maxsplit=1)[:1])
    path, _, query = MARK.split(link, maxsplit=1)[-1].partition("?")
    if not (parts := _PATH.match(unquote(path))):
        raise PuzzleError(
            message("the link is cut short or damaged: it does not give the board's size")
        )
    if int(parts[1]) != VERSION:
        raise PuzzleError(
            message(
                "the link is of version {found}, and this release reads {known}",
                found=parts[1],
                known=VERSION,
            )
        )
    if _WITH_MOVES.search(link):
        board = puzzlink.read_body(int(parts[2]), int(parts[3]), parts[4].partition("/")[0])
        note = message("The link also holds a player's moves, which only the game shows.")
        return replace(board, notes=(*board.notes, note))
    board = puzzlink.read_body(int(parts[2]), int(parts[3]), parts[4])
    # We escape all punctuation in a name, so any that is bare belongs to the text round the link.
    query = re.split(r'[<>")\]`|,;]', query.replace("&amp;", "&"))[0]
    escaped = _BEFORE_WIDE_PUNCTUATION.match(query)
    names = dict(parse_qsl((escaped[0] if escaped else query).rstrip(".'")))
    title, author = (one_line(names.get(key, "")) for key in ("title", "author"))
    return replace(board, puzzle=replace(board.puzzle, title=title, author=author))


def write(document: Document, site: str) -> Written:
    return Written(
        url(document.puzzle, site), left_out(document, message("Our link"), holds={"names"})
    )


def site_address(typed: str) -> str:
    """A site as people type it, made fit to begin a link."""
    if not (parts := _SITE.fullmatch(typed.strip())):
        raise PuzzleError(
            message(
                "a site is an address such as https://example.org, not {text}", text=quoted(typed)
            )
        )
    return (parts[1] or "https://").lower() + parts[2]


def url(puzzle: Puzzle, site: str = "") -> str:
    """The link that plays this puzzle on a site, such as `https://example.org`."""
    path = f"{VERSION}/{puzzle.width}/{puzzle.height}/{puzzlink.body(puzzle)}/"
    names = {"title": one_line(puzzle.title), "author": one_line(puzzle.author)}
    query = urlencode({key: name for key, name in names.items() if name}, quote_via=quote)
    return f"{site.rstrip('/')}/#/board/{path}" + (query and "?" + query.replace(".", "%2E"))
