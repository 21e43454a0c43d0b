"""Help with a board of a running contest, which the contest's host is told of."""

import time

from sqlalchemy import Connection, bindparam, select, update

from castlewall.server.records.contest_tables import contestants, contests
from castlewall.server.records.dialects import now

_THEIRS = contestants.c.player == bindparam("who")
_ENTERED = select(contests).join(contestants).where(_THEIRS, contests.c.started.is_not(None))


def note(connection: Connection, player: str, board: str, when: float) -> None:
    """The board is a fingerprint, and the moment is by `time.monotonic`."""
    for contest in connection.execute(_ENTERED, {"who": player}).all():
        elapsed = now(connection) - 1000 * (time.monotonic() - when) - contest.started
        if 0 <= elapsed < contest.length and board in contest.fingerprints.split():
            entry = update(contestants).where(_THEIRS, contestants.c.contest == contest.code)
            connection.execute(entry.values(helped=True), {"who": player})
