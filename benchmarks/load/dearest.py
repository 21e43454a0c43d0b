"""The dearest request of each route, and the dearest live messages, within the server's limits.

What would take a visitor days to build up, such as a year of solves, is written to the database.
"""

import hashlib
import json
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, insert, update

from castlewall import exact
from castlewall.charts.collection import every_chart
from castlewall.formats import own_json, own_link, puzzlink
from castlewall.puzzle import Arrow, Clue, Colour, Direction, Puzzle
from castlewall.server.records import atlas, attempts, copies, daily, shared_boards, tables
from castlewall.server.records.contest_tables import contest_work, contestants
from castlewall.server.records.database import Database
from castlewall.server.rooms import shared_board
from castlewall.server.rooms.contests import entries, plans, rounds, work
from castlewall.service.writing import write_json
from tests.support.live import wall

VETERAN = 1  # the player who has solved everything
CROWDED, PLAYED, EMPTY, CONTEST = (letter * 22 for letter in "abcd")  # the codes of rooms
DAYS = 365


@dataclass(frozen=True)
class Request:
    path: str
    body: Any = None
    status: int = 200


@dataclass(frozen=True)
class Talk:
    """A live connection, on which these messages are sent at once. Moves get ids of their own."""

    path: str
    messages: Sequence[dict[str, Any]] = ()


def _filled(side: int, count: int, clue: Clue) -> Puzzle:
    return Puzzle(side, side, {divmod(side**2 - 1 - n, side): clue for n in range(count)})


def _links(rows: range, mark: int = 1) -> list[int]:
    return [wall((r, c), (r, c + 1), mark) for r in rows for c in range(99)]


_ZERO = Clue(Colour.BLACK, Arrow(Direction.LEFT, 0))
_GREYS = _filled(100, 7000, Clue(Colour.GREY))
_CONTEST_BOARDS = [_filled(40, count, _ZERO) for count in (1520, 1520, 1520, *[16] * 27)]
_RING = [[[0, 0], [0, 1]], [[0, 1], [1, 1]], [[1, 1], [1, 0]], [[1, 0], [0, 0]]]
_SUNDAY = _filled(10, 20, _ZERO)
_LARGEST = max(every_chart(), key=lambda chart: chart.puzzle.width * chart.puzzle.height)


def prepare(file: Path) -> dict[str, Request | Talk]:
    """Fills the database, and gives what can then be asked, by name."""
    with closing(Database(str(file))) as database, database.transaction() as connection:
        _solve_everything(connection)
        _share_boards(connection)
        copy = _fill_copy(connection)
        secret = _hold_contest(connection)
    return {**_operations(), **_records(), **_copies(copy), **_rooms(secret), **_talks()}


def _operations() -> dict[str, Request]:
    full = puzzlink.url(_filled(100, 10_000, _ZERO))
    small = puzzlink.url(_LARGEST.puzzle)
    pack = "\n".join([puzzlink.url(_filled(32, 1000, _ZERO))] * 30)
    return {
        "any operation, 2 MB": Request("/app/nudge", {"junk": "a" * 2_000_000}, 422),
        "unpack": Request("/app/unpack", {"text": pack}),
        "share": Request("/app/share", {"puzzle": own_json.to_json(_filled(100, 10_000, _ZERO))}),
        "solve": Request("/api/v1/solve", {"puzzle": full}),
        "convert": Request("/api/v1/convert", {"puzzle": full, "to": "json"}),
        "render": Request("/api/v1/render", {"puzzle": full}),
        "explain": Request("/api/v1/explain", {"puzzle": small}),
        "level": Request("/api/v1/levels/8/board?" + "a&" * 4000),
        "preview": Request(f"/board/1/{small.partition('castle/')[2]}/preview.png"),
        "preview page": Request(f"/board/1/{small.partition('castle/')[2]}/?title={'a' * 8000}"),
        "openapi": Request("/openapi.json"),
        "health": Request("/healthz"),
    }


