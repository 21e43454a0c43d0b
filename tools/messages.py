"""Collects every sentence of the engine and the client for translators.

python -m tools.messages de    # starts or updates src/castlewall/languages/de.po
"""

import argparse
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.localedata import exists
from babel.messages.catalog import Catalog
from babel.messages.extract import extract, extract_from_dir, extract_javascript
from babel.messages.pofile import read_po, write_po

from castlewall import words
from castlewall.charts.collection import collection
from castlewall.client_facts import COLLECTION, FACTS, facts_script

PACKAGE = Path(words.__file__).parent
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("message", "t"), (1,)),
    **dict.fromkeys(("plural", "tn"), (1, 2)),
    **dict.fromkeys(("message_in", "tc"), ((1, "c"), 2)),
}
CLIENT_CALL = re.compile(r"(?<![\w.])(?<!function )t[nc]?\(|(?<=\.\.\.)t[nc]?\(")
COMMENT = re.compile(r"/\*\*.*?\*/|^\s*//.*?$", re.DOTALL | re.MULTILINE)


def without_comments(script: str) -> str:
    return COMMENT.sub(lambda found: "\n" * found[0].count("\n"), script)


def _client_calls(file: Any, keywords: Any, comment_tags: Any, options: Any) -> Iterator[Any]:
    """Babel passes over a call among another's values, so it is shown each call by itself."""
    script = without_comments(file.read().decode())
    for call in CLIENT_CALL.finditer(script):
        rest, line = script[call.start() :], script.count("\n", 0, call.start()) + 1
        yield next(extract_javascript(io.BytesIO(rest.encode()), keywords, (), {}, line))


def occurrences() -> Iterator[Any]:
    """File, line, English, comments and context of each call."""
    methods: Any = [("**.py", "python"), ("**.js", _client_calls)]
    yield from extract_from_dir(PACKAGE, methods, keywords=KEYWORDS, directory_filter=bool)
    for call in extract(methods[1][1], io.BytesIO(facts_script().encode()), KEYWORDS):
        yield f"client/{FACTS}", *call
    for chart in collection():
        yield f"client/{COLLECTION}", 1, chart.name, [], "name"


def template() -> Catalog:
    catalogue = Catalog(project="Castle Wall", fuzzy=False)
    for file, line, english, _, context in occurrences():
        catalogue.add(english, locations=[(file, line)], context=context)
    return catalogue


def update(code: str) -> None:
    path = words.CATALOGUES / f"{code}.po"
    catalogue = Catalog(code, project="Castle Wall", header_comment="", fuzzy=False)
    if path.exists():
        catalogue = read_po(io.BytesIO(path.read_bytes()))
    catalogue.update(template(), update_creation_date=False)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def _language(given: str) -> str:
    if given == words.ENGLISH or not (re.fullmatch("[a-z]{2,3}", given) and exists(given)):
        raise argparse.ArgumentTypeError(f"give a language's code, such as fr, and not {given!r}")
    return given


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.messages",
        description="Start or update src/castlewall/languages/CODE.po. See docs/translating.md.",
    )
    parser.add_argument(
        "codes", nargs="*", type=_language, metavar="CODE", help="all that there are, unless given"
    )
    for code in parser.parse_args().codes or words.languages()[1:]:
        update(code)


if __name__ == "__main__":
    main()
