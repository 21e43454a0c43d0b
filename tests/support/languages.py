"""Tells whether a text is in the language that it should be."""

import re

from castlewall import words

TRANSLATED = words.languages()[1:]

# Names of people, programs, formats and keys, and addresses, are the same in every language.
_NAMES = re.compile(
    r"\w+://\S+|castle/\S+|docs/\S+|Castle Wall|Palmer Mebane|puzz\.link|Penpa\+?|pzprv3|English|"
    r"Deutsch|Shift|Ctrl|Enter|Esc(ape)?|Del(ete)?|Backspace|Space|Tab|Alt|Cmd|Start|Home|End|Web|"
    r"Safari|Firefox|Chrome|Dock|Letter|[A-Z]{2,4}(?![a-z])|r\d+c\d+",
    re.ASCII,
)
_PLAINLY_ENGLISH = re.compile(
    r"(?i)\b(the|and|of|to|is|are|your?|with|this|that|not|has|row|column|clue|board|by)\b"
)


def english_in(text, code):
    """Its English words. Japanese shows every one, and other languages the commonest."""
    text = _NAMES.sub("", text)
    return re.findall(r"[A-Za-z]{2,}", text) if code == "ja" else _PLAINLY_ENGLISH.findall(text)


def said(code, english, context=None):
    with words.language(code):
        return str(words.Message(english, context=context))