def _records() -> dict[str, Request]:
    chart, solution = f"/app/charts/{_LARGEST.id}", exact.solve(_LARGEST.puzzle).solution
    assert solution
    return {
        "atlas": Request("/app/atlas"),
        "atlas clues": Request("/app/atlas/charts"),
        "daily": Request("/app/daily"),
        "solves": Request("/app/solves"),
        "top ten": Request(f"{chart}/top"),
        "start": Request(f"{chart}/start", {}),
        "start a past day": Request(f"/app/charts/{daily.daily_id(daily.FIRST_DAY)}/start", {}),
        "unrank": Request(f"{chart}/unrank", {"cause": "left"}),
        "finish": Request(f"{chart}/finish", {"walls": (sorted(solution.links) * 9)[:400]}),
        "helped": Request("/app/helped", {"boards": list(atlas.by_fingerprint())}),
        "seen": Request("/app/seen", {"board": own_link.url(_GREYS)}),
        "name": Request("/app/name", {"name": "a" + "\u0301" * 2500 + "\u0316" * 2500}, 422),
        "foresee an erasure": Request("/app/forget", {"trial": True}),
        "remember": Request("/app/remember", {"receipt": "a" * 2_000_000}, 422),
    }


def _copies(copy: copies.State) -> dict[str, Request]:
    """The changes are written and then refused, so that they can be sent again."""
    changes = [copies.Change(f"new {n}", "a" * 10_000, True) for n in range(copies.MOST_CHANGES)]
    growing = copies.Exchange(copy.copy, copy.revision, changes=tuple(changes))
    return {
        "get a whole copy": Request("/app/copy", {}),
        "change a copy": Request("/app/copy", _tight(growing), 422),
        "devices": Request("/app/devices"),
        "invite a device": Request("/app/devices/invite", {}),
        "look at a link": Request("/app/devices/look", {"code": EMPTY}, 422),
        "join by a link": Request("/app/devices/join", {"code": EMPTY}, 422),
        "unlink": Request("/app/devices/unlink", {"id": None}),
        "erase a copy": Request("/app/copy/erase", {"code": EMPTY}),
    }


def _rooms(secret: str) -> dict[str, Request]:
    contest, host = f"/app/contests/{CONTEST}", {"secret": secret}
    plan = {"text": "\n".join(map(puzzlink.url, _CONTEST_BOARDS)), "minutes": 1}
    marked = {"puzzle": Puzzle(100, 100, {}), "writes": _links(range(100)) * 3}
    return {
        "qr": Request("/app/qr", {"link": "🏰" * 300}),
        "share a board": Request("/app/together", _tight({"puzzle": _GREYS})),
        "share marks": Request("/app/together", _tight(marked)),
        "see a board": Request(f"/app/together/{CROWDED}"),
        "new contest": Request("/app/contests", plan),
        "see a contest": Request(contest),
        "join": Request(f"{contest}/join", {"name": "Veteran"}),
        "contest finish": Request(f"{contest}/finish", {"board": 1, "walls": _RING * 400}),
        "players": Request(f"{contest}/players", host),
        "work": Request(f"{contest}/work", host),
        "short code": Request("/app/join", {"code": "-" * 30_000}, 422),
        "results": Request(f"{contest}/results", host),
        "rename": Request(f"{contest}/rename", {**host, "player": 2, "name": "Two"}),
        "length": Request(f"{contest}/length", {**host, "minutes": 600}),
    }


