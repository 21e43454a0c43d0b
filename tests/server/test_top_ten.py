"""A chart's ten best times and the player's own place, on SQLite and on PostgreSQL."""

from contextlib import closing

import sqlalchemy as sa

from castlewall.server.records import ranking
from castlewall.server.records.database import Database
from tests.server.players import unused_chart
from tests.support.command import castlewall
from tests.support.times import add_times

HOUR = 3_600_000


def test_the_ten_best_are_listed_and_then_the_players_own(servers, ann, bob):
    def rows(player):
        top = player.ask(f"/app/charts/{chart.id}/top")
        assert set(top) == {"times", "count"}
        assert all(set(each) == {"place", "name", "milliseconds", "yours"} for each in top["times"])
        return [(each["place"], each["name"], each["yours"]) for each in top["times"]], top["count"]

    def remove(*what):
        done = castlewall("records", *what, "--database", servers[0].database)
        assert done.code == 0, done.err

    chart = unused_chart()
    assert rows(ann) == ([], 0)
    assert not ann.cookies
    assert ann.solve(chart.id)["record"]["yours"]  # looking began no attempt
    assert rows(ann) == ([(1, None, True)], 1)
    bob.start(chart.id, cause="paused")
    bob.finish(chart.id)

    quick = [f"Quick {n}" for n in range(12, 0, -1)]  # of equal times, the earlier is ahead
    add_times(servers[0], chart.id, chart.puzzle, {"Slow": HOUR} | dict.fromkeys(quick, 0))
    ten = [(place, name, False) for place, name in enumerate(quick[:10], 1)]
    assert rows(ann) == ([*ten, (13, None, True)], 14)
    assert rows(bob) == (ten, 14)

    remove("remove-name", quick[0], "--keep-times")
    assert rows(bob)[0][0] == (1, None, False)
    for name in quick[1:4]:
        remove("remove-name", name)
    listed, count = rows(ann)
    assert (listed[1], listed[9:], count) == ((2, quick[4], False), [(10, None, True)], 11)


def test_only_a_chart_or_a_day_that_has_come_has_a_top_ten(guest):
    assert guest.ask("/app/charts/daily-2026-01-02/top") == {"times": [], "count": 0}
    for chart in ("nothing", "daily-2025-12-31", "daily-9999-01-01"):
        assert guest.get(f"/app/charts/{chart}/top").status_code == 404


def test_no_query_reads_through_a_table(servers):
    chart, sent = unused_chart(), []
    add_times(servers[0], chart.id, chart.puzzle, {f"Runner {n}": n for n in range(12)})
    database = Database(str(servers[0].database))
    with closing(database), database.transaction() as connection:
        sa.event.listen(connection, "before_cursor_execute", lambda *call: sent.append(call[2:4]))
        top = ranking.top_ten(connection, chart.id, f"{chart.id} Runner 11")
        queries = sent.copy()
        assert (top.times[-1].place, len(queries)) == (12, 4)
        if not database.file:
            connection.exec_driver_sql("SET LOCAL enable_seqscan = off")  # as with a large table
        for query, values in queries:
            explain = "EXPLAIN QUERY PLAN" if database.file else "EXPLAIN"
            plan = str(connection.exec_driver_sql(f"{explain} {query}", values).all())
            assert not any(step in plan for step in ("SCAN", "TEMP B-TREE", "Seq Scan")), plan
