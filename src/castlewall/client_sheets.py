"""The stylesheets as they are sent: each whole, and with no comments or needless spaces.

lightningcss would do all this, but has no wheels for Linux with musl, such as Alpine. Python's
other minifiers change the meaning of nested rules.
"""

import posixpath
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import tinycss2

_BRACKETS = {"{} block": "{}", "[] block": "[]", "() block": "()"}


def whole_sheets(texts: Mapping[str, str]) -> dict[str, str]:
    """By path, each with what it imports in place."""

    @cache
    def whole(path: str) -> str:
        return "".join(rules(path))

    def rules(path: str) -> Iterator[str]:
        for rule in tinycss2.parse_stylesheet(texts[path], True, True):
            if rule.type == "error":
                raise _refusal(path, rule, rule.message)
            if rule.type == "at-rule" and rule.lower_at_keyword == "import":
                name = tinycss2.parse_one_component_value(rule.prelude)
                source = name.type == "string" and posixpath.normpath(f"{path}/../{name.value}")
                if source not in texts:
                    raise _refusal(path, rule, "an import names one of these sheets, in quotes")
                yield whole(str(source))
                continue
            head = f"@{rule.at_keyword} " if rule.type == "at-rule" else ""
            body = ";" if rule.content is None else f"{{{_written(path, rule.content)}}}"
            yield head + _written(path, rule.prelude) + body

    return {path: whole(path) for path in texts}


def _written(path: str, nodes: list[Any]) -> str:
    parts: list[str] = []
    has_space = False
    for node in nodes:
        if node.type == "whitespace":
            has_space = True
            continue
        part = _one(path, node)
        # The space in `--empty: ;` stays, since older browsers need a value.
        if has_space and parts and parts[-1][-1] not in ",;}" and part[0] != "{":
            parts.append(" ")
        parts.append(part)
        has_space = False
    return "".join(parts)


def _one(path: str, node: Any) -> str:
    if node.type == "error":
        raise _refusal(path, node, node.message)
    if node.type in _BRACKETS:
        return _written(path, node.content).join(_BRACKETS[node.type])
    if node.type != "function":
        return str(node.serialize())
    if node.lower_name != "light-dark":
        return f"{node.name}({_written(path, node.arguments)})"
    # Safari has light-dark() only from 17.5. platform/tokens.css empties one of these two.
    if node.arguments.count(",") != 1:
        raise _refusal(path, node, "light-dark() takes two colours")
    comma = node.arguments.index(",")
    light, dark = node.arguments[:comma], node.arguments[comma + 1 :]
    return f"var(--if-light,{_written(path, light)})var(--if-dark,{_written(path, dark)})"


def _refusal(path: str, node: Any, reason: str) -> ValueError:
    return ValueError(f"{path}:{node.source_line}: {reason}")
