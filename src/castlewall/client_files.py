"""The browser client as it is sent, by the server and by the static site alike."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rjsmin import jsmin

from castlewall import words
from castlewall.client_bundle import bundled
from castlewall.service import lessons
from castlewall.service.writing import plain

CLIENT = Path(__file__).parent / "client"
PREFIX = "app/client/"
EMBED = "embed.html"  # the one page that other sites may frame
PAGES = ("index.html", EMBED)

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

_SHEET_IMPORT = re.compile(r'@import (?:url\()?"([^"]+)"\)?;')
_LIGHT_DARK = re.compile(r"light-dark\((#\w+), (#\w+)\)")
# All that these import is sent as one file, but for the words, which main.js needs sooner.
_FIRST_BOARD = ("start.js", "features/levels/list.js", "features/levels/level.js")
_WORDS = "platform/words.js"


def client_files() -> dict[str, bytes]:
    """By path from the root of the site, where `index.html` lies."""
    return plain_files() | {path: make() for path, make in worded_files().items()}


def worded_files() -> dict[str, Callable[[], bytes]]:
    """What makes each catalogue and each file of lessons. A server waits until it is asked."""

    def made(write: Callable[[], object], code: str) -> bytes:
        with words.language(code):
            text = json.dumps(write(), default=plain, ensure_ascii=False, separators=(",", ":"))
            return text.encode()

    writers: dict[str, Callable[[], object]] = {
        "languages/{}.json": words.client_catalogue,
        "lessons/{}.techniques.json": lessons.techniques,
        "lessons/{}.lessons.json": lessons.boards,
    }
    files: dict[str, Callable[[], bytes]] = {
        PREFIX + path.format(code): partial(made, write, code)
        for path, write in writers.items()
        for code in words.languages()
    }
    del files[f"{PREFIX}languages/{words.ENGLISH}.json"]
    return files


def plain_files() -> dict[str, bytes]:
    """All the others, which are the same in every language."""
    paths = {path.relative_to(CLIENT).as_posix(): path for path in sorted(CLIENT.rglob("*.*"))}
    files = {
        PREFIX + name: _whole_sheet(path).encode() if path.suffix == ".css" else path.read_bytes()
        for name, path in paths.items()
        if path.suffix in MEDIA_TYPES
    }
    scripts = {
        name: path.read_text("utf-8") for name, path in paths.items() if path.suffix == ".js"
    }
    for name, script in bundled(scripts, _FIRST_BOARD, _WORDS, minified).items():
        files[PREFIX + name] = script.encode()
    spoken = f'data-languages="{" ".join(words.languages()[1:])}"'.encode()
    pages = {name: files.pop(PREFIX + name).replace(b'data-languages=""', spoken) for name in PAGES}
    return files | pages


def minified(script: str) -> str:
    # rjsmin would take the spaces out of a template literal that lies within another.
    return script if re.search(r"\$\{[^}]*`", script) else str(jsmin(script))


def _whole_sheet(path: Path) -> str:
    """With no comments or indents. Python's minifiers change the meaning of nested rules."""
    text = re.sub(r"(?sm)/\*.*?\*/|^ +", "", path.read_text("utf-8"))
    # Safari has light-dark() only from 17.5. platform/tokens.css empties one of these two.
    text = _LIGHT_DARK.sub(r"var(--if-light,\1)var(--if-dark,\2)", text)
    return _SHEET_IMPORT.sub(lambda found: _whole_sheet(path.parent / found[1]), text)
