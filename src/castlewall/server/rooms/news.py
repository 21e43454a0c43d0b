"""News of a room, for every server that has someone in it.

News may be lost, so all that matters is in the database first. A listener that is given None is
to look there: that happens whenever news may have been missed, and every ten seconds.
"""

import asyncio
import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

import sqlalchemy as sa

from castlewall.server.records import dialects
from castlewall.server.records.database import Database, DatabaseAway
from castlewall.service.writing import write_json

Listener = Callable[[dict[str, Any] | None], None]

CHANNEL = "castlewall_rooms"
CHECK_SECONDS = 10
LARGEST = 7_900  # bytes; PostgreSQL carries less than 8,000
GATHER_SECONDS = 0.01  # between two transactions that send news
MOST_WAITING = 10_000
RETRY_SECONDS = 1

# A listener sends nothing, so only the system's probes can tell it that the line is dead.
_PROBES = {"keepalives_idle": "5", "keepalives_interval": "2", "keepalives_count": "3"}
_NOTIFY = sa.text("SELECT pg_notify(:channel, each) FROM unnest(CAST(:news AS text[])) AS each")


class News:
    def __init__(self, database: Database, path_or_url: str) -> None:
        self._database = database
        self._url = dialects.database_url(path_or_url)
        self._sender = secrets.token_hex(8)
        self._listeners: dict[str, list[Listener]] = {}
        self._waiting: list[str] = []
        self._sending: asyncio.Task[None] | None = None

    def listen(self, topic: str, listener: Listener) -> Callable[[], None]:
        """Call what this gives, once, to stop."""
        self._listeners.setdefault(topic, []).append(listener)

        def stop() -> None:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

        return stop

    def publish(self, topic: str, news: dict[str, Any]) -> None:
        """Listeners at this server hear it at once."""
        self._tell(topic, news)
        if self._database.file or len(self._waiting) >= MOST_WAITING:
            return
        text = write_json([self._sender, topic, news])
        fits = len(text.encode()) <= LARGEST
        self._waiting.append(text if fits else write_json([self._sender, topic, None]))
        if not self._sending or self._sending.done():
            self._sending = asyncio.create_task(self._send())

    async def keep_listening(self) -> None:
        stopped = Event()
        if not self._database.file:
            Thread(
                target=self._hear, args=(asyncio.get_running_loop(), stopped), daemon=True
            ).start()
        try:
            while True:
                # One room at a time, so that the database never has them all in its queue.
                topics = list(self._listeners) or [""]
                for topic in topics:
                    await asyncio.sleep(CHECK_SECONDS / len(topics))
                    self._tell(topic, None)
        finally:
            stopped.set()

    def _tell(self, topic: str, news: dict[str, Any] | None) -> None:
        for listener in list(self._listeners.get(topic, ())):
            listener(news)

    async def _send(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            with suppress(DatabaseAway):
                await self._database.run(_notify, batch)
            await asyncio.sleep(GATHER_SECONDS)

    def _heard(self, text: str) -> None:
        sender, topic, news = json.loads(text)
        if sender != self._sender:
            self._tell(topic, news)

    def _missed(self) -> None:
        for topic in list(self._listeners):
            self._tell(topic, None)

    def _hear(self, loop: asyncio.AbstractEventLoop, stopped: Event) -> None:
        """In a thread, since the driver cannot wait in the event loop that Windows has."""
        engine = dialects.connect(self._url.set(query={**_PROBES, **self._url.query}))
        lost = (sa.exc.DBAPIError, engine.dialect.loaded_dbapi.Error, RuntimeError)
        while not stopped.is_set():
            with suppress(*lost), engine.connect() as connection:
                try:
                    connection.execution_options(isolation_level="AUTOCOMMIT")
                    connection.exec_driver_sql(f"LISTEN {CHANNEL}")
                    loop.call_soon_threadsafe(self._missed)
                    driver: Any = connection.connection.driver_connection
                    while not stopped.is_set():
                        for notice in driver.notifies(timeout=RETRY_SECONDS):
                            loop.call_soon_threadsafe(self._heard, notice.payload)
                finally:
                    connection.invalidate()
            time.sleep(RETRY_SECONDS)


def _notify(connection: sa.Connection, news: list[str]) -> None:
    connection.execute(_NOTIFY, {"channel": CHANNEL, "news": news})
