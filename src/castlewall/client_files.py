"""The browser client as it is sent, by the server and by the static site alike."""

import json
import posixpath
import re
from pathlib import Path

from rjsmin import jsmin

from castlewall import words

CLIENT = Path(__file__).parent / "client"
PREFIX = "app/client/"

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
_MODULE_IMPORT = re.compile(r'\bfrom ?"(\.[^"]+)";')


def client_files() -> dict[str, bytes]:
    """By path from the root of the site, where `index.html` lies."""
    files = {
        PREFIX + path.relative_to(CLIENT).as_posix(): _content(path)
        for path in sorted(CLIENT.rglob("*"))
        if path.suffix in MEDIA_TYPES
    }
    translated = words.languages()[1:]
    for code in translated:
        catalogue = json.dumps(words.client_catalogue(code), ensure_ascii=False)
        files[f"{PREFIX}languages/{code}.json"] = catalogue.encode()
    page = files.pop(PREFIX + "index.html").decode()
    page = page.replace('data-languages=""', f'data-languages="{" ".join(translated)}"')
    # Or else each floor of imports would wait for the one above it.
    ahead = sorted(_imported_by(PREFIX + "start.js", files, set()))
    links = "".join(f'<link rel="modulepreload" href="{path}">' for path in ahead)
    return files | {"index.html": page.replace("</head>", links + "</head>").encode()}


def _content(path: Path) -> bytes:
    if path.suffix == ".js":
        script = path.read_bytes()
        # rjsmin would take the spaces out of a template literal that lies within another.
        return script if re.search(rb"\$\{[^}]*`", script) else bytes(jsmin(script))
    if path.suffix == ".css":
        return _whole_sheet(path).encode()
    return path.read_bytes()


def _whole_sheet(path: Path) -> str:
    """With no comments or indents. Python's minifiers change the meaning of nested rules."""
    text = re.sub(r"(?sm)/\*.*?\*/|^ +", "", path.read_text("utf-8"))
    # Safari has light-dark() only from 17.5. platform/tokens.css empties one of these two.
    text = _LIGHT_DARK.sub(r"var(--if-light,\1)var(--if-dark,\2)", text)
    return _SHEET_IMPORT.sub(lambda found: _whole_sheet(path.parent / found[1]), text)


def _imported_by(path: str, files: dict[str, bytes], found: set[str]) -> set[str]:
    if path not in found:
        found.add(path)
        for relative in _MODULE_IMPORT.findall(files[path].decode()):
            _imported_by(posixpath.normpath(f"{path}/../{relative}"), files, found)
    return found