def _talks() -> dict[str, Talk]:
    moves = [{"type": "move", "kind": "draw", "writes": _links(range(40), n)} for n in (1, 0)]
    boards = [{"board": n + 1, "moves": "a" * 2000, "won": False} for n in range(plans.MOST_BOARDS)]
    report = {"type": "work", "boards": boards}
    cursor = {"type": "cursor", "cell": [0, 0]}
    return {
        "sit at 7,000 clues": Talk(f"/app/live/together/{CROWDED}"),
        "sit at 20,000 moves": Talk(f"/app/live/together/{PLAYED}"),
        "two largest moves": Talk(f"/app/live/together/{EMPTY}", moves),
        "590 cursors": Talk(f"/app/live/together/{CROWDED}", [cursor] * 590),
        "watch a contest": Talk(f"/app/live/contest/{CONTEST}"),
        "largest reports": Talk(f"/app/live/contest/{CONTEST}", [report] * 9),
        "590 times": Talk(f"/app/live/contest/{CONTEST}", [{"type": "time"}] * 590),
    }


def _tight(body: object) -> bytes:
    return write_json(body).encode()


def _veteran() -> str:
    return hashlib.sha256(f"{VETERAN:022}".encode()).hexdigest()[:32]


def _solve_everything(connection: Connection) -> None:
    """Each wall is no answer, but as long as one could be."""
    days = (daily.FIRST_DAY + timedelta(n) for n in range(DAYS))
    boards = {name: chart.puzzle for name, chart in atlas.by_id().items()}
    boards |= {daily.daily_id(day): _SUNDAY for day in days if day < daily.today() - 2 * daily.DAY}
    attempts.note_help(connection, _veteran(), boards, time.monotonic())
    for name, board in boards.items():
        cells = [[9, 9]] * (board.width * board.height - len(board.clues))
        solved = update(tables.attempts).where(tables.attempts.c.chart == name)
        connection.execute(solved.values(cause=None, finished=1, milliseconds=1, wall=cells))


def _fill_copy(connection: Connection) -> copies.State:
    text = '"' * (copies.MOST_BYTES // copies.MOST_RECORDS - copies.ROW_BYTES - 4)
    changes = tuple(copies.Change(f"{n}", text, True) for n in range(copies.MOST_RECORDS))
    asked = copies.Exchange(changes=changes)
    return copies.exchange(connection, _veteran(), "", asked, copies.MOST_BYTES).state


def _share_boards(connection: Connection) -> None:
    empty = Puzzle(100, 100, {})
    for code, puzzle in ((CROWDED, _GREYS), (PLAYED, empty), (EMPTY, empty)):
        board = shared_boards.StoredBoard(json.dumps(own_json.to_json(puzzle)), "")
        shared_boards.create(connection, code, board, [])
    links = _links(range(100))
    history = [
        (PLAYED, shared_boards.Move(n + 2, f"{n}", "", 1, "draw", links[n % 990 * 10 :][:10]))
        for n in range(shared_board.MOST_MOVES - 1)
    ]
    shared_boards.add_moves(connection, history)


def _hold_contest(connection: Connection) -> str:
    boards = [plans.PlannedBoard(write_json(p), exact.Verdict.UNKNOWN, "") for p in _CONTEST_BOARDS]
    secret = rounds.create(connection, CONTEST, plans.Plan("", plans.MOST_MINUTES, boards))
    rounds.start(connection, CONTEST, secret)
    finishes = dict.fromkeys(range(1, plans.MOST_BOARDS + 1), 1_000_000)
    rows = [
        {"contest": CONTEST, "id": n, "player": _veteran() if n == 1 else f"{n}"}
        | {"name": f"{n:🏰>24}", "plain_name": f"{n}", "finishes": finishes}
        | {"renamed": False, "helped": False, "removed": n > entries.MOST_PLAYERS}
        for n in range(1, entries.MOST_ENTRIES + 1)
    ]
    connection.execute(insert(contestants), rows)
    works = [
        {"contest": CONTEST, "entry": entry, "board": board, "arrived": 0, "steps": 0}
        | {"moves": "a" * (work.LONGEST if entry < 3 else 100), "won": False}
        for entry in range(1, entries.MOST_PLAYERS + 1)
        for board in finishes
    ]
    connection.execute(
        insert(contest_work), [row | {"report": n} for n, row in enumerate(works, 1)]
    )
    return secret
