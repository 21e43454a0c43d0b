"""What an operator can choose."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

DEFAULT_DATABASE = str(user_data_path("castlewall", appauthor=False) / "records.sqlite3")


@dataclass(frozen=True, slots=True)
class Options:
    host: str = "127.0.0.1"
    port: int = 8000
    database: str = DEFAULT_DATABASE
    workers: int = min(os.cpu_count() or 1, 4)
    ready_boards: int = 8
    solve_seconds: float = 10
    rate_limit: str = "3000/minute"
    proxies: str = "127.0.0.1,::1"
    quickest_link: int = 60  # milliseconds
    engine: Path | None = None  # the folder of the engine files for browsers
    rooms: bool = True  # shared boards and contests
    copies: bool = True  # of players' progress, and the linking of devices
    copies_megabytes: int = 2000
