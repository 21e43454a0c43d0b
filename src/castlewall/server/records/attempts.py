"""A player's one attempt at a chart: how it starts, loses its rank and ends."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Text, bindparam, cast, func, select, update

from castlewall.formats import own_json
from castlewall.puzzle import Cell, Puzzle, Solution
from castlewall.server.records import expiry
from castlewall.server.records.dialects import add_if_missing, add_those_missing, now
from castlewall.server.records.tables import attempts, charts, players


class WhyUnranked(StrEnum):
    """Why an attempt is unranked. The first cause is the one that is kept."""

    RELOADED = "reloaded"
    LEFT = "left"
    CLOCK_JUMPED = "clock-jumped"
    SUSPENDED = "suspended"
    PAUSED = "paused"
    HELP = "help"
    UNREACHABLE = "unreachable"  # the server, or its database
    TOO_FAST = "too-fast"
    LATE = "late"  # a daily board, begun after its day
    REMOVED = "removed"  # by the operator
    UNLINKED = "unlinked"  # its rank stayed with the devices that this one has left


@dataclass(frozen=True, slots=True)
class Attempt:
    cause: WhyUnranked | None  # None: it is ranked
    milliseconds: int | None = None  # None: it is not finished
    solution: list[Cell] | None = None  # the finished loop's cells in order


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    returning: bool = True  # they have sent their cookie back, so they keep it


# What most requests run is built once, since building a statement costs more than running it.
_OWN = attempts.c.player == bindparam("who")
_ONE = _OWN & (attempts.c.chart == bindparam("which"))
_LOCKED = select(attempts).where(_ONE).with_for_update()
_SOME = select(attempts).where(_OWN, attempts.c.chart.in_(bindparam("ids")))
_RUNNING = attempts.c.finished.is_(None)
_SOLVES = select(
    attempts.c.chart.label("id"),
    attempts.c.milliseconds,
    attempts.c.cause,
    attempts.c.finished.label("when"),
).where(_OWN, ~_RUNNING)
_RANKED_DAYS = select(attempts.c.chart).where(
    _OWN,
    attempts.c.chart.startswith("daily-"),
    attempts.c.cause.is_(None),
    _RUNNING | (attempts.c.finished > bindparam("lately")),
)
_AT_STAKE = select(charts.c.id, cast(charts.c.puzzle, Text).label("text")).where(
    charts.c.id.in_(_RANKED_DAYS) | charts.c.id.in_(bindparam("ids"))
)
_STORED = select(charts.c.id).where(charts.c.id.in_(bindparam("ids")))
_HELPED = (
    update(attempts)
    .where(_OWN, attempts.c.chart.in_(bindparam("which")), attempts.c.cause.is_(None))
    .where(_RUNNING | (attempts.c.finished > bindparam("moment")))
    .values(cause=WhyUnranked.HELP)
)
# SQLite locks nothing for a read, so another server may have changed the row since.
_FINISH = (
    update(attempts)
    .where(_ONE, _RUNNING)
    .values(cause=func.coalesce(attempts.c.cause, bindparam("why")))
)


def add_player(connection: Connection, player: Player) -> None:
    stay = expiry.STAY if player.returning else expiry.FIRST_STAY
    add_if_missing(connection, players, id=player.id, expires=expiry.from_now(stay))


def store_chart(connection: Connection, chart: str, puzzle: Puzzle) -> None:
    add_if_missing(connection, charts, id=chart, puzzle=own_json.to_json(puzzle))


def stored_chart(connection: Connection, chart: str) -> Puzzle | None:
    stored = connection.scalar(select(charts.c.puzzle).where(charts.c.id == chart))
    return own_json.from_json(stored) if stored else None


def begin(
    connection: Connection, player: Player, chart: str, puzzle: Puzzle, cause: WhyUnranked | None
) -> bool:
    """Start the clock, unless the player has an attempt already. Says whether it did."""
    store_chart(connection, chart, puzzle)
    add_player(connection, player)
    return add_if_missing(
        connection, attempts, player=player.id, chart=chart, started=now(connection), cause=cause
    )


def start(
    connection: Connection, player: Player, chart: str, puzzle: Puzzle, cause: WhyUnranked | None
) -> None:
    """As `begin`, but a second start loses the rank: without a cause, it was a reload."""
    if not begin(connection, player, chart, puzzle, cause):
        _unrank(connection, player.id, chart, cause or WhyUnranked.RELOADED)


def note_help(
    connection: Connection, player: str, boards: Mapping[str, Puzzle], when: float
) -> None:
    """The boards are by chart. The news may come after a finish that another server has ranked."""
    stored = connection.scalars(_STORED, {"ids": list(boards)})
    for chart in sorted(boards.keys() - stored):
        store_chart(connection, chart, boards[chart])
    add_player(connection, Player(player))
    begun = {"player": player, "started": now(connection), "cause": WhyUnranked.HELP}
    add_those_missing(connection, attempts, [{**begun, "chart": each} for each in sorted(boards)])
    moment = _clock_at(connection, when)
    connection.execute(_HELPED, {"who": player, "which": list(boards), "moment": moment})


def dailies_at_stake(connection: Connection, player: str, days: list[str]) -> dict[str, str]:
    """These, and those that the player is still ranked at or was until lately: ids and JSON."""
    values = {"who": player, "ids": days, "lately": expiry.from_now(-expiry.DAY)}
    return {row.id: row.text for row in connection.execute(_AT_STAKE, values)}


@dataclass(frozen=True, slots=True)
class SentWall:
    """A wall that the rules accept, and what the player's browser says of the attempt."""

    solution: Solution
    cause: WhyUnranked | None
    own_milliseconds: int | None
    arrived: float  # by `time.monotonic`


