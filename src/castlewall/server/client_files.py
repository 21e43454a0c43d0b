"""The browser client's files, read and compressed once, at start.

A request only ever looks up a name in memory, and a release that is installed while the server
runs is never mixed with the one it started with.
"""

import gzip
import zlib
from dataclasses import dataclass
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

CLIENT = Path(__file__).parent.parent / "client"
PREFIX = "/app/client/"

# Not `mimetypes`: it asks the system, and some call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


@dataclass(frozen=True, slots=True)
class ClientFile:
    media_type: str
    plain: bytes
    gzipped: bytes
    etag: str

    @classmethod
    def read(cls, path: Path) -> "ClientFile":
        plain = path.read_bytes()
        gzipped = gzip.compress(plain, mtime=0)
        return cls(MEDIA_TYPES[path.suffix], plain, gzipped, f'W/"{zlib.crc32(plain):x}"')

    def response(self, request: Request) -> Response:
        # The first board needs dozens of files, so every header here has to earn its bytes.
        headers = {"cache-control": "no-cache", "etag": self.etag, "vary": "accept-encoding"}
        if self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        headers["content-type"] = self.media_type
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(self.gzipped, headers=headers | {"content-encoding": "gzip"})
        return Response(self.plain, headers=headers)


def client_router(folder: Path = CLIENT) -> APIRouter:
    files = {
        path.relative_to(folder).as_posix(): ClientFile.read(path)
        for path in folder.rglob("*")
        if path.suffix in MEDIA_TYPES
    }
    router = APIRouter()

    @router.api_route(PREFIX + "{name:path}", methods=["GET", "HEAD"])
    async def client_file(name: str, request: Request) -> Response:
        if name not in files:
            raise HTTPException(404, "The game has no such file.")
        return files[name].response(request)

    @router.api_route("/", methods=["GET", "HEAD"])
    async def home(request: Request) -> Response:
        return await client_file("index.html", request)

    return router
