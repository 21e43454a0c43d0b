"""Help with a board of a running contest, which the contest's host is told of."""

import time
from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select, update

from castlewall.server.records.contest_tables import contestants, contests
from castlewall.server.records.dialects import now

_THEIRS = contestants.c.player == bindparam("who")
_ENTERED = select(contests.c.code, contests.c.fingerprints).join(contestants).where(_THEIRS)
_RUNNING = _ENTERED.where(
    contests.c.started <= bindparam("moment"),
    contests.c.started + contests.c.length > bindparam("moment"),
    ~contests.c.practice,
    ~contestants.c.helped,
)


def note(connection: Connection, player: str, boards: Collection[str], when: float) -> None:
    """The boards are fingerprints, and the moment is by `time.monotonic`."""
    moment = now(connection) - round(1000 * (time.monotonic() - when))
    running = connection.execute(_RUNNING, {"who": player, "moment": moment})
    if codes := [code for code, theirs in running if set(theirs.split()).intersection(boards)]:
        changing = update(contests).where(contests.c.code.in_(codes))
        connection.execute(changing.values(version=contests.c.version + 1))
        entries = update(contestants).where(_THEIRS, contestants.c.contest.in_(codes))
        connection.execute(entries.values(helped=True), {"who": player})
