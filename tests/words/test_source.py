"""Every sentence in the source is one that a translator gets, whole."""

import ast
import re
from collections import Counter
from string import Formatter

import pytest

from tools import messages
from tools.messages import PACKAGE

WORDED = {"message": 1, "plural": 2, "message_in": 2}  # how many literals each begins with
SCRIPTS = {
    path.relative_to(PACKAGE).as_posix(): messages.without_comments(path.read_text("utf-8"))
    for path in PACKAGE.rglob("*.js")
}
STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`"""
PROSE = re.compile(r"\b[A-Z][a-z]+ [a-z]+\b|\b[a-z]+ [a-z]+[.?!](\s|$)")


@pytest.fixture(scope="module")
def calls():
    """Gives the file and the node of each call of a function with one of these names."""
    every = [
        (ast.unparse(node.func).split(".")[-1], path.relative_to(PACKAGE).as_posix(), node)
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
    ]
    return lambda *names: [(file, node) for name, file, node in every if name in names]


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


@pytest.fixture(scope="module")
def collected():
    return list(messages.occurrences())


def test_every_call_is_collected(calls, collected):
    written = Counter(file for file, _ in calls(*WORDED))
    written += {file: len(messages.CLIENT_CALL.findall(text)) for file, text in SCRIPTS.items()}
    assert written.total() > 1000
    assert written - Counter(file for file, *_ in collected) == Counter()


def test_a_message_of_the_engine_is_a_literal_with_just_the_values_that_it_names(calls):
    wrong = []
    for file, call in calls(*WORDED):
        kind = ast.unparse(call.func).split(".")[-1]
        literals = call.args[kind == "message_in" : WORDED[kind]]
        if not all(isinstance(each, ast.Constant) for each in literals):
            wrong.append(f"{file}:{call.lineno}")
            continue
        named = set().union(*(placeholders(each.value) for each in literals))
        given = {each.arg for each in call.keywords}
        if None not in given and named - given - ({"count"} if kind == "plural" else set()):
            wrong.append(f"{file}:{call.lineno}")
    assert wrong == []


def test_placeholders_are_plain_names_and_no_message_is_an_end_of_a_sentence(collected):
    def faulty(text):
        return text != text.strip() or not all(map(str.isidentifier, placeholders(text)))

    assert [
        (file, text)
        for file, _, english, _, _ in collected
        for text in ([english] if isinstance(english, str) else english)
        if faulty(text)
    ] == []


def test_no_error_for_a_player_is_written_in_bare_english(calls):
    assert [
        f"{file}:{call.lineno}"
        for file, call in calls("PuzzleError", "PuzzleWarning", "FinishError")
        if not file.startswith("cli/")
        and any(isinstance(each, ast.Constant | ast.JoinedStr) for each in call.args)
    ] == []


def bare_strings(script):
    """All strings but those that a call to word them begins with, and programmers' errors."""
    unworded = re.sub(rf"(\bt[nc]?|Error)\(\s*(({STRING})[\s,+]*)+", "(", script)
    return [re.sub(r"(?s)\$\{.*?\}", "", text[1:-1]) for text in re.findall(STRING, unworded)]


def test_the_client_holds_no_bare_english():
    assert bare_strings('h("p", t("One " + "two."), `Row ${n} is full.`)') == [
        "p",
        "Row  is full.",
    ]
    assert [
        (file, text)
        for file, script in SCRIPTS.items()
        for text in bare_strings(script)
        if PROSE.search(text)
    ] == []


def test_no_stylesheet_holds_a_word():
    assert [
        (path.name, text)
        for path in PACKAGE.rglob("*.css")
        for text in re.findall(
            r'(?<!-)content:[^;"]*"([^"]*[A-Za-z]{2}[^"]*)"', path.read_text("utf-8")
        )
    ] == []
