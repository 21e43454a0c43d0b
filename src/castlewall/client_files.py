"""The browser client as it is sent, by the server and by the static site alike."""

import json
from collections.abc import Callable
from functools import cache, partial, reduce
from pathlib import Path

from castlewall import words
from castlewall.client_bundle import bundled, not_needed_by
from castlewall.client_facts import (
    COLLECTION,
    DIFFICULTIES,
    FACTS,
    collection_listing,
    difficulties_script,
    facts_script,
)
from castlewall.client_sheets import whole_sheets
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

# All that these import is sent as one file, but for the words, which main.js needs sooner.
_FIRST_BOARD = ("start.js", "features/levels/list.js", "features/levels/level.js")
_WORDS = "platform/words.js"
# The ways to a first board, and what stores the rest. All other sentences come when needed.
_ARRIVALS = (
    *("main.js", *_FIRST_BOARD, "features/levels/grounds.js"),
    *("features/embed/start.js", "features/embed/page.js"),
    *("features/open/page.js", "features/open/opened.js", "features/open/link.js"),
    *("features/packs/link.js", "features/packs/page.js"),
    *("features/atlas/chart.js", "features/daily/page.js"),
    *("platform/worker-engine.js", "offline/install.js"),
)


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
        "languages/{}.json": lambda: _catalogue_parts(words.current_language())[0],
        "languages/{}.later.json": lambda: _catalogue_parts(words.current_language())[1],
        "lessons/{}.techniques.json": lessons.techniques,
        "lessons/{}.lessons.json": lessons.boards,
    }
    return {
        PREFIX + path.format(code): partial(made, write, code)
        for path, write in writers.items()
        for code in words.languages()
        if code != words.ENGLISH or not path.startswith("languages/")
    }


@cache
def later_modules() -> set[str]:
    return not_needed_by(_ARRIVALS, scripts())


@cache
def _catalogue_parts(code: str) -> tuple[object, object]:
    """The first sentences and the later ones. Their English would be a quarter of the download."""

    def digest(english: str) -> str:  # as in platform/words.js
        number = reduce(lambda so_far, letter: (so_far * 131 + ord(letter)) % 268435399, english, 0)
        return f"{number:x}"

    with words.language(code):
        every, first = words.client_catalogue(), words.client_catalogue(but=later_modules())
    if len(set(map(digest, every))) < len(every):
        raise ValueError("two sentences have one digest: reword the one that was added last")
    return (
        {digest(english): entry for english, entry in first.items()},
        {digest(english): entry for english, entry in every.items() if english not in first},
    )


def plain_files() -> dict[str, bytes]:
    """All the others, which are the same in every language."""
    texts = bundled(scripts(), _FIRST_BOARD, _WORDS, later_modules()) | whole_sheets(_texts(".css"))
    texts[COLLECTION] = collection_listing()
    files = {
        name: path.read_bytes() for name, path in _paths(*MEDIA_TYPES.keys() - {".js", ".css"})
    }
    files |= {name: text.encode() for name, text in texts.items()}
    spoken = f'data-languages="{" ".join(words.languages()[1:])}"'.encode()
    pages = {name: files.pop(name).replace(b'data-languages=""', spoken) for name in PAGES}
    return {PREFIX + name: content for name, content in sorted(files.items())} | pages


def scripts() -> dict[str, str]:
    """The source of each module, by path from the client's folder."""
    return _texts(".js") | {FACTS: facts_script(), DIFFICULTIES: difficulties_script()}


def _texts(suffix: str) -> dict[str, str]:
    return {name: path.read_text("utf-8") for name, path in _paths(suffix)}


def _paths(*suffixes: str) -> list[tuple[str, Path]]:
    paths = sorted(path for path in CLIENT.rglob("*.*") if path.suffix in suffixes)
    return [(path.relative_to(CLIENT).as_posix(), path) for path in paths]
