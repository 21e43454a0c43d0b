"""The one layer that turns what was found into sentences, in the reader's language.

A `Message` is a kind of sentence and its values. It becomes words only when `str` is called:

    found = plural("{count} link is wrong.", "{count} links are wrong.", 2)
    with language("de"):
        print(found)

Templates are plain string literals, so that Babel finds them.
"""

import io
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

    from polib import POFile

ENGLISH = "en"
CATALOGUES = Path(__file__).parent / "languages"  # CODE.po for each language but English

_current = ContextVar("language", default=ENGLISH)


@dataclass(frozen=True, slots=True)
class Message:
    """A value may be a message too: a place, a name or a whole sentence, never a fragment."""

    template: str
    values: tuple[tuple[str, object], ...] = ()
    many: str | None = None  # the template for any count but one
    context: str | None = None  # tells apart two meanings of the same English

    def __str__(self) -> str:
        values = dict(self.values)
        return self._translated(values.get("count")).format_map(values)

    def _translated(self, count: object) -> str:
        code = _current.get()
        if self.many is not None:
            assert isinstance(count, int)
            if code == ENGLISH:
                return self.template if count == 1 else self.many
            return _translations(code).ngettext(self.template, self.many, count)
        if code == ENGLISH:
            return self.template
        if self.context:
            return _translations(code).pgettext(self.context, self.template)
        return _translations(code).gettext(self.template)


def message(template: str, /, **values: object) -> Message:
    return Message(template, tuple(values.items()))


def message_in(context: str, template: str, /, **values: object) -> Message:
    return Message(template, tuple(values.items()), context=context)


def plural(one: str, many: str, count: int, /, **values: object) -> Message:
    """Both templates may use `{count}`."""
    return Message(one, (("count", count), *values.items()), many=many)


def listed(items: Iterable[object]) -> Message:
    """`a, b and c`. Give it a few items, and at least one."""
    *first, last = items
    if not first:
        return Message("{only}", (("only", last),))
    return message_in("list", "{first} and {last}", first=with_commas(first), last=last)


def with_commas(items: Iterable[object]) -> object:
    """`a, b, c`. It is joined by halves, so that a long list is not nested deeply."""
    if len(items := list(items)) < 2:
        return items[0] if items else ""
    first, rest = with_commas(items[: len(items) // 2]), with_commas(items[len(items) // 2 :])
    return message_in("list", "{first}, {next}", first=first, next=rest)


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po"))]


def current_language() -> str:
    return _current.get()


@contextmanager
def language(code: str) -> Iterator[None]:
    """Word messages in this language meanwhile. One that we do not speak gives English."""
    token = _current.set(code if code == ENGLISH or code in languages() else ENGLISH)
    try:
        yield
    finally:
        _current.reset(token)


def client_catalogue(but: Container[str] = ()) -> Mapping[str, str | list[str]]:
    """What the client's own source says, in the current language. The key is gettext's:
    `context\\x04English`.

    An entry with a count has a list, in the order of its plural forms. What only the modules
    `but` say is left out.
    """
    return {
        entry.msgid_with_context: [text for _, text in sorted(entry.msgstr_plural.items())]
        or entry.msgstr
        for entry in _catalogue(_current.get()).translated_entries()
        if any(
            file.startswith("client/") and file.removeprefix("client/") not in but
            for file, _ in entry.occurrences
        )
    }


@cache
def _translations(code: str) -> "NullTranslations":
    from gettext import GNUTranslations

    return GNUTranslations(io.BytesIO(_catalogue(code).to_binary()))


def _catalogue(code: str) -> "POFile":
    import polib  # English, the usual case, does without

    return polib.pofile(CATALOGUES / f"{code}.po")
