"""The browser's files, read and compressed once: at start, or if worded, on first need.

A request only ever looks up a name in memory, and a release that is installed while the server
runs is never mixed with the one it started with.
"""

import asyncio
import gzip
import json
import threading
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from fastapi import Request, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from castlewall.client_files import EMBED, MEDIA_TYPES, plain_files, worded_files
from castlewall.client_files import PREFIX as CLIENT_PREFIX
from castlewall.errors import OperatorError
from castlewall.release import (
    CONTENT_SECURITY_POLICY,
    ENGINE_LICENCES,
    ENGINE_LIST,
    SERVICE_WORKER,
    WORKER_POLICY,
    service_worker,
    source_digest,
    with_engine,
)

PREFIX = "/" + CLIENT_PREFIX
_MEDIA_TYPES = MEDIA_TYPES | {".txt": "text/plain"}
_KEPT_ROUTES = ["app/atlas/charts"]  # for play with no network
_MAKERS = ThreadPoolExecutor(4)  # their own, so that a crowd that waits holds up nothing else


@dataclass(frozen=True, slots=True)
class ClientFile:
    media_type: str
    plain: bytes
    gzipped: bytes | None
    etag: str

    @classmethod
    def of(cls, path: str, plain: bytes) -> "ClientFile":
        etag = f'W/"{zlib.crc32(plain):x}"'
        if path.endswith(".bin"):  # the engine's large files, which are compressed already
            return cls("application/octet-stream", plain, None, etag)
        media_type = _MEDIA_TYPES[PurePosixPath(path).suffix]
        return cls(media_type, plain, gzip.compress(plain, mtime=0), etag)

    def response(self, request: Request) -> Response:
        # The first board needs dozens of files, so every header here has to earn its bytes.
        headers = {"cache-control": "no-cache", "etag": self.etag, "vary": "accept-encoding"}
        if request.scope["path"].startswith("/engine/"):
            headers["content-security-policy"] = WORKER_POLICY
        elif request.scope["path"] == f"/{EMBED}":
            headers["content-security-policy"] = CONTENT_SECURITY_POLICY  # which allows frames
        if self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        headers["content-type"] = self.media_type
        if self.gzipped and "gzip" in request.headers.get("accept-encoding", ""):
            return Response(self.gzipped, headers=headers | {"content-encoding": "gzip"})
        return Response(self.plain, headers=headers)


class LateFile:
    """One that is slow to make. It is made when it is first asked for, off the event loop."""

    def __init__(self, path: str, make: Callable[[], bytes]) -> None:
        self._path, self._make = path, make
        self._lock = threading.Lock()
        self._file: ClientFile | None = None

    def made(self) -> ClientFile:
        with self._lock:
            self._file = self._file or ClientFile.of(self._path, self._make())
            return self._file

    async def ready(self) -> ClientFile:
        return self._file or await asyncio.get_running_loop().run_in_executor(_MAKERS, self.made)


def served_files(
    engine: Path | None, rooms: bool = False, *, copies: bool = False
) -> dict[str, ClientFile | LateFile]:
    """By the path of their address."""
    files = with_engine(plain_files(), _engine_files(engine)) if engine else plain_files()
    offered = b"data-rooms " * rooms + b"data-copies " * copies
    files["index.html"] = files["index.html"].replace(b"<html ", b"<html " + offered)
    worded = {path: LateFile(path, make) for path, make in worded_files().items()}

    def make_worker() -> bytes:
        every = files | {path: late.made().plain for path, late in worded.items()}
        return service_worker(every, _KEPT_ROUTES)

    served: dict[str, ClientFile | LateFile] = {
        **{path: ClientFile.of(path, content) for path, content in files.items()},
        **worded,
        SERVICE_WORKER: LateFile(SERVICE_WORKER, make_worker),
    }
    served[""] = served.pop("index.html")
    return {f"/{path}": file for path, file in served.items()}


def _engine_files(folder: Path) -> dict[str, bytes]:
    """From the `engine` folder of a built site."""
    try:
        listed = json.loads((folder / PurePosixPath(ENGINE_LIST).name).read_bytes())
        paths = [ENGINE_LIST, ENGINE_LICENCES, *listed["scripts"]]
        paths += [part["path"] for part in listed["parts"].values()]
        files = {path: (folder / path.removeprefix("engine/")).read_bytes() for path in paths}
        source = listed["source"]
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise OperatorError(
            f"{folder} is not a whole engine folder, as `make site` writes to site/engine: {error}"
        ) from None
    if source != source_digest():
        raise OperatorError(f"the engine in {folder} is of another release: run `make site` again")
    return files


class ClientFiles:
    """Stands in front of the routes: most requests are for these, and need nothing of theirs."""

    def __init__(self, app: ASGIApp, files: dict[str, ClientFile | LateFile]) -> None:
        self._app = app
        self._files = files

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file = self._files.get(scope["path"]) if scope.get("method") in ("GET", "HEAD") else None
        if isinstance(file, LateFile):
            file = await file.ready()
        await (file.response(Request(scope)) if file else self._app)(scope, receive, send)
