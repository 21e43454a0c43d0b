"""One shared board, as a server holds it while some of its players are there.

The order of moves is the database's: each takes the next number, and of two servers that try for
one number, the loser reads what it missed and tries again. Nobody hears of a move before it is
stored.
"""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from sqlalchemy import Connection

from castlewall.server.codes import new_code
from castlewall.server.records import shared_boards as stored
from castlewall.server.records.database import Database, DatabaseAway
from castlewall.server.records.shared_boards import Move
from castlewall.server.refusals import RETRY_SOON, Refused
from castlewall.server.rooms.lines import Line, LineClosed
from castlewall.server.rooms.move_writer import MoveWriter
from castlewall.server.rooms.news import News
from castlewall.server.rooms.shared_clearings import Clearings
from castlewall.server.rooms.shared_sheet import DOES_NOT_FIT, SharedSheet
from castlewall.service.reading import AtMost
from castlewall.service.writing import fields_of, write_json
from castlewall.words import Message, message, plural

MOST_MOVES = 20_000
MOST_CHANGES = 200_000  # of all its moves together
LARGEST_MOVE = 4_000
SMALL_MOVE = 100  # after a larger one, other work gets its turn
LINES_OF_A_SEAT = 3  # a tab that was duplicated, or that has come back, may have several
HELP = ("hint", "nudge", "check", "walkthrough")
HINTS = 3


def no_such_board() -> Refused:
    why = plural(
        "There is no shared board at this link. One is removed after {count} day without a visit.",
        "There is no shared board at this link. One is removed after {count} days without a visit.",
        stored.IDLE_DAYS,
    )
    return Refused(404, why)


@dataclass(frozen=True, slots=True)
class SentMove:
    id: Annotated[str, AtMost(24)]
    kind: Literal[
        "draw", "clear", "undo", "redo", "restore", "hint", "nudge", "check", "walkthrough"
    ]
    writes: Annotated[tuple[int, ...], AtMost(LARGEST_MOVE)]


@dataclass(frozen=True, slots=True)
class Seat:
    number: int
    player: str
    line_name: str


