"""How fast players' copies may change, and how large they may become together."""

from castlewall.server.quota import Quota
from castlewall.server.rate_limit import RateLimit
from castlewall.server.records import copies

PLAYER_RATE = "240/minute"
LINKING_BYTES = 50 * 2**10  # what an invitation or a parting counts as


class CopyLimits(Quota):
    def __init__(self, megabytes: int) -> None:
        super().__init__(megabytes, copies.total_size)
        self.rate = RateLimit(PLAYER_RATE)
