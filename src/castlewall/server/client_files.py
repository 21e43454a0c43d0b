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
from pathlib import PurePosixPath

from fastapi import Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from castlewall.client_files import MEDIA_TYPES, client_files
from castlewall.client_files import PREFIX as CLIENT_PREFIX

PREFIX = "/" + CLIENT_PREFIX


@dataclass(frozen=True, slots=True)
class ClientFile:
    media_type: str
    plain: bytes
    gzipped: bytes
    etag: str

    @classmethod
    def of(cls, path: str, plain: bytes) -> "ClientFile":
        media_type = MEDIA_TYPES[PurePosixPath(path).suffix]
        gzipped = gzip.compress(plain, mtime=0)
        return cls(media_type, plain, gzipped, f'W/"{zlib.crc32(plain):x}"')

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
            f"/{path}": ClientFile.of(path, content) for path, content in client_files().items()
        }
        self._files["/"] = self._files.pop("/index.html")
        # A service worker can serve only the pages at and below its own address.
        worker = _release(self._files).encode() + self._files[PREFIX + "offline/worker.js"].plain
        self._files["/service-worker.js"] = ClientFile.of("worker.js", worker)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._files.get(scope["path"]) if scope.get("method") in ("GET", "HEAD") else None
        await (file.response(Request(scope)) if file else self._app)(scope, receive, send)
