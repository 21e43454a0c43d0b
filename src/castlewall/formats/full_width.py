"""Digits and letters as a Japanese keyboard types them are read as the usual ones."""

import re
import unicodedata

_SIGNS = "\uff10-\uff19\uff21-\uff3a\uff41-\uff5a"
_ANY = re.compile(f"[{_SIGNS}]")
_NAMES = "title|theme|author|about"
_PIECE = re.compile(
    # A name stays as it was typed: in JSON, in a link, or in a grid's heading.
    rf'(?P<name>"(?:{_NAMES})"\s*+:\s*+"(?:[^"\\\n]|\\.)*+|[?&](?:{_NAMES})=[^&\s]*+'
    rf"|^[^\S\n]*+(?i:{_NAMES})\b.*)"
    # A link that begins in full width has its punctuation so too.
    rf"|\uff48\uff54\uff54\uff50[\uff01-\uff5e]++|[{_SIGNS}]++",
    re.MULTILINE,
)


def narrowed(text: str) -> str:
    if not _ANY.search(text):
        return text
    return _PIECE.sub(lambda found: found["name"] or unicodedata.normalize("NFKC", found[0]), text)
