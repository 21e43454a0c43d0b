"""Puts the server together."""

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from castlewall.server.guards import Guards
from castlewall.server.options import Options
from castlewall.server.pool.answers import COMPRESSION, LEAST_COMPRESSED
from castlewall.server.rate_limit import RateLimit
from castlewall.server.refusals import HANDLED, refuse
from castlewall.server.resources import Resources
from castlewall.server.routes import (
    charts,
    contest_hosts,
    contests,
    devices,
    health,
    network,
    operations,
    pages,
    players,
    previews,
    public,
    schema,
    together,
)
from castlewall.server.served_files import ClientFiles, served_files

PUBLIC = [health.router, public.router]

# These serve our own client alone, and may change with it.
PRIVATE = [
    operations.router,
    pages.router,
    charts.router,
    players.router,
    devices.router,
    previews.router,
    network.router,
    together.router,
    contests.router,
    contest_hosts.router,
]


def create_app(options: Options) -> FastAPI:
    resources = Resources(options)
    app = schema.DescribedApp(
        title="Castle Wall",
        version="1",
        summary="Deals and solves boards of the loop puzzle Castle Wall.",
        docs_url=None,
        redoc_url=None,
        lifespan=resources.running,
    )
    app.state.resources = resources
    for router in PUBLIC:
        app.include_router(router)
    for router in PRIVATE:
        app.include_router(router, include_in_schema=False)
    for kind in HANDLED:
        app.add_exception_handler(kind, refuse)
    app.add_middleware(GZipMiddleware, minimum_size=LEAST_COMPRESSED, compresslevel=COMPRESSION)
    files = served_files(options.engine, options.rooms, copies=options.copies)
    app.add_middleware(ClientFiles, files)
    app.add_middleware(Guards, RateLimit(options.rate_limit))
    return app