def record_win(
    connection: Connection, player: Player, chart: str, sent: SentWall, quickest_link: int
) -> None:
    """Stop the clock at the wall's arrival. Once it has stopped, this changes nothing."""
    finished = _clock_at(connection, sent.arrived)
    mine = {"who": player.id, "which": chart}
    if sent.cause is WhyUnranked.LATE:
        _unrank(connection, player.id, chart, sent.cause)
    if not (row := connection.execute(_LOCKED, mine).first()):
        # An attempt that the server never saw start cannot be timed.
        begin(
            connection, player, chart, sent.solution.puzzle, sent.cause or WhyUnranked.UNREACHABLE
        )
        row = connection.execute(_LOCKED, mine).one()
    if row.finished is not None:
        return
    took = max(finished - row.started, 0)
    cause = row.cause or sent.cause
    if cause and sent.own_milliseconds is not None:
        took = sent.own_milliseconds  # the server's clock ran on while the player was away
    if not cause and took < quickest_link * len(sent.solution.cells):
        cause = WhyUnranked.TOO_FAST
    outcome = {"finished": finished, "milliseconds": took, "wall": sent.solution.cells}
    connection.execute(_FINISH, {**mine, **outcome, "why": cause})


def of_player(connection: Connection, player: str, ids: list[str]) -> dict[str, Attempt]:
    rows = connection.execute(_SOME, {"who": player, "ids": ids})
    return {row.chart: _attempt(row) for row in rows}


def solves_of(connection: Connection, player: str) -> list[dict[str, Any]]:
    """Each finished attempt, without its wall."""
    return [row._asdict() for row in connection.execute(_SOLVES, {"who": player})]


def _clock_at(connection: Connection, moment: float) -> int:
    """What the database's clock showed at this `time.monotonic`."""
    return now(connection) - round(1000 * (time.monotonic() - moment))


def _of(player: str, chart: str) -> ColumnElement[bool]:
    return (attempts.c.player == player) & (attempts.c.chart == chart)


def _unrank(connection: Connection, player: str, chart: str, cause: WhyUnranked) -> None:
    gives_way: ColumnElement[bool] = attempts.c.cause.is_(None)
    if cause is WhyUnranked.LATE:  # or help that was noted beforehand would mend a streak
        gives_way |= attempts.c.cause == WhyUnranked.HELP
    running = update(attempts).where(_of(player, chart), gives_way, _RUNNING)
    connection.execute(running.values(cause=cause))


def _attempt(row: Row[Any]) -> Attempt:
    wall = row.wall and [(r, c) for r, c in row.wall]
    return Attempt(row.cause and WhyUnranked(row.cause), row.milliseconds, wall)
