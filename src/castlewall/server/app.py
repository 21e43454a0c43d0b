"""Puts the server together."""

from fastapi import APIRouter, FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from castlewall.server import boards, book, charts, coach, health, players, puzzles, workshop
from castlewall.server.client_files import ClientFiles
from castlewall.server.guards import Guards, RateLimit
from castlewall.server.options import Options
from castlewall.server.refusals import HANDLERS
from castlewall.server.services import Services

PUBLIC = [health.api, boards.api, puzzles.api]

# These serve our own client alone, and may change with it.
PRIVATE: list[APIRouter] = [
    boards.router,
    book.router,
    charts.router,
    coach.router,
    players.router,
    puzzles.router,
    workshop.router,
]


def create_app(options: Options) -> FastAPI:
    services = Services(options)
    app = FastAPI(
        title="Castle Wall",
        version="1",
        summary="Deals and solves boards of the loop puzzle Castle Wall.",
        docs_url=None,
        redoc_url=None,
        lifespan=services.running,
    )
    app.state.services = services
    for router in PUBLIC:
        app.include_router(router)
    for router in PRIVATE:
        app.include_router(router, include_in_schema=False)
    for kind, handler in HANDLERS.items():
        app.add_exception_handler(kind, handler)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=4)
    app.add_middleware(ClientFiles)
    app.add_middleware(Guards, RateLimit(options.rate_limit))
    return app
