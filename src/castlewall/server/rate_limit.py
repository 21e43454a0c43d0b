"""Counts requests, and refuses those that come too fast."""

import math
import time
from collections import Counter

import limits

from castlewall.errors import OperatorError
from castlewall.server.refusals import Refused
from castlewall.words import Message, message


class RateLimit:
    """So many requests from one address, as in `3000/minute`, or `off`."""

    def __init__(self, text: str, why: Message | None = None) -> None:
        self._why = why
        try:
            parsed = [] if text == "off" else limits.parse_many(text)
        except ValueError:
            raise OperatorError(f"a rate limit is like 3000/minute, or off, not {text!r}") from None
        # The library's own store starts a thread for most requests, and the loop waits for that.
        self._windows = dict.fromkeys(parsed, (-math.inf, Counter[str]()))

    def count(self, address: str, requests: int = 1) -> None:
        now = time.monotonic()
        for limit, (end, counts) in self._windows.items():
            if now >= end:
                self._windows[limit] = end, counts = now + limit.get_expiry(), Counter()
            counts[address] += requests
            if counts[address] > limit.amount:
                seconds = math.ceil(end - now)
                why = self._why or message(
                    "Too many requests from your address: try again in {seconds} s.",
                    seconds=seconds,
                )
                raise Refused(429, why, seconds)
