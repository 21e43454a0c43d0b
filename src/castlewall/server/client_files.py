"""The browser client's files, read and compressed once, at start.

A request only ever looks up a name in memory, and a release that is installed while the server
runs is never mixed with the one it started with.
"""

import base64
import gzip
import hashlib
import json
import zlib
from dataclasses import dataclass
from pathlib import Path

from fastapi import Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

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
    def read(cls, path: Path, heading: str = "") -> "ClientFile":
        plain = heading.encode() + path.read_bytes()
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


def _release(files: dict[str, ClientFile]) -> str:
    """Tells the service worker what to keep. Any change to a file makes it a new worker."""
    digests = {
        path[1:] or "./": "sha256-" + base64.b64encode(hashlib.sha256(file.plain).digest()).decode()
        for path, file in sorted(files.items())
    }
    name = f"castlewall-{hashlib.sha256(repr(digests).encode()).hexdigest()[:16]}"
    return f"self.RELEASE = {json.dumps({'name': name, 'files': digests})};\n"


class ClientFiles:
    """Stands in front of the routes: most requests are for these, and need nothing of theirs."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._files = {
            PREFIX + path.relative_to(CLIENT).as_posix(): ClientFile.read(path)
            for path in CLIENT.rglob("*")
            if path.suffix in MEDIA_TYPES
        }
        self._files["/"] = self._files[PREFIX + "index.html"]
        # A service worker can serve only the pages at and below its own address.
        worker = ClientFile.read(CLIENT / "offline" / "worker.js", _release(self._files))
        self._files["/service-worker.js"] = worker

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._files.get(scope["path"]) if scope.get("method") in ("GET", "HEAD") else None
        await (file.response(Request(scope)) if file else self._app)(scope, receive, send)
