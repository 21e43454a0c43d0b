"""Prunes what nobody can come back to: the attempts and copy of a player whose cookie is gone."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from castlewall.server.records.copy_tables import copies, copy_records, devices, invitations
from castlewall.server.records.database import Database, DatabaseAway
from castlewall.server.records.tables import attempts, players, ranked_finish, removed_names

HOUR = 3600 * 1000
DAY = 24 * HOUR
FIRST_STAY = HOUR  # of a player who has never sent their cookie back
STAY = 401 * DAY  # a cookie lives for 400 days, and is renewed here at most once a day
PRUNE_EVERY = 600  # seconds
BATCH = 500  # players in one transaction, so that no finish waits long

_EXPIRES = select(players.c.expires).where(players.c.id == bindparam("who"))


def from_now(milliseconds: int) -> int:
    return time.time_ns() // 10**6 + milliseconds


def renew(connection: Connection, player: str) -> None:
    """It looks first, because in SQLite even an update of nothing waits for other writers."""
    row = connection.execute(_EXPIRES, {"who": player}).first()
    if row and (row.expires or 0) < from_now(STAY - DAY):
        renewal = update(players).where(players.c.id == player).values(expires=from_now(STAY))
        connection.execute(renewal)


def prune(connection: Connection) -> int:
    """Forget some expired players, bar their ranked times and the name on those. Says how many."""
    expired = select(players.c.id).where(players.c.expires < from_now(0)).limit(BATCH)
    if ids := connection.scalars(expired.with_for_update()).all():
        connection.execute(delete(attempts).where(attempts.c.player.in_(ids), ~ranked_finish))
        connection.execute(delete(removed_names).where(removed_names.c.player.in_(ids)))
        remove_copies(connection, ids)
        has_times = exists().where(attempts.c.player == players.c.id)
        connection.execute(delete(players).where(players.c.id.in_(ids), ~has_times))
        connection.execute(update(players).where(players.c.id.in_(ids)).values(expires=None))
    return len(ids)


def remove_copies(connection: Connection, ids: Sequence[str]) -> None:
    """Those of these players, with their devices."""
    for table in (invitations, copy_records, devices, copies):
        connection.execute(delete(table).where(table.c.player.in_(ids)))


async def keep_pruned(database: Database, prune_some: Callable[[Connection], int]) -> None:
    """`prune_some` removes one batch, and says how large it was."""
    while True:
        with suppress(DatabaseAway):
            while await database.run(prune_some):
                pass
        await asyncio.sleep(PRUNE_EVERY)
