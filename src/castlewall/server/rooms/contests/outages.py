"""Notices when no server was there for a part of a round, so that its host can make up for it."""

import asyncio
from contextlib import suppress

from sqlalchemy import Connection, case, select, update

from castlewall.server.records.contest_tables import contests
from castlewall.server.records.database import Database, DatabaseAway
from castlewall.server.records.dialects import now
from castlewall.server.rooms.contests.feeds import Feeds

EVERY = 3  # seconds
SILENCE = 15_000  # milliseconds with no server, that make an outage

_END = contests.c.started + contests.c.length
_OPEN = contests.c.attended < _END


def attend(connection: Connection) -> list[str]:
    """Gives the codes of the contests that have had an outage since the last time."""
    # Rows are locked in one order, as other servers do this too.
    open_ones = select(contests.c.code).where(_OPEN).order_by(contests.c.code)
    if not (codes := connection.scalars(open_ones.with_for_update()).all()):
        return []
    moment = now(connection)
    until = case((moment > _END, _END), else_=moment)
    theirs = update(contests).where(contests.c.code.in_(codes))
    cut = theirs.where(contests.c.attended < moment - SILENCE).returning(contests.c.code)
    missed = contests.c.missed + until - contests.c.attended
    found = connection.scalars(cut.values(missed=missed, version=contests.c.version + 1)).all()
    connection.execute(theirs.values(attended=until))
    return list(found)


async def keep_attending(database: Database, feeds: Feeds) -> None:
    while True:
        with suppress(DatabaseAway):
            for code in await database.run(attend):
                feeds.announce(code)
        await asyncio.sleep(EVERY)
