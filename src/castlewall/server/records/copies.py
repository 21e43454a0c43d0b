"""The copy of a player's progress: a browser's saved records, as texts that are never read here.

A device may change it only once it has seen all earlier changes, so joining is the browser's work
and no device's clock decides anything. The client's side is `saves/copy.js`.
"""

import secrets
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

from sqlalchemy import Connection, Executable, Row, bindparam, delete, func, insert, select, update

from castlewall.errors import PuzzleError
from castlewall.server.records import dialects, expiry
from castlewall.server.records.attempts import Player, add_player
from castlewall.server.records.copy_tables import NEVER_LINKED, copies, copy_records, devices
from castlewall.server.records.tables import players
from castlewall.service.reading import AtMost, read_json
from castlewall.words import message

MOST_BYTES = 4 * 2**20  # for one player
MOST_RECORDS = 5000  # past this, the oldest deletions are forgotten
MOST_CHANGES = 200  # in one request
ROW_BYTES = 100  # what a row costs beside its texts

Word = Annotated[str, AtMost(32)]


@dataclass(frozen=True, slots=True)
class Change:
    name: Annotated[str, AtMost(200)]
    text: str | None  # None: it is deleted
    won: bool = False


@dataclass(frozen=True, slots=True)
class Exchange:
    """What a device last knew of the copy, and what it has changed since."""

    copy: Word | None = None
    revision: int = 0
    marks: Annotated[tuple[Word, ...], AtMost(2)] = ("",)  # two, if an answer never reached it
    mark: Word = ""  # for these changes
    changes: Annotated[tuple[Change, ...], AtMost(MOST_CHANGES)] = ()


@dataclass(frozen=True, slots=True)
class State:
    copy: str | None = None
    revision: int = 0
    mark: str = ""
    linked: bool = False
    whole: bool = False  # the device is out of step, so it gets all records


@dataclass(frozen=True, slots=True)
class Exchanged:
    state: State
    records: str = "[]"  # as JSON, the names and texts that the device has yet to see
    growth: int = 0  # bytes


class NotLinked(Exception):
    """The device has the player's cookie, but is no longer one of theirs."""


class NoRoom(Exception):
    """The copy would grow by more than the server can spare."""


_THEIRS = copy_records.c.player == bindparam("who")
_DEVICES = (
    select(copies.c.id.label("copy"), copies.c.revision, copies.c.size, players.c.expires)
    .add_columns(devices.c.id, devices.c.mark)
    .join_from(copies, devices)
    .outerjoin(players, players.c.id == copies.c.player)
    .where(copies.c.player == bindparam("who"))
)
_REVISE = update(copies).where(copies.c.player == bindparam("who"))
_CLAIM = _REVISE.where(copies.c.revision == bindparam("seen"))
_MARK = update(devices).where(devices.c.player == bindparam("who"), devices.c.id == bindparam("it"))
_REPLACED = delete(copy_records).where(_THEIRS, copy_records.c.name.in_(bindparam("names")))
_TOTALS = select(func.coalesce(func.sum(copy_records.c.size), 0), func.count()).where(_THEIRS)
_ADD = insert(copy_records)


def read_exchange(body: bytes) -> Exchange:
    asked = read_json(Exchange, body)
    texts = (f"{each.name}{each.text}" for each in asked.changes)
    if any("\0" in text for text in (asked.mark, *texts)):  # which PostgreSQL cannot store
        raise PuzzleError(message("The request is not valid JSON."))
    return asked


