"""Erases all that is kept about a player, in a way that only they can take back.

What is erased goes into a receipt, of which the player gets the only copy. The database keeps its
digest, so a receipt cannot be altered, used twice or used by another. The copy of their progress is
not in it, since their browser has all of that.
"""

import base64
import hashlib
import json
import zlib
from dataclasses import dataclass
from itertools import accumulate
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Table, bindparam, delete, insert, select, tuple_, update

from castlewall.errors import PuzzleError
from castlewall.server.records import copies, dialects, expiry, names
from castlewall.server.records.attempts import Player, WhyUnranked, add_player
from castlewall.server.records.contest_tables import ERASED, contest_work, contestants, contests
from castlewall.server.records.copy_tables import NEVER_LINKED, copy_records, devices
from castlewall.server.records.tables import attempts, erasures, players, removed_names
from castlewall.words import message

VERSION = 1
MOST_WORK = 2**19  # letters of the moves made in contests, the latest first, that a receipt holds

Rows = list[dict[str, Any]]

_ENTRY = update(contestants).where(
    contestants.c.contest == bindparam("code"), contestants.c.id == bindparam("number")
)


@dataclass(frozen=True, slots=True)
class Receipt:
    receipt: str | None  # None: nothing was kept about the player


def erase(connection: Connection, player: str, salt: str) -> tuple[Receipt, list[str]]:
    """Also gives the codes of the contests that have changed."""
    entries = sorted(_take_entries(connection, player), key=itemgetter("contest"))
    kept = {
        "name": names.name_of(connection, player),
        "attempts": sorted(take_rows(connection, attempts, player), key=itemgetter("chart")),
        "removed_names": sorted(take_rows(connection, removed_names, player), key=str),
        "entries": entries,
        "work": _take_work(connection, entries),
    }
    connection.execute(delete(players).where(players.c.id == player))
    if erase_copy(connection, player):
        add_player(connection, Player(player))  # with whose row the devices expire
    if not any(kept.values()):
        return Receipt(None), []
    text = json.dumps({"version": VERSION, "salt": salt, **kept})
    receipt = base64.b64encode(zlib.compress(text.encode(), 1)).decode()
    row = {"digest": _digest(player, receipt), "expires": expiry.from_now(expiry.STAY)}
    dialects.add_if_missing(connection, erasures, **row, taken_back=False)
    return Receipt(receipt), [entry["contest"] for entry in entries]


def foresee(connection: Connection, player: str, salt: str) -> Receipt:
    """What `erase` would give. A browser gets that first, in case the answer itself is lost."""
    receipt, _ = erase(connection, player, salt)
    connection.rollback()
    return receipt


def erase_copy(connection: Connection, player: str) -> bool:
    """Says whether the list of their devices has to stay, to keep out those that were unlinked."""
    copies.lock(connection, player)
    ids = connection.scalars(select(devices.c.id).where(devices.c.player == player)).all()
    if not ids or NEVER_LINKED in ids:
        expiry.remove_copies(connection, [player])
        return False
    if len(ids) == 1:
        connection.execute(delete(copy_records).where(copy_records.c.player == player))
    copies.empty(connection, player)
    return True


def take_back(connection: Connection, player: str, receipt: str) -> list[str]:
    """Safe to repeat. Gives the codes of the contests that may have changed."""
    ours = erasures.c.digest == _digest(player, receipt)
    using = update(erasures).where(ours, ~erasures.c.taken_back).values(taken_back=True)
    if not connection.execute(using).rowcount:
        if connection.scalar(select(erasures.c.taken_back).where(ours)):
            return []
        raise PuzzleError(message("The server cannot bring those records back."))
    kept = json.loads(zlib.decompress(base64.b64decode(receipt)))
    add_player(connection, Player(player))
    nameless = update(players).where(players.c.id == player, players.c.name.is_(None))
    connection.execute(nameless.values(name=kept["name"]))
    for row in kept["removed_names"]:
        dialects.add_if_missing(connection, removed_names, **row)
    put_attempts(connection, player, kept["attempts"] + take_rows(connection, attempts, player))
    _put_entries(connection, player, kept["entries"])
    _put_work(connection, kept.get("work", []))
    return [entry["contest"] for entry in kept["entries"]]


