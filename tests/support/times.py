"""Ranked times, put straight into a server's database."""

from contextlib import closing

from sqlalchemy import insert

from castlewall.server.records.attempts import store_chart
from castlewall.server.records.database import Database
from castlewall.server.records.tables import attempts, players


def add_times(server, chart, puzzle, times):
    """`times` has milliseconds for each name, in the order in which they were set."""
    with closing(Database(str(server.database))) as database, database.transaction() as connection:
        store_chart(connection, chart, puzzle)
        for n, (name, milliseconds) in enumerate(times.items()):
            player = f"{chart} {name}"
            connection.execute(insert(players).values(id=player, name=name))
            timed = {"started": 0, "finished": n, "milliseconds": milliseconds}
            connection.execute(insert(attempts).values(player=player, chart=chart, **timed))
