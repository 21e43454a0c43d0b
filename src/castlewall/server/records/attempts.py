"""A player's one attempt at a chart: how it starts, loses its rank and ends."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, literal, select, update

from castlewall.formats import own_json
from castlewall.puzzle import ORIENTATIONS, Cell, Puzzle, Solution
from castlewall.server.records.database import add_if_missing, now
from castlewall.server.records.tables import attempts, charts, players


class Cause(StrEnum):
    """Why an attempt stays local. The first cause is the one that is kept."""

    RELOADED = "reloaded"
    LEFT = "left"
    CLOCK_JUMPED = "clock-jumped"
    SUSPENDED = "suspended"
    HELP = "help"
    UNREACHABLE = "unreachable"  # the server, or its database
    TOO_FAST = "too-fast"
    LATE = "late"  # a daily board, begun after its day
    REMOVED = "removed"  # by the operator


@dataclass(frozen=True, slots=True)
class Attempt:
    cause: Cause | None  # None: it is ranked
    milliseconds: int | None = None  # None: it is not finished
    solution: list[Cell] | None = None  # the finished loop's cells in order


def store_chart(connection: Connection, chart: str, puzzle: Puzzle) -> None:
    add_if_missing(connection, charts, id=chart, puzzle=own_json.to_json(puzzle))


def stored_chart(connection: Connection, chart: str) -> Puzzle | None:
    stored = connection.scalar(select(charts.c.puzzle).where(charts.c.id == chart))
    return own_json.from_json(stored) if stored else None


def _begin(
    connection: Connection, player: str, chart: str, puzzle: Puzzle, cause: Cause | None
) -> bool:
    """Start the clock, unless the player has an attempt already. Says whether it did."""
    store_chart(connection, chart, puzzle)
    add_if_missing(connection, players, id=player)
    return add_if_missing(
        connection, attempts, player=player, chart=chart, started=now(connection), cause=cause
    )


def start(
    connection: Connection, player: str, chart: str, puzzle: Puzzle, cause: Cause | None
) -> None:
    """Whoever asks for the clues a second time has reloaded them, or opened another tab."""
    if not _begin(connection, player, chart, puzzle, cause):
        _unrank(connection, player, chart, cause or Cause.RELOADED)


def give_up_rank(
    connection: Connection, player: str, chart: str, puzzle: Puzzle, cause: Cause
) -> None:
    if not _begin(connection, player, chart, puzzle, cause):
        _unrank(connection, player, chart, cause)


def note_help(connection: Connection, player: str, puzzle: Puzzle, todays: str) -> None:
    """Unrank the player at today's board or a running one, if this is it in any orientation."""
    running = select(attempts.c.chart).where(attempts.c.player == player, *_STILL_RANKED)
    at_stake = select(charts).where(charts.c.id.in_(running.union(select(literal(todays)))))
    for chart, stored in connection.execute(at_stake).all():
        board = own_json.from_json(stored)
        if len(board.clues) == len(puzzle.clues) and any(
            way.puzzle(board) == puzzle for way in ORIENTATIONS
        ):
            give_up_rank(connection, player, chart, board, Cause.HELP)


@dataclass(frozen=True, slots=True)
class Finish:
    """A wall that the rules accept, and what the player's browser says of the attempt."""

    solution: Solution
    cause: Cause | None
    own_milliseconds: int | None


def finish(
    connection: Connection, player: str, chart: str, sent: Finish, quickest_link: int
) -> None:
    """Stop the clock. Once it has stopped, this changes nothing."""
    finished = now(connection)
    # An attempt that the server never saw start cannot be timed.
    _begin(connection, player, chart, sent.solution.puzzle, sent.cause or Cause.UNREACHABLE)
    mine = _of(player, chart)
    row = connection.execute(select(attempts).where(mine).with_for_update()).one()
    if row.finished is not None:
        return
    took = max(finished - row.started, 0)
    cause = row.cause or sent.cause
    if cause and sent.own_milliseconds is not None:
        took = sent.own_milliseconds  # the server's clock ran on while the player was away
    if not cause and took < quickest_link * len(sent.solution.cells):
        cause = Cause.TOO_FAST
    outcome = {"finished": finished, "milliseconds": took, "wall": sent.solution.cells}
    connection.execute(update(attempts).where(mine).values(cause=cause, **outcome))


def of_player(connection: Connection, player: str, ids: list[str]) -> dict[str, Attempt]:
    mine = select(attempts).where(attempts.c.player == player, attempts.c.chart.in_(ids))
    return {row.chart: _attempt(row) for row in connection.execute(mine)}


def finished_in_time(connection: Connection, player: str) -> set[str]:
    """Every chart that the player has solved, but for daily boards begun after their day."""
    solved = select(attempts.c.chart).where(
        attempts.c.player == player,
        attempts.c.finished.is_not(None),
        attempts.c.cause.is_distinct_from(Cause.LATE),
    )
    return set(connection.scalars(solved))


_STILL_RANKED = (attempts.c.cause.is_(None), attempts.c.finished.is_(None))


def _of(player: str, chart: str) -> ColumnElement[bool]:
    return (attempts.c.player == player) & (attempts.c.chart == chart)


def _unrank(connection: Connection, player: str, chart: str, cause: Cause) -> None:
    running = update(attempts).where(_of(player, chart), *_STILL_RANKED)
    connection.execute(running.values(cause=cause))


def _attempt(row: Row[Any]) -> Attempt:
    wall = row.wall and [(r, c) for r, c in row.wall]
    return Attempt(row.cause and Cause(row.cause), row.milliseconds, wall)
