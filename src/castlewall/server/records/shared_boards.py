"""Shared boards in the database: their moves, who is at them, and when they expire."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from castlewall.server.records import dialects, expiry
from castlewall.server.records.room_tables import shared_boards as boards
from castlewall.server.records.room_tables import shared_moves as moves
from castlewall.server.records.room_tables import shared_seats as seats
from castlewall.service.writing import fields_of

MOST_BOARDS = 100_000
SEATS = 8
IDLE_DAYS = 14
SEAT_HELD = 30_000  # milliseconds after its server last renewed it
PRUNED_AT_ONCE = 20
READ_AT_ONCE = 200  # moves


@dataclass(frozen=True, slots=True)
class StoredBoard:
    puzzle: str  # as our own JSON
    fingerprint: str


@dataclass(frozen=True, slots=True)
class Move:
    seq: int
    id: str
    player: str
    seat: int
    kind: str
    writes: list[int]  # just what it changed


# What is run again and again is built once, since building a statement costs more than running it.
_ALIVE = boards.c.expires > bindparam("now")
_THIS = (boards.c.code == bindparam("which")) & _ALIVE
_FIND = select(dialects.as_text(boards.c.puzzle), boards.c.fingerprint).where(_THIS)
_RENEW = update(boards).where(_THIS)
_LATER = (
    select(*(moves.c[name] for name in Move.__dataclass_fields__))
    .where(moves.c.code == bindparam("which"), moves.c.seq > bindparam("seq"))
    .order_by(moves.c.seq)
    .limit(READ_AT_ONCE)
)
_HERE = seats.c.code == bindparam("which")
_HOLD = update(seats).where(_HERE, seats.c.player.in_(bindparam("players")))
_HELD = select(seats.c.seat, seats.c.player).where(_HERE, seats.c.until > bindparam("now"))


def create(connection: Connection, code: str, board: StoredBoard, writes: list[int]) -> bool:
    """Whether there was room. The marks that it starts with are nobody's move."""
    if connection.execute(select(func.count()).select_from(boards)).scalar_one() >= MOST_BOARDS:
        return False
    row = {
        "code": code,
        "puzzle": dialects.JsonText(board.puzzle),
        "fingerprint": board.fingerprint,
    }
    connection.execute(insert(boards), {**row, "expires": _expiry()})
    add_moves(connection, [(code, Move(1, "", "", 0, "draw", writes))])
    return True


def find(connection: Connection, code: str) -> StoredBoard | None:
    row = connection.execute(_FIND, {"which": code, "now": expiry.from_now(0)}).first()
    return StoredBoard(*row) if row else None


def add_moves(connection: Connection, batch: Sequence[tuple[str, Move]]) -> list[bool]:
    """For each, whether it got its place in the order, which another server may have taken."""
    return [
        dialects.add_if_missing(connection, moves, code=code, **fields_of(move))
        for code, move in batch
    ]


def moves_after(connection: Connection, code: str, seq: int) -> list[Move]:
    """The next few of them."""
    return [Move(*row) for row in connection.execute(_LATER, {"which": code, "seq": seq})]


def renew(connection: Connection, code: str) -> bool:
    """Whether the board is still there. Other servers wait for it until the transaction ends."""
    renewal = {"which": code, "now": expiry.from_now(0), "expires": _expiry()}
    return bool(connection.execute(_RENEW, renewal).rowcount)


def take_seat(connection: Connection, code: str, player: str, line: str) -> int | None:
    """The player's own, or one never used, or the one that has been empty for longest."""
    if not renew(connection, code):
        return None
    now = dialects.now(connection)
    rows = connection.execute(select(seats).where(seats.c.code == code).order_by(seats.c.until))
    used = {row.seat: row for row in rows}
    choices = [
        *(seat for seat, row in used.items() if row.player == player),
        *(seat for seat in range(1, SEATS + 1) if seat not in used),
        *(seat for seat, row in used.items() if row.until <= now),
    ]
    if not choices:
        return None
    connection.execute(delete(seats).where(seats.c.code == code, seats.c.seat == choices[0]))
    row = {"code": code, "seat": choices[0], "player": player, "line": line}
    connection.execute(insert(seats), {**row, "until": now + SEAT_HELD})
    return choices[0]


def leave_seat(connection: Connection, code: str, line: str) -> None:
    """Unless its player has since come back by another line."""
    left = update(seats).where(seats.c.code == code, seats.c.line == line)
    connection.execute(left.values(until=dialects.now(connection)))


def hold_seats(connection: Connection, code: str, players: Collection[str]) -> dict[int, str]:
    """Renews those of these players. Gives the player in each seat that is held, at any server."""
    now = dialects.now(connection)
    connection.execute(_HOLD, {"which": code, "players": list(players), "until": now + SEAT_HELD})
    return {row.seat: row.player for row in connection.execute(_HELD, {"which": code, "now": now})}


def prune(connection: Connection) -> int:
    """Remove some expired boards, and say how many."""
    expired = select(boards.c.code).where(~_ALIVE).limit(PRUNED_AT_ONCE)
    if codes := connection.scalars(expired.with_for_update(), {"now": expiry.from_now(0)}).all():
        for table in (moves, seats, boards):
            connection.execute(delete(table).where(table.c.code.in_(codes)))
    return len(codes)


def _expiry() -> int:
    return expiry.from_now(IDLE_DAYS * expiry.DAY)