def exchange(
    connection: Connection, player: str, device: str, asked: Exchange, room: int
) -> Exchanged:
    """Takes the changes of a device that is up to date, and gives any other what it has missed."""
    rows = connection.execute(_DEVICES, {"who": player}).all()
    is_new = not rows
    if is_new:
        if asked.copy or not asked.changes:
            return Exchanged(State())
        create(connection, player)
        rows = connection.execute(_DEVICES, {"who": player}).all()
    own = next((row for row in rows if row.id in (device, NEVER_LINKED)), None)
    if not own:
        raise NotLinked
    if (own.expires or 0) < expiry.from_now(expiry.STAY - expiry.DAY):
        expiry.renew(connection, player)
    linked = len(rows) > 1
    in_step = (
        (asked.copy == own.copy or is_new)
        and own.mark in asked.marks
        and asked.revision <= own.revision
    )
    state = State(own.copy, own.revision, own.mark, linked, whole=not in_step)
    if not in_step or asked.revision < own.revision:
        since = {"who": player, "since": asked.revision if in_step else 0}
        return Exchanged(state, connection.scalar(_news(connection.dialect.name), since) or "[]")
    if not asked.changes:
        return Exchanged(state)
    # By the clock too, so that no revision is used again after a backup has been restored.
    revision = max(own.revision + 1, expiry.from_now(0))
    claim = {"who": player, "seen": own.revision, "revision": revision}
    if not connection.execute(_CLAIM, claim).rowcount:  # another server was quicker
        return Exchanged(state)
    changes = [each for each in asked.changes if linked or each.won]
    growth = _write(connection, player, own, revision, changes)
    if growth > max(room, 0):
        raise NoRoom
    connection.execute(_MARK, {"who": player, "it": own.id, "mark": asked.mark})
    return Exchanged(State(own.copy, revision, asked.mark, linked), growth=growth)


def create(connection: Connection, player: str) -> None:
    """An empty one, unless the player has one."""
    add_player(connection, Player(player))
    new = {"id": secrets.token_hex(8), "revision": 0, "size": 0}
    if dialects.add_if_missing(connection, copies, player=player, **new):
        first = {"id": NEVER_LINKED, "system": "", "added": expiry.from_now(0), "mark": ""}
        connection.execute(insert(devices), {"player": player, **first})


def lock(connection: Connection, player: str) -> None:
    """Until this transaction ends, no other changes the copy or its devices."""
    connection.execute(_REVISE.values(size=copies.c.size), {"who": player})


def empty(connection: Connection, player: str, *, but_won: bool = False) -> None:
    """Deletions are remembered, and each device that is left joins its own records in afresh."""
    going = copy_records.c.won.is_(False) if but_won else copy_records.c.text.is_not(None)
    connection.execute(delete(copy_records).where(_THEIRS, going), {"who": player})
    size = connection.execute(_TOTALS, {"who": player}).one()[0]
    connection.execute(_REVISE.values(revision=copies.c.revision + 1, size=size), {"who": player})
    marking = update(devices).where(devices.c.player == player)
    connection.execute(marking.values(mark=secrets.token_hex(8)))


def total_size(connection: Connection) -> int:
    return int(connection.scalar(select(func.sum(copies.c.size + 3 * ROW_BYTES))) or 0)


def _write(
    connection: Connection, player: str, before: Row[Any], revision: int, changes: list[Change]
) -> int:
    """Gives the bytes by which the copy has grown."""
    rows = {
        each.name: {"player": player, "name": each.name, "revision": revision, "won": each.won}
        | {"text": each.text, "size": ROW_BYTES + len(f"{each.name}{each.text or ''}".encode())}
        for each in changes
    }
    if rows:
        connection.execute(_REPLACED, {"who": player, "names": list(rows)})
        connection.execute(_ADD, list(rows.values()))
    size, count = connection.execute(_TOTALS, {"who": player}).one()
    if count > MOST_RECORDS:
        deleted = select(copy_records.c.name).where(_THEIRS, copy_records.c.text.is_(None))
        oldest = deleted.order_by(copy_records.c.revision).limit(count - MOST_RECORDS)
        forgetting = delete(copy_records).where(_THEIRS, copy_records.c.name.in_(oldest))
        connection.execute(forgetting, {"who": player})
        size, count = connection.execute(_TOTALS, {"who": player}).one()
    if size > MOST_BYTES or count > MOST_RECORDS:
        raise PuzzleError(
            message("The server keeps up to 4 MB and 5,000 items for you, and you have more.")
        )
    connection.execute(_REVISE, {"who": player, "size": size})
    return int(size - before.size)


@cache
def _news(dialect: str) -> Executable:
    records = select(copy_records.c.name, copy_records.c.text)
    newer = records.where(_THEIRS, copy_records.c.revision > bindparam("since"))
    return dialects.in_one_row(dialect, newer, unparsed=True)
