"""Who holds which record. None is stored: it is always the quickest ranked finish there is."""

from dataclasses import dataclass
from functools import cache

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Select,
    bindparam,
    func,
    select,
    tuple_,
    update,
)

from castlewall.server.records.attempts import Attempt, WhyUnranked, of_player
from castlewall.server.records.dialects import in_one_row
from castlewall.server.records.tables import attempts, charts, players, ranked_finish

TOP = 10

# Of equal times, the earlier one holds.
_QUICKEST_FIRST = (attempts.c.milliseconds, attempts.c.finished)


@dataclass(frozen=True, slots=True)
class Time:
    chart: str
    player: str
    name: str | None
    milliseconds: int
    finished: int


@dataclass(frozen=True, slots=True)
class Record:
    name: str | None
    milliseconds: int
    yours: bool


@dataclass(frozen=True, slots=True)
class Standing:
    """A chart as one player may see it."""

    record: Record | None = None
    attempt: Attempt | None = None


@dataclass(frozen=True, slots=True)
class Placed(Record):
    place: int


@dataclass(frozen=True, slots=True)
class TopTen:
    times: list[Placed]  # the best, and after them the player's own if it is not among those
    count: int  # of all ranked times


def standings(connection: Connection, player: str, ids: list[str]) -> dict[str, Standing]:
    rows = connection.scalar(_standings_query(connection.dialect.name), {"ids": ids}) or []
    best = {chart: Record(name, took, holder == player) for chart, holder, name, took, _ in rows}
    own = of_player(connection, player, ids)
    return {chart: Standing(record=best.get(chart), attempt=own.get(chart)) for chart in ids}


def records(connection: Connection, ids: list[str] | None = None) -> dict[str, Time]:
    """The records of these charts, or of all."""
    rows = connection.execute(_records_query(of_all=ids is None), {"ids": ids})
    return {row.chart: Time(*row) for row in rows}


@cache  # building it costs more than running it
def _records_query(*, of_all: bool) -> "Select[str, str, str | None, int, int]":
    holder = (
        select(attempts.c.player)
        .where(attempts.c.chart == charts.c.id, ranked_finish)
        .order_by(*_QUICKEST_FIRST)
        .limit(1)
        .scalar_subquery()
    )
    holders = select(charts.c.id, holder.label("player"))
    held = (holders if of_all else holders.where(charts.c.id.in_(bindparam("ids")))).subquery()
    query = _times().join(
        held, (attempts.c.chart == held.c.id) & (attempts.c.player == held.c.player)
    )
    return query.order_by(held.c.id)


@cache
def _standings_query(dialect: str) -> Executable:
    return in_one_row(dialect, _records_query(of_all=False).order_by(None))


def ranking(connection: Connection, chart: str, most: int | None = None) -> list[Time]:
    query = _times().where(attempts.c.chart == chart, ranked_finish).order_by(*_QUICKEST_FIRST)
    return [Time(*row) for row in connection.execute(query.limit(most))]


def top_ten(connection: Connection, chart: str, player: str | None) -> TopTen:
    best = enumerate(ranking(connection, chart, TOP), 1)
    times = [Placed(time.name, time.milliseconds, time.player == player, n) for n, time in best]
    if len(times) < TOP:
        return TopTen(times, len(times))
    ranked = (attempts.c.chart == chart, ranked_finish)
    count = select(func.count()).where(*ranked)
    if player and not any(time.yours for time in times):
        for own in connection.execute(_times().where(*ranked, attempts.c.player == player)).all():
            quicker = tuple_(*_QUICKEST_FIRST) < (own.milliseconds, own.finished)
            ahead = max(connection.execute(count.where(quicker)).scalar_one(), TOP)
            times.append(Placed(own.name, own.milliseconds, yours=True, place=ahead + 1))
    return TopTen(times, connection.execute(count).scalar_one())


def remove_record(connection: Connection, chart: str) -> Time | None:
    if record := records(connection, [chart]).get(chart):
        _remove(connection, attempts.c.chart == chart, attempts.c.player == record.player)
    return record


def remove_times_of(connection: Connection, name: str) -> int:
    named = select(players.c.id).where(players.c.name == name)
    return _remove(connection, attempts.c.player.in_(named))


def _remove(connection: Connection, *which: ColumnElement[bool]) -> int:
    """The attempt is kept, unranked, so that its player gets no second first attempt."""
    removal = update(attempts).where(ranked_finish, *which).values(cause=WhyUnranked.REMOVED)
    return connection.execute(removal).rowcount


def _times() -> "Select[str, str, str | None, int, int]":
    columns = (attempts.c.chart, attempts.c.player, players.c.name, *_QUICKEST_FIRST)
    return select(*columns).join_from(attempts, players)
