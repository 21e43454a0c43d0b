"""A few boards of each level, made ahead so that New puzzle never waits."""

import asyncio
import json
import logging
from functools import partial

from castlewall.generator import LEVELS
from castlewall.server.pool.worker import Worker
from castlewall.service import Reply, perform

log = logging.getLogger(__name__)

BOARD_SECONDS = 20


class ReadyBoards:
    def __init__(self, depth: int) -> None:
        self._depth = depth
        self._ready: dict[int, list[Reply]] = {level.number: [] for level in LEVELS}
        self._taken = asyncio.Event()

    def take(self, level: int) -> Reply | None:
        self._taken.set()
        return self._ready[level].pop() if self._ready[level] else None

    async def keep_full(self) -> None:
        worker = Worker()  # its own, so that no queue can hold it up
        try:
            while True:
                self._taken.clear()
                await self._fill(worker)
                await self._taken.wait()
        finally:
            worker.retire()

    async def _fill(self, worker: Worker) -> None:
        while len(self._ready[level := self._emptiest()]) < self._depth:
            job = partial(perform, "deal", json.dumps({"level": level}))
            try:
                dealt = await worker.run(job, BOARD_SECONDS)
            except Exception:
                log.exception("Could not make a level %d board ahead.", level)
                return
            if dealt.status == 200:
                self._ready[level].append(dealt)

    def _emptiest(self) -> int:
        return min(self._ready, key=lambda level: len(self._ready[level]))
