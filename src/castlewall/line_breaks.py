"""Breaks text into lines: at spaces, and between Japanese characters where their rules allow."""

import re
from collections.abc import Callable

_JAPANESE = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
JAPANESE = re.compile(f"[{_JAPANESE}]")
_NEVER_FIRST = (
    "、。，．・：；？！）］｝」』】〕〉》〜～…‥ー々ゝゞヽヾ"  # noqa: RUF001
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)%"
)
_NEVER_LAST = "（［｛「『【〔〈《("  # noqa: RUF001
_BREAK = re.compile(
    rf"(?<= )(?! )|(?:(?<=[{_JAPANESE}])|(?=[{_JAPANESE}]))"
    rf"(?<![{_NEVER_LAST}])(?![ {_NEVER_FIRST}])"
    r"(?!(?<=\d)[\u4e00-\u9fff])"  # a number stays with its counter, as in 3本
)


def lines_of(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """A word that is wider than `width` has a line to itself."""
    lines = [""]
    for piece in _BREAK.split(text.strip()):
        if lines[-1] and measure((lines[-1] + piece).rstrip()) > width:
            lines.append("")
        lines[-1] += piece
    return [line.rstrip() for line in lines]
