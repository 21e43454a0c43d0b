"""Makes one release of the files that a browser gets, from a server or from the static site."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from castlewall.client_files import PAGES, PREFIX

PACKAGE = Path(__file__).parent
SERVICE_WORKER = "service-worker.js"
ENGINE_LIST, ENGINE_LICENCES = "engine/engine.json", "engine/licences.txt"

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'"
)
# A web worker goes by the policy that its script comes with, and not by its page's.
WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"

# A browser keeps these only for the languages that it uses.
_TRANSLATED = re.compile(rf"{PREFIX}(?:languages|lessons)/(?!en\.)([\w-]+)\..*json$")
_NOT_IN_THE_WORKER = {
    "cli",
    "client",
    "server",
    "__main__.py",
    "client_bundle.py",
    "client_facts.py",
    "client_files.py",
    "client_script.py",
    "client_sheets.py",
    "release.py",
}


def with_engine(files: dict[str, bytes], engine: dict[str, bytes]) -> dict[str, bytes]:
    """Both, with pages that say that the engine's files are there."""
    pages = {page: files[page].replace(b"<html ", b"<html data-engine ") for page in PAGES}
    return files | pages | engine


def service_worker(files: dict[str, bytes], routes: Iterable[str] = ()) -> bytes:
    """One that keeps these files, and the answers of those routes.

    Any change to a file makes it a new worker. It lies at the root, as it can serve only the pages
    at and below its own address.
    """
    digests = {path: integrity(content) for path, content in sorted(files.items())}
    name = hashlib.sha256(repr(digests).encode()).hexdigest()[:16]
    digests["./"] = digests.pop("index.html")
    digests.pop(ENGINE_LICENCES, None)
    parts = json.loads(files[ENGINE_LIST])["parts"].values() if ENGINE_LIST in files else ()
    engine = {part["path"]: digests.pop(part["path"]) for part in parts}
    languages: dict[str, dict[str, str]] = {}
    for found in filter(None, map(_TRANSLATED.match, list(digests))):
        languages.setdefault(found[1], {})[found.string] = digests.pop(found.string)
    listed = {
        "name": name,
        "languages": list(languages.values()),
        "files": digests | dict.fromkeys(routes, ""),
        "engine": engine,
    }
    heading = f"self.RELEASE = {json.dumps(listed)};\n".encode()
    return heading + files[f"{PREFIX}offline/worker.js"]


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def engine_source() -> dict[str, bytes]:
    """What the web worker runs of this package, by path from the package's parent."""
    return {
        path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes()
        for path in sorted(PACKAGE.rglob("*"))
        if path.suffix in (".py", ".bin", ".json", ".jsonl", ".po", ".toml", ".txt")
        and path.relative_to(PACKAGE).parts[0] not in _NOT_IN_THE_WORKER
    }


@cache
def source_digest() -> str:
    """Engine files and a server belong together if they agree on this."""
    return hashlib.sha256(repr(sorted(engine_source().items())).encode()).hexdigest()[:16]