def prune(connection: Connection) -> int:
    expired = select(erasures.c.digest).where(erasures.c.expires < expiry.from_now(0))
    some = erasures.c.digest.in_(expired.limit(expiry.BATCH))
    return connection.execute(delete(erasures).where(some)).rowcount


def _digest(player: str, receipt: str) -> str:
    return hashlib.sha256(f"{player} {receipt}".encode()).hexdigest()


def take_rows(connection: Connection, table: Table, player: str) -> Rows:
    """A wall stays text, as there may be thousands."""
    columns = (dialects.as_text(c).label(c.name) if c.name == "wall" else c for c in table.c)
    taking = delete(table).where(table.c.player == player).returning(*columns)
    return [row._asdict() for row in connection.execute(taking)]


def put_attempts(connection: Connection, player: str, rows: Rows) -> None:
    """Of those at one chart, the first in the list counts. A later one can finish it, unranked."""
    first: dict[str, dict[str, Any]] = {}
    for row in rows:
        earlier = first.setdefault(row["chart"], row)
        if earlier is not row and earlier["finished"] is None:
            cause = earlier["cause"] or row["cause"] or WhyUnranked.RELOADED
            first[row["chart"]] = row | {"cause": cause}
    for row in first.values():
        row |= {"player": player, "wall": row["wall"] and dialects.JsonText(row["wall"])}
    if first:
        connection.execute(insert(attempts), list(first.values()))


def _take_entries(connection: Connection, player: str, among: list[str] | None = None) -> Rows:
    """Each leaves a blank one, so that its number goes to nobody else."""
    theirs = contestants.c.player == player
    codes = select(contestants.c.contest).where(theirs) if among is None else among
    changing = update(contests).where(contests.c.code.in_(codes))
    connection.execute(changing.values(version=contests.c.version + 1))  # which also locks them
    found = select(contestants).where(theirs, contestants.c.contest.in_(codes))
    entries = [row._asdict() for row in connection.execute(found)]
    blanks = [{**each, **ERASED, "player": f"erased {each['id']}"} for each in entries]
    _write_entries(connection, blanks)
    return entries


def _put_entries(connection: Connection, player: str, entries: Rows) -> None:
    """Whoever has joined again meanwhile gets the first entry back, with the finishes of both."""
    taken = _take_entries(connection, player, [entry["contest"] for entry in entries])
    ids = {entry["contest"]: entry["id"] for entry in entries}
    _put_work(connection, [w | {"entry": ids[w["contest"]]} for w in _take_work(connection, taken)])
    since = {entry["contest"]: entry for entry in taken}
    for entry in entries:
        if later := since.get(entry["contest"]):
            entry["finishes"] = later["finishes"] | entry["finishes"]
            entry |= {flag: entry[flag] or later[flag] for flag in ("helped", "removed")}
    _write_entries(connection, entries)


def _write_entries(connection: Connection, entries: Rows) -> None:
    if rows := [{**each, "code": each["contest"], "number": each["id"]} for each in entries]:
        connection.execute(_ENTRY, rows)


def _take_work(connection: Connection, entries: Rows) -> Rows:
    keys = [(entry["contest"], entry["id"]) for entry in entries]
    theirs = tuple_(contest_work.c.contest, contest_work.c.entry).in_(keys)
    taken = connection.execute(delete(contest_work).where(theirs).returning(contest_work))
    rows = sorted((row._asdict() for row in taken), key=itemgetter("arrived", "report"))[::-1]
    sizes = accumulate(len(row["moves"]) for row in rows)
    return [row for row, size in zip(rows, sizes, strict=True) if size <= MOST_WORK]


def _put_work(connection: Connection, work: Rows) -> None:
    left = select(contests.c.code).where(contests.c.code.in_({row["contest"] for row in work}))
    codes = set(connection.scalars(left))
    if rows := [row for row in work if row["contest"] in codes]:
        dialects.add_those_missing(connection, contest_work, rows)
