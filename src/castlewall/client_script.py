"""Reads just enough of a script to minify and join it, and refuses what it cannot read."""

import re
from dataclasses import dataclass

from rjsmin import jsmin

_NOT_CODE = re.compile(
    r"""
    //[^\n]* | /\*(?s:.*?)\*/
    | "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' | `(?:[^`\\]|\\(?s:.))*+`
    | /(?=\S)(?<![\w)\]]/)(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*+\])++/  # a division has spaces
    """,
    re.VERBOSE,
)


class ScriptError(ValueError):
    """The script could mean something else once it is sent."""


@dataclass(frozen=True, slots=True)
class Script:
    path: str
    text: str
    code: str  # as long as the text, with comments and the insides of literals blanked

    @classmethod
    def read(cls, path: str, text: str) -> "Script":
        unread = cls(path, text, text)
        return cls(path, text, _NOT_CODE.sub(unread._blanked, text))

    def refusal(self, at: int, reason: str) -> ScriptError:
        number = self.text.count("\n", 0, at) + 1
        line = self.text.split("\n")[number - 1].strip()
        return ScriptError(f"{self.path}:{number}: {reason}: {line}")

    def _blanked(self, found: re.Match[str]) -> str:
        text = found[0]
        if text.startswith(("//", "/*")):
            return " " * len(text)
        if text[0] == "`" and "${" in text:
            return self._template(text, found.start())
        return text[0] + " " * (len(text) - 2) + text[-1]

    def _template(self, text: str, at: int) -> str:
        """Only its substitutions are code."""
        code, depth = "`", 0
        for mark in re.finditer(r"\\.|\$\{|[{}]", text):
            if mark[0] == "${" and not depth:
                code, depth = code.ljust(mark.start()), 1
            elif depth and mark[0] in "{}":
                depth += 1 if mark[0] == "{" else -1
                if not depth:
                    code += _NOT_CODE.sub(self._blanked, text[len(code) : mark.end()])
        if depth:  # rjsmin would take the spaces out of the inner one
            raise self.refusal(at, "take the inner template out into a constant")
        return code.ljust(len(text) - 1) + "`"


def minified(text: str) -> str:
    """Safe for whatever `Script.read` accepts."""
    return str(jsmin(text))
