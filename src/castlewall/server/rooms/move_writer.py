"""Stores moves. Those that come while the disk is busy share the next transaction."""

import asyncio
from functools import partial

from castlewall.server.records import shared_boards
from castlewall.server.records.database import Database
from castlewall.server.records.shared_boards import Move


class MoveWriter:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[str, Move, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def add(self, code: str, move: Move) -> bool:
        """Once it is safe. False if another server has used its place in the order."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((code, move, stored))
        if not self._writing or self._writing.done():
            self._writing = asyncio.create_task(self._write())
        return await asyncio.shield(stored)

    async def _write(self) -> None:
        while self._waiting:
            # In one order at all servers, so that no two wait for each other.
            batch, self._waiting = sorted(self._waiting, key=lambda each: each[0]), []
            moves = [(code, move) for code, move, _ in batch]
            try:
                added = await self._database.run_first(
                    partial(shared_boards.add_moves, batch=moves)
                )
            except Exception as error:
                for *_, stored in batch:
                    stored.set_exception(error)
            else:
                for (*_, stored), was_added in zip(batch, added, strict=True):
                    stored.set_result(was_added)
