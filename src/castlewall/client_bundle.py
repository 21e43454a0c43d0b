"""Joins modules of the client into one file: apart, the first board's weigh half as much again.

The bundlers that are well kept need Node. This one knows a few statements, as Biome formats them,
and refuses all others. A joined module becomes a function that gives its exports:

    import { a, b as c } from "./one.js";   ->   const two = (() => { const { a, b: c } = one;
    export const d = a + c;                        const d = a + c; return { d }; })();

Its own file then only passes those on, so that it can still be imported by its address.

A module takes its words as it loads. So an `import()` of one whose sentences do not come with the
first board is made to wait for those.
"""

import posixpath
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from castlewall.client_script import Script, minified

BUNDLE = "first-board.js"

_NAME = r"[\w$]+"
_TAKEN = rf"\s*{_NAME}(?: as {_NAME})?"
_LISTED = rf"(?:\s*{_NAME},)*(?:\s*{_NAME})?"
_FROM = r'"(?P<from> +)"'
# These are matched against a script's code, where a string is blank.
_IMPORT = re.compile(rf"import \{{(?P<names>{_TAKEN}(?:,{_TAKEN})*),?\s*\}} from {_FROM};")
_ANY_IMPORT = re.compile(rf"(?:from|import) {_FROM};")
_LATER_IMPORT = re.compile(rf"import\(\s*{_FROM}\s*\)")
_EXPORT_LIST = re.compile(rf"export \{{(?P<names>{_LISTED})\s*\}}(?: from {_FROM})?;")
_CONSTANT = re.compile(rf"export const (?P<names>{_NAME}|\[[\w$,\s]+\]) =")
_DEFINITION = re.compile(rf"export (?:class|(?:async )?function\*?) (?P<names>{_NAME})")
_KEYWORD = re.compile(r"(?:import|export|await)(?![\w$:])")
_IN_A_NAME = re.compile(r"(?<=[\w$])|(?<=[^.]\.)")
_TOP_LINE = re.compile(r"^[^\s)\]}]", re.MULTILINE)


@dataclass
class _Module:
    """One that is joined, as the body of a function."""

    exports: dict[str, str] = field(default_factory=dict)  # the value of each name
    body: str = ""


def bundled(
    texts: Mapping[str, str], entries: Iterable[str], apart: str, later: Container[str] = ()
) -> dict[str, str]:
    """The scripts by path, with the entries and all that they import in `BUNDLE`, bar one.

    That one has the words, and its `laterWords` fetches those of the `later` modules.
    """
    bundle = _Bundle(texts, apart, later)
    for entry in entries:
        bundle.join(entry)
    sent = {path: minified(bundle.own_file(path)) for path in texts}
    return sent | {BUNDLE: "\n".join(map(minified, bundle.parts()))}


def not_needed_by(entries: Iterable[str], texts: Mapping[str, str]) -> set[str]:
    """The modules that these can load without."""
    left, waiting = set(texts), list(entries)
    while waiting:
        if (path := waiting.pop()) in left:
            left.remove(path)
            script = Script.read(path, texts[path])
            waiting += (_path_in(script, found) for found in _ANY_IMPORT.finditer(script.code))
    return left


