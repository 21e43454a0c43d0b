"""The browser client as it is sent, by the server and by the static site alike."""

import json
import re
from pathlib import Path

from rjsmin import jsmin

from castlewall import words
from castlewall.client_bundle import bundled
from castlewall.service.lessons import lesson_files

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
    for code in words.languages():
        files |= {PREFIX + path: text.encode() for path, text in lesson_files(code).items()}
    translated = words.languages()[1:]
    for code in translated:
        catalogue = json.dumps(words.client_catalogue(code), ensure_ascii=False)
        files[f"{PREFIX}languages/{code}.json"] = catalogue.encode()
    spoken = f'data-languages="{" ".join(translated)}"'.encode()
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
