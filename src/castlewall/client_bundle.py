"""Joins modules of the client into one file: apart, the first board's weigh half as much again.

The bundlers that are well kept need Node. This one reads only what Biome's format puts at the
start of a line. A joined module becomes a function that gives its exports:

    import { a, b as c } from "./one.js";   ->   const two = (() => { const { a, b: c } = one;
    export const d = a + c;                        const d = a + c; return { d }; })();

Its own file then only passes those on, so that it can still be imported by its address.
"""

import posixpath
import re
from collections.abc import Callable, Iterable, Mapping

BUNDLE = "first-board.js"

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(\.[^"]+)";', re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\(\s*"(\.[^"]+)"')
_DECLARATION = re.compile(
    r"^export ((?:const|class|(?:async )?function\*?) (\w+|\[[\w, ]+\]))", re.MULTILINE
)
_EXPORT_LIST = re.compile(r'^export \{([\w,\s]*)\}(?: from "(\.[^"]+)")?;', re.MULTILINE)
_CANNOT_JOIN = re.compile(r"^(export|import) .*|\bimport\.meta\b", re.MULTILINE)


def bundled(
    scripts: Mapping[str, str], entries: Iterable[str], apart: str, minify: Callable[[str], str]
) -> dict[str, str]:
    """The scripts by path, with the entries and all that they import in `BUNDLE`, bar one."""
    joined: list[str] = []  # each after those that it imports

    def join(path: str) -> None:
        if path not in joined and path != apart:
            for found in (*_IMPORT.finditer(scripts[path]), *_EXPORT_LIST.finditer(scripts[path])):
                if found[2]:
                    join(_target(path, found[2]))
            joined.append(path)

    for entry in entries:
        join(entry)
    sent = {path: _importing(path, scripts[path], joined) for path in scripts if path not in joined}
    parts = [f'import * as {_name(apart)} from "./{apart}";']
    for path in joined:
        body, exports = _as_function(path, scripts[path])
        parts.append(f"export const {_name(path)} = (() => {{\n{body}\n}})();")
        sent[path] = f"{_import_of([path], path)} export const {{ {exports} }} = {_name(path)};"
    return {path: minify(text) for path, text in sent.items()} | {
        BUNDLE: "\n".join(map(minify, parts))
    }


def _as_function(path: str, script: str) -> tuple[str, str]:
    """Its body, and the names that it gives."""
    exports = {
        name: name
        for _, names in _DECLARATION.findall(script)
        for name in re.findall(r"\w+", names)
    }
    for names, source in _EXPORT_LIST.findall(script):
        owner = f"{_name(_target(path, source))}." if source else ""
        exports |= {name: owner + name for name in re.findall(r"\w+", names)}
    script = _EXPORT_LIST.sub("", _DECLARATION.sub(r"\1", script))
    script = _IMPORT.sub(lambda found: _taking(path, found), script)
    script = _LATER_IMPORT.sub(lambda found: f'import("./{_target(path, found[1])}"', script)
    if left := _CANNOT_JOIN.search(script):
        raise ValueError(f"{path} is a part of the first board, so it cannot have: {left[0]}")
    given = ", ".join(
        name if name == value else f"{name}: {value}" for name, value in exports.items()
    )
    return f"{script}\nreturn {{ {given} }};", ", ".join(exports)


def _importing(path: str, script: str, joined: list[str]) -> str:
    """A module that is not joined takes from the bundle itself, which spares it many requests."""
    needed = {_target(path, found[2]) for found in _IMPORT.finditer(script)}.intersection(joined)
    script = _IMPORT.sub(
        lambda found: _taking(path, found) if _target(path, found[2]) in needed else found[0],
        script,
    )
    return f"{_import_of(sorted(needed), path)}\n{script}" if needed else script


def _taking(path: str, found: re.Match[str]) -> str:
    return f"const {{{found[1].replace(' as ', ': ')}}} = {_name(_target(path, found[2]))};"


def _import_of(modules: list[str], path: str) -> str:
    root = "../" * path.count("/") or "./"
    return f'import {{ {", ".join(map(_name, modules))} }} from "{root}{BUNDLE}";'


def _target(path: str, relative: str) -> str:
    return posixpath.normpath(f"{path}/../{relative}")


def _name(path: str) -> str:
    return "$" + path.removesuffix(".js").replace("/", "$").replace("-", "_")
