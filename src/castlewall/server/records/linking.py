"""Makes several devices one player, and parts them again.

Linked devices hold the same player's cookie, so no other route has to look them up. Each also has
a cookie of its own, without which it can neither reach the copy nor speak for the player.
"""

import base64
import hashlib
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, literal, select, update

from castlewall.errors import PuzzleError
from castlewall.server.codes import digest
from castlewall.server.records import copies, dialects, erasure, expiry, names
from castlewall.server.records.attempts import Player, WhyUnranked, add_player
from castlewall.server.records.contest_tables import contestants
from castlewall.server.records.copy_tables import NEVER_LINKED, devices, invitations
from castlewall.server.records.tables import attempts, players, removed_names
from castlewall.words import message

MOST_DEVICES = 10
INVITATION_STAY = 10 * 60 * 1000
WAY_BACK_STAY = 30 * expiry.DAY  # after an Erase, for a tab that stays open

SPENT = message(
    "This link has been used, or is over ten minutes old. Make a new one on the other device."
)

_DEVICES = select(devices).where(devices.c.player == bindparam("who")).order_by(devices.c.added)
_INVITATION = select(invitations).where(invitations.c.code == bindparam("code"))


@dataclass(frozen=True, slots=True)
class Device:
    """Whoever asks, by their two cookies."""

    token: str
    secret: str

    @property
    def player(self) -> str:
        return digest(self.token)

    @property
    def id(self) -> str:
        return digest(self.secret)

    def parted(self) -> "Device":
        """As a player of its own: always the same one, in case an answer is lost."""
        return Device(digest(f"{self.secret} {self.token}")[:22], self.secret)


def listed(connection: Connection, device: Device) -> list[dict[str, Any]]:
    """The others."""
    rows = _devices(connection, device.player)
    own = _own(rows, device)
    return [{"id": r.id, "system": r.system, "added": r.added} for r in rows if r is not own]


def check(connection: Connection, device: Device) -> None:
    _own(_devices(connection, device.player), device)


def invite(connection: Connection, device: Device, code: str, system: str, solves: int) -> None:
    copies.create(connection, device.player)
    check(connection, device)
    about = {"system": system, "solves": solves, "expires": expiry.from_now(INVITATION_STAY)}
    _add_invitation(connection, device, code, about)


def look(connection: Connection, device: Device, code: str) -> dict[str, Any]:
    """Whose progress the device would join."""
    found = _invitation(connection, device, code)
    rows = _devices(connection, device.player)
    is_member = any(row.id in (device.id, NEVER_LINKED) for row in rows)
    return {
        "name": names.name_of(connection, found.player),
        "system": found.system,
        "solves": found.solves,
        "yours": is_member and found.player == device.player,
        "leaves": is_member and len(rows) > 1,
    }


def join(connection: Connection, device: Device, code: str, system: str) -> tuple[str, str | None]:
    """Gives the cookie and the name of the player whom the device has joined. Safe to repeat."""
    player = _invitation(connection, device, code).player
    for each in sorted({player, device.player}):
        copies.lock(connection, each)
    found = _invitation(connection, device, code)  # another may have used it before the lock
    token = _crossed(base64.b64decode(found.sealed), code).decode()
    ids = [row.id for row in _devices(connection, player)]
    if device.id in ids or (ids == [NEVER_LINKED] and device.player == player):
        return token, names.name_of(connection, player)
    if found.used:
        raise PuzzleError(SPENT)
    if len(ids) >= MOST_DEVICES:
        raise PuzzleError(
            message("{most} devices are linked, which is the limit: unlink one.", most=MOST_DEVICES)
        )
    using = update(invitations).where(invitations.c.code == found.code)
    connection.execute(using.values(used=True, taker=device.id))
    if device.player != player:
        _merge(connection, leave(connection, device).player, player)
    first = update(devices).where(devices.c.player == player, devices.c.id == NEVER_LINKED)
    connection.execute(first.values(id=found.maker, system=found.system))
    row = {"player": player, "id": device.id, "system": system, "mark": ""}
    connection.execute(insert(devices), {**row, "added": expiry.from_now(0)})
    return token, names.name_of(connection, player)


def unlink(connection: Connection, device: Device, other: str) -> None:
    """The other one learns of it when it next asks for the copy."""
    copies.lock(connection, device.player)
    if other in [each["id"] for each in listed(connection, device)]:
        _remove(connection, device.player, other)