class _Bundle:
    def __init__(self, texts: Mapping[str, str], apart: str, later: Container[str]) -> None:
        self._scripts = {path: Script.read(path, text) for path, text in texts.items()}
        self._apart, self._later = apart, later
        self._begun: set[str] = set()
        self._joined: dict[str, _Module] = {}  # each after those that it imports

    def join(self, path: str) -> None:
        if path not in self._begun and path != self._apart:
            self._begun.add(path)
            script, module = self._scripts[path], _Module()
            changes = [self._in_a_function(script, at, module) for at in _keywords(script)]
            module.body = _changed(script.text, changes)
            self._joined[path] = module

    def parts(self) -> Iterator[str]:
        yield self._import_of_words(BUNDLE)
        for path, module in self._joined.items():
            given = ", ".join(
                name if name == value else f"{name}: {value}"
                for name, value in module.exports.items()
            )
            body = f"{module.body}\nreturn {{ {given} }};"
            yield f"export const {_name(path)} = (() => {{\n{body}\n}})();"

    def own_file(self, path: str) -> str:
        if path in self._joined:
            names = ", ".join(self._joined[path].exports)
            return f"{_import_of([path], path)} export const {{ {names} }} = {_name(path)};"
        # It takes from the bundle itself, which spares it many requests.
        script, needed, changes = self._scripts[path], set(), []
        for found in _IMPORT.finditer(script.code):
            if (source := self._source(script, found)) in self._joined:
                needed.add(source)
                changes.append((*found.span(), self._taking(script, found)))
        waits = [
            (*found.span(), self._later_import(script, found, _root(path)))
            for found in _LATER_IMPORT.finditer(script.code)
            if self._source(script, found) in self._later
        ]
        text = _changed(script.text, sorted(changes + waits)) + self._asking_ahead(path)
        text += self._import_of_words(path) if waits else ""
        return f"{_import_of(sorted(needed), path)}\n{text}" if needed else text

    def _import_of_words(self, path: str) -> str:
        return f'import * as {_name(self._apart)} from "{_root(path)}{self._apart}";'

    def _later_import(self, script: Script, found: re.Match[str], root: str) -> str:
        source = self._source(script, found)
        call = f'import("{root}{source}")'
        return f"{_name(self._apart)}.laterWords(() => {call})" if source in self._later else call

    def _asking_ahead(self, path: str) -> str:
        """Names what its imports import, or the browser would find those a round trip later."""
        found = self._imported(path)
        direct = len(found)
        for source in found:
            found += [each for each in self._imported(source) if each not in (path, *found)]
        return "".join(f'\nimport "{_root(path)}{each}";' for each in found[direct:])

    def _imported(self, path: str) -> list[str]:
        """The modules that it takes names from, and that are fetched as files of their own."""
        script = self._scripts[path]
        sources = (self._source(script, found) for found in _IMPORT.finditer(script.code))
        return [each for each in sources if each not in self._joined and each != self._apart]

    def _in_a_function(self, script: Script, at: int, module: _Module) -> tuple[int, int, str]:
        """What to put in place of the keyword there. What it exports is added to the module."""
        code = script.code
        if code.startswith("await", at) and _is_in_async_function(code, at):
            return at, at, ""
        if found := _LATER_IMPORT.match(code, at):
            return *found.span(), self._later_import(script, found, "./")
        if found := _IMPORT.match(code, at):
            self._join_source(script, found)
            return *found.span(), self._taking(script, found)
        if found := _EXPORT_LIST.match(code, at):
            owner = f"{_name(self._join_source(script, found))}." if found["from"] else ""
            module.exports |= {name: owner + name for name in re.findall(_NAME, found["names"])}
            return *found.span(), ""
        found = _CONSTANT.match(code, at)
        if found and _declares_another(code, found.end()):
            raise script.refusal(at, "export one constant at a time")
        if found := found or _DEFINITION.match(code, at):
            module.exports |= {name: name for name in re.findall(_NAME, found["names"])}
            return at, at + len("export "), ""
        raise script.refusal(at, "a module of the first board cannot have this")

    def _join_source(self, script: Script, found: re.Match[str]) -> str:
        source = self._source(script, found)
        if source in self._begun and source not in self._joined:
            raise script.refusal(found.start(), "these imports make a circle")
        self.join(source)
        self._check_names(script, found)
        return source

    def _taking(self, script: Script, found: re.Match[str]) -> str:
        self._check_names(script, found)
        # An import holds from the top of its module, and a constant only from where it stands.
        for line in _TOP_LINE.finditer(script.code, 0, found.start()):
            if not script.code.startswith(("import ", "export {"), line.start()):
                raise script.refusal(found.start(), "imports come first")
        names = found["names"].replace(" as ", ": ")
        return f"const {{{names}}} = {_name(self._source(script, found))};"

    def _check_names(self, script: Script, found: re.Match[str]) -> None:
        """A browser would refuse a name that is not exported, where the bundle gives undefined."""
        source = self._source(script, found)
        for name in re.findall(rf"({_NAME})(?: as {_NAME})?", found["names"]):
            if source in self._joined and name not in self._joined[source].exports:
                raise script.refusal(found.start(), f"{source} does not export {name}")

    def _source(self, script: Script, found: re.Match[str]) -> str:
        source = _path_in(script, found)
        if script.text[found.start("from")] != "." or source not in self._scripts:
            raise script.refusal(found.start(), "there is no such module")
        return source


def _path_in(script: Script, found: re.Match[str]) -> str:
    return posixpath.normpath(f"{script.path}/../{script.text[slice(*found.span('from'))]}")


def _keywords(script: Script) -> list[int]:
    places = (found.start() for found in _KEYWORD.finditer(script.code))
    return [at for at in places if not _IN_A_NAME.match(script.code, at)]


def _is_in_async_function(code: str, at: int) -> bool:
    *_, statement = _TOP_LINE.finditer(code, 0, at + 1)
    return bool(re.search(r"\basync\b", code[statement.start() : at]))


def _declares_another(code: str, start: int) -> bool:
    depth = 0
    for found in re.compile(r"[][(){},;]").finditer(code, start):
        depth += (found[0] in "([{") - (found[0] in ")]}")
        if depth == 0 and found[0] in ",;":
            return found[0] == ","
    return False


def _changed(text: str, changes: list[tuple[int, int, str]]) -> str:
    for start, end, new in reversed(changes):
        text = text[:start] + new + text[end:]
    return text


def _import_of(modules: list[str], path: str) -> str:
    return f'import {{ {", ".join(map(_name, modules))} }} from "{_root(path)}{BUNDLE}";'


def _root(path: str) -> str:
    return "../" * path.count("/") or "./"


def _name(path: str) -> str:
    return "$" + path.removesuffix(".js").replace("/", "$").replace("-", "_")