class SharedBoard:
    def __init__(self, code: str, database: Database, news: News, writer: MoveWriter) -> None:
        self._code, self._database, self._news, self._writer = code, database, news, writer
        self._topic = f"together/{code}"
        self._turn = asyncio.Lock()  # for the database
        self._seats: dict[Line, Seat] = {}  # at this server
        self._present: list[int] = []  # at all servers
        self._sheet: SharedSheet
        self._clearings: Clearings
        self._seq = self._changes = 0
        self._ids: set[str] = set()
        self._help: Counter[str] = Counter()
        self._stale = False
        self._checking: asyncio.Task[None] | None = None
        self.stop_listening = news.listen(self._topic, self._hear)

    async def join(self, line: Line, player: str) -> None:
        async with self._turn:
            if not self._seq:
                if not (found := await self._database.run(stored.find, self._code)):
                    raise no_such_board()
                self._sheet = SharedSheet(json.loads(found.puzzle))
                self._clearings = Clearings(self._sheet)
            name = new_code()
            number = await self._database.run(stored.take_seat, self._code, player, name)
            await self._catch_up()
            if not number:
                why = message(
                    "This board has {most} players, which is the limit. You join when one leaves.",
                    most=stored.SEATS,
                )
                raise Refused(409, why, RETRY_SOON)
            self._seats[line] = Seat(number, player, name)
            theirs = [each for each, seat in self._seats.items() if seat.player == player]
            for older in theirs[:-LINES_OF_A_SEAT]:
                older.end(LineClosed())
            line.send(
                {
                    "type": "board",
                    "seq": self._seq,
                    "seat": number,
                    "seats": self._present,
                    "writes": self._sheet.writes(),
                    "claims": self._sheet.claims_of(player),
                    "cleared": self._clearings.latest(),
                    "help": self._help,
                }
            )
        self._news.publish(self._topic, {"type": "joined", "seat": number})

    async def leave(self, line: Line) -> None:
        if seat := self._seats.pop(line, None):
            with suppress(DatabaseAway):  # then the seat is free once it is no longer renewed
                async with self._turn:
                    await self._database.run(stored.leave_seat, self._code, seat.line_name)
                self._news.publish(self._topic, {"type": "left"})

    async def play(self, line: Line, sent: SentMove) -> None:
        seat = self._seats[line]
        async with self._turn:
            while sent.id not in self._ids:
                if why := self._objection(sent):
                    return line.send({"type": "declined", "id": sent.id, "detail": why})
                if len(sent.writes) > SMALL_MOVE:
                    await asyncio.sleep(0)
                writes = self._effect(sent, seat.player)
                move = Move(self._seq + 1, sent.id, seat.player, seat.number, sent.kind, writes)
                if await self._writer.add(self._code, move):
                    news = {"type": "move", "move": fields_of(move)}
                    return self._news.publish(self._topic, news)
                await self._take_all(
                    await self._database.run(stored.moves_after, self._code, self._seq)
                )
        return line.send({"type": "kept", "id": sent.id})

    def point(self, line: Line, cell: tuple[int, int]) -> None:
        cursor = {"type": "cursor", "seat": self._seats[line].number, "cell": cell}
        self._news.publish(self._topic, cursor)

    def _effect(self, sent: SentMove, player: str) -> list[int]:
        if sent.kind == "restore":
            return self._clearings.writes_of(sent.id)
        return self._sheet.effect(sent.writes, player if sent.kind in ("undo", "redo") else None)

    def _objection(self, sent: SentMove) -> Message | None:
        if sent.kind == "hint" and self._help["hint"] >= HINTS:
            return message("Others had used the last hint, so yours is taken back.")
        if self._seq > MOST_MOVES:
            return message("This board has had {most} moves, which is the limit.", most=MOST_MOVES)
        if self._changes + len(sent.writes) > MOST_CHANGES:
            return message(
                "This board has had {most} marks changed, which is the limit.", most=MOST_CHANGES
            )
        # PostgreSQL stores no NUL, and other boards' moves would fail in the same transaction.
        is_sound = sent.id.isprintable() and all(map(self._sheet.fits, sent.writes))
        return None if is_sound else DOES_NOT_FIT

    def _hear(self, news: dict[str, Any] | None) -> None:
        match news:
            case {"type": "cursor", "seat": seat}:
                self._tell(news, but=seat)
            case {"type": "move", "move": move} if self._seq and move["seq"] <= self._seq + 1:
                self._take(Move(**move))
            case {"type": "joined", "seat": seat}:
                self._tell(news, but=seat)  # the others answer with their cursors
                self._check_soon()
            case _:
                self._check_soon()

    def _take(self, move: Move) -> None:
        if move.seq <= self._seq:
            return
        self._seq = move.seq
        self._changes += len(move.writes)
        self._ids.add(move.id)
        self._clearings.play(move)
        # Two players may ask for the same hint, and the one that changes nothing costs nothing.
        if move.kind in HELP and (move.writes or move.kind != "hint"):
            self._help[move.kind] += 1
        if self._seats:
            self._tell_move(move)

    def _tell_move(self, move: Move) -> None:
        told = {name: getattr(move, name) for name in ("seq", "id", "seat", "kind", "writes")}
        told |= {"type": "move", "cleared": self._clearings.latest()}
        if move.kind != "restore":
            return self._tell(told)
        # No replica knows whose the marks were.
        players = {seat.player for seat in self._seats.values()}
        claims = {player: self._sheet.claims_of(player) for player in players}
        for line, seat in self._seats.items():
            line.send(told | {"claims": claims[seat.player]})
        return None

    async def _take_all(self, moves: list[Move]) -> None:
        """These, and any that the database has after them."""
        while True:
            for move in moves:
                self._take(move)
                if len(move.writes) > SMALL_MOVE:
                    await asyncio.sleep(0)
            if len(moves) < stored.READ_AT_ONCE:
                return
            moves = await self._database.run(stored.moves_after, self._code, self._seq)

    def _tell(self, news: object, but: int | None = None) -> None:
        text = write_json(news)
        for line, seat in self._seats.items():
            if seat.number != but:
                line.send(text)

    def _check_soon(self) -> None:
        self._stale = True
        if not self._checking or self._checking.done():
            self._checking = asyncio.create_task(self._check())

    async def _check(self) -> None:
        with suppress(DatabaseAway):  # news.py asks again within ten seconds
            while self._stale:
                async with self._turn:
                    self._stale = False
                    if self._seats:
                        await self._catch_up()

    async def _catch_up(self) -> None:
        """Also keeps the board, and the seats of those who are here, from expiring."""
        players = [seat.player for seat in self._seats.values()]

        def look(connection: Connection, seq: int) -> tuple[dict[int, str], list[Move]]:
            if not stored.renew(connection, self._code):
                return {}, []
            held = stored.hold_seats(connection, self._code, players)
            return held, stored.moves_after(connection, self._code, seq)

        held, moves = await self._database.run(look, self._seq)
        await self._take_all(moves)
        for line, seat in self._seats.items():
            if held.get(seat.number) != seat.player:
                line.end(LineClosed())  # it ran out in an outage, so they must ask again
        if sorted(held) != self._present:
            self._present = sorted(held)
            self._tell({"type": "seats", "seats": self._present})