def leave(connection: Connection, device: Device) -> Device:
    """Gives what the device is from now on. Its attempts stay made, and their ranks stay behind."""
    copies.lock(connection, device.player)
    ids = [row.id for row in _devices(connection, device.player)]
    if ids in ([], [NEVER_LINKED], [device.id]):
        return device
    if device.id in ids:
        _remove(connection, device.player, device.id)
    parted = device.parted()
    new = {"id": parted.player, "expires": expiry.from_now(expiry.STAY)}
    if dialects.add_if_missing(connection, players, **new):
        unranked = func.coalesce(attempts.c.cause, WhyUnranked.UNLINKED.value)
        for table in (attempts, removed_names):
            changed = {"player": literal(parted.player), "cause": unranked}
            theirs = select(*(changed.get(column.name, column) for column in table.c))
            theirs = theirs.where(table.c.player == device.player)
            connection.execute(insert(table).from_select(table.c.keys(), theirs))
    return parted


def erase_copy(connection: Connection, device: Device, way_back: str) -> Device:
    """A linked device also leaves, and it alone can return, by that code."""
    copies.lock(connection, device.player)
    ids = [row.id for row in _devices(connection, device.player)]
    if device.id not in ids or len(ids) == 1:
        parted = leave(connection, device)
        erasure.erase_copy(connection, parted.player)
        return parted
    parted = leave(connection, device)
    copies.empty(connection, device.player)
    about = {"system": "", "solves": 0, "expires": expiry.from_now(WAY_BACK_STAY)}
    _add_invitation(connection, device, way_back, {**about, "taker": device.id})
    return parted


def prune(connection: Connection) -> int:
    expired = select(invitations.c.code).where(invitations.c.expires < expiry.from_now(0))
    some = invitations.c.code.in_(expired.limit(expiry.BATCH))
    return connection.execute(delete(invitations).where(some)).rowcount


def _devices(connection: Connection, player: str) -> list[Row[Any]]:
    return list(connection.execute(_DEVICES, {"who": player}))


def _own(rows: list[Row[Any]], device: Device) -> Row[Any] | None:
    own = next((row for row in rows if row.id in (device.id, NEVER_LINKED)), None)
    if rows and not own:
        raise copies.NotLinked
    return own


def _remove(connection: Connection, player: str, device: str) -> None:
    connection.execute(delete(devices).where(devices.c.player == player, devices.c.id == device))
    theirs = delete(invitations).where(invitations.c.player == player)
    connection.execute(theirs.where(invitations.c.maker == device))
    if len(_devices(connection, player)) == 1:
        copies.empty(connection, player, but_won=True)


def _add_invitation(
    connection: Connection, device: Device, code: str, about: dict[str, Any]
) -> None:
    sealed = base64.b64encode(_crossed(device.token.encode(), code)).decode()
    row = {"code": digest(code), "player": device.player, "sealed": sealed, "maker": device.id}
    dialects.add_if_missing(connection, invitations, **row, **about, used=False)


def _invitation(connection: Connection, device: Device, code: str) -> Row[Any]:
    found = connection.execute(_INVITATION, {"code": digest(code)}).first()
    if not found or found.expires < expiry.from_now(0) or found.taker not in (None, device.id):
        raise PuzzleError(SPENT)
    return found


def _crossed(text: bytes, code: str) -> bytes:
    """Seals or opens. A code is random and seals one text, so it serves as a one-time pad."""
    pad = hashlib.shake_256(code.encode()).digest(len(text))
    return bytes(a ^ b for a, b in zip(text, pad, strict=True))


def _merge(connection: Connection, old: str, player: str) -> None:
    """The old player ends. Of two attempts at one chart, the one begun first counts."""
    add_player(connection, Player(player))
    rows = [row for who in (player, old) for row in erasure.take_rows(connection, attempts, who)]
    rows.sort(key=lambda row: (row["started"], row["cause"] == WhyUnranked.UNLINKED))
    erasure.put_attempts(connection, player, rows)
    removed = erasure.take_rows(connection, removed_names, old)
    for row in removed:
        dialects.add_if_missing(connection, removed_names, player=player, name=row["name"])
    if not names.name_of(connection, player):
        naming = update(players).where(players.c.id == player)
        connection.execute(naming.values(name=names.name_of(connection, old)))
    own = contestants.alias()
    entered = select(own.c.contest).where(own.c.player == player)
    moving = update(contestants).where(contestants.c.player == old)
    connection.execute(moving.where(contestants.c.contest.not_in(entered)).values(player=player))
    expiry.remove_copies(connection, [old])
    connection.execute(delete(players).where(players.c.id == old))
