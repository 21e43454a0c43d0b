"""Puts the server together."""

from fastapi import FastAPI

from castlewall.server.client_files import client_router
from castlewall.server.guards import Guards, RateLimit
from castlewall.server.options import Options


def create_app(options: Options) -> FastAPI:
    app = FastAPI(title="Castle Wall", docs_url=None, redoc_url=None)
    app.include_router(client_router(), include_in_schema=False)
    app.add_middleware(Guards, RateLimit(options.rate_limit))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    return app
