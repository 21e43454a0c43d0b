"""The tests' own waits, where a slip would fail only on a slow day."""

import ast
import re
from pathlib import Path


def test_every_wait_in_a_page_is_for_a_function():
    """Playwright evaluates a bare expression anew at each look, which the security policy stops."""
    waits = [
        (path.name, ast.unparse(call.args[0]))
        for path in Path(__file__).parents[1].rglob("*.py")
        if "wait_for_function(" in (source := path.read_text("utf-8"))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "wait_for_function"
        if not isinstance(call.args[0], ast.Name)
    ]
    assert waits
    assert [wait for wait in waits if not re.match(r"f?[\"']+(async )?\(.*?\) =>", wait[1])] == []
