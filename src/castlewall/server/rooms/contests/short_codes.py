"""The code that a player types to find a contest. It is short, so wrong tries are few."""

import re
import secrets
import unicodedata

from castlewall.errors import PuzzleError
from castlewall.server.rate_limit import RateLimit
from castlewall.server.refusals import Refused
from castlewall.words import message

# With no vowel it spells no word, and with no digit a phone needs one keyboard.
LETTERS, LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 8
WRONG_FROM_AN_ADDRESS, WRONG_IN_ALL = "30/minute", "600/minute"


def new() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def read(typed: str) -> str:
    """In any case and width, and with any spaces and dashes, such as the long ー of Japanese."""
    code = re.sub(r"[\W_ー]", "", unicodedata.normalize("NFKC", typed[:100])).upper()
    if not re.fullmatch(f"[{LETTERS}]{{{LENGTH}}}", code):
        raise PuzzleError(message("A code has eight letters, with no digit and no vowel."))
    return code


class Tries:
    def __init__(self) -> None:
        why = message("Too many wrong codes were tried. Wait a minute, or use the link.")
        self._by_address = RateLimit(WRONG_FROM_AN_ADDRESS, why)
        self._in_all = RateLimit(WRONG_IN_ALL, why)

    def judge(self, address: str, found: str | None) -> str:
        """Past a limit a right code is refused too, or the refusal would tell which are wrong."""
        self._by_address.count(address, 0 if found else 1)
        self._in_all.count("", 0 if found else 1)
        if not found:
            raise Refused(404, message("No contest that can be joined has this code."))
        return found
