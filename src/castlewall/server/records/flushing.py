"""Waits for the disk in a thread of its own, while the next transaction goes ahead.

SQLite would do this within each commit, and all other work would wait too. So `dialects.py` tells
it only to write its log. One flush of that log then serves all the commits that came before it.
"""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

_SAFE: Future[None] = Future()
_SAFE.set_result(None)


class Flusher:
    def __init__(self, file: Path | None) -> None:
        """With no file it does nothing, as PostgreSQL sees to this itself."""
        self._log = file and Path(f"{file.resolve()}-wal")
        self._thread = ThreadPoolExecutor(1, "flush")
        self._latest = _SAFE

    def commit(self, connection: Connection) -> Future[None]:
        """Ends once all that the transaction wrote, or could read, would outlast a power cut."""
        driver: Any = connection.connection.driver_connection
        written = self._log if self._log and driver.in_transaction else None
        connection.commit()
        if not written:
            return _SAFE if self._latest.done() else self._latest
        if self._latest.running() or self._latest.done():
            self._latest = self._thread.submit(_flush, written)
        return self._latest


def _flush(log: Path) -> None:
    # SQLite holds no lock on this file, and removes it only once all that it held is safe.
    with suppress(FileNotFoundError), log.open("r+b", buffering=0) as file:
        getattr(os, "fdatasync", os.fsync)(file.fileno())
