"""A contest in the database: its boards, its clock and its expiry. Times are in milliseconds."""

import math
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update

from castlewall.errors import PuzzleError
from castlewall.exact import Verdict
from castlewall.server.codes import digest, new_code
from castlewall.server.rate_limit import RateLimit
from castlewall.server.records.contest_tables import (
    contest_boards,
    contest_work,
    contestants,
    contests,
)
from castlewall.server.records.dialects import JsonText, as_text, now
from castlewall.server.records.expiry import DAY
from castlewall.server.refusals import Refused
from castlewall.server.rooms.contests import short_codes
from castlewall.server.rooms.contests.plans import MOST_MINUTES, Plan
from castlewall.words import message

MINUTE = 60_000
MOST_CONTESTS = 3000
MOST_IN_A_DAY = 100  # new ones from one address
KEPT_DAYS = 14  # after the last change

# What every player runs is built once, since building a statement costs more than running it.
_THIS = contests.c.code == bindparam("which")
_FIND = select(contests).where(_THIS)
_CHANGE = update(contests).where(_THIS).values(version=contests.c.version + 1).returning(contests)


class Phase(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Round:
    """A contest at one moment, by the database's clock."""

    code: str
    title: str
    boards: int
    version: int
    length: int
    elapsed: int | None  # None before the start
    made: int
    short_code: str
    practice: bool  # with help, and with no standings
    missed: int  # of the round, with no server there, and not yet made up for

    @property
    def phase(self) -> Phase:
        if self.elapsed is None:
            return Phase.WAITING
        return Phase.RUNNING if self.elapsed < self.length else Phase.OVER


def daily_limit() -> RateLimit:
    why = message(
        "Your address has made {most} contests in a day, which is the limit.", most=MOST_IN_A_DAY
    )
    return RateLimit(f"{MOST_IN_A_DAY}/day", why)


def create(connection: Connection, code: str, plan: Plan) -> str:
    """Gives the host's secret, of which only a digest is kept."""
    if connection.execute(select(func.count()).select_from(contests)).scalar_one() >= MOST_CONTESTS:
        why = message("This server is full: it holds {most} contests.", most=MOST_CONTESTS)
        raise Refused(503, why)
    secret = new_code()
    contest = {
        "code": code,
        "secret": digest(secret),
        "title": plan.title,
        "boards": len(plan.boards),
        "fingerprints": " ".join(board.fingerprint for board in plan.boards),
        "length": plan.minutes * MINUTE,
        "version": 0,
        "made": now(connection),
        "short_code": _unused_short_code(connection),
        "practice": plan.practice,
        "expires": now(connection) + KEPT_DAYS * DAY,
    }
    connection.execute(insert(contests), contest)
    rows = [
        {"contest": code, "number": n, "puzzle": JsonText(board.puzzle), "verdict": board.verdict}
        for n, board in enumerate(plan.boards, 1)
    ]
    connection.execute(insert(contest_boards), rows)
    return secret


def find(connection: Connection, code: str, secret: str | None = None) -> Round:
    """With a secret, only for the host."""
    row = connection.execute(_FIND, {"which": code}).first()
    return _round(row, now(connection), secret)


def every(connection: Connection) -> list[Round]:
    """The latest is first."""
    rows = connection.execute(select(contests).order_by(contests.c.made.desc())).all()
    moment = now(connection)
    return [_round(row, moment, None) for row in rows]


def to_join(connection: Connection, short_code: str) -> str | None:
    """The code of the contest that has this short one, while it can be joined."""
    row = connection.execute(select(contests).where(contests.c.short_code == short_code)).first()
    return row.code if row and _round(row, now(connection), None).phase is not Phase.OVER else None


def change(connection: Connection, code: str, secret: str | None = None) -> Round:
    """As `find`, before any write. Other writers to this contest wait for the transaction."""
    renewed = {"which": code, "expires": now(connection) + KEPT_DAYS * DAY}
    return _round(connection.execute(_CHANGE, renewed).first(), now(connection), secret)


def boards_of(connection: Connection, contest: Round) -> str | None:
    """As JSON, or None until the start: this is the only way by which clues leave."""
    if contest.phase is Phase.WAITING:
        return None
    columns = select(as_text(contest_boards.c.puzzle), contest_boards.c.verdict)
    own = columns.where(contest_boards.c.contest == contest.code).order_by(contest_boards.c.number)
    rows = connection.execute(own)
    boards = (f'{{"puzzle":{puzzle},"verdict":"{verdict}"}}' for puzzle, verdict in rows)
    return f"[{','.join(boards)}]"


def doubtful_boards(connection: Connection, contest: Round) -> list[int]:
    """The numbers of those that are not known to have exactly one answer."""
    which = (contest_boards.c.contest == contest.code, contest_boards.c.verdict != Verdict.UNIQUE)
    return sorted(connection.scalars(select(contest_boards.c.number).where(*which)))


def start(connection: Connection, code: str, secret: str) -> bool:
    """False if it had started before."""
    contest = change(connection, code, secret)
    if contest.phase is Phase.WAITING:
        _set(connection, contest, started=now(connection), attended=now(connection))
    return contest.phase is Phase.WAITING


def set_length(connection: Connection, contest: Round, minutes: int) -> None:
    """The whole length and not an addition, so that a request is safe to repeat."""
    if contest.phase is Phase.OVER:
        raise Refused(409, message("The round is over, and its answers are out."))
    if minutes * MINUTE - (contest.elapsed or 0) > MOST_MINUTES * MINUTE:
        raise PuzzleError(message("A round lasts {most} minutes at most.", most=MOST_MINUTES))
    _set(connection, contest, length=max(contest.length, minutes * MINUTE), missed=0)


def end(connection: Connection, contest: Round) -> None:
    if contest.phase is Phase.WAITING:
        raise not_started()
    if contest.phase is Phase.RUNNING:
        _set(connection, contest, length=contest.elapsed or 0, attended=now(connection))


def reopen(connection: Connection, contest: Round, minutes: int) -> None:
    """The clock goes on from the next whole minute. A round that runs is left alone."""
    if contest.phase is Phase.WAITING:
        raise not_started()
    if contest.phase is Phase.OVER:
        moment, past = now(connection), math.ceil(contest.length / MINUTE) * MINUTE
        clock = {"started": moment - past, "length": past + minutes * MINUTE, "attended": moment}
        _set(connection, contest, missed=0, **clock)
        theirs = update(contestants).where(contestants.c.contest == contest.code)
        connection.execute(theirs.values(late=False))


def erase(connection: Connection, codes: Sequence[str]) -> None:
    for table in (contest_work, contestants, contest_boards):
        connection.execute(delete(table).where(table.c.contest.in_(codes)))
    connection.execute(delete(contests).where(contests.c.code.in_(codes)))


def prune(connection: Connection) -> int:
    expired = select(contests.c.code).where(contests.c.expires < now(connection))
    if codes := connection.scalars(expired.limit(100).with_for_update()).all():
        erase(connection, codes)
    return len(codes)


def not_started() -> Refused:
    return Refused(409, message("The round has not started."))


def not_found() -> Refused:
    why = message(
        "There is no such contest. Check the link: a contest is kept for {days} days after its"
        " last change.",
        days=KEPT_DAYS,
    )
    return Refused(404, why)


def _round(row: Row[Any] | None, moment: int, secret: str | None) -> Round:
    if not row:
        raise not_found()
    if secret is not None and not secrets.compare_digest(digest(secret), row.secret):
        raise Refused(403, message("That takes the host's secret link, and this is not it."))
    elapsed = None if row.started is None else max(moment - row.started, 0)
    stored = {name: row._mapping[name] for name in Round.__slots__ if name != "elapsed"}
    return Round(elapsed=elapsed, **stored)


def _unused_short_code(connection: Connection) -> str:
    while True:
        code = short_codes.new()
        if not connection.scalar(select(contests.c.code).where(contests.c.short_code == code)):
            return code


def _set(connection: Connection, contest: Round, **values: int) -> None:
    connection.execute(update(contests).where(contests.c.code == contest.code).values(values))
