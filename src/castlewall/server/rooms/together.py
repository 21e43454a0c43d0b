"""Makes shared boards, and brings each line to its own. docs/together.md lists the messages."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from castlewall.puzzle import MAX_SIDE
from castlewall.server.codes import digest, is_code, new_code
from castlewall.server.rate_limit import RateLimit
from castlewall.server.records import shared_boards as stored
from castlewall.server.records.database import Database
from castlewall.server.records.shared_boards import StoredBoard
from castlewall.server.refusals import Refused
from castlewall.server.rooms.lines import Line
from castlewall.server.rooms.move_writer import MoveWriter
from castlewall.server.rooms.new_board import NewBoard
from castlewall.server.rooms.news import News
from castlewall.server.rooms.shared_board import SentMove, SharedBoard, no_such_board
from castlewall.service.reading import AtMost, Between, read
from castlewall.words import message

LARGEST_BOARD = 256 * 1024  # bytes, with its marks
MOST_IN_A_DAY = 1_000  # new boards from one address

Coordinate = Annotated[int, Between(0, MAX_SIDE - 1)]


@dataclass(frozen=True, slots=True)
class Hello:
    player: Annotated[str, AtMost(64)]  # a secret that the tab has made up


@dataclass(frozen=True, slots=True)
class Cursor:
    cell: tuple[Coordinate, Coordinate]


class Together:
    def __init__(self, database: Database, news: News) -> None:
        self._database, self._news = database, news
        self._writer = MoveWriter(database)
        self._boards: dict[str, SharedBoard] = {}
        self._lines: Counter[str] = Counter()
        why = message(
            "Your address has shared {most} boards in a day, which is the limit.",
            most=MOST_IN_A_DAY,
        )
        self._made = RateLimit(f"{MOST_IN_A_DAY}/day", why)

    def admit(self, body: bytes, address: str) -> None:
        """Refuses a new board that is past a limit, before it is read."""
        if len(body) > LARGEST_BOARD:
            raise Refused(413, message("This board is too large to share: the limit is 256 KB."))
        self._made.count(address)

    async def create(self, new: NewBoard) -> str:
        """Gives its code."""
        board = StoredBoard(new.puzzle, new.fingerprint)
        if not await self._database.run(stored.create, code := new_code(), board, new.writes):
            why = message(
                "The server holds {most} shared boards, which is its limit.",
                most=stored.MOST_BOARDS,
            )
            raise Refused(503, why)
        return code

    async def find(self, code: str) -> StoredBoard:
        if is_code(code) and (found := await self._database.run(stored.find, code)):
            return found
        raise no_such_board()

    async def serve(self, line: Line, code: str) -> None:
        player = digest(read(Hello, await line.receive()).player)
        if not is_code(code):
            raise no_such_board()
        if code not in self._boards:
            self._boards[code] = SharedBoard(code, self._database, self._news, self._writer)
        board = self._boards[code]
        self._lines[code] += 1
        try:
            await board.join(line, player)
            await _listen(line, board)
        finally:
            await board.leave(line)
            self._lines[code] -= 1
            if not self._lines[code]:
                del self._lines[code]
                self._boards.pop(code).stop_listening()


async def _listen(line: Line, board: SharedBoard) -> None:
    while True:
        received = await line.receive()
        if received["type"] == "move":
            await board.play(line, read(SentMove, received))
        elif received["type"] == "cursor":
            board.point(line, read(Cursor, received).cell)
