"""How Penpa+ packs text into a link: abbreviated, deflated and in base64."""

import base64
import html
import re
import zlib

from castlewall.errors import PuzzleError
from castlewall.formats.document import MAX_BYTES, one_line
from castlewall.words import message, plural

_KEYS = """
    0 squareframe  1 numberS  2 freelineE  3 arrows  4 deletelineE  5 polygon  6 killercages
    7 nobulbthermo  8 command_replay  9 qa  A pu_a  B board  C cage  D direction  E lineE
    F freeline  G grid  L line  M edit_mode  N number  P special  Q pu_q  R command_redo
    S surface  T thermo  U command_undo  W wall  Y symbol  _ __a
"""
_WORDS = {f"z{code}": f'"{key}"' for code, key in re.findall(r"(\S) (\S+)", _KEYS)}
_WORDS |= {"zO": "null", "zZ": "z"}
_CODES = {word: code for code, word in _WORDS.items()}

RULES = (
    "Castle Wall. Draw one loop through the centres of some empty cells. White clues are inside"
    " it; black clues are outside; grey clues may be either. A number is the total length of the"
    " loop's segments that run along its arrow from the clue to the edge."
)


def pack(text: str) -> str:
    return deflate(re.sub("|".join(_CODES), lambda word: _CODES[word[0]], text))


def unpack(data: str) -> str:
    return re.sub("|".join(_WORDS), lambda code: _WORDS[code[0]], inflate(data))


def deflate(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(), 9, wbits=-15)).decode()


def inflate(data: str) -> str:
    """The text at the start of `data`. A deflated stream knows its own end."""
    # A form decoder on the way will have turned each + into a space.
    digits = re.split("[^A-Za-z0-9+/]", data.replace(" ", "+"), maxsplit=1)[0]
    packed = base64.b64decode(digits[: -1 if len(digits) % 4 == 1 else None] + "==")
    inflater = zlib.decompressobj(wbits=-15)
    try:
        text = inflater.decompress(packed, MAX_BYTES + 1)
    except zlib.error:
        raise PuzzleError(
            message("the Penpa+ link is damaged: what follows 'p=' does not unpack")
        ) from None
    if len(text) > MAX_BYTES:
        raise PuzzleError(
            message("the Penpa+ link unpacks to more than the 1 MB that one puzzle may be")
        )
    if not inflater.eof:
        raise PuzzleError(
            plural(
                "the Penpa+ link is cut short, {count} character after 'p='",
                "the Penpa+ link is cut short, {count} characters after 'p='",
                len(digits),
            )
        )
    return text.decode(errors="replace")


def write_name(name: str) -> str:
    """A title or an author as a field of the header, which Penpa+ shows as HTML."""
    escaped = html.escape(one_line(name), quote=False)
    return escaped.replace("%2C", "&#37;2C").replace(",", "%2C")


def read_name(field: str) -> str:
    return one_line(html.unescape(field.replace("%2C", ",")))
