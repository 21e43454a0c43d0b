"""`castlewall serve`, and the options that it shares with `play` and `records`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from castlewall.server.options import Options

DEFAULT = Options()


def _option(name: str, text: str, **more: Any) -> Any:
    return typer.Option(envvar=f"CASTLEWALL_{name}", help=text, **more)


Host = Annotated[str, _option("HOST", "The address to listen on; 0.0.0.0 lets other devices in.")]
Port = Annotated[int, _option("PORT", "The port; 0 takes any free one.", min=0, max=65535)]
DatabaseOption = Annotated[
    str,
    _option(
        "DATABASE",
        "Where records are kept: a file, or a sqlite:// or postgresql:// URL.",
        show_default="records.sqlite3 in your data folder",
    ),
]
Workers = Annotated[
    int, _option("WORKERS", "Slow engine jobs at once; twice as many quick ones.", min=1)
]
ReadyBoards = Annotated[int, _option("READY_BOARDS", "Boards of each level kept ready.", min=0)]
SolveSeconds = Annotated[
    float, _option("SOLVE_SECONDS", "The solver's time for one puzzle.", min=0.1, max=600)
]
RateLimit = Annotated[str, _option("RATE_LIMIT", "Requests allowed from one address, or 'off'.")]
Proxies = Annotated[
    str, _option("PROXIES", "Addresses of the proxies whose X-Forwarded headers are believed.")
]
QuickestLink = Annotated[
    int, _option("QUICKEST_LINK", "Milliseconds a link; a quicker finish is not ranked.", min=0)
]
Engine = Annotated[
    Path | None,
    _option("ENGINE", "The site/engine folder of `make site`: browsers then run the engine too."),
]
Rooms = Annotated[bool, _option("ROOMS", "Offer shared boards and contests.")]
Copies = Annotated[bool, _option("COPIES", "Keep a copy of players' progress, and link devices.")]
CopiesMegabytes = Annotated[
    int, _option("COPIES_MEGABYTES", "What all those copies may take up together.", min=0)
]


def server_command(description: str, *, open_browser: bool) -> Callable[..., None]:
    def command(
        host: Host = DEFAULT.host,
        port: Port = DEFAULT.port,
        database: DatabaseOption = DEFAULT.database,
        workers: Workers = DEFAULT.workers,
        ready_boards: ReadyBoards = DEFAULT.ready_boards,
        solve_seconds: SolveSeconds = DEFAULT.solve_seconds,
        rate_limit: RateLimit = DEFAULT.rate_limit,
        proxies: Proxies = DEFAULT.proxies,
        quickest_link: QuickestLink = DEFAULT.quickest_link,
        engine: Engine = DEFAULT.engine,
        rooms: Rooms = DEFAULT.rooms,
        copies: Copies = DEFAULT.copies,
        copies_megabytes: CopiesMegabytes = DEFAULT.copies_megabytes,
    ) -> None:
        from castlewall.server.run import run  # slow to load, and --help has no need of it

        options = Options(
            host=host,
            port=port,
            database=database,
            workers=workers,
            ready_boards=ready_boards,
            solve_seconds=solve_seconds,
            rate_limit=rate_limit,
            proxies=proxies,
            quickest_link=quickest_link,
            engine=engine,
            rooms=rooms,
            copies=copies,
            copies_megabytes=copies_megabytes,
        )
        run(options, open_browser=open_browser)

    command.__doc__ = description
    return command


serve = server_command(
    """Serve the game and its HTTP API.

    Example: castlewall serve --host 0.0.0.0 --port 8080 --database records.sqlite3
    """,
    open_browser=False,
)
